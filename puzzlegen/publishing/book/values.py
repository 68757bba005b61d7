"""The sorts of value that a manifest's keys take."""

import re
from itertools import cycle
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from puzzlegen.document import Difficulty
from puzzlegen.limits import LONGEST_PROSE, LONGEST_TITLE
from puzzlegen.options.shared import NameOrNumber
from puzzlegen.printing.book.cover.palette import ink_named
from puzzlegen.printing.paper import trim_size
from puzzlegen.text import quoted, tidy


def _title(text: str) -> str:
    if not (title := tidy(text)):
        raise ValueError("should not be empty")
    return title


def _lines(text: str) -> str:
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(tidy, text.splitlines()))).strip()


def _trim(trim: str) -> str:
    trim_size(trim)
    return trim


def _color(color: str) -> str:
    try:
        ink_named(color)
    except ValueError:
        raise ValueError(
            f'should be a colour such as "#17507a" or "teal", not {quoted(color)}'
        ) from None
    return color


def _isbn(text: str) -> str:
    """As it was written, less any label."""
    isbn = re.sub(r"^ISBN(-1[03]\b)?:? ?", "", re.sub("[‐-―]", "-", tidy(text).upper()))
    digits = re.sub("[- ]", "", isbn)
    if re.fullmatch("97[89][0-9]{10}", digits):
        check = -sum(int(x) * weight for x, weight in zip(digits[:-1], cycle((1, 3)))) % 10
    elif re.fullmatch("[0-9]{9}[0-9X]", digits):
        check = sum(int(x) * weight for weight, x in enumerate(digits[:-1], 1)) % 11
    elif not text:
        return ""
    else:
        raise ValueError(f"should have 13 digits, from 978 or 979, or else 10, not {quoted(text)}")
    if digits[-1] != (wanted := "0123456789X"[check]):
        raise ValueError(
            f"the check digit of {isbn} is {digits[-1]}, but the other digits give {wanted}. "
            "One of them is mistyped"
        )
    return isbn


def _lower(value: object) -> object:
    return value.lower() if isinstance(value, str) else value


Title = Annotated[str, Field(max_length=LONGEST_TITLE), AfterValidator(_title)]
Caption = Annotated[str, Field(max_length=LONGEST_TITLE), AfterValidator(tidy)]
Lines = Annotated[NameOrNumber, Field(max_length=LONGEST_PROSE), AfterValidator(_lines)]
Verse = Annotated[str, Field(max_length=LONGEST_TITLE), AfterValidator(_lines)]
FileName = Annotated[str, Field(min_length=1, pattern="^[^\0]*$")]
Trim = Annotated[str, AfterValidator(_trim)]
Color = Annotated[str, AfterValidator(_color)]
Isbn = Annotated[NameOrNumber, Field(max_length=LONGEST_TITLE), AfterValidator(_isbn)]
Level = Annotated[Difficulty, BeforeValidator(_lower)]
