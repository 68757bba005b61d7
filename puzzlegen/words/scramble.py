"""Anagram clues."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise, permutations
from operator import eq

from puzzlegen.words.dictionary import Dictionary
from puzzlegen.words.screen import Screen

_TRIES, _SWAPS = 40, 600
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
    neighbours = set(pairwise(answer))

    def faults(clue: str, is_rude: bool) -> tuple[bool, bool, bool, int, bool, int, bool, int]:
        """The gravest first."""
        in_place = sum(map(eq, clue, answer))
        kept_pairs = sum(map(neighbours.__contains__, pairwise(clue)))
        kept_runs = kept_pairs > 1 and sum(clue[n : n + 3] in answer for n in range(len(clue) - 2))
        is_turned = len(answer) > 4 and clue in answer * 2  # KOMODO as ODOKOM
        gravest = clue == answer, is_rude, clue in listed, in_place, is_turned
        return *gravest, kept_runs, clue in known, kept_pairs

    def clues() -> Iterator[str]:
        yield from islice(_mixtures(answer, rng), _TRIES)
        if len(answer) <= _LONGEST_TRIED_IN_FULL:
            orders = sorted(set(map("".join, permutations(answer))))
            yield from rng.sample(orders, len(orders))
        else:
            yield from (_swapped(best, rng) for _ in range(_SWAPS))

    # Only a letter that fills over half of the word has to stay in some of its places.
    must_stay = max(0, 2 * max(Counter(answer).values()) - len(answer))
    flawless = False, False, False, must_stay, False, 0, False, 0
    best, least = answer, faults(answer, is_rude=True)
    for clue in clues():
        # The screen is slow, so it comes last. An equal clue takes over, and lets the swaps wander.
        if faults(clue, is_rude=False) <= least and (found := faults(clue, screen(clue))) <= least:
            best, least = clue, found
            if least == flawless:
                break
    return best


def _swapped(clue: str, rng: random.Random) -> str:
    """With the letters of two or three places passed round."""
    letters, places = list(clue), rng.sample(range(len(clue)), rng.choice((2, 3)))
    for source, target in pairwise([*places, places[0]]):
        letters[target] = clue[source]
    return "".join(letters)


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
