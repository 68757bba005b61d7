"""A bingo card on the page."""

import re

from puzzlegen.errors import PuzzlegenError
from puzzlegen.exercises.bingo.model import FREE, Bingo
from puzzlegen.exercises.spelling import article
from puzzlegen.printing.blocks import DARK, GREY, LINE, rule
from puzzlegen.printing.figures import polyline, rounded
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.page import Box, Page
from puzzlegen.printing.style import Style
from puzzlegen.text import quoted
from puzzlegen.words import Word
from puzzlegen.words.languages import without_accents

_LARGEST_TYPE, _SMALLEST_TYPE = 30, 8
_TALLEST_SQUARE = 1.15  # of its width, in large print
_INSET = 0.06  # of a square's width
_LEADING = 1.25
# Half of a five-pointed star, from its top point.
_STAR = [(0, -1), (0.26, -0.36), (0.95, -0.31), (0.42, 0.14), (0.59, 0.81), (0, 0.44)]
_VOWELS = "aeiouyαεηιουωаеиоуыэюя"
# Before a syllable's consonants: one, or a pair such as TH or BR, and then a vowel.
_SYLLABLE = re.compile(f"(?:[cpstg]h[lr]?|[bcdfgpt]r|[bcfgp]l|[^{_VOWELS}])[{_VOWELS}]")


def draw_card(flow: Flow, puzzle: Bingo, style: Style) -> None:
    count, room = len(puzzle.card), flow.room.below(style.body_size).inset(1)
    width = room.width / count
    height = min(room.height / count, width * (_TALLEST_SQUARE if style.large_print else 1))
    card, page = room._replace(height=height * count), flow.page
    for step in range(1, count):
        x, y = card.left + step * width, card.top + step * height
        rule(page, (x, card.top), (x, card.bottom), DARK)
        rule(page, (card.left, y), (card.right, y), DARK)
    page.draw(rounded(card, 10, 2))
    words = {word.answer: word for word in puzzle.calls}
    # Most words have one size, and only the longest are smaller.
    sizes = sorted(_fitting_size(word, width * (1 - 2 * _INSET), style) for word in puzzle.calls)
    usual = min(sizes[len(sizes) // 4], height / 3.5)
    for row, answers in enumerate(puzzle.card):
        for column, answer in enumerate(answers):
            square = Box(card.left + column * width, card.top + row * height, width, height)
            if answer == FREE:
                _draw_star(page, square)
            else:
                inner = square.inset(width * _INSET)
                _draw_word(page, inner, words[answer], usual, puzzle.first_letters, style)
    flow.skip(card.bottom - flow.room.top)


def _pieces(text: str) -> list[str]:
    """What a line may end after: each keeps its space or hyphen."""
    return re.findall(r"[^ -]*[ -]|[^ -]+", text)


def _fitting_size(word: Word, width: float, style: Style) -> float:
    pieces = _pieces(word.printed(style.lowercase))
    return min(style.face.shrink(piece.strip(), width, _LARGEST_TYPE) for piece in pieces)


def _draw_word(
    page: Page, box: Box, word: Word, usual: float, marks_first: bool, style: Style
) -> None:
    least = style.body_size if style.large_print else _SMALLEST_TYPE
    size = max(least, min(usual, _fitting_size(word, box.width, style)))
    text = word.printed(style.lowercase)
    while len(lines := _lines(text, box.width, size, style)) * size * _LEADING > box.height:
        if size <= least:
            raise PuzzlegenError(
                f"{quoted(text)} does not fit a square of the card. "
                "Choose a larger page, or fewer squares with --size 3."
            )
        size = max(least, size - 1)
    top = box.centre[1] - len(lines) * size * _LEADING / 2
    first = len(article(word, style.lowercase)) if marks_first else -1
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
            good = [n for n in cuts if n in starts] or cuts
            cut = min(good, key=lambda n: abs(2 * n - len(piece) - 1))
            lines.append(f"{piece[:cut]}-")
            piece = piece[cut:]
        lines.append(piece)
    return lines


def _draw_star(page: Page, square: Box) -> None:
    (x, y), radius = square.centre, min(square.width, square.height) * 0.3
    points = [*_STAR, *((-dx, dy) for dx, dy in _STAR[-2:0:-1])]
    outline = [(x + dx * radius, y + (dy + 0.08) * radius) for dx, dy in points]
    page.draw(polyline(outline, 2, ink=GREY, fill=GREY, is_closed=True))
