"""The options that say who gets a sheet."""

from puzzlegen.limits import (
    MOST_COPIES,
)
from puzzlegen.options.declaring import Declared, option
from puzzlegen.options.shared import CLASS, NameOrNumber
from puzzlegen.source import Source


class ClassOptions(Declared):
    """Who gets a sheet."""

    copies: int | None = option(
        None,
        "Copies",
        "Different sheets for a class.",
        metavar="N",
        group=CLASS,
        ge=1,
        le=MOST_COPIES,
    )
    names: Source | None = option(
        None,
        "Names",
        "A sheet for each pupil of a class list.",
        group=CLASS,
    )
    name_column: list[NameOrNumber] = option(
        [],
        "Column of names",
        "The class list's column of names. Give it twice for first and last names.",
        metavar="NAME|N",
        group=CLASS,
    )
