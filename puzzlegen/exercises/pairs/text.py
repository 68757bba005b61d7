"""What a sheet of pairs says, and the sheet and its key as plain text."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlegen.document import Sheet
from puzzlegen.exercises.answers import Answer, AnswerList, as_text, codes, names
from puzzlegen.exercises.pairs.model import Entry, Pairs
from puzzlegen.formats.text import Block, heading, underlined, wrapped
from puzzlegen.printing.style import Style
from puzzlegen.text import printable

_SHEETS_TO_A_LINE = 14


class Table(NamedTuple):
    """A class's key: a row for each word, and a column of clue numbers for each sheet."""

    words: Sequence[str]
    columns: list[tuple[str, list[str]]]


def clue(entry: Entry, style: Style) -> str:
    return entry.word.clue or f"{style.letters(entry.anagram)} ({style.say('anagram_mark')})"


def _numbers(puzzle: Pairs) -> list[str]:
    return [" / ".join(map(str, numbers)) for numbers in puzzle.solution()]


def answers(puzzle: Pairs, style: Style) -> AnswerList:
    listed = [
        Answer(numbers, entry.word.printed(style.lowercase), clue(entry, style))
        for entry, numbers in zip(puzzle.entries, _numbers(puzzle), strict=True)
    ]
    return AnswerList("", listed)


def lone_key(sheets: Sequence[Sheet[Pairs]], style: Style) -> AnswerList | None:
    """The key of one puzzle has room for the clues."""
    puzzle, *others = (puzzle for sheet in sheets for puzzle in sheet.puzzles)
    if others:
        return None
    return answers(puzzle, style)._replace(heading=codes(sheets, style), note=names(sheets, style))


def tables(sheets: Sequence[Sheet[Pairs]], style: Style) -> list[Table]:
    found: dict[tuple[str, ...], Table] = {}
    for number, (code, puzzle) in enumerate(((x.code, y) for x in sheets for y in x.puzzles), 1):
        words = tuple(word.printed(style.lowercase) for word in puzzle.words)
        column = code or str(number), _numbers(puzzle)
        found.setdefault(words, Table(words, [])).columns.append(column)
    return list(found.values())


def sheet_text(sheet: Sheet[Pairs], style: Style) -> Iterator[Block]:
    for puzzle in sheet.puzzles:
        yield from heading(style.say("title"), style.say("instructions"), style)
        width = max(len(word.printed(style.lowercase)) for word in puzzle.words) + 5
        for rows in puzzle.rows():
            block = []
            for left, right, number in rows:
                word = f"[  ] {left.word.printed(style.lowercase)}" if left else ""
                other = f"{number:>3}. {clue(right, style)}" if right else ""
                block.append(printable(f"{word:{width}}    {other}".rstrip()))
            yield block


def keys_text(sheets: Sequence[Sheet[Pairs]], style: Style) -> Iterator[Block]:
    if lone := lone_key(sheets, style):
        yield from as_text([lone], style)
        return
    yield underlined(style.say("solutions"))
    for words, columns in tables(sheets, style):
        for start in range(0, len(columns), _SHEETS_TO_A_LINE):
            part = [[code, *cells] for code, cells in columns[start : start + _SHEETS_TO_A_LINE]]
            padded = [[cell.rjust(max(map(len, column))) for cell in column] for column in part]
            first = [style.say("sheet"), *words]
            rows = zip((word.ljust(max(map(len, first))) for word in first), *padded, strict=True)
            yield [printable("  ".join(row)) for row in rows]
    yield wrapped(names(sheets, style))
