"""A sheet of pairs as JSON."""

from itertools import groupby
from typing import Annotated, Self

from pydantic import Field

from puzzlegen.exercises.pairs.model import Entry, Group, Pairs
from puzzlegen.exercises.saved import SavedWord, Words, refuse_repeats, spelling
from puzzlegen.formats.saved import Clue, Letters, Shape
from puzzlegen.limits import MOST_WORDS
from puzzlegen.notices import Notify


class SavedEntry(SavedWord):
    """`clue_row` is where the word's clue stands in its group, from 0."""

    clue: Clue = ""
    anagram: Letters | None = None
    group: int = 0
    clue_row: Annotated[int, Field(ge=0, lt=2 * MOST_WORDS)]


class SavedPairs(Shape):
    words: Words[SavedEntry]

    @classmethod
    def of(cls, puzzle: Pairs) -> Self:
        words = [
            SavedEntry(
                **spelling(entry.word),
                clue=entry.word.clue,
                anagram=entry.anagram or None,
                group=number,
                clue_row=group.facing.index(place),
            )
            for number, group in enumerate(puzzle.groups)
            for place, entry in enumerate(group.entries)
        ]
        return cls(words=words)

    def restore(self, notify: Notify) -> Pairs:
        refuse_repeats(self.words)
        return Pairs(
            tuple(_group(list(x), notify) for _, x in groupby(self.words, lambda x: x.group))
        )


def _group(words: list[SavedEntry], notify: Notify) -> Group:
    places = {word.clue_row: place for place, word in enumerate(words)}
    if len(places) < len(words):
        raise ValueError("two clues of a group have the same clue_row")
    if bare := next((word for word in words if not (word.clue or word.anagram)), None):
        raise ValueError(f"{bare.answer} has no clue")
    entries = (Entry(x.word(x.clue, notify), "" if x.clue else x.anagram or "") for x in words)
    return Group(tuple(entries), tuple(map(places.get, range(max(places) + 1))))
