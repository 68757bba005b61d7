"""Anagram clues."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import islice, permutations

from puzzlegen.words.dictionary import Dictionary
from puzzlegen.words.screen import Screen

_TRIES = 200
_LONGEST_TRIED_IN_FULL = 7


def scramble(
    answer: str,
    *,
    listed: Dictionary,
    known: Dictionary,
    screen: Screen,
    rng: random.Random,
) -> str:
    """The order of the letters with the least faults."""

    def faults(clue: str) -> tuple[bool, bool, bool, int, bool]:
        """The gravest first."""
        in_place = sum(a == b for a, b in zip(clue, answer, strict=True))
        return clue == answer, screen(clue), clue in listed, in_place, clue in known

    # Only a letter that fills over half of the word has to stay in some of its places.
    must_stay = max(0, 2 * max(Counter(answer).values()) - len(answer))
    flawless = False, False, False, must_stay, False
    tried = []
    for clue in islice(_mixtures(answer, rng), _TRIES):
        if faults(clue) == flawless:
            return clue
        tried.append(clue)
    if len(answer) <= _LONGEST_TRIED_IN_FULL:
        tried += sorted(set(map("".join, permutations(answer))))
    else:
        tried += ("".join(rng.sample(answer, len(answer))) for _ in range(_TRIES))
    return min(tried, key=faults)


def _mixtures(answer: str, rng: random.Random) -> Iterator[str]:
    """Random orders that leave as few letters in place as any order can."""
    while True:
        letters = rng.sample(answer, len(answer))
        for place, letter in enumerate(answer):
            if letters[place] != letter:
                continue
            trades = [i for i, other in enumerate(letters) if letter not in (other, answer[i])]
            if trades:
                other = rng.choice(trades)
                letters[place], letters[other] = letters[other], letters[place]
        yield "".join(letters)
