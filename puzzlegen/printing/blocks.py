"""Small pieces of a page that know their size, and ways to put them together."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from puzzlegen.printing.figures import polyline, rounded
from puzzlegen.printing.flow import Tile
from puzzlegen.printing.page import BLACK, Box, Ink, Page, Point
from puzzlegen.printing.style import Style

LINE = 0.75  # the thinnest that a book may have, so lighter lines are grey and not thinner
DARK, GREY, FAINT, TINT = ((shade, shade, shade) for shade in (0.3, 0.6, 0.8, 0.92))

_LEADING = 1.2


class Block(NamedTuple):
    """`draw` takes the top left corner. A block `is_broken` if a word had to be split."""

    width: float
    height: float
    draw: Callable[[Page, float, float], object]
    is_broken: bool = False


def text(
    words: str,
    size: float,
    style: Style,
    width: float = 10_000,
    *,
    bold: bool = False,
    ink: Ink = BLACK,
) -> Block:
    lines, is_broken = [words] if words else [], False
    if (widest := size * width_at_one_point(words, style, bold)) > width:
        lines = _wrapped(words, width, size, bold, style)
        widest = size * max(width_at_one_point(line, style, bold) for line in lines)
        is_broken = len(" ".join(lines).split()) > len(words.split())

    def draw(page: Page, x: float, y: float) -> None:
        for number, line in enumerate(lines):
            page.text(x, y + size * (number * _LEADING + 0.13), line, size, bold=bold, ink=ink)

    height = size * ((len(lines) - 1) * _LEADING + 1) if lines else 0
    return Block(widest, height, draw, is_broken)


# Every sheet of a class tries the same words and clues at a dozen sizes.
@lru_cache(maxsize=4_096)
def width_at_one_point(words: str, style: Style, bold: bool = False) -> float:
    return style.face.width(words, 1, bold=bold)


@lru_cache(maxsize=4_096)
def _wrapped(words: str, width: float, size: float, bold: bool, style: Style) -> list[str]:
    return style.face.wrap(words, width, size, bold=bold)


def space(height: float) -> Block:
    return Block(0, height, lambda page, x, y: None)


def stack(*blocks: Block, gap: float) -> Block:
    """One under another. An empty block takes no room."""
    shown = [block for block in blocks if block.height]

    def draw(page: Page, x: float, y: float) -> None:
        for block in shown:
            block.draw(page, x, y)
            y += block.height + gap

    height = fsum(block.height + gap for block in shown) - gap * bool(shown)
    return Block(max(x.width for x in blocks), height, draw, any(x.is_broken for x in blocks))


def across(*placed: tuple[float, Block]) -> Block:
    """Side by side, each at its distance from the left, and all on one middle line."""
    height = max(block.height for _, block in placed)

    def draw(page: Page, x: float, y: float) -> None:
        for left, block in placed:
            block.draw(page, x + left, y + (height - block.height) / 2)

    width = max(left + block.width for left, block in placed)
    return Block(width, height, draw, any(block.is_broken for _, block in placed))


def topped(rows: Sequence[Block], columns: int) -> Sequence[Block]:
    """Rows that stand side by side get one height, so that their tops line up."""
    tallest = max(row.height for row in rows)
    return [row._replace(height=tallest) for row in rows] if columns > 1 else rows


def tile(block: Block, padding: float = 0, *, ruled: bool = False) -> Tile:
    """The block in the middle of whatever height it is given, perhaps over a faint rule."""

    def draw(page: Page, box: Box) -> None:
        block.draw(page, box.left, box.top + (box.height - block.height) / 2)
        if ruled:
            rule(page, (box.left, box.bottom), (box.right, box.bottom), FAINT)

    return Tile(block.height + padding, draw)


def rule(page: Page, start: Point, end: Point, ink: Ink, dashes: tuple[float, ...] = ()) -> None:
    page.draw(polyline([start, end], LINE, ink=ink, dashes=dashes))


def answer_box(side: float, fill: Ink | None = None) -> Block:
    def draw(page: Page, x: float, y: float) -> None:
        page.draw(rounded(Box(x, y, side, side), side / 7, LINE, ink=DARK, fill=fill))

    return Block(side, side, draw)


def numbering(count: int, size: float, style: Style) -> tuple[Callable[[int], Block], float]:
    """Makes numbers that line up on their right. The second value is the indent after them."""
    widest = text("0" * len(str(count)), size, style, bold=True).width

    def number(value: int) -> Block:
        digits = text(str(value), size, style, bold=True)
        return across((widest - digits.width, digits))

    return number, widest + size * 0.8
