"""What the reader is told, and what it finds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Notice

SAMPLE = 300  # the lines or rows from which a file's shape is judged

Role = Literal["word", "clue", "sentence", "picture", "group", "article", ""]
ROLE_OPTIONS: dict[Role, str] = {role: f"{role}_column" for role in get_args(Role) if role}
ROLE_OPTIONS["word"] = "answer_column"


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    """How to read a word file. With `max_words=None`, every word is read."""

    lang: str | None = None
    read: Literal["list", "words", "table", "clues"] | None = None
    answer_column: str | None = None
    clue_column: str | None = None
    sentence_column: str | None = None
    picture_column: str | None = None
    group_column: str | None = None
    article_column: str | None = None
    header: bool | None = None
    sheet: str | None = None
    encoding: str | None = None
    # The rest don't change how a file is understood, only what is taken from it.
    only: str | None = None
    phrases: bool = False
    max_words: int | None = 20
    max_length: int = 15
    lifted_by: str = ""  # an option that lifts the last three limits at once
    keep_accents: bool = False
    drop_articles: bool = False
    digits: bool = False
    focus: str = ""
    suggest: bool | None = None
    pictures: bool = False

    @property
    def columns(self) -> dict[Role, str]:
        named = {role: getattr(self, option) for role, option in ROLE_OPTIONS.items()}
        return {role: name for role, name in named.items() if name is not None}

    @property
    def is_final(self) -> bool:
        """Whether an option has said what the file is, so that nothing is guessed or asked."""
        return self.read not in (None, "words") or bool({"word", "clue"} & self.columns.keys())

    @property
    def takes_phrases(self) -> bool:
        return self.phrases or self.drop_articles


class Line(NamedTuple):
    number: int
    text: str
    marked: bool = False  # it had a number or a bullet
    indented: bool = False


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
    notes: Sequence[str] = ()  # what was assumed, as clauses
    doubt: DoubtError | None = None
    is_plain: bool = False  # a typed list, in which nothing shows where a phrase would end

    @property
    def groups(self) -> list[str]:
        return list(dict.fromkeys(item.group for item in self.items if item.group))


def advised(code: str, what: str, advice: str, **fields: object) -> Notice:
    """A clause, with advice that a front end without those options leaves out."""
    parts = {"what": Notice(code, what, **fields), "advice": Notice(code, advice, **fields)}
    return Notice(code, "{what} ({advice})", **parts, **fields)


def share(verdicts: Iterable[object]) -> float:
    """The fraction that are true, and 0 of none."""
    truths = list(map(bool, verdicts))
    return sum(truths) / len(truths) if truths else 0


def most(verdicts: Iterable[object]) -> bool:
    return share(verdicts) > 0.5


def nearly_all(verdicts: Iterable[object]) -> bool:
    """A rule of a file's own, which a few odd lines don't break."""
    return share(verdicts) >= 0.75
