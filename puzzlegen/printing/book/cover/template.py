"""A guide for those who design their own cover."""

from puzzlegen.printing.book.cover.wrap import BLEED, FEWEST_PAGES_FOR_SPINE_TEXT, SAFE_MARGIN, Wrap
from puzzlegen.printing.book.rules import LEAST_DPI, THINNEST_LINE, in_inches
from puzzlegen.printing.figures import polyline, rounded
from puzzlegen.printing.page import WHITE, Box, Layer, Page
from puzzlegen.printing.paper import INCH
from puzzlegen.printing.pdf import layered_pdf
from puzzlegen.printing.typeface import Typeface

_UNSAFE, _BARCODE, _FOLD = (1.0, 0.82, 0.84), (1.0, 0.93, 0.5), (0.0, 0.3, 0.85)
_SIZE = 10


def draw_template(wrap: Wrap, title: str) -> bytes:
    page = Page(Typeface())
    page.draw(rounded(Box(0, 0, *wrap.size), 0, 0, fill=_UNSAFE))
    back, front = wrap.back.inset(SAFE_MARGIN), wrap.front.inset(SAFE_MARGIN)
    for safe in filter(None, [back, front, wrap.spine_text]):
        page.rectangle(safe, THINNEST_LINE, fill=WHITE)
    page.rectangle(wrap.barcode, THINNEST_LINE, fill=_BARCODE)
    page.draw(rounded(Box(0, 0, *wrap.size).inset(BLEED), 0, 1))
    for x in wrap.spine.left, wrap.spine.right:
        page.draw(polyline([(x, 0), (x, wrap.size[1])], THINNEST_LINE, ink=_FOLD, dashes=(6, 4)))
    barcode = in_inches(wrap.barcode.width, wrap.barcode.height)
    page.centred(wrap.barcode, f"Barcode, {barcode}", _SIZE)
    _explain(page, back, "Back", _legend(wrap))
    _explain(page, front, "Front", _measures(wrap))
    return layered_pdf([Layer(page)], wrap.size, title=title)


def _explain(page: Page, safe: Box, heading: str, lines: list[str]) -> None:
    room = safe.inset(_SIZE).below(safe.height / 6)
    room = page.lines(room, [heading], 2.4 * _SIZE, bold=True, align="centre")
    for line in lines:
        room = page.paragraph(room.below(_SIZE / 2), line, _SIZE, align="centre")


def _legend(wrap: Wrap) -> list[str]:
    return [
        "Keep all text in the white areas.",
        "Let the background run through the pink, to the edge of the sheet.",
        "The cover is cut along the black line.",
        "It is folded on the blue dashes. Folds can shift, so put no edge of colour on them.",
        "Leave the yellow box clear.",
        "Hide this template before you export.",
    ]


def _measures(wrap: Wrap) -> list[str]:
    def in_both(*lengths: float) -> str:
        return f"{in_inches(*lengths)} ({' x '.join(f'{x / INCH * 25.4:.1f}' for x in lengths)} mm)"

    pixels = " x ".join(f"{x / INCH * LEAST_DPI:.0f}" for x in wrap.size)
    return [
        f"Whole sheet: {in_both(*wrap.size)}",
        f"At {LEAST_DPI} dpi: {pixels} pixels",
        f"Trim: {in_both(*wrap.trim)}",
        f"Spine: {in_both(wrap.spine.width)}",
        f"{wrap.pages} pages on {wrap.stock} paper",
        ""
        if wrap.spine_text
        else f"No text on the spine under {FEWEST_PAGES_FOR_SPINE_TEXT} pages",
    ]
