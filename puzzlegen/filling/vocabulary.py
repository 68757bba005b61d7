"""Which words a grid should have sooner: the common ones, and those not used so far."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from puzzlegen.document import Difficulty
from puzzlegen.filling.grids import BRIEF, STEPS
from puzzlegen.words import Level, english, glossary
from puzzlegen.words.school import is_easy, is_school_word

# By level, the rank of a word that a child reads, of one that everyone does, and of the rest.
_RANKS: dict[Difficulty, tuple[int, int, int]] = {
    "easy": (0, 1, 2),
    "medium": (0, 0, 1),
    "hard": (1, 0, 0),
}
LAST_RANK = 3  # for the words that should only get a grid out of trouble

english_stem = lru_cache(50_000)(glossary.stem)


def english_ranks(words: Iterable[str], difficulty: Difficulty) -> dict[str, int]:
    easy, everyday, other = _RANKS[difficulty]
    known = english()
    return {
        word: easy
        if is_easy(word)
        else everyday
        if known.has(word, Level.EVERYDAY) and is_school_word(word)
        else other
        for word in words
    }


def choices(
    ranks: Mapping[str, int], uses: Counter[str], *, is_tight: bool = False
) -> Iterator[tuple[Mapping[str, int], int]]:
    """Ever wider choices of words, each with the steps that it deserves: the best that are unused,
    the other unused ones, and at last all. A grid that `is_tight` needs more than the best.
    """
    tried = 0
    for below in [LAST_RANK] if is_tight else [1, LAST_RANK]:
        fresh = {word: rank for word, rank in ranks.items() if rank < below and word not in uses}
        if tried < (tried := len(fresh)) < len(ranks):
            yield fresh, BRIEF
    yield by_use(ranks, uses), STEPS


def by_use(ranks: Mapping[str, int], uses: Counter[str]) -> dict[str, int]:
    return {word: rank + uses[word] * (LAST_RANK + 1) for word, rank in ranks.items()}
