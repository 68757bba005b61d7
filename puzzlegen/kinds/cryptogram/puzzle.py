"""A cryptogram, and the proof that it has one reading."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Self

from pydantic import Field

from puzzlegen.filling.ciphers import Cipher, whole
from puzzlegen.formats.saved import capitals
from puzzlegen.notices import Notify
from puzzlegen.words import Dictionary
from puzzlegen.words.word import SPARSE

LONGEST_TEXT = 400

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")


@dataclass(frozen=True)
class Cryptogram:
    """`cipher` has the letter that is printed for each of the text's. `given` are the text's too.

    `spelt` is the text in the letters that get blanks, where those are not just its capitals.
    """

    text: Annotated[str, Field(max_length=LONGEST_TEXT)]
    cipher: dict[str, str] = field(hash=False)
    given: tuple[str, ...] = ()
    author: Annotated[str, Field(max_length=LONGEST_TEXT)] = field(default="", metadata=SPARSE)
    spelt: Annotated[str, Field(max_length=2 * LONGEST_TEXT)] = field(default="", metadata=SPARSE)

    @property
    def letters(self) -> str:
        return self.spelt or capitals(self.text)

    def checked(self, notify: Notify) -> Self:
        letters = set(filter(str.isalpha, self.letters))
        if not letters:
            raise ValueError("its text has no letters")
        if lacking := sorted(letters - self.cipher.keys()):
            raise ValueError(f"its cipher has nothing for {lacking[0]}")
        if not all(len(x) == 1 and x.isalpha() for x in self.cipher.values()):
            raise ValueError("its cipher should have one letter for each letter")
        if len(set(self.cipher.values())) < len(self.cipher):
            raise ValueError("its cipher has one letter for two")
        if not letters.issuperset(self.given):
            raise ValueError("a given letter is not in its text")
        return self


def cipher_of(letters: str, dictionary: Dictionary) -> Cipher:
    """A word with an apostrophe counts as unknown, unless it only adds 'S to a known one."""
    words, loose = [], ""
    for word in _WORD.findall(letters):
        first, *rest = re.split("['’]", word)
        is_plain = rest in ([], ["S"])
        words += [first] * is_plain
        loose += "".join(rest) + first * (not is_plain)
    return Cipher(words, whole(dictionary), loose)


def faults(puzzle: Cryptogram, dictionary: Dictionary) -> Iterator[str]:
    yield from (f"{x} stands for itself" for x, printed in puzzle.cipher.items() if x == printed)
    if not whole(dictionary).alphabet:  # the dictionary that it was made with is not at hand
        return
    if doubtful := cipher_of(puzzle.letters, dictionary).doubtful(puzzle.given):
        yield f"the given letters don't settle which letter is {doubtful[0]}"
