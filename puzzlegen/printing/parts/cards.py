"""A board of cards, as in bingo."""

import re

from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Notice
from puzzlegen.printing.blocks import DARK, GREY, LINE, rule
from puzzlegen.printing.figures import polyline, rounded
from puzzlegen.printing.page import Box, Page, Point
from puzzlegen.printing.style import Style
from puzzlegen.text import quoted
from puzzlegen.view import Card, Cards
from puzzlegen.words.dictionary import Level, english
from puzzlegen.words.languages import without_accents

_LARGEST_TYPE = 30
_INSET, _HEAD = 0.06, 0.5  # of a card's width
_PICTURE = 0.72  # of its height, above a word
_LEADING = 1.25
# Half of a five-pointed star, from its top point.
_STAR = [(0, -1), (0.26, -0.36), (0.95, -0.31), (0.42, 0.14), (0.59, 0.81), (0, 0.44)]
_VOWELS = "aeiouyαεηιουωаеиоуыэюя"
# Before a syllable's consonants: one, or a pair such as TH or BR, and then a vowel.
_SYLLABLE = re.compile(f"(?:[cpstg]h[lr]?|[bcdfgpt]r|[bcfgp]l|[^{_VOWELS}])[{_VOWELS}]")


def extent(board: Cards) -> tuple[float, float]:
    return len(board.rows[0]), len(board.rows) + _HEAD * bool(board.heads)


def draw(page: Page, corner: Point, board: Cards, side: float, style: Style) -> None:
    head = side * _HEAD * bool(board.heads)
    frame = Box(corner[0], corner[1] + head, side * len(board.rows[0]), side * len(board.rows))
    for column, letter in enumerate(board.heads):
        page.centred(
            Box(frame.left + column * side, corner[1], side, head), letter, head * 0.8, bold=True
        )
    for step in range(1, len(board.rows[0])):
        rule(
            page,
            (frame.left + step * side, frame.top),
            (frame.left + step * side, frame.bottom),
            DARK,
        )
    for step in range(1, len(board.rows)):
        rule(
            page,
            (frame.left, frame.top + step * side),
            (frame.right, frame.top + step * side),
            DARK,
        )
    page.draw(rounded(frame.inset(1), side / 12, 2))
    # Most words have one size, and only the longest are smaller.
    width = side * (1 - 2 * _INSET)
    sizes = sorted(_fitting_size(card.text, width, style) for row in board.rows for card in row)
    usual = min(sizes[len(sizes) // 4], side / 3.5)
    for y, row in enumerate(board.rows):
        for x, card in enumerate(row):
            square = Box(frame.left + x * side, frame.top + y * side, side, side)
            draw_card(page, square.inset(side * _INSET), card, usual, style)


def draw_card(page: Page, box: Box, card: Card, usual: float, style: Style) -> None:
    if card.picture:
        side = min(box.width, box.height * (_PICTURE if card.text else 1))
        room = Box(box.centre[0] - side / 2, box.top, side, side if card.text else box.height)
        page.picture(card.picture, room.inset(side * _INSET))
        box, usual = box.below(side), min(usual, (box.height - side) / _LEADING)
    if card.text:
        _draw_word(page, box, card, usual, style)
    elif not card.picture:
        _draw_star(page, box)


def _pieces(text: str) -> list[str]:
    """What a line may end after: each keeps its space or hyphen."""
    return re.findall(r"[^ -]*[ -]|[^ -]+", text)


def _fitting_size(text: str, width: float, style: Style) -> float:
    return min(
        style.face.shrink(piece.strip(), width, _LARGEST_TYPE) for piece in _pieces(text or " ")
    )


def _draw_word(page: Page, box: Box, card: Card, usual: float, style: Style) -> None:
    least, text = style.least_letter, card.text
    size = max(least, min(usual, _fitting_size(text, box.width, style)))
    while len(lines := _lines(text, box.width, size, style)) * size * _LEADING > box.height + 0.01:
        if size <= least:
            message = (
                "{word} does not fit a square of the card. "
                "Choose a larger page, or fewer squares with {--size=3}."
            )
            raise PuzzlegenError(Notice("card-too-small", message, word=quoted(text)))
        size = max(least, size - 1)
    top = box.centre[1] - len(lines) * size * _LEADING / 2
    first = -1 if card.underlined is None else card.underlined
    for line in lines:
        shown = line.rstrip()
        page.centred(Box(box.left, top, box.width, size * _LEADING), shown, size)
        if 0 <= first < len(shown):
            left = box.centre[0] - style.face.width(shown, size) / 2
            ends = (left + style.face.width(shown[:end], size) for end in (first, first + 1))
            page.draw(polyline([(x, top + size * 1.2) for x in ends], max(LINE, size / 12)))
        first -= len(line)
        top += size * _LEADING


def _lines(text: str, width: float, size: float, style: Style) -> list[str]:
    def fits(line: str) -> bool:
        return style.face.width(line.rstrip(), size) <= width + 0.01

    lines: list[str] = []
    for piece in _pieces(text):
        if lines and fits(lines[-1] + piece):
            lines[-1] += piece
            continue
        while not fits(piece) and len(piece) > 2:
            cuts = [n for n in range(2, len(piece) - 1) if fits(f"{piece[:n]}-")] or [1]
            starts = {each.start() for each in _SYLLABLE.finditer(without_accents(piece).lower())}
            joints = [n for n in cuts if _is_word(piece[:n], style) and _is_word(piece[n:], style)]
            good = joints or [n for n in cuts if n in starts] or cuts
            cut = min(good, key=lambda n: abs(2 * n - len(piece) - 1))
            lines.append(f"{piece[:cut]}-")
            piece = piece[cut:]
        lines.append(piece)
    return lines


def _is_word(half: str, style: Style) -> bool:
    """Of a compound, as in RATTLE-SNAKE."""
    is_english = style.lang in (None, "en")
    return is_english and len(half) > 3 and english().has(half.upper(), Level.COMMON)


def _draw_star(page: Page, square: Box) -> None:
    (x, y), radius = square.centre, min(square.width, square.height) * 0.3
    points = [*_STAR, *((-dx, dy) for dx, dy in _STAR[-2:0:-1])]
    outline = [(x + dx * radius, y + (dy + 0.08) * radius) for dx, dy in points]
    page.draw(polyline(outline, 2, ink=GREY, fill=GREY, is_closed=True))
