"""The parts of a kind's saved form. docs/file-formats.md has the shapes."""

from dataclasses import replace
from itertools import product
from operator import not_
from typing import Annotated, Protocol, Self, TypeVar
from unicodedata import normalize

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from puzzlegen.limits import LONGEST_TITLE, LONGEST_WORD
from puzzlegen.notices import Notify
from puzzlegen.text import quoted, tidy
from puzzlegen.words import Word, language
from puzzlegen.words.languages import language_codes

P = TypeVar("P")

_LONGEST_CLUE = 100_000


def _letters(text: str) -> str:
    if not (letters := tidy(text).upper()).isalnum():
        raise ValueError(f"{quoted(text)} should be letters only, or letters and digits")
    return letters


def _one_line(text: str) -> str:
    """An article keeps the space after it."""
    return tidy(text) + " " * text.endswith(" ")


Text = Annotated[str, AfterValidator(tidy)]
Clue = Annotated[Text, Field(max_length=_LONGEST_CLUE)]
Letters = Annotated[str, Field(min_length=2, max_length=LONGEST_WORD), AfterValidator(_letters)]
Written = Annotated[
    str, Field(max_length=4 * LONGEST_WORD, exclude_if=not_), AfterValidator(_one_line)
]


def spelt(word: Word, notify: Notify) -> Word:
    """The word, without its written form if an edit of the answer has left that behind."""
    text = word.written.removeprefix(word.article)
    rules = product(map(language, ("en", *language_codes())), (False, True))
    forms = (each.spell(normalize("NFKC", text), keep_accents=kept) for each, kept in rules)
    if not text or any("".join(filter(str.isalnum, form)) == word.answer for form in forms):
        return word
    notify(f"{quoted(word.written)} does not spell {word.answer}, so it is not printed.")
    return replace(word, written="", article="")


class Shape(BaseModel):
    """Unknown keys are ignored, so that a file from a later release may still open."""

    model_config = ConfigDict(strict=True, defer_build=True)


class SavedSkip(Shape):
    word: Annotated[Text, Field(max_length=4 * LONGEST_WORD)]
    reason: Annotated[Text, Field(max_length=LONGEST_TITLE)] = "it was not placed"
    written: Written = ""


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
