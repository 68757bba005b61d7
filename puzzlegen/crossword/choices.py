"""The crossword's options, as every front end offers them."""

from dataclasses import fields, replace
from typing import Self

from pydantic import model_validator

from puzzlegen.crossword.layout import Rules
from puzzlegen.crossword.model import ClueStyle
from puzzlegen.crossword.options import Options
from puzzlegen.errors import OptionError, PuzzlegenError
from puzzlegen.options.declaring import option
from puzzlegen.options.shared import ListOptions, NameOrNumber
from puzzlegen.words import ReadOptions

USUAL_WORDS = 20


class CrosswordOptions(ListOptions):
    clues: ClueStyle | None = option(
        None, "Clues", "Written ones if the file has them, or else anagrams.", is_main=True
    )
    layout: Rules = option(
        "classic", "Layout", "Classic words cross once; dense ones cross all that they can."
    )
    size: NameOrNumber = option(
        "15",
        "Grid size",
        "The board, with sides of up to 50.",
        metavar="N|WxH|auto",
        choices=["auto"],
    )
    effort: float = option(1, "Effort", "Search this many times as long, up to 100.", metavar="N")
    require_all: bool = option(
        False, "Stop if a word is left out", "Fail, and write nothing, if a word is skipped."
    )
    reveal: int = option(
        0, "Starter letters", "Give at least this many starter letters.", metavar="N", ge=0
    )
    no_hints: bool = option(
        False, "Allow a second answer", "Give no starter letters to rule out a second answer."
    )

    @property
    def hints(self) -> bool:
        return not self.no_hints

    @property
    def for_maker(self) -> Options:
        return Options(**{each.name: getattr(self, each.name) for each in fields(Options)})

    def reading(self) -> ReadOptions:
        """The classic rules: 20 plain words, none longer than the board."""
        return replace(
            super().reading(),
            phrases=self.phrases,
            max_words=self.words_to_read(usually=USUAL_WORDS),
            max_length=self.for_maker.longest_word,
        )

    @model_validator(mode="after")
    def _suits_the_maker(self) -> Self:
        try:
            self.for_maker  # noqa: B018
        except PuzzlegenError as error:
            raise OptionError(f"--{error}") from None
        return self
