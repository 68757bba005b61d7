"""The parts of a kind's saved form. docs/file-formats.md has the shapes."""

from typing import Annotated, Protocol, Self, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from puzzlegen.context import Notify
from puzzlegen.limits import LONGEST_TITLE, LONGEST_WORD
from puzzlegen.text import quoted, tidy

P = TypeVar("P")

_LONGEST_CLUE = 100_000


def _letters(text: str) -> str:
    if not (letters := tidy(text).upper()).isalpha():
        raise ValueError(f"{quoted(text)} should be letters only")
    return letters


Text = Annotated[str, AfterValidator(tidy)]
Clue = Annotated[Text, Field(max_length=_LONGEST_CLUE)]
Letters = Annotated[str, Field(min_length=2, max_length=LONGEST_WORD), AfterValidator(_letters)]


class Shape(BaseModel):
    """Unknown keys are ignored, so that a file from a later release may still open."""

    model_config = ConfigDict(strict=True, defer_build=True)


class SavedSkip(Shape):
    word: Annotated[Text, Field(max_length=4 * LONGEST_WORD)]
    reason: Annotated[Text, Field(max_length=LONGEST_TITLE)] = "it was not placed"


Skip = Annotated[SavedSkip, BeforeValidator(lambda x: {"word": x} if isinstance(x, str) else x)]


class Saved(Protocol[P]):
    """A `Shape` that stands for one puzzle."""

    @classmethod
    def of(cls, puzzle: P) -> Self: ...

    def restore(self, notify: Notify) -> P:
        """Raises ValueError, with a clause that says why, if it could not be printed."""

    @classmethod
    def model_validate(cls, obj: object) -> Self: ...

    def model_dump(self) -> dict[str, object]: ...
