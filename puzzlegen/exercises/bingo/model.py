"""A bingo card, and the game that it belongs to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from puzzlegen.words import Word

FREE = ""
Grid = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Bingo:
    """`card` has rows of answers. `calls` is the whole list, in calling order."""

    card: Grid
    calls: tuple[Word, ...]
    by_clue: bool = False
    first_letters: bool = False  # underlined

    @property
    def words(self) -> list[Word]:
        return list(self.calls)

    @property
    def first_line(self) -> tuple[int, tuple[str, ...]]:
        """The call, from 1, that first completes a line of this card, and that line's words."""
        return first_line(self.card, turns(self.calls))


def turns(calls: Sequence[Word]) -> dict[str, int]:
    return {FREE: 0} | {word.answer: turn for turn, word in enumerate(calls, 1)}


def lines(card: Grid) -> list[tuple[str, ...]]:
    """The rows, the columns and the two diagonals."""
    falling = tuple(row[place] for place, row in enumerate(card))
    rising = tuple(row[-1 - place] for place, row in enumerate(card))
    return [*card, *zip(*card, strict=True), falling, rising]


def first_line(card: Grid, turn_of: dict[str, int]) -> tuple[int, tuple[str, ...]]:
    turn, line = min((max(map(turn_of.__getitem__, line)), line) for line in lines(card))
    return turn, tuple(filter(None, line))


def likeness(card: Grid) -> frozenset[frozenset[str]]:
    """The same for cards that always win together, such as a card and its mirror image."""
    return frozenset(map(frozenset, lines(card)))


def games(cards: Sequence[Bingo]) -> list[list[int]]:
    """The cards that share their calls, by their places."""
    found: dict[tuple[str, ...], list[int]] = {}
    for place, card in enumerate(cards):
        found.setdefault(tuple(word.answer for word in card.calls), []).append(place)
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
