"""Lines to write on."""

from puzzlegen.exercises.pages.fitting import Size
from puzzlegen.printing.blocks import DARK, FAINT, GREY, Block, rule, text
from puzzlegen.printing.page import Page
from puzzlegen.printing.style import Style

_BASELINE = 0.78  # of the height, from the top
_TYPE = 0.68  # of the height: the size of letters that fill the guides
_CAPITAL, _SMALL_LETTER = 0.73, 0.53  # of the type size
_LEAST_FOR_GUIDES = 19  # points: closer lines would only be in the way


def column_heading(words: str, size: Size, style: Style) -> Block:
    type_size = size.text if style.large_print else min(size.text, 9)
    return text(words, type_size, style, bold=True, ink=DARK)


def hand_size(height: float, style: Style) -> float:
    return max(height * _TYPE, style.body_size if style.large_print else 0)


def baseline(width: float, height: float) -> Block:
    def draw(page: Page, x: float, y: float) -> None:
        rule(page, (x, y + height * _BASELINE), (x + width, y + height * _BASELINE), GREY)

    return Block(width, height, draw)


def lowered(line: Block, height: float) -> Block:
    """A line of `text`, moved to stand on the baseline of `guides` of this height."""
    drop = height * _BASELINE - line.height * 0.86
    return Block(line.width, height, lambda page, x, y: line.draw(page, x, y + drop))


def guides(width: float, height: float, start: str, style: Style) -> Block:
    """A baseline, with lines for small and for tall letters, and `start` in grey to write over."""
    size = hand_size(height, style)

    def draw(page: Page, x: float, y: float) -> None:
        base = y + height * _BASELINE
        if height >= _LEAST_FOR_GUIDES:
            for rise, dashes in ((_CAPITAL + 0.03, ()), (_SMALL_LETTER, (2, 3))):
                rule(page, (x, base - size * rise), (x + width, base - size * rise), FAINT, dashes)
        rule(page, (x, base), (x + width, base), DARK)
        fitted = style.face.shrink(start, width - 4, size)
        if fitted >= style.body_size * (1 if style.large_print else 0.8):
            lowered(text(start, fitted, style, ink=GREY), height).draw(page, x + 2, y)

    return Block(width, height, draw)
