"""The word search's options, as every front end offers them."""

import re
from collections.abc import Sequence
from typing import Annotated, get_args

from pydantic import AfterValidator, BeforeValidator

from puzzlegen.document import Difficulty
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kinds.wordsearch.maker import Maker
from puzzlegen.kinds.wordsearch.model import COMPASS, ClueStyle, Direction, Size, letters_of
from puzzlegen.kinds.wordsearch.shapes import OUTLINES, Mask, ShapeName, silhouette
from puzzlegen.kinds.wordsearch.sizes import LARGEST_SIDE, SMALLEST_SIDE, Sizing
from puzzlegen.notices import Notice
from puzzlegen.options.declaring import option
from puzzlegen.options.puzzle import ListOptions
from puzzlegen.options.shared import Line, NameOrNumber
from puzzlegen.source import Source
from puzzlegen.text import quoted
from puzzlegen.words import Word, language
from puzzlegen.words.languages import without_accents

_PICTURE_LIMIT = 20_000_000


def _sizing(text: str) -> Sizing:
    if (name := text.strip().lower()) in ("auto", "smallest"):
        return "auto" if name == "auto" else "smallest"
    found = re.fullmatch(r"([0-9]{1,4})(?: *[x×] *([0-9]{1,4}))?", name)
    size = Size(int(found[1]), int(found[2] or found[1])) if found else Size(0, 0)
    if not SMALLEST_SIDE <= min(size) <= max(size) <= LARGEST_SIDE:
        raise ValueError(
            f"should be N, WxH, auto or smallest, with sides from {SMALLEST_SIDE} to "
            f"{LARGEST_SIDE}, not {quoted(text)}"
        )
    return size


def _directions(text: str) -> tuple[Direction, ...]:
    names = text.lower().replace(",", " ").split()
    if unknown := [name for name in names if name not in COMPASS]:
        raise ValueError(f"should be among {', '.join(COMPASS)}, not {quoted(unknown[0])}")
    return tuple(way for way in COMPASS if way in names)


def _joined(names: object) -> object:
    """A program or a manifest may give a list."""
    return ",".join(map(str, names)) if isinstance(names, list | tuple) else names


def _sides(size: object) -> object:
    return "x".join(map(str, size)) if isinstance(size, list | tuple) else size


SizeText = Annotated[
    NameOrNumber, BeforeValidator(_sides), AfterValidator(lambda x: str(_sizing(x)))
]
Ways = Annotated[str, BeforeValidator(_joined), AfterValidator(lambda x: ",".join(_directions(x)))]


class WordSearchOptions(ListOptions):
    difficulty: Difficulty = option(
        "medium",
        "Difficulty",
        "Easy runs right and down; medium adds two diagonals; hard runs all eight ways.",
        is_main=True,
    )
    clues: ClueStyle = option(
        "bank",
        "Under the grid",
        "List the words, their written clues or their scrambles; or say only how many there are.",
        is_main=True,
    )
    shape: ShapeName | Source | None = option(
        None,
        "Shape",
        f"One of {', '.join(get_args(ShapeName))}; or a PNG whose dark part is the shape.",
        metavar="NAME|FILE",
        is_main=True,
        file_limit=_PICTURE_LIMIT,
    )
    message: Line = option(
        None, "Hidden message", "The unused letters spell this.", metavar="TEXT", is_main=True
    )
    size: SizeText = option(
        "auto",
        "Grid size",
        f"The grid, with sides of up to {LARGEST_SIDE}. Auto is about two-thirds filled.",
        metavar="N|WxH|smallest",
        choices=["auto", "smallest"],
    )
    directions: Ways | None = option(
        None,
        "Directions",
        f"The ways that words may run, in place of the difficulty's: some of {','.join(COMPASS)}.",
        metavar="LIST",
    )
    require_all: bool = option(
        False, "Stop if a word is left out", "Fail, and write nothing, if a word is skipped."
    )

    def maker(self, words: Sequence[Word]) -> Maker:
        return Maker(
            words=words,
            size=_sizing(self.size),
            difficulty=self.difficulty,
            directions=_directions(self.directions or ""),
            shape=self._shape(),
            message=self._message(),
            pick=self.pick,
            lang=self.lang,
        )

    def _shape(self) -> Mask | None:
        if isinstance(self.shape, Source):
            return silhouette(self.shape.data, self.shape.name)
        return OUTLINES[self.shape] if self.shape else None

    def _message(self) -> str:
        """In the grid's capitals."""
        if not self.message:
            return ""
        rules = language(self.lang or "en")
        message = rules.spell(self.message, keep_accents=self.reading().keep_accents)
        if not (letters := letters_of(message)):
            raise PuzzlegenError(
                Notice(
                    "empty-message",
                    "the {--message} {text} has no letters.",
                    text=quoted(self.message),
                )
            )
        for letter in letters:
            is_known = letter in rules.alphabet + rules.accented.upper() + "ẞ0123456789"
            if not is_known and without_accents(letter) not in rules.alphabet:
                text = (
                    "the {--message} has {letter}, which is not a letter of {language}. "
                    "Give the words' language with {--lang}."
                )
                said = {"letter": quoted(letter), "language": rules.name}
                raise PuzzlegenError(Notice("foreign-message", text, **said))
        return message
