"""Deduction puzzles as plain text."""

from collections.abc import Iterator, Sequence

from puzzlegen.document import Sheet
from puzzlegen.formats.text import Block, Texts, label, underlined, wrapped
from puzzlegen.printing.bank import alphabetical
from puzzlegen.printing.style import Style
from puzzlegen.text import printable
from puzzlegen.wordle.puzzle import Deduction, bank_of


def _sheet(sheet: Sheet[Deduction], style: Style) -> Iterator[Block]:
    level = f" ({style.say(sheet.difficulty)})" if sheet.difficulty else ""
    yield underlined(style.title or style.say("wordle_title"))
    yield [
        printable(style.instructions or style.say("wordle_instructions") + level),
        f"  +  {style.say('mark_right')}",
        f"  |  {style.say('mark_elsewhere')}",
        f"  /  {style.say('mark_absent')}",
    ]
    if bank := [word.printed(style.lowercase) for word in alphabetical(bank_of(sheet.puzzles))]:
        yield wrapped(f"{style.say('word_bank')}: {' '.join(bank)}")
    for number, puzzle in enumerate(sheet.puzzles, 1):
        yield [
            f"{style.say('puzzle')} {number}",
            *(f"  {' '.join(row.guess)}    {' '.join(row.marks)}" for row in puzzle.rows),
            "  " + " ".join("_" * len(puzzle.answer)),
        ]


def _keys(sheets: Sequence[Sheet[Deduction]], style: Style) -> Iterator[Block]:
    for sheet in sheets:
        yield label(sheet, style)
        answers = (f"{n:>4}. {x.printed(style.lowercase)}" for n, x in enumerate(sheet.puzzles, 1))
        yield [f"{style.say('solutions')}:", *answers]


TEXTS = Texts(sheet=_sheet, keys=_keys)
