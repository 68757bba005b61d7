"""A codeword, and the proof that it has one solution."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from pydantic import Field

from puzzlegen.filling.ciphers import Cipher, whole
from puzzlegen.filling.patterns import BLOCK, words_in
from puzzlegen.limits import LONGEST_WORD
from puzzlegen.notices import Notify
from puzzlegen.words import Dictionary

_Row = Annotated[str, Field(min_length=1, max_length=LONGEST_WORD)]


@dataclass(frozen=True)
class Codeword:
    """`grid` has the rows of the solution, with # for a block."""

    grid: Annotated[tuple[_Row, ...], Field(min_length=1, max_length=LONGEST_WORD)]
    numbers: dict[str, int] = field(hash=False)
    given: tuple[str, ...] = ()

    @property
    def words(self) -> list[str]:
        return words_in(self.grid)

    def checked(self, notify: Notify) -> Self:
        letters = set("".join(self.grid)) - {BLOCK}
        if len(set(map(len, self.grid))) > 1:
            raise ValueError("the rows of its grid differ in length")
        if not letters or not all(x.isalpha() and x == x.upper() for x in letters):
            raise ValueError(f"its grid should have capital letters, and {BLOCK} for a block")
        if self.numbers.keys() != letters:
            raise ValueError("its numbers should be for the letters of its grid, and no others")
        if sorted(self.numbers.values()) != list(range(1, len(letters) + 1)):
            raise ValueError(f"each number from 1 to {len(letters)} should stand for one letter")
        if not letters.issuperset(self.given):
            raise ValueError("a given letter is not in its grid")
        return replace(self, given=tuple(dict.fromkeys(self.given)))


def faults(puzzle: Codeword, dictionary: Dictionary) -> Iterator[str]:
    lexicon = whole(dictionary)
    if not lexicon.alphabet:  # the dictionary that it was made with is not at hand
        return
    cipher = Cipher(puzzle.words, lexicon)
    yield from (f"{word} is not in the dictionary" for word in cipher.unknown)
    if doubtful := cipher.doubtful(puzzle.given):
        yield f"the given letters don't settle the number of {doubtful[0]}"
