"""What a practice sheet says, and the sheet as plain text."""

from collections.abc import Iterator

from puzzlegen.document import Sheet
from puzzlegen.exercises.answers import Answer, AnswerList
from puzzlegen.exercises.practice.model import Practice
from puzzlegen.exercises.text import numbered
from puzzlegen.formats.text import Block, heading, underlined
from puzzlegen.printing.style import Style
from puzzlegen.words import Word


def spelt(word: Word, style: Style) -> str:
    """Exactly as the list has it. Small letters change only a word that is all capitals."""
    return word.printed(lowercase=True) if style.lowercase else word.written or word.printed()


def opening(word: Word, puzzle: Practice, style: Style) -> str:
    """What is given of a word that is written from memory."""
    return spelt(word, style)[: len(word.article) + 1] if puzzle.first_letters else ""


def answers(puzzle: Practice, style: Style) -> AnswerList:
    """The words to read out for the test."""
    listed = [Answer(str(n), spelt(x, style), x.clue) for n, x in enumerate(puzzle.words, 1)]
    return AnswerList(style.say("test"), listed)


def sheet_text(sheet: Sheet[Practice], style: Style) -> Iterator[Block]:
    for puzzle in sheet.puzzles:
        yield from heading(style.say("title"), style.say("instructions"), style)
        width = max(len(spelt(word, style)) for word in puzzle.words)
        blank = "_" * (width + 4)
        begun = [opening(word, puzzle, style).ljust(len(blank), "_") for word in puzzle.words]
        lines = "| {}  {}" if puzzle.start == "write" else "{1} | {0}"
        yield numbered(
            [
                f"{spelt(word, style):{width}}  {lines.format(line, blank)}  [ ]"
                for word, line in zip(puzzle.words, begun, strict=True)
            ]
        )
        yield underlined(style.say("test"))
        yield numbered(begun)
