"""What a pupil writes in: letter boxes, and lines."""

from collections.abc import Sequence
from math import fsum, inf
from string import ascii_uppercase

from puzzlegen.batches import batched
from puzzlegen.printing.blocks import (
    DARK,
    FAINT,
    GREY,
    LINE,
    TINT,
    Block,
    Size,
    across,
    beside,
    rule,
    stack,
    text,
)
from puzzlegen.printing.figures import rounded
from puzzlegen.printing.page import CAP_HEIGHT, Box, Ink, Page
from puzzlegen.printing.style import Style
from puzzlegen.view import Choice, Line, Square, Strip

_BOX_GAP, _SPACE, _TRACKING, _BLANK = 0.07, 0.45, 0.14, 0.8  # of a box's side
_GREEN, _YELLOW = (0.66, 0.88, 0.66), (1.0, 0.92, 0.55)
_BASELINE, _HAND = 0.7, 0.62  # of a line's height: where it is, and the type that fills its guides
_SMALL_LETTER = 0.53  # of the type size
_LEAST_FOR_GUIDES = 19  # points: closer lines would only be in the way
_WRITTEN_LETTER = 7.5  # points: the least width for a letter in a child's hand


def letter_size(side: float, style: Style) -> float:
    return max(side * 0.6, style.least_letter)


def number_size(side: float, style: Style) -> float:
    return min(max(style.least_number, side * 0.25), side * 0.55)


def box(side: float, fill: Ink | None = None) -> Block:
    def draw(page: Page, x: float, y: float) -> None:
        page.draw(rounded(Box(x, y, side, side), side / 7, LINE, ink=DARK, fill=fill))

    return Block(side, side, draw)


