"""What the reader finds, and how its rules count."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from puzzlegen.errors import PuzzlegenError
from puzzlegen.words.options import Role

SAMPLE = 300  # the lines or rows from which a file's shape is judged


class Line(NamedTuple):
    number: int
    text: str
    marked: bool = False  # it had a number or a bullet
    indent: int = 0


class Item(NamedTuple):
    """A would-be word as the file has it, with any note, marked letters or emoji in its text."""

    number: int
    text: str
    clue: str = ""
    sentence: str = ""
    picture: str = ""
    group: str = ""
    suggested: tuple[str, ...] = ()


class ColumnRole(NamedTuple):
    number: int
    name: str
    role: Role
    cells: Sequence[str]  # the first few


class LeftOut(NamedTuple):
    number: int
    text: str
    reason: str


class Aside(NamedTuple):
    """A cell of one of the `aside_columns`."""

    number: int
    heading: str
    text: str


class Rival(NamedTuple):
    """One way to read a file, with the options that choose it and its first rows."""

    label: str
    options: Mapping[str, str]
    rows: Sequence[str]


class DoubtError(PuzzlegenError):
    """Only the user can say how the file is to be read."""

    question: str = ""
    rivals: Sequence[Rival] = ()


@dataclass(frozen=True, kw_only=True)
class Reading:
    name: str = ""
    items: Sequence[Item] = ()
    unit: str = "line"  # what the items' numbers count
    columns: Sequence[ColumnRole] = ()
    sheets: Sequence[str] = ()
    sheet: str = ""
    left_out: Sequence[LeftOut] = ()
    asides: Sequence[Aside] = ()
    notes: Sequence[str] = ()  # what was assumed, as clauses
    doubt: DoubtError | None = None
    is_plain: bool = False  # a typed list, in which nothing shows where a phrase would end

    @property
    def groups(self) -> list[str]:
        return list(dict.fromkeys(item.group for item in self.items if item.group))


def share(verdicts: Iterable[object]) -> float:
    """The fraction that are true, and 0 of none."""
    truths = list(map(bool, verdicts))
    return sum(truths) / len(truths) if truths else 0


def most(verdicts: Iterable[object]) -> bool:
    return share(verdicts) > 0.5


def nearly_all(verdicts: Iterable[object]) -> bool:
    """A rule of a file's own, which a few odd lines don't break."""
    return share(verdicts) >= 0.75
