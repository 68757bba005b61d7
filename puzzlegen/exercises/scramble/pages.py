"""A sheet of scrambles on the page."""

from typing import Literal

from puzzlegen.exercises.pages.fitting import GUTTER, Design, Setting, Size
from puzzlegen.exercises.pages.strips import letter_size, strip
from puzzlegen.exercises.scramble.model import Scramble
from puzzlegen.exercises.scramble.text import boxes, clue, message_boxes, scrambled
from puzzlegen.printing.bank import bank
from puzzlegen.printing.blocks import (
    DARK,
    Block,
    across,
    numbering,
    space,
    stack,
    text,
    tile,
    topped,
)
from puzzlegen.printing.flow import Tile
from puzzlegen.printing.page import Box
from puzzlegen.printing.style import Style

# Where a word's boxes are: beside its letters, under them, or apart from them and the clue.
Arrangement = tuple[Literal["beside", "under", "apart"], int]

_NARROWEST_CLUE = 16  # in type sizes
_ONE_LINE = 22  # boxes: only a longer phrase is split to leave room for larger ones


def _set(
    puzzle: Scramble, arrangement: Arrangement, size: Size, room: Box, style: Style
) -> Setting | None:
    (place, columns), (side, type_size) = arrangement, size
    number, indent = numbering(len(puzzle.entries), type_size, style)
    width = room.columns(columns, GUTTER)[0].width - indent
    is_last_resort = arrangement == ("under", 1)
    lead_size = letter_size(side, style) if is_last_resort else max(type_size, side * 0.58)
    leads = [text(scrambled(x, style), lead_size, style, width) for x in puzzle.entries]
    beside = max(lead.width for lead in leads) + side * 0.7 if place == "beside" else 0
    strips, notes = [], []
    for entry, lead, cells in zip(puzzle.entries, leads, boxes(puzzle, style), strict=True):
        squares = strip(cells, side, width - beside, style)
        left = width - (squares.width + side / 2 if place == "apart" else 0)
        is_narrow = left < max(lead.width, _NARROWEST_CLUE * type_size * puzzle.shows_clues)
        is_split = squares.is_broken or (squares.height > side and len(cells) <= _ONE_LINE)
        if (is_split or is_narrow) and not is_last_resort:
            return None
        strips.append(squares)
        notes.append(text(clue(puzzle, entry), type_size, style, left, ink=DARK))
    lefts = _apart(leads + notes, strips, side, width)
    rows: list[Block] = []
    for index, (lead, note, squares) in enumerate(zip(leads, notes, strips, strict=True)):
        line = [(0.0, number(index + 1)), (indent, lead)]
        line += [(indent + beside, squares)] if place == "beside" else []
        row = stack(across(*line), across((indent, note)), gap=type_size / 5)
        if place == "under":
            row = stack(row, across((indent, squares)), gap=type_size / 4)
        elif place == "apart":
            row = across((0, row), (indent + lefts[index], squares))
        rows.append(row)
    words = puzzle.words if puzzle.bank else []
    return Setting(
        rows=[tile(row, side * 0.26, ruled=True) for row in topped(rows, columns)],
        words=len(rows),
        columns=columns,
        before=bank(words, style.say("word_bank"), type_size, room.width, style),
        after=_message(puzzle, size, room.width, style),
        is_broken=any(row.is_broken for row in rows),
    )


def _apart(texts: list[Block], strips: list[Block], side: float, width: float) -> list[float]:
    """Where the boxes start: in a column if the clues are short, or else at the right margin."""
    column = max(each.width for each in texts) + side
    if column + max(each.width for each in strips) <= width:
        return [column] * len(strips)
    return [width - each.width for each in strips]


def _message(puzzle: Scramble, size: Size, width: float, style: Style) -> list[Tile]:
    if not puzzle.message:
        return []
    heading = text(style.say("message"), size.text, style, width, bold=True)
    squares = strip(message_boxes(puzzle.message, style), size.side, width, style)
    block = stack(space(size.text / 2), heading, squares, gap=size.text / 3)
    return [tile(block)]


_ARRANGEMENTS: list[Arrangement] = [
    ("beside", 1),
    ("apart", 1),
    ("beside", 2),
    ("under", 2),
    ("under", 1),
]
LAYOUT = Design(_ARRANGEMENTS, _set).layout()
