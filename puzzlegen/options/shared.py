"""The types of value that options share."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

from puzzlegen.limits import (
    LONGEST_TITLE,
    MOST_PUZZLES,
)
from puzzlegen.options.declaring import option
from puzzlegen.text import tidy
from puzzlegen.words.languages import checked_code


def _one_line(text: object) -> object:
    if not isinstance(text, str):
        return text
    if len(text) > LONGEST_TITLE:
        raise ValueError(f"should have at most {LONGEST_TITLE} characters")
    # Bytes that are not UTF-8 arrive as lone surrogates, which no file can hold.
    return tidy(text.encode(errors="replace").decode()) or None


def _number_as_text(value: object) -> object:
    return str(value) if type(value) is int else value


Line = Annotated[str | None, BeforeValidator(_one_line)]
Code = Annotated[str, AfterValidator(checked_code)]
NameOrNumber = Annotated[str, BeforeValidator(_number_as_text)]


def count_option(help: str, default: int | None = None) -> Any:
    return option(default, "Puzzles", help, metavar="N", is_main=True, ge=1, le=MOST_PUZZLES)
