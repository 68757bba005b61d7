"""What one job makes, and one saved file holds: a sheet, a class set, or several of those."""

from dataclasses import dataclass, field, replace
from typing import Any, Generic, Literal, TypeVar

Difficulty = Literal["easy", "medium", "hard"]

P = TypeVar("P")

PACK = "pack"  # the job that mixes kinds

_SHEETS_OF_A_CLASS = range(20, 500)


@dataclass(frozen=True)
class Pupil:
    name: str
    group: str = ""  # as the list's Level or Group column has it; never for a pupil's eyes


@dataclass(frozen=True)
class Sheet(Generic[P]):
    """One solver's puzzles of one kind. In a class set, the code matches the sheet to its key."""

    kind: str
    puzzles: tuple[P, ...]
    code: str = ""
    name: str = ""
    difficulty: Difficulty | None = None


@dataclass(frozen=True)
class Document:
    """`job` names what made it: a kind, or the pack. With no title or instructions,
    each kind has its own. `own_dictionary` says that the proofs were over the user's dictionary.
    """

    job: str
    sheets: tuple[Sheet[Any], ...]
    title: str | None = None
    lang: str | None = None
    seed: int | None = None
    sheet_lang: str | None = None
    instructions: str | None = None
    footer: str | None = None
    own_dictionary: bool = False
    fingerprint: str = field(default="", compare=False)  # of a class set's list

    @property
    def puzzles(self) -> list[Any]:
        return [puzzle for sheet in self.sheets for puzzle in sheet.puzzles]

    @property
    def is_pack(self) -> bool:
        return self.job == PACK

    @property
    def is_for_a_class(self) -> bool:
        """Whether to print it on several cores: less is too quick, and more takes much memory."""
        return len(self.sheets) in _SHEETS_OF_A_CLASS

    def for_pupils(self) -> "Document":
        """Without pupils' own levels, so that no kind can write one on a page."""
        if not self.is_pack and len({sheet.difficulty for sheet in self.sheets}) == 1:
            return self
        return replace(self, sheets=tuple(replace(x, difficulty=None) for x in self.sheets))

    def first_sheet(self) -> "Document":
        return replace(self, sheets=self.sheets[:1])

    def by_kind(self) -> dict[str, list[Sheet[Any]]]:
        kinds: dict[str, list[Sheet[Any]]] = {}
        for sheet in self.sheets:
            kinds.setdefault(sheet.kind, []).append(sheet)
        return kinds
