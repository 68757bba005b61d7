"""A sheet of words and clues to match."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby, zip_longest
from typing import NamedTuple, Self

from puzzlegen.formats.saved import Letters, Words
from puzzlegen.limits import MOST_WORDS
from puzzlegen.notices import Notify
from puzzlegen.words import Dictionary, Word
from puzzlegen.words.clues import has_meaning, meaning
from puzzlegen.words.word import SPARSE


@dataclass(frozen=True, kw_only=True)
class Paired(Word):
    """Words are matched within their `block`, in which this one's clue stands in `clue_row`.

    A word that came without a clue is matched with its `anagram`.
    """

    group: str = field(default="", compare=False, metadata=SPARSE | {"alias": "list_group"})
    anagram: Letters | None = field(default=None, metadata=SPARSE)
    block: int = field(default=0, metadata={"alias": "group"})
    clue_row: int = field(metadata={"ge": 0, "lt": 2 * MOST_WORDS})

    @property
    def partner(self) -> object:
        """The same for words whose clues can change places."""
        return meaning(self) if has_meaning(self) else "".join(sorted(self.anagram or ""))

    def reworded(self, word: Word) -> Self:
        return super().reworded(word) if has_meaning(word) else self

    def checked(self, notify: Notify) -> Self:
        if not (has_meaning(self) or self.anagram):
            raise ValueError(f"{self.answer} has no clue")
        return replace(self, anagram=None) if has_meaning(self) else self


class Facing(NamedTuple):
    """A word on the left, and on the right the numbered clue of another.

    A row lacks one only where so many clues are equal that some must stand below the last word.
    """

    left: Paired | None
    right: Paired | None
    number: int


@dataclass(frozen=True)
class Pairs:
    words: Words[Paired]

    def blocks(self) -> Iterator[list[Facing]]:
        """The clues are numbered through the whole sheet."""
        number = 0
        for _, block in groupby(self.words, lambda word: word.block):
            words, rows = list(block), []
            clues = {word.clue_row: word for word in words}
            for left, right in zip_longest(words, map(clues.get, range(max(clues) + 1))):
                number += right is not None
                rows.append(Facing(left, right, number))
            yield rows

    def checked(self, notify: Notify) -> Self:
        if len({(word.block, word.clue_row) for word in self.words}) < len(self.words):
            raise ValueError("two clues of a group have the same clue_row")
        return self


def faults(puzzle: Pairs, dictionary: Dictionary) -> Iterator[str]:
    for left, right, _ in (row for rows in puzzle.blocks() for row in rows):
        if left and right and left.partner == right.partner:
            yield f"{left.answer} faces its own clue"
        if left and not has_meaning(left) and sorted(left.anagram or "") != sorted(left.answer):
            yield f"{left.answer} has no clue, and no anagram of its letters"
