"""A guess and its marks, which differ in shape so that they survive a copier; and their legend."""

from collections import Counter

from puzzlegen.printing.blocks import LINE
from puzzlegen.printing.figures import rounded
from puzzlegen.printing.flow import Tile
from puzzlegen.printing.page import Box, Page
from puzzlegen.printing.style import Style
from puzzlegen.wordle.marks import ABSENT, ELSEWHERE, RIGHT, Row, feedback
from puzzlegen.words import language

_GREEN, _YELLOW, _GREY = (0.66, 0.88, 0.66), (1.0, 0.92, 0.55), (0.95, 0.95, 0.95)
_MEANINGS = {RIGHT: "mark_right", ELSEWHERE: "mark_elsewhere", ABSENT: "mark_absent"}
_TWO_COLUMNS = 46  # the width, in type sizes, from which the example stands beside the marks


def draw_row(page: Page, left: float, top: float, row: Row, side: float, style: Style) -> None:
    """A heavy square, a ring, or a pale tile, which is still distinct if a copier loses it."""
    size = max(side * 0.54, style.body_size if style.large_print else 0)
    for index, (letter, mark) in enumerate(zip(style.letters(row.guess), row.marks, strict=True)):
        cell = Box(left + index * side, top, side, side).inset(side * 0.08)
        if mark == RIGHT:
            page.rectangle(
                cell, weight=max(side * 0.055, 2 * LINE), fill=_GREEN if style.color else None
            )
        elif mark == ELSEWHERE:
            page.circle(cell, weight=max(side * 0.028, LINE), fill=_YELLOW if style.color else None)
        else:
            # No cross or stroke: one would read as punctuation, the other turn L into Ł.
            page.draw(rounded(cell, side * 0.08, weight=0, fill=_GREY))
        page.centred(cell, letter, size, bold=mark == RIGHT)


def legend(width: float, style: Style) -> Tile:
    """The three marks, and a worked example with a repeated letter."""
    size = style.small_size

    def draw(page: Page, box: Box) -> float:
        inner = box.inset(size)
        if width > _TWO_COLUMNS * size:
            left, right = inner.columns(2, size)
            bottom = max(_meanings(page, left, style), _example(page, right, style))
        else:
            rest = inner._replace(top=_meanings(page, inner, style) + size / 2)
            bottom = _example(page, rest, style)
        height = bottom + size - box.top
        page.rectangle(box._replace(height=height), weight=LINE)
        return height

    rehearsed_height = draw(Page(style.face), Box(0, 0, width, 0))
    return Tile(rehearsed_height, draw)


def _meanings(page: Page, box: Box, style: Style) -> float:
    size = style.small_size
    side = size * 2
    letters = language(style.lang or "en").alphabet
    for letter, (mark, meaning) in zip(letters, _MEANINGS.items(), strict=False):
        draw_row(page, box.left, box.top, Row(letter, mark), side, style)
        words = Box(box.left + side + size / 2, box.top + size * 0.63, box.width - side - size, 0)
        box = box.below(max(side, page.paragraph(words, style.say(meaning), size).top - box.top))
    return box.top


def _example(page: Page, box: Box, style: Style) -> float:
    size = style.small_size
    answer, guess = style.say("wordle_example_answer"), style.say("wordle_example_guess")
    twice = next(x for x, count in Counter(guess).items() if count > answer.count(x) > 0)
    story = style.say("wordle_example", answer=style.words(answer), letter=style.letters(twice))
    label = page.text(box.left, box.top + size * 0.63, style.say("example"), size, bold=True)
    row = Row(guess, feedback(answer, guess))
    side = min(size * 2, (box.width - label - size) / len(guess))
    draw_row(page, box.left + label + size, box.top, row, side, style)
    return page.paragraph(box.below(size * 2.5), story, size).top - size / 2
