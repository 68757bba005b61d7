"""Small pieces of a page that know their size, and ways to put them together."""

from collections.abc import Callable
from itertools import groupby
from math import fsum, inf
from typing import NamedTuple

from puzzlegen.printing.figures import polyline
from puzzlegen.printing.page import BLACK, CAP_HEIGHT, Box, Ink, Page, Point
from puzzlegen.printing.style import Style
from puzzlegen.printing.typeface import Weight

LINE = 0.75  # the thinnest that a book may have, so lighter lines are grey and not thinner
DARK, GREY, FAINT, TINT = ((shade, shade, shade) for shade in (0.3, 0.6, 0.8, 0.9))

_LEADING = 1.2


class Size(NamedTuple):
    """The side of a box to write in, and the size of running text beside it."""

    side: float
    text: float


class Block(NamedTuple):
    """`draw` takes the top left corner. A block `is_broken` if a word had to be split."""

    width: float
    height: float
    draw: Callable[[Page, float, float], object]
    is_broken: bool = False
    about: str = ""  # its text, for an error


def space(height: float = 0, width: float = 0) -> Block:
    return Block(width, height, lambda page, x, y: None)


NOTHING = space()


def text(
    words: str,
    size: float,
    style: Style,
    width: float = inf,
    *,
    bold: Weight = False,
    ink: Ink = BLACK,
    is_centred: bool = False,
) -> Block:
    if not words:
        return NOTHING
    face, lines, is_broken = style.face, [words], False
    if (widest := face.width(words, size, bold=bold)) > width + 0.01:
        lines = (face.wrap_evenly if is_centred else face.wrap)(words, width, size, bold=bold)
        widest = max(face.width(line, size, bold=bold) for line in lines)
        is_broken = len(" ".join(lines).split()) > len(words.split())

    def draw(page: Page, x: float, y: float) -> None:
        for number, line in enumerate(lines):
            left = x + is_centred * (widest - face.width(line, size, bold=bold)) / 2
            top = y + size * (number * _LEADING + (1 - CAP_HEIGHT) / 2)
            page.text(left, top, line, size, bold=bold, ink=ink)

    return Block(widest, size * ((len(lines) - 1) * _LEADING + 1), draw, is_broken, words)


def marked_text(words: str, marked: tuple[int, ...], size: float, style: Style) -> Block:
    """One line, with the letters at these places in bold."""
    runs = groupby(enumerate(words), lambda each: each[0] in marked)
    pieces = (text("".join(x for _, x in run), size, style, bold=bold) for bold, run in runs)
    return beside(*pieces, gap=0)


def picture(source: str, side: float) -> Block:
    return Block(side, side, lambda page, x, y: page.picture(source, Box(x, y, side, side)))


def stack(*blocks: Block, gap: float, is_centred: bool = False) -> Block:
    """One under another. An empty block takes no room."""
    shown = [block for block in blocks if block.height]
    if len(shown) < 2:
        return shown[0] if shown else NOTHING
    width = max(block.width for block in shown)

    def draw(page: Page, x: float, y: float) -> None:
        for block in shown:
            block.draw(page, x + is_centred * (width - block.width) / 2, y)
            y += block.height + gap

    return _joined(width, fsum(block.height + gap for block in shown) - gap, draw, shown)


def across(*placed: tuple[float, Block], is_topped: bool = False) -> Block:
    """Side by side, each at its distance from the left, on one middle line or one top line."""
    shown = [(left, block) for left, block in placed if block.height]
    if len(shown) < 2 and not (shown and shown[0][0]):
        return shown[0][1] if shown else NOTHING
    height = max([block.height for _, block in shown])

    def draw(page: Page, x: float, y: float) -> None:
        for left, block in shown:
            block.draw(page, x + left, y if is_topped else y + (height - block.height) / 2)

    width = max([left + block.width for left, block in shown])
    return _joined(width, height, draw, [block for _, block in shown])


def beside(*blocks: Block, gap: float, is_topped: bool = False) -> Block:
    placed, left = [], 0.0
    for block in blocks:
        placed.append((left, block))
        left += block.width + gap if block.height else 0
    return across(*placed, is_topped=is_topped)


def centred(block: Block, width: float) -> Block:
    return across(((width - block.width) / 2, block))


def rule(page: Page, start: Point, end: Point, ink: Ink, dashes: tuple[float, ...] = ()) -> None:
    page.draw(polyline([start, end], LINE, ink=ink, dashes=dashes))


def heading(words: str, size: float, width: float, style: Style) -> Block:
    """Bold, over a rule."""
    title = text(words, size, style, width, bold="heading")
    under = Block(width, size * 0.3, lambda page, x, y: page.rule(x, x + width, y))
    return stack(title, under, gap=size * 0.15) if words else NOTHING


def _joined(
    width: float, height: float, draw: Callable[[Page, float, float], object], blocks: list[Block]
) -> Block:
    _, _, _, are_broken, abouts = zip(*blocks, strict=True)
    return Block(width, height, draw, any(are_broken), max(abouts, key=len))
