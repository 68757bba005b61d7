"""A book's manifest: the keys that it may have, and the values that they may take."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

from puzzlegen.crossword import Options
from puzzlegen.crossword.layout import Rules
from puzzlegen.crossword.model import ClueStyle
from puzzlegen.crossword.options import MOST_WORDS
from puzzlegen.errors import PuzzlegenError
from puzzlegen.limits import LONGEST_TITLE, MOST_PUZZLES
from puzzlegen.printing.paper import trim_size
from puzzlegen.text import quoted, tidy
from puzzlegen.validation import explain, read_toml
from puzzlegen.wordle.puzzle import Difficulty
from puzzlegen.words.languages import checked_code

T = TypeVar("T", bound=BaseModel)


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _number_as_text(value: object) -> object:
    return str(value) if type(value) is int else value


def _title(text: str) -> str:
    if not (title := tidy(text)):
        raise ValueError("should not be empty")
    return title


def _trim(trim: str) -> str:
    trim_size(trim)
    return trim


Title = Annotated[str, Field(max_length=LONGEST_TITLE), AfterValidator(_title)]
Caption = Annotated[str, Field(max_length=LONGEST_TITLE), AfterValidator(tidy)]
FileName = Annotated[str, Field(min_length=1, pattern="^[^\0]*$")]
FileNames = Annotated[list[FileName], BeforeValidator(_as_list)]
Code = Annotated[str, AfterValidator(checked_code)]
NameOrNumber = Annotated[str, BeforeValidator(_number_as_text)]


class _Table(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _spelt_like_flags(cls, table: object) -> object:
        """max-words and max_words are one key."""
        if not isinstance(table, dict):
            return table
        known = {name.replace("_", "-"): name for name in cls.model_fields}
        return {known.get(key, key): value for key, value in table.items()}


class _Section(_Table):
    title: Title
    count: Annotated[int, Field(ge=0, le=MOST_PUZZLES)] | None = None
    saved: FileNames = []
    seed: int | None = None
    lang: Code | None = None
    dictionary: FileName | None = None
    large_print: bool | None = None
    lowercase: bool = False

    def _check_count(self, *, implied: bool) -> Self:
        if not self.saved and (self.count == 0 or (self.count is None and not implied)):
            raise ValueError('it needs a "count" of at least 1, or "saved" puzzles')
        return self


class CrosswordSection(_Section):
    kind: Literal["crossword"]
    words: FileNames = []
    themes: Annotated[list[Caption], BeforeValidator(_as_list)] | None = None
    phrases: bool = False
    read: Literal["list", "table", "clues"] | None = None
    answer_column: NameOrNumber | None = None
    clue_column: NameOrNumber | None = None
    max_words: Annotated[int, Field(ge=1, le=MOST_WORDS)] | None = None
    pick: int | None = None
    layout: Rules = "classic"
    size: NameOrNumber = "15"
    effort: float = 1
    require_all: bool = False
    clues: ClueStyle | None = None
    reveal: int = 0
    no_hints: bool = False

    @property
    def options(self) -> Options:
        shared = self.model_dump(include={"layout", "size", "effort", "pick", "clues", "reveal"})
        return Options(**shared, hints=not self.no_hints)

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if not self.words and (self.count or not self.saved):
            raise ValueError('"words" is missing')
        if not self.pick and (self.count or 0) > len(self.words):
            raise ValueError('each file gives one puzzle, so a larger "count" needs "pick"')
        if self.themes is not None and (self.pick or len(self.themes) != len(self.words)):
            raise ValueError('"themes" needs one for each file of "words", and no "pick"')
        return self._check_count(implied=not self.options.pick)


class WordleSection(_Section):
    kind: Literal["wordle"]
    difficulty: Difficulty = "medium"
    length: Annotated[int, Field(ge=4, le=12)] | None = None
    answers: FileName | None = None
    color: bool = False

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        return self._check_count(implied=False)


class MatchSection(_Section):
    kind: Literal["match"]
    pattern: Annotated[list[str], BeforeValidator(_as_list)] = []

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        return self._check_count(implied=bool(self.pattern))


Section = CrosswordSection | WordleSection | MatchSection
_SECTIONS: dict[str, type[Section]] = {
    "crossword": CrosswordSection,
    "wordle": WordleSection,
    "match": MatchSection,
}


class Manifest(_Table):
    title: Title
    author: Caption = ""
    trim: Annotated[str, AfterValidator(_trim)] = "6x9"
    seed: int | None = None
    lang: Code | None = None
    large_print: bool = False
    font: FileName | None = None
    section: Annotated[list[dict[str, Any]], Field(min_length=1)]


def section_name(number: int, title: object) -> str:
    return f"section {number}" + (f" ({quoted(title)})" if isinstance(title, str) else "")


def read_manifest(path: Path) -> tuple[Manifest, list[Section]]:
    document = read_toml(path)
    place = str(path)
    try:
        manifest = _validated(Manifest, document)
        sections = []
        for number, table in enumerate(manifest.section, 1):
            place = f"{path}, {section_name(number, table.get('title'))}"
            if "kind" not in table:
                raise PuzzlegenError('"kind" is missing.')
            if (kind := str(table["kind"])) not in _SECTIONS:
                raise PuzzlegenError(f"kind is crossword, wordle or match, not {quoted(kind)}.")
            sections.append(_validated(_SECTIONS[kind], table))
    except PuzzlegenError as error:
        raise PuzzlegenError(f"{place}: {error}") from None
    return manifest, sections


def _validated(shape: type[T], table: dict[str, Any]) -> T:
    try:
        return shape.model_validate(table)
    except ValidationError as error:
        raise PuzzlegenError(f"{explain(error)}.") from None
