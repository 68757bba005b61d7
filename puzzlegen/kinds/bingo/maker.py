"""From words to a game of bingo with one first winner."""

import random
from collections.abc import Iterator, Sequence
from itertools import count
from statistics import median_low
from typing import NamedTuple

from puzzlegen.batches import batched
from puzzlegen.document import Difficulty
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kinds.bingo.puzzle import (
    FREE,
    LARGEST,
    SMALLEST,
    Bingo,
    Squares,
    first_line,
    likeness,
    named,
    turns,
)
from puzzlegen.seeds import random_stream
from puzzlegen.words import Word

_SAMPLE = 60
_TRIES_FOR_OTHER_WORDS = 40


class Help(NamedTuple):
    smaller: bool  # by one square each way
    free_square: bool
    first_letters: bool
    by_clue: bool


LEVELS: dict[Difficulty, Help] = {
    "easy": Help(smaller=True, free_square=True, first_letters=True, by_clue=False),
    "medium": Help(smaller=False, free_square=True, first_letters=False, by_clue=False),
    "hard": Help(smaller=False, free_square=False, first_letters=False, by_clue=True),
}


class Board(NamedTuple):
    side: int
    free_square: bool


def words_needed(side: int) -> int:
    """A card with a middle square can spare one word."""
    return side * side - side % 2


def game(
    words: Sequence[Word], helps: Sequence[Help], seed: int, side: int | None = None, free: str = ""
) -> Iterator[Bingo]:
    """A card for each player. One is drawn to win by a certain call, and the others not to."""
    if len(words) < words_needed(least := side or SMALLEST):
        raise PuzzlegenError(
            f"a {least}x{least} bingo card needs at least {words_needed(least)} words, "
            f"and the list has {len(words)}."
        )
    rng = random_stream(seed, "bingo")
    listed = tuple(sorted(words, key=lambda word: word.answer))
    answers = list(named(listed))
    calls = tuple(rng.sample(answers, len(answers)))
    turn_of = turns(calls)
    shapes = [_shape(len(words), help, side) for help in helps]
    deadline = _deadline(answers, sorted(set(shapes)), turn_of, rng)
    winner = rng.randrange(len(helps))
    by_clue = all(help.by_clue for help in helps) and any(word.clue for word in words)
    seen: set[frozenset[frozenset[str]]] = set()
    selections: set[frozenset[str]] = set()
    for player, (help, shape) in enumerate(zip(helps, shapes, strict=True)):
        for attempt in count():
            card = _card(answers, shape, rng)
            selection = frozenset(sum(card, ()))
            # Cards differ in their words too, for as long as the list has other selections.
            is_fresh = selection not in selections or attempt > _TRIES_FOR_OTHER_WORDS
            spare = deadline - first_line(card, turn_of)[0]
            is_on_time = 0 <= spare <= deadline // 4 if player == winner else spare < 0
            if is_fresh and is_on_time and likeness(card) not in seen:
                break
        seen.add(likeness(card))
        selections.add(selection)
        yield Bingo(listed, card, calls, by_clue, help.first_letters, free)


def _shape(words: int, help: Help, side: int | None) -> Board:
    if side is None:
        side = max(x for x in range(SMALLEST, LARGEST + 1) if words_needed(x) <= words)
        side = max(SMALLEST, side - help.smaller)
    return Board(side, help.free_square or words < side * side)


def _deadline(
    answers: Sequence[str], shapes: Sequence[Board], turn_of: dict[str, int], rng: random.Random
) -> int:
    """The last call that most cards survive. Left to chance, a class's game is over far sooner."""
    medians = [
        median_low(first_line(_card(answers, shape, rng), turn_of)[0] for _ in range(_SAMPLE))
        for shape in shapes
    ]
    return max(min(medians) - 1, *(shape.side for shape in shapes))


def _card(answers: Sequence[str], shape: Board, rng: random.Random) -> Squares:
    side, free_square = shape
    squares = rng.sample(answers, side * side - free_square)
    if free_square:
        row, column = (rng.choice([side // 2, (side - 1) // 2]) for _ in "xy")
        squares.insert(row * side + column, FREE)
    return tuple(map(tuple, batched(squares, side)))
