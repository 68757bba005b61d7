"""What stands under a grid: its clues, its word bank or its answers."""

from collections.abc import Sequence

from puzzlegen.crossword.model import Crossword, Direction, Entry
from puzzlegen.printing.columns import Item, Listing
from puzzlegen.printing.style import Style

_GROUP_KEPT_WHOLE = 7  # words of one length in the bank


def clue_listings(puzzle: Crossword, style: Style) -> list[Listing]:
    if puzzle.clue_style != "bank":
        return _by_direction(puzzle, style, solved=False)
    bank = []
    for length, words in puzzle.printed_bank(style.lowercase).items():
        bank.append(Item("", style.say("letters", count=length), is_heading=True))
        for index, word in enumerate(words):
            stays = index == 0 or len(words) <= _GROUP_KEPT_WHOLE
            bank.append(Item("", word, follows_on=stays))
    return [Listing(style.say("word_bank"), bank)]


def answer_listings(puzzle: Crossword, style: Style) -> list[Listing]:
    return _by_direction(puzzle, style, solved=True)


def marking_list(puzzles: Sequence[Crossword], style: Style) -> Listing:
    """Each answer once, with its written clue. Numbers and scrambles differ from sheet to sheet."""
    entries = {entry.answer: entry for puzzle in puzzles for entry in puzzle.entries}
    items = []
    for _, entry in sorted(entries.items()):
        clue = f": {entry.clue}" if entry.style == "written" else ""
        items.append(Item("", entry.word.printed(style.lowercase) + clue))
    return Listing(style.say("answer_list"), items)


def printed_clue(puzzle: Crossword, entry: Entry, style: Style) -> str:
    if entry.style != "anagram":
        return entry.full_clue
    clue = style.letters(entry.full_clue)
    return clue if puzzle.clue_style == "anagram" else f"{clue} ({style.say('anagram_mark')})"


def _by_direction(puzzle: Crossword, style: Style, *, solved: bool) -> list[Listing]:
    def text(entry: Entry) -> str:
        if not solved:
            return printed_clue(puzzle, entry, style)
        answer = entry.word.printed(style.lowercase)
        is_anagram = entry.style == "anagram"
        return f"{style.letters(entry.full_clue)} = {answer}" if is_anagram else answer

    return [
        Listing(style.say(direction.value), [Item(str(n), text(entry)) for n, entry in entries])
        for direction in Direction
        if (entries := puzzle.numbered(direction))
    ]
