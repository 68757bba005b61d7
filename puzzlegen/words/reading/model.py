"""What the readers are told, and what they pass to one another."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

Notify = Callable[[str], None]

SAMPLE = 300  # the lines or rows from which a file's shape is judged


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    """How to read a word file. With `max_words=None`, every word is read."""

    lang: str | None = None
    phrases: bool = False
    read: Literal["list", "table", "clues"] | None = None
    answer_column: str | None = None
    clue_column: str | None = None
    max_words: int | None = 20
    max_length: int = 15
    header: bool | None = None
    encoding: str | None = None
    keep_accents: bool = False
    drop_articles: bool = False
    digits: bool = False
    lifted_by: str = ""  # a flag that lifts the limits on phrases, words and length at once

    def remedy(self, flag: str) -> str:
        """The flags that a message about one of those limits names."""
        return f"{self.lifted_by} or {flag}" if self.lifted_by else flag

    @property
    def names_columns(self) -> bool:
        return self.answer_column is not None or self.clue_column is not None

    @property
    def is_final(self) -> bool:
        """Whether a flag has said what the file is, so that no row may be taken for a heading."""
        return self.read is not None or self.names_columns

    @property
    def takes_phrases(self) -> bool:
        return self.phrases or self.drop_articles


class Line(NamedTuple):
    number: int
    text: str
    marked: bool = False  # it had a number or a bullet


class Item(NamedTuple):
    """A would-be word, as the file has it."""

    number: int
    text: str
    clue: str = ""
    remark: str = ""  # to be said if reading gets this far


@dataclass(frozen=True)
class Reading:
    """One way to read a file: its items, and what was assumed to get them."""

    items: Iterable[Item]
    notes: tuple[str, ...] = ()
    unit: str = "line"
    phrases: bool = False  # whether the file itself shows where an answer ends
    headings: tuple[Line, ...] = ()

    def adding(self, *notes: str, headings: Iterable[Line] = ()) -> "Reading":
        skipped = tuple(sorted([*self.headings, *headings]))
        return replace(self, notes=(*notes, *self.notes), headings=skipped)


def share(verdicts: Iterable[object]) -> float:
    """The fraction that are true, and 0 of none."""
    truths = list(map(bool, verdicts))
    return sum(truths) / len(truths) if truths else 0


def most(verdicts: Iterable[object]) -> bool:
    return share(verdicts) > 0.5


def nearly_all(verdicts: Iterable[object]) -> bool:
    """A rule of a file's own, which a few odd lines don't break."""
    return share(verdicts) >= 0.75
