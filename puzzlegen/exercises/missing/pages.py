"""A sheet of missing letters on the page."""

from typing import Literal

from puzzlegen.exercises.missing.model import Missing
from puzzlegen.exercises.missing.text import bank_heading, cells, clue
from puzzlegen.exercises.pages.fitting import GUTTER, Design, Setting, Size
from puzzlegen.exercises.pages.handwriting import baseline, column_heading
from puzzlegen.exercises.pages.strips import strip
from puzzlegen.printing.bank import bank
from puzzlegen.printing.blocks import (
    DARK,
    Block,
    across,
    numbering,
    stack,
    text,
    tile,
    topped,
)
from puzzlegen.printing.page import Box
from puzzlegen.printing.style import Style

# What is beside a word: a line to write all of it on, its clue, or nothing.
Arrangement = tuple[Literal["line", "clue", "nothing"], int]

_NARROWEST_CLUE = 16  # in type sizes
_HANDWRITING = 0.45  # the width of a written letter, in sides of a box


def _set(
    puzzle: Missing, arrangement: Arrangement, size: Size, room: Box, style: Style
) -> Setting | None:
    (beside, columns), (side, type_size) = arrangement, size
    number, indent = numbering(len(puzzle.entries), type_size, style)
    width = room.columns(columns, GUTTER)[0].width - indent
    strips = [strip(cells(entry, style), side, width, style) for entry in puzzle.entries]
    clues = [clue(puzzle, entry, style) for entry in puzzle.entries]
    second = max(width * 0.4, max(each.width for each in strips) + side * 0.7)
    heading = column_heading(style.say("whole_word"), size, style)
    longest = max(len(word.printed()) for word in puzzle.words)
    suits = {
        "line": width - second >= max(longest * side * _HANDWRITING, heading.width),
        "clue": any(clues) and width - second >= _NARROWEST_CLUE * type_size,
        "nothing": columns == 1 or all(each.height == side for each in strips),
    }
    if not suits[beside]:
        return None
    rows: list[Block] = []
    for count, (letters, words) in enumerate(zip(strips, clues, strict=True), 1):
        line = [(0.0, number(count)), (indent, letters)]
        note = text(words, type_size, style, width - second * (beside == "clue"), ink=DARK)
        if beside == "clue":
            rows.append(across(*line, (indent + second, note)))
            continue
        line += [(indent + second, baseline(width - second, side))] if beside == "line" else []
        rows.append(stack(across(*line), across((indent, note)), gap=type_size / 5))
    return Setting(
        rows=[tile(row, side * 0.26, ruled=beside != "line") for row in topped(rows, columns)],
        words=len(rows),
        columns=columns,
        before=bank(puzzle.bank, bank_heading(puzzle, style), type_size, room.width, style),
        head=tile(across((indent + second, heading)), type_size) if beside == "line" else None,
        is_broken=any(row.is_broken for row in rows),
    )


_ARRANGEMENTS: list[Arrangement] = [("line", 1), ("clue", 1), ("nothing", 2), ("nothing", 1)]
LAYOUT = Design(_ARRANGEMENTS, _set).layout()
