"""Making a ladder, and the proof that no other fits the letters that it shows."""

import random
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, pairwise
from operator import ne
from typing import Annotated, NamedTuple, Self

from pydantic import Field

from puzzlegen.document import Difficulty
from puzzlegen.formats.saved import Letters
from puzzlegen.notices import Notify
from puzzlegen.words import Dictionary, english
from puzzlegen.words.lookalikes import GAP, fits
from puzzlegen.words.school import is_easy, school_words

_TRIES = 12  # ladders, of which the one that needs the fewest letters is taken

Rungs = tuple[str, ...]


class Level(NamedTuple):
    rungs: int
    least_shown: int  # of each rung between the first and the last


LEVELS: dict[Difficulty, Level] = {"easy": Level(4, 1), "medium": Level(5, 0), "hard": Level(7, 0)}


@dataclass(frozen=True)
class Ladder:
    """From top to bottom. `shown` is the same, with _ for each hidden letter."""

    rungs: Annotated[tuple[Letters, ...], Field(min_length=3, max_length=12)]
    shown: Rungs

    def checked(self, notify: Notify) -> Self:
        if len(self.shown) != len(self.rungs) or not all(map(fits, self.rungs, self.shown)):
            raise ValueError("shown should be the rungs, with _ for each hidden letter")
        for upper, lower in pairwise(self.rungs):
            if len(upper) != len(lower) or sum(map(ne, upper, lower)) != 1:
                raise ValueError(f"{lower} is not {upper} with one letter changed")
        return self


class Steps:
    """Which words are one letter apart."""

    def __init__(self, words: Collection[str]) -> None:
        self.words = sorted(words)
        self._fitting: dict[str, list[str]] = {}
        for word in self.words:
            for pattern in _patterns(word):
                self._fitting.setdefault(pattern, []).append(word)

    def of(self, word: str) -> list[str]:
        return [x for each in _patterns(word) for x in self._fitting.get(each, ()) if x != word]

    def rings(self, start: str, count: int) -> list[set[str]]:
        """The words that are no step away, exactly one step, exactly two, and so on."""
        rings, seen = [{start}], {start}
        while len(rings) < count:
            rings.append({near for word in rings[-1] for near in self.of(word)} - seen)
            seen |= rings[-1]
        return rings

    def fillings(self, shown: Rungs) -> Iterator[Rungs]:
        """Every ladder that fits, and has no word twice."""
        reach = [{x for x in self.words if fits(x, shown[-1])} if GAP in shown[-1] else {shown[-1]}]
        for pattern in shown[-2::-1]:  # upwards, so that the way down meets no dead end
            above = {near for word in reach[0] for near in self.of(word)}
            reach.insert(0, {x for x in above if fits(x, pattern)} if GAP in pattern else {pattern})

        def down(rungs: Rungs) -> Iterator[Rungs]:
            if len(rungs) == len(shown):
                yield rungs
                return
            for word in sorted(reach[len(rungs)]):
                if word not in rungs and (not rungs or sum(map(ne, word, rungs[-1])) == 1):
                    yield from down((*rungs, word))

        return down(())


@lru_cache(4)
def valid_steps(dictionary: Dictionary, length: int) -> Steps:
    return Steps(dictionary.words(length))


@lru_cache(4)
def _school_steps(dictionary: Dictionary, length: int, for_children: bool) -> Steps:
    words = school_words(dictionary, length)
    return Steps(
        [x for x in words if is_easy(x) or not for_children or dictionary is not english()]
    )


def make_ladder(
    dictionary: Dictionary,
    length: int,
    level: Difficulty,
    taken: Collection[str],
    rng: random.Random,
) -> Ladder | None:
    """Its ends are not `taken`. No shorter way between them has only school words."""
    steps, (count, least_shown) = _school_steps(dictionary, length, level != "hard"), LEVELS[level]
    made: list[Ladder] = []
    for start in rng.sample(steps.words, len(steps.words)):
        rings = steps.rings(start, count) if start not in taken else [set()]
        ends = [x for x in sorted(rings[-1]) if x not in taken and sum(map(ne, x, start)) > 2]
        if ends:
            rungs = [rng.choice(ends)]
            for ring in rings[-2::-1]:
                rungs.insert(0, rng.choice(sorted(ring.intersection(steps.of(rungs[0])))))
            made.append(
                _with_letters(tuple(rungs), valid_steps(dictionary, length), least_shown, rng)
            )
        if len(made) == _TRIES:
            break
    return max(made, key=lambda ladder: "".join(ladder.shown).count(GAP), default=None)


def faults(ladder: Ladder, dictionary: Dictionary) -> Iterator[str]:
    steps = valid_steps(dictionary, len(ladder.rungs[0]))
    if other := next((x for x in steps.fillings(ladder.shown) if x != ladder.rungs), None):
        yield f"the ladder from {other[0]} to {other[-1]} can also be {', '.join(other[1:-1])}"


def _with_letters(rungs: Rungs, valid: Steps, least_shown: int, rng: random.Random) -> Ladder:
    """The fewest letters that rule out every other ladder, after those that the level gives."""
    middle = range(1, len(rungs) - 1)
    # A letter that the rung above lacks is the one that helps.
    new = [(n, list(map(ne, rungs[n], rungs[n - 1])).index(True)) for n in middle]
    given = set(new if least_shown else ())

    def shown(cells: Collection[tuple[int, int]]) -> Rungs:
        return tuple(
            "".join(
                x if (n, place) in cells or n not in middle else GAP for place, x in enumerate(word)
            )
            for n, word in enumerate(rungs)
        )

    rivals = [x for x in valid.fillings(shown(given)) if x != rungs]
    differences = {
        frozenset((n, p) for n in middle for p, x in enumerate(rival[n]) if x != rungs[n][p])
        for rival in rivals
    }
    cells = sorted(set().union(*differences))
    rng.shuffle(cells)
    for count in range(len(cells) + 1):
        for extra in combinations(cells, count):
            if not any(each.isdisjoint(extra) for each in differences):
                return Ladder(rungs, shown(given.union(extra)))
    raise AssertionError("with every letter shown, no rival fits")


def _patterns(word: str) -> list[str]:
    return [word[:place] + GAP + word[place + 1 :] for place in range(len(word))]
