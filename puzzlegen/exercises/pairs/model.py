"""A sheet of words and clues to match."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from puzzlegen.exercises.clues import meaning
from puzzlegen.words import Word


@dataclass(frozen=True)
class Entry:
    """A word that came without a clue is matched with its `anagram`."""

    word: Word
    anagram: str = ""

    @property
    def meaning(self) -> tuple[str, str]:
        """The same for entries whose clues can change places."""
        return meaning(self.word.clue), "".join(sorted(self.anagram))


@dataclass(frozen=True)
class Group:
    """Words that are matched among themselves.

    `facing` says whose clue stands in each row, by its place in `entries`. A row has none
    only where so many clues are equal that some must stand below the last word.
    """

    entries: tuple[Entry, ...]
    facing: tuple[int | None, ...]


class Row(NamedTuple):
    """A word on the left, and on the right the numbered clue of another."""

    left: Entry | None
    right: Entry | None
    number: int


@dataclass(frozen=True)
class Pairs:
    groups: tuple[Group, ...]

    @property
    def entries(self) -> list[Entry]:
        return [entry for group in self.groups for entry in group.entries]

    @property
    def words(self) -> list[Word]:
        return [entry.word for entry in self.entries]

    def rows(self) -> Iterator[list[Row]]:
        """A group at a time. The clues are numbered through the whole sheet."""
        number = 0
        for group in self.groups:
            rows = []
            for left, place in zip_longest(group.entries, group.facing):
                number += place is not None
                rows.append(Row(left, None if place is None else group.entries[place], number))
            yield rows

    def solution(self) -> list[list[int]]:
        """For each entry, the numbers of the clues that are right for it."""
        return [
            [row.number for row in rows if row.right and row.right.meaning == entry.meaning]
            for group, rows in zip(self.groups, self.rows(), strict=True)
            for entry in group.entries
        ]


def faults(puzzle: Pairs) -> Iterator[str]:
    for rows in puzzle.rows():
        for left, right, _ in rows:
            if left and right and left.meaning == right.meaning:
                yield f"{left.word.answer} faces its own clue"
    for entry in puzzle.entries:
        if not entry.word.clue and sorted(entry.anagram) != sorted(entry.word.answer):
            yield f"{entry.word.answer} has no clue, and no anagram of its letters"
