"""Three Letter Match for pencil and paper."""

import random
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, NamedTuple, Self

from pydantic import Field, NonNegativeInt

from puzzlegen.errors import PuzzlegenError
from puzzlegen.formats.saved import Letters
from puzzlegen.match.game import PATTERN_LENGTH, checked_pattern
from puzzlegen.notices import Notify
from puzzlegen.seeds import random_stream
from puzzlegen.text import counted
from puzzlegen.words import Dictionary, Level, Screen, english, hides_rude
from puzzlegen.words.school import is_easy, is_unsuitable, school_words

FREE_LINES = 12  # on the page, below the rows of boxes

_ROWS = 10
_LONGEST_ROW = 12
_FEWEST_WORDS = 3  # one for each target
_TARGET_SHARES = (0.4, 0.65, 0.9)  # of the words that the page has room for

# A drawn pattern has this many common words. A small dictionary settles for the second range.
_KEY_SIZES = (range(40, 151), range(_ROWS, 151))


@dataclass(frozen=True)
class MatchPuzzle:
    """Each example gives a row of boxes, with the pattern where it first stands in that word.

    `words` is the key. `targets` are the scores for good, great and expert, at a point a word.
    """

    pattern: Annotated[Letters, Field(min_length=PATTERN_LENGTH, max_length=PATTERN_LENGTH)]
    examples: Annotated[tuple[Letters, ...], Field(min_length=1, max_length=16)]
    words: Annotated[tuple[Letters, ...], Field(min_length=1)]
    targets: tuple[NonNegativeInt, NonNegativeInt, NonNegativeInt]

    def checked(self, notify: Notify) -> Self:
        if stray := next((x for x in self.examples + self.words if self.pattern not in x), None):
            raise ValueError(f"{stray} does not contain {self.pattern}")
        return self


class _Boxes(NamedTuple):
    """What a row of boxes shows of its word."""

    length: int
    position: int


def sheet_patterns(dictionary: Dictionary, screen: Screen | None = None) -> list[str]:
    """The patterns that make a good sheet, in alphabetical order."""
    return list(_good_patterns(dictionary, screen))


@lru_cache(4)  # each section of a book asks again
def _good_patterns(dictionary: Dictionary, screen: Screen | None) -> list[str]:
    words_by_pattern = defaultdict(list)
    for word in school_words(dictionary, None, screen):
        starts = range(len(word) - PATTERN_LENGTH + 1)
        for pattern in {word[start : start + PATTERN_LENGTH] for start in starts}:
            words_by_pattern[pattern].append(word)
    screen = screen or is_unsuitable
    for sizes in _KEY_SIZES:
        patterns = [
            pattern
            for pattern, words in words_by_pattern.items()
            if len(words) in sizes
            and sum(map(_fills_a_row, words)) >= _ROWS
            and not (screen(pattern) or hides_rude(pattern))
        ]
        if patterns:
            return sorted(patterns)
    return []


def make_sheet(
    pattern: str, dictionary: Dictionary, *, seed: int, screen: Screen | None = None
) -> MatchPuzzle:
    pattern = checked_pattern(pattern)
    words = [word for word in school_words(dictionary, None, screen) if pattern in word]
    candidates = list(filter(_fills_a_row, words))
    if len(candidates) < _FEWEST_WORDS:
        raise PuzzlegenError(
            f"{pattern} is in {counted(len(candidates), 'common word')} of "
            f"{PATTERN_LENGTH + 1} to {_LONGEST_ROW} letters, and a sheet needs {_FEWEST_WORDS}. "
            "Choose another pattern."
        )
    stream = random_stream(seed, "match", pattern)
    examples = _choose_examples(pattern, candidates, stream)
    room = min(len(words), len(examples) + FREE_LINES)
    return MatchPuzzle(pattern, examples, tuple(words), _targets(room))


def rarity(word: str) -> int:
    """From 0, for an everyday English word that a child reads, to 2."""
    return 2 - is_easy(word) - english().has(word, Level.EVERYDAY)


def _fills_a_row(word: str) -> bool:
    return PATTERN_LENGTH < len(word) <= _LONGEST_ROW


def _choose_examples(pattern: str, candidates: list[str], stream: random.Random) -> tuple[str, ...]:
    """Row by row, the word that is most unlike those before it, leaning to short, easy ones."""
    shapes = {word: _Boxes(len(word), word.index(pattern)) for word in candidates}
    luck = {shape: 4 * stream.random() for shape in sorted(set(shapes.values()))}
    effort = {word: len(word) / 2 + 2 * rarity(word) + stream.random() for word in candidates}
    chosen: list[str] = []
    lengths: Counter[int] = Counter()
    positions: Counter[int] = Counter()
    used: set[_Boxes] = set()

    def cost(word: str) -> tuple[bool, float]:
        shape = shapes[word]
        sameness = 3 * lengths[shape.length] + 1.5 * positions[shape.position]
        return shape in used, sameness + effort[word] + luck[shape]

    while effort and len(chosen) < _ROWS:
        word = min(effort, key=cost)
        del effort[word]
        chosen.append(word)
        used.add(shapes[word])
        lengths[len(word)] += 1
        positions[shapes[word].position] += 1
    return tuple(sorted(chosen, key=lambda word: (shapes[word], word)))


def _targets(room: int) -> tuple[int, int, int]:
    good, great, expert = (round(share * room) for share in _TARGET_SHARES)
    return good, great, expert
