"""The title and the author on the spine, reading from the top down."""

from puzzlegen.printing.book.cover.wrap import SAFE_MARGIN
from puzzlegen.printing.book.model import Matter
from puzzlegen.printing.page import Box, Ink, Layer, Page
from puzzlegen.printing.style import SMALLEST_TYPE
from puzzlegen.printing.typeface import Typeface

# From the baseline, in type sizes.
_CAPITALS, _ASCENDERS, _ACCENTS, _DESCENDERS = 0.73, 0.76, 0.93, 0.24


def spine_text(matter: Matter, box: Box, largest: float, face: Typeface, ink: Ink) -> list[Layer]:
    """Without the author if need be; and nothing, if even the title would be too small."""
    page, title, reach = Page(face), matter.brief_title, box.height / 2 - SAFE_MARGIN
    for author in matter.author, "":
        above = _ASCENDERS if (title + author).isascii() else _ACCENTS
        size = min(box.width / (above + _DESCENDERS), largest)
        size = face.shrink(f"{title}    {author}".strip(), 2 * reach, size, bold=True)
        if size >= SMALLEST_TYPE:
            top = size * ((above - _DESCENDERS) / 2 - _CAPITALS)
            start = -reach if author else -face.width(title, size, bold=True) / 2
            page.text(start, top, title, size, bold=True, ink=ink)
            page.text(reach, top, author, size, align="right", ink=ink)
            return [Layer(page, box.centre, -90)]
    return []
