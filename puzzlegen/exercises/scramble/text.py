"""What a sheet of scrambles says, and the sheet as plain text."""

from collections.abc import Iterator

from puzzlegen.document import Sheet
from puzzlegen.exercises.answers import Answer, AnswerList
from puzzlegen.exercises.pages.strips import Cell, punctuated
from puzzlegen.exercises.scramble.model import Entry, Message, Scramble, Source
from puzzlegen.exercises.spelling import article, breaks
from puzzlegen.exercises.text import bank_text, cells_text, numbered
from puzzlegen.formats.text import Block, heading, wrapped
from puzzlegen.printing.style import Style
from puzzlegen.words import Word


def instructions(puzzle: Scramble, style: Style) -> str:
    keys = ["instructions", "message_instructions"] if puzzle.message else ["instructions"]
    return " ".join(map(style.say, keys))


def scrambled(entry: Entry, style: Style) -> str:
    """All in one case, or a capital would give the first letter away."""
    return " ".join(map(style.letters, entry.groups))


def clue(puzzle: Scramble, entry: Entry) -> str:
    return entry.word.clue if puzzle.shows_clues else ""


def boxes(puzzle: Scramble, style: Style) -> Iterator[list[Cell]]:
    """Of each word."""
    numbers = puzzle.message.numbers if puzzle.message else {}
    for index, entry in enumerate(puzzle.entries):
        cells = [
            Cell(
                letter if place in entry.given else "", number=numbers.get(Source(index, place), 0)
            )
            for place, letter in enumerate(entry.word.letters(style.lowercase))
        ]
        yield punctuated(cells, breaks(entry.word), article(entry.word, style.lowercase))


def message_boxes(message: Message, style: Style) -> list[Cell]:
    numbers = message.numbers
    return [
        Cell(number=numbers[source]) if source else Cell(style.letters(x), is_box=x.isalnum())
        for x, source in zip(message.text, message.sources, strict=True)
    ]


def answers(puzzle: Scramble, style: Style) -> AnswerList:
    listed = [
        Answer(str(number), entry.word.printed(style.lowercase), scrambled(entry, style))
        for number, entry in enumerate(puzzle.entries, 1)
    ]
    if not puzzle.message:
        return AnswerList("", listed)
    secret = Word(puzzle.message.text, written=puzzle.message.written).printed(style.lowercase)
    return AnswerList("", listed, foot=f"{style.say('message')}: {secret}")


def sheet_text(sheet: Sheet[Scramble], style: Style) -> Iterator[Block]:
    for puzzle in sheet.puzzles:
        yield from heading(style.say("title"), instructions(puzzle, style), style)
        yield bank_text(puzzle.words if puzzle.bank else [], style.say("word_bank"), style)
        letters = [scrambled(entry, style) for entry in puzzle.entries]
        cells = list(map(cells_text, boxes(puzzle, style)))
        first, second = max(map(len, letters)), max(map(len, cells))
        rows = zip(letters, cells, puzzle.entries, strict=True)
        yield numbered([f"{a:{first}}   {b:{second}}   {clue(puzzle, x)}" for a, b, x in rows])
        if puzzle.message:
            secret = cells_text(message_boxes(puzzle.message, style))
            yield [f"{style.say('message')}:", *wrapped(secret)]
