"""What a manifest asks for, puzzle by puzzle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from puzzlegen.document import Difficulty
from puzzlegen.kind import Kind, WordList
from puzzlegen.kinds import kind_named
from puzzlegen.notices import Notify
from puzzlegen.options.puzzle import PuzzleOptions
from puzzlegen.printing.book.model import Setting
from puzzlegen.publishing.book.faults import Faults
from puzzlegen.words import Word


@dataclass(frozen=True, eq=False)
class Supply:
    """The words that one or more puzzles are made of, or draw from.

    `ready` has the names of the ready lists, if it has no other words.
    """

    words: WordList
    ready: Sequence[str] = ()

    @cached_property
    def by_answer(self) -> Mapping[str, list[Word]]:
        found: dict[str, list[Word]] = {}
        for word in self.words.words:
            found.setdefault(word.answer, []).append(word)
        return found


@dataclass(frozen=True, eq=False, kw_only=True)
class Course:
    """A section's puzzles of one kind. `saved` has those that it takes from files."""

    kind_name: str
    section: str  # its title
    seed: int
    count: int
    levels: Sequence[Difficulty]
    faults: Faults
    notify: Notify
    saved: Sequence[Any] = ()

    @property
    def kind(self) -> Kind[Any, Any]:
        return kind_named(self.kind_name)


@dataclass(frozen=True, eq=False, kw_only=True)
class Slot:
    """The place of one puzzle. Its `options` lack only its level."""

    number: int = 0  # in the book
    place: int  # in its course, from 0
    course: Course = field(repr=False)
    options: PuzzleOptions
    level: Difficulty | None
    supply: Supply
    is_themed: bool  # its supply is its own
    seed: int
    setting: Setting

    @property
    def pick(self) -> int | None:
        return getattr(self.options, "pick", None)

    @property
    def has_fixed_words(self) -> bool:
        return self.is_themed and not self.pick

    @property
    def at_its_level(self) -> Any:
        return at_level(self.course.kind, self.options, self.level)


def at_level(kind: Kind[Any, Any], options: PuzzleOptions, level: Difficulty | None) -> Any:
    if not level:
        return options
    return options.model_copy(update=kind.levels[level] if kind.levels else {"difficulty": level})
