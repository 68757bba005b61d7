"""What stands under a grid: its clues, its word bank or its answers."""

from typing import NamedTuple

from puzzlegen.crossword import Crossword, Direction, Entry
from puzzlegen.printing.style import Style

_GROUP_KEPT_WHOLE = 7  # words of one length in the bank


class Item(NamedTuple):
    label: str
    text: str
    is_heading: bool = False
    follows_on: bool = False  # it stays in one column with the item before it


class Listing(NamedTuple):
    heading: str
    items: list[Item]


def clue_listings(puzzle: Crossword, style: Style) -> list[Listing]:
    if puzzle.bank:
        bank = []
        for length, words in puzzle.bank.items():
            bank.append(Item("", style.say("letters", count=length), is_heading=True))
            for index, word in enumerate(words):
                stays = index == 0 or len(words) <= _GROUP_KEPT_WHOLE
                bank.append(Item("", style.words(word), follows_on=stays))
        return [*_by_direction(puzzle, style, solved=False), Listing(style.say("word_bank"), bank)]
    return _by_direction(puzzle, style, solved=False)


def answer_listings(puzzle: Crossword, style: Style) -> list[Listing]:
    return _by_direction(puzzle, style, solved=True)


def _by_direction(puzzle: Crossword, style: Style, *, solved: bool) -> list[Listing]:
    mixed = any(entry.style == "written" for entry in puzzle.entries)

    def text(entry: Entry) -> str:
        clue = style.letters(entry.full_clue) if entry.style == "anagram" else entry.full_clue
        if solved:
            answer = style.words(entry.written)
            return f"{clue} = {answer}" if entry.style == "anagram" else answer
        return (
            f"{clue} ({style.say('anagram_mark')})" if mixed and entry.style == "anagram" else clue
        )

    listings = []
    for direction in Direction:
        items = [
            Item(str(n), text(entry)) for n, entry in puzzle.numbered(direction) if text(entry)
        ]
        if items:
            listings.append(Listing(style.say(direction.value), items))
    return listings
