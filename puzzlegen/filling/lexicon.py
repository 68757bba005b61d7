"""Words as bit sets: in a plain integer, bit n stands for the nth word of one length."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate, pairwise

from puzzlegen.errors import PuzzlegenError

Column = list[int]  # for each letter's code, the words that have it in one place

_MOST_LETTERS = 256  # a letter's code is a byte


class Shelf:
    """The words of one length. `tiers` has the set of each rank, the best first."""

    def __init__(self, length: int, tiers: Sequence[Sequence[str]], alphabet: str) -> None:
        self.words = [word for tier in tiers for word in tier]
        ends = [0, *accumulate(map(len, tiers))]
        self.tiers = [(1 << end) - (1 << start) for start, end in pairwise(ends)]
        self.all = (1 << len(self.words)) - 1
        codes = {ord(letter): code for code, letter in enumerate(alphabet)}
        text = "".join(self.words).translate(codes).encode("latin-1")
        self.columns = [self._column(text[n::length], len(alphabet)) for n in range(length)]
        self._alike: dict[tuple[int, int], int] = {}

    def _column(self, codes: bytes, letters: int) -> Column:
        """Each bit of the codes halves the sets, so 5 passes over the words part 26 letters."""
        sets = [self.all]
        for bit in range((letters - 1).bit_length()):
            ones = int(b"0" + codes.translate(_digits(bit))[::-1], 2)
            sets = [each & ~ones for each in sets] + [each & ones for each in sets]
        return sets[:letters]

    def alike(self, first: int, second: int) -> int:
        """The words that have the same letter in two places."""
        if (first, second) not in self._alike:
            both = map(int.__and__, self.columns[first], self.columns[second])
            self._alike[first, second] = sum(both)
        return self._alike[first, second]

    def having(self, code: int) -> int:
        found = 0
        for column in self.columns:
            found |= column[code]
        return found

    def word(self, bit: int) -> str:
        return self.words[bit.bit_length() - 1]

    def drawn(self, words: int, rng: random.Random) -> Iterator[int]:
        """Each word of a set as a single bit: rank by rank, from a random start in each."""
        for tier in self.tiers:
            left = words & tier
            while left:
                start = rng.randrange((tier & -tier).bit_length() - 1, tier.bit_length())
                onwards = left >> start << start or left
                left ^= (bit := onwards & -onwards)
                yield bit


class Lexicon:
    """A shelf is built when it is first asked for."""

    def __init__(self, alphabet: str, tiers: Callable[[int], Sequence[Sequence[str]]]) -> None:
        if len(alphabet) > _MOST_LETTERS:
            raise PuzzlegenError(f"the words have over {_MOST_LETTERS} different letters.")
        self.alphabet, self._tiers = alphabet, tiers
        self._shelves: dict[int, Shelf] = {}

    @classmethod
    def ranked(cls, ranks: Mapping[str, int], rng: random.Random) -> "Lexicon":
        """Lower ranks are preferred. Shuffling keeps a word's luck apart from its neighbours'."""
        by_length: dict[int, dict[int, list[str]]] = {}
        for word, rank in ranks.items():
            by_length.setdefault(len(word), {}).setdefault(rank, []).append(word)
        for tiers in by_length.values():
            for tier in tiers.values():
                tier.sort(key=lambda _: rng.random())
        return cls(
            alphabet_of(ranks), lambda n: [x for _, x in sorted(by_length.get(n, {}).items())]
        )

    def shelf(self, length: int) -> Shelf:
        if length not in self._shelves:
            self._shelves[length] = Shelf(length, self._tiers(length), self.alphabet)
        return self._shelves[length]


def alphabet_of(words: Iterable[str]) -> str:
    return "".join(sorted(set("".join(words))))


@cache
def _digits(bit: int) -> bytes:
    return bytes(b"01"[code >> bit & 1] for code in range(_MOST_LETTERS))