def strip(part: Strip, side: float, width: float, style: Style) -> Block:
    """On one line if it fits; otherwise split between words, or at worst within one."""
    size, has_lines = letter_size(side, style), part.look == "lines"
    under = max(side * 0.5, style.least_letter) * 1.3 * any(x.label for x in part.squares)
    height = side + under * has_lines

    def advance(square: Square) -> float:
        if square.face != "bare":
            return max(side * _BLANK, size) if has_lines else side * (1 + _BOX_GAP)
        if square.text == " ":
            return side * (_BLANK if has_lines else _SPACE)
        return style.face.width(square.text, size) + side * _TRACKING

    def length(run: Sequence[Square]) -> float:
        return fsum(map(advance, run[:-1] if run[-1].text == " " else run))

    def line(run: Sequence[Square]) -> Block:
        def draw(page: Page, x: float, y: float) -> None:
            for square in run:
                room = Box(x, y, advance(square), side)
                (_draw_blank if has_lines else _draw_square)(page, room, square, size, style)
                x = room.right

        return Block(length(run), height, draw)

    if (whole := line(part.squares)).width <= width + 0.01:
        return whole
    lines: list[list[Square]] = []
    is_broken = False
    for word in _words(part.squares, " " if has_lines else " -"):
        if lines and length(lines[-1] + word) <= width:
            lines[-1] += word
        elif length(word) <= width:
            lines.append(word)
        else:
            is_broken, most = True, max(1, int(width // max(map(advance, word))))
            lines += map(list, batched(word, -(-len(word) // -(-len(word) // most))))
    return stack(*map(line, lines), gap=side / 5)._replace(is_broken=is_broken)


def line_height(part: Line, size: Size) -> float:
    if part.has_guides:
        return size.side * (1.25 if size.side > 24 else 1.05)
    return max(size.side * 0.9, size.text * 1.35)


def room_to_write(part: Line, size: Size) -> float:
    letter = max(_WRITTEN_LETTER, line_height(part, size) * 0.36)
    return max(part.letters or len(part.answer), 3) * letter + 4


def line(part: Line, size: Size, width: float, style: Style) -> Block:
    """A baseline, perhaps with guides for small and tall letters, and its start in grey."""
    height = line_height(part, size)
    hand = max(height * _HAND, style.least_letter)
    width = room_to_write(part, size) if width == inf else width

    def draw(page: Page, x: float, y: float) -> None:
        base = y + height * (_BASELINE if part.has_guides else 0.8)
        if part.has_guides and height >= _LEAST_FOR_GUIDES:
            for rise, dashes in ((CAP_HEIGHT + 0.03, ()), (_SMALL_LETTER, (2, 3))):
                rule(page, (x, base - hand * rise), (x + width, base - hand * rise), FAINT, dashes)
        rule(page, (x, base), (x + width, base), DARK if part.has_guides else GREY)
        if (fitted := style.face.shrink(part.start, width - 4, hand)) >= style.least_letter:
            page.text(x + 2, base - fitted * CAP_HEIGHT, part.start, fitted, ink=GREY)

    return Block(width, height, draw)


def choice(part: Choice, size: Size, width: float, style: Style, most_columns: int = 4) -> Block:
    """In four columns, two or one: the most in which no option wraps."""
    ring = size.text * 1.5

    def option(letter: str, words: str, room: float) -> Block:
        def draw(page: Page, x: float, y: float) -> None:
            page.draw(rounded(Box(x, y, ring, ring), ring / 2, LINE, ink=DARK))
            page.centred(
                Box(x, y, ring, ring), letter, max(size.text * 0.8, style.least_letter), bold=True
            )

        said = text(words, size.text, style, room - ring - size.text * 0.4)
        return beside(Block(ring, ring, draw), said, gap=size.text * 0.4)

    step = max(option("", words, inf).width for words in part.options) + size.text
    count = next(
        (x for x in (4, 2) if x <= most_columns and x * step - size.text <= width + 0.01), 1
    )
    step = step if width == inf else (width + size.text) / count
    blocks = [option(*each, width) for each in zip(ascii_uppercase, part.options, strict=False)]
    lines = (
        across(*((n * step, x) for n, x in enumerate(line))) for line in batched(blocks, count)
    )
    return stack(*lines, gap=size.text * 0.25)


def _words(squares: Sequence[Square], breaks: str) -> list[list[Square]]:
    words: list[list[Square]] = [[]]
    for square in squares:
        words[-1].append(square)
        if square.text and square.text in breaks:
            words.append([])
    return [word for word in words if word]


def _draw_square(page: Page, room: Box, square: Square, size: float, style: Style) -> None:
    """A guess's marks differ in shape, so that they survive a copier."""
    side = room.height
    own = Box(room.left + side * _BOX_GAP / 2, room.top, side, side)
    match square.face:
        case "right":
            page.rectangle(
                own.inset(side * 0.06), max(side * 0.055, 2 * LINE), _GREEN if style.color else None
            )
        case "elsewhere":
            fill = _YELLOW if style.color else None
            page.draw(
                rounded(own.inset(side * 0.04), side * 0.46, max(side * 0.028, LINE), fill=fill)
            )
        case "absent":  # no cross or stroke: one would read as punctuation, the other turn L into Ł
            page.draw(rounded(own.inset(side * 0.06), side * 0.08, 0, fill=TINT))
        case "box":
            box(side, TINT if square.is_shaded else None).draw(page, own.left, own.top)
    if square.label:
        small = number_size(side, style)
        page.text(own.left + 1.3, own.top + 1.6, square.label, small, ink=DARK)
        room = room.below(small * CAP_HEIGHT + 1.6)  # a given letter makes way for the number
        size = min(size, room.height / CAP_HEIGHT - 2)
    if square.is_given:
        page.centred(room, square.text.strip(), size, bold=square.face == "right")


def _draw_blank(page: Page, room: Box, square: Square, size: float, style: Style) -> None:
    if square.face != "bare":
        inset = room.width * 0.1
        page.rule(room.left + inset, room.right - inset, room.bottom - 1, LINE)
        small = max(room.height * 0.5, style.least_letter)
        page.text(room.centre[0], room.bottom + small * 0.3, square.label, small, align="centre")
    if square.is_given:
        top = room.bottom - 4 - size * CAP_HEIGHT
        page.text(
            room.centre[0], top, square.text.strip(), size, bold=bool(square.label), align="centre"
        )
