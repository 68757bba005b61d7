"""A bingo card, and the game that it belongs to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Self

from pydantic import Field

from puzzlegen.formats.saved import Words
from puzzlegen.notices import Notify
from puzzlegen.text import quoted
from puzzlegen.words import Word
from puzzlegen.words.word import SPARSE

FREE = ""
SMALLEST, LARGEST = 3, 5
Squares = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Bingo:
    """`card` has rows of words, and `calls` all of them in calling order, each by its `named`."""

    words: Words[Word]
    card: Annotated[Squares, Field(min_length=SMALLEST, max_length=LARGEST)]
    calls: tuple[str, ...]
    by_clue: bool = False
    first_letters: bool = False  # underlined
    free: str = field(default="", metadata=SPARSE | {"max_length": 50})  # in place of the star

    def checked(self, notify: Notify) -> Self:
        names = named(self.words)
        if len(names) < len(self.words) or sorted(self.calls) != sorted(names):
            raise ValueError("the calls should have each of the words once")
        if any(len(row) != len(self.card) for row in self.card):
            raise ValueError("the card is not square")
        if strays := {name for row in self.card for name in row} - {FREE, *names}:
            raise ValueError(f"{quoted(min(strays))} is on the card, but is never called")
        return self

    @property
    def first_line(self) -> tuple[int, tuple[str, ...]]:
        """The call, from 1, that first completes a line of this card, and that line's words."""
        return first_line(self.card, turns(self.calls))


def named(words: Sequence[Word]) -> dict[str, Word]:
    """By their answers. Of two that share one, such as its and it's, the second is ITS/2."""
    seen: Counter[str] = Counter()
    names = {}
    for word in words:
        seen[word.answer] += 1
        names[word.answer + f"/{seen[word.answer]}" * (seen[word.answer] > 1)] = word
    return names


def turns(calls: Sequence[str]) -> dict[str, int]:
    return {FREE: 0} | {name: turn for turn, name in enumerate(calls, 1)}


def lines(card: Squares) -> list[tuple[str, ...]]:
    """The rows, the columns and the two diagonals."""
    falling = tuple(row[place] for place, row in enumerate(card))
    rising = tuple(row[-1 - place] for place, row in enumerate(card))
    return [*card, *zip(*card, strict=True), falling, rising]


def first_line(card: Squares, turn_of: dict[str, int]) -> tuple[int, tuple[str, ...]]:
    turn, line = min((max(map(turn_of.__getitem__, line)), line) for line in lines(card))
    return turn, tuple(filter(None, line))


def likeness(card: Squares) -> frozenset[frozenset[str]]:
    """The same for cards that always win together, such as a card and its mirror image."""
    return frozenset(map(frozenset, lines(card)))


def games(cards: Sequence[Bingo]) -> list[list[int]]:
    """The cards that share their calls, by their places."""
    found: dict[tuple[str, ...], list[int]] = {}
    for place, card in enumerate(cards):
        found.setdefault(card.calls, []).append(place)
    return list(found.values())


def faults(cards: Sequence[Bingo]) -> Iterator[str]:
    for puzzle in cards:
        squares = Counter(filter(None, sum(puzzle.card, ())))
        yield from (f"{x} is on a card more than once" for x in squares if squares[x] > 1)
    for places in games(cards):
        if len({likeness(cards[place].card) for place in places}) < len(places):
            yield "two cards have the same lines"
        wins = [cards[place].first_line[0] for place in places]
        if (winners := wins.count(min(wins))) > 1:
            yield f"{winners} cards win together, at call {min(wins)}"
