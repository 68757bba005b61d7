"""From words and clues to sheets of pairs."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from puzzlegen.document import Difficulty
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kinds.pairs.puzzle import Paired, Pairs
from puzzlegen.seeds import random_stream
from puzzlegen.words import Dictionary, Word, hides_rude
from puzzlegen.words.clues import has_meaning
from puzzlegen.words.scramble import scramble

LARGEST_GROUP: dict[Difficulty, int] = {"easy": 4, "medium": 8, "hard": 24}
_TRIES = 20


def sheets(words: Sequence[Word], levels: Sequence[Difficulty], seed: int) -> Iterator[Pairs]:
    """The words stand in the same order for all, so that the key is one table."""
    if not any(map(has_meaning, words)):
        raise PuzzlegenError(
            "pairs needs clues or translations, and this list has none. "
            'Write one after each word, as in "kitten: A young cat".'
        )
    listed = Dictionary(word.answer for word in words)
    entries = [_entry(word, listed, seed) for word in words]
    if len({entry.partner for entry in entries}) < 2:
        raise PuzzlegenError("pairs needs at least two words with different clues.")
    random_stream(seed, "order").shuffle(entries)
    groups = {level: _grouped(entries, LARGEST_GROUP[level]) for level in levels}
    last_made: dict[Pairs, int] = {}
    for number, level in enumerate(levels):
        rng = random_stream(seed, "sheet", number)
        tried = []
        for _ in range(_TRIES):
            tried.append(Pairs(tuple(_dealt(groups[level], rng))))
            if tried[-1] not in last_made:
                break
        # A tiny list has few sheets, and then the like ones lie as far apart as they can.
        sheet = min(tried, key=lambda each: last_made.get(each, -1))
        last_made[sheet] = number
        yield sheet


def _entry(word: Word, listed: Dictionary, seed: int) -> Paired:
    if has_meaning(word):
        return Paired.of(word, clue_row=0)
    rng = random_stream(seed, "anagram", word.answer)
    letters = scramble(word.answer, listed=listed, known=listed, screen=hides_rude, rng=rng)
    return Paired.of(word, anagram=letters, clue_row=0)


def _grouped(entries: Sequence[Paired], largest: int) -> list[tuple[Paired, ...]]:
    """Groups of even size, in none of which one clue belongs to over half of the words."""
    meanings = [entry.partner for entry in entries]
    by_clue = sorted(entries, key=lambda entry: meanings.index(entry.partner))
    # Two words would only have to cross over, so there are three to a group at least.
    for count in range(min(-(-len(entries) // largest), len(entries) // 3), 1, -1):
        dealt = [tuple(by_clue[start::count]) for start in range(count)]
        edges = accumulate(map(len, dealt), initial=0)
        cut = [tuple(entries[start:stop]) for start, stop in pairwise(edges)]
        for groups in (cut, dealt):
            if all(2 * _most_alike(group) <= len(group) for group in groups):
                return groups
    return [tuple(entries)]


def _dealt(groups: Sequence[Sequence[Paired]], rng: random.Random) -> Iterator[Paired]:
    for block, group in enumerate(groups):
        facing = _facing(group, rng)
        yield from (replace(x, block=block, clue_row=facing.index(n)) for n, x in enumerate(group))


def _most_alike(entries: Sequence[Paired]) -> int:
    return max(Counter(entry.partner for entry in entries).values())


def _facing(entries: Sequence[Paired], rng: random.Random) -> tuple[int | None, ...]:
    """A shuffle, and then a trade for each clue that has landed beside its own word."""
    meanings = [entry.partner for entry in entries]
    count = len(entries)
    facing: list[int | None] = [*range(count), *[None] * (2 * _most_alike(entries) - count)]
    rng.shuffle(facing)

    def may_stand(clue: int | None, row: int) -> bool:
        if row >= count:
            return clue is not None
        return clue is None or meanings[clue] != meanings[row]

    rows = range(len(facing))
    while wrong := [row for row in rows if not may_stand(facing[row], row)]:
        row = wrong[0]
        trades = [x for x in rows if may_stand(facing[x], row) and may_stand(facing[row], x)]
        other = rng.choice(trades)
        facing[row], facing[other] = facing[other], facing[row]
    return tuple(facing)
