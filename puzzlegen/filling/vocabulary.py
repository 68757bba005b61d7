"""Which words a grid should have sooner: the common ones, and those not used so far."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from puzzlegen.document import Difficulty
from puzzlegen.words import Level, english, glossary
from puzzlegen.words.school import is_easy, is_school_word

# By level, the rank of a word that a child reads, of one that everyone does, and of the rest.
_RANKS: dict[Difficulty, tuple[int, int, int]] = {
    "easy": (0, 1, 2),
    "medium": (0, 0, 1),
    "hard": (2, 1, 0),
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


def by_use(ranks: Mapping[str, int], uses: Counter[str]) -> Iterator[Mapping[str, int]]:
    """Ever wider choices of words: first those that are unused, and at last all of them."""
    if uses:
        yield {word: rank for word, rank in ranks.items() if word not in uses}
    yield {word: rank + uses[word] * (LAST_RANK + 1) for word, rank in ranks.items()}
