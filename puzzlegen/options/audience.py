"""The options that say who gets a sheet."""

from typing import Literal

from puzzlegen.limits import MOST_COPIES
from puzzlegen.options import CLASS
from puzzlegen.options.declaring import Declared, option
from puzzlegen.options.levels import Groups, LevelWords
from puzzlegen.options.shared import NameOrNumber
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
    vary: Literal["pupil", "level", "none"] = option(
        "pupil",
        "Different puzzles for each",
        "Different puzzles for each pupil, one set for each level, or one for all.",
        group=CLASS,
        is_main=True,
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
    groups: Groups = option(
        "",
        "Levels of groups",
        "The level of each of a class list's groups, as in red=easy,blue=hard.",
        metavar="NAME=LEVEL,...",
        group=CLASS,
    )
    level_words: LevelWords = option(
        "",
        "Words of each level",
        "Give a level only one group of the list, as in easy=Core, or several: Core+More.",
        metavar="LEVEL=GROUP,...",
        group=CLASS,
    )
