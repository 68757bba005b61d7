"""A word bank in a frame."""

from collections.abc import Iterable, Sequence
from functools import partial

from puzzlegen.batches import batched
from puzzlegen.printing.blocks import DARK, GREY, LINE, text
from puzzlegen.printing.figures import rounded
from puzzlegen.printing.flow import Tile
from puzzlegen.printing.page import LEADING, WHITE, Box, Page
from puzzlegen.printing.style import Style
from puzzlegen.words import Word
from puzzlegen.words.languages import without_accents

_MOST_LINES = 12  # in one frame: a longer bank takes several, so that it can turn the page
_MOST_COLUMNS = 7


def alphabetical(words: Iterable[Word]) -> list[Word]:
    return sorted(words, key=lambda word: (without_accents(word.answer), word.answer))


def bank(
    words: Sequence[Word], heading: str, size: float, width: float, style: Style
) -> list[Tile]:
    """Frames to place one under another: usually one, and none for no words."""
    if not words:
        return []
    inner, face = width - 2 * size, style.face
    printed = (word.printed(style.lowercase) for word in alphabetical(words))
    lines = [line for word in printed for line in face.wrap(word, inner, size)]
    widest = max(face.width(line, size) for line in lines)
    columns = min(_MOST_COLUMNS, max(1, int((inner + size) // (widest + size))))
    label = text(heading, size if style.large_print else min(size, 10), style, bold=True, ink=DARK)

    def draw(lines: Sequence[str], rows: int, page: Page, box: Box) -> None:
        frame = box.below(size * 0.6).above(size * 0.5)
        page.draw(rounded(frame, size * 0.6, LINE, ink=GREY))
        top = frame.top - label.height / 2
        gap = Box(frame.left + size * 0.7, top, label.width + size * 0.6, label.height)
        page.draw(rounded(gap, 1, 0, fill=WHITE))
        label.draw(page, frame.left + size, top)
        parts = batched(lines, rows)
        room = Box(frame.left + size, frame.top + size * 0.95, inner, 0)
        for column, part in zip(room.columns(len(parts), size), parts, strict=True):
            page.lines(column, list(part), size)

    tiles = []
    for part in batched(lines, columns * _MOST_LINES):
        rows = -(-len(part) // columns)
        tiles.append(Tile(size * (rows * LEADING + 2.15), partial(draw, part, rows)))
    return tiles
