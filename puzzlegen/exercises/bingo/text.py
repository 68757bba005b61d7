"""What a bingo card and the caller's sheet say, and the card as plain text."""

from collections.abc import Iterator, Sequence

from puzzlegen.document import Sheet
from puzzlegen.exercises.answers import Answer, AnswerList
from puzzlegen.exercises.bingo.model import FREE, Bingo, games
from puzzlegen.exercises.clues import told_by_clue
from puzzlegen.formats.text import Block, heading
from puzzlegen.printing.keys import sheet_label
from puzzlegen.printing.style import Style
from puzzlegen.text import printable


def instructions(puzzle: Bingo, style: Style) -> str:
    keys = ["clue_instructions" if puzzle.by_clue else "instructions", "goal"]
    keys += ["free_square"] if any(FREE in row for row in puzzle.card) else []
    return " ".join(map(style.say, keys))


def printed(puzzle: Bingo, style: Style) -> dict[str, str]:
    return {word.answer: word.printed(style.lowercase) for word in puzzle.calls}


def calls(puzzle: Bingo, style: Style) -> AnswerList:
    """A word with no clue of its own is called as itself: a shared clue would mark two squares."""
    told = told_by_clue(puzzle.calls)
    listed = []
    for number, word in enumerate(puzzle.calls, 1):
        written, clue = word.printed(style.lowercase), word.clue if word.answer in told else ""
        listed.append(Answer(str(number), written, clue))
    title = style.say("call_clues" if puzzle.by_clue else "call_words")
    return AnswerList(title, listed, foot=_first_line(puzzle, style))


def callers_sheet(sheets: Sequence[Sheet[Bingo]], style: Style) -> Iterator[AnswerList]:
    owners = [sheet for sheet in sheets for _ in sheet.puzzles]
    cards = [card for sheet in sheets for card in sheet.puzzles]
    for places in games(cards):
        wins = {place: cards[place].first_line[0] for place in places}
        winner = min(places, key=wins.__getitem__)
        listed = calls(cards[winner], style)
        if who := sheet_label(owners[winner], style):
            listed = listed._replace(foot=f"{who} {style.say('winner')}. {listed.foot}")
        yield listed
        if len(places) > 1:
            each = [
                Answer(owners[x].code, style.say("call", number=wins[x]), owners[x].name)
                for x in places
            ]
            yield AnswerList(style.say("first_lines"), each)


def _first_line(puzzle: Bingo, style: Style) -> str:
    turn, line = puzzle.first_line
    words = ", ".join(map(printed(puzzle, style).__getitem__, line))
    return f"{style.say('call', number=turn)}: {words}"


def sheet_text(sheet: Sheet[Bingo], style: Style) -> Iterator[Block]:
    for puzzle in sheet.puzzles:
        yield from heading(style.say("title"), instructions(puzzle, style), style)
        words = printed(puzzle, style) | {FREE: "*"}
        rows = [[printable(words[answer]) for answer in row] for row in puzzle.card]
        width = max(len(word) for row in rows for word in row) + 2
        border = f"+{'+'.join(['-' * width] * len(rows))}+"
        lines = (f"|{'|'.join(word.center(width) for word in row)}|" for row in rows)
        yield [border, *(each for line in lines for each in (line, border))]
