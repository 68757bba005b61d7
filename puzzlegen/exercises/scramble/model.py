"""A sheet of scrambled words."""

from dataclasses import dataclass
from typing import NamedTuple

from puzzlegen.exercises.spelling import parts
from puzzlegen.words import Word


@dataclass(frozen=True)
class Entry:
    """`given` has the places of the letters that are printed in their boxes."""

    word: Word
    letters: str
    given: tuple[int, ...] = ()

    @property
    def groups(self) -> list[str]:
        """The letters as printed: a word at a time, if a phrase was scrambled that way."""
        answer, letters = self.word.answer, self.letters
        spans = [slice(part.start, part.stop) for part in parts(self.word)]
        if all(sorted(letters[span]) == sorted(answer[span]) for span in spans):
            return [letters[span] for span in spans]
        return [letters]


class Source(NamedTuple):
    """A box: which word of the sheet, and which of its letters, both from 0."""

    word: int
    place: int


@dataclass(frozen=True)
class Message:
    """A secret phrase, and the box that each of its characters comes from, unless it is given."""

    text: str
    sources: tuple[Source | None, ...]
    written: str = ""  # with the accents and capitals that it was given

    @property
    def numbers(self) -> dict[Source, int]:
        boxes = dict.fromkeys(source for source in self.sources if source)
        return {source: number for number, source in enumerate(boxes, 1)}


@dataclass(frozen=True)
class Scramble:
    entries: tuple[Entry, ...]
    bank: bool = False
    shows_clues: bool = False
    message: Message | None = None

    @property
    def words(self) -> list[Word]:
        return [entry.word for entry in self.entries]
