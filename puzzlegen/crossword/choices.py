"""The crossword's options, as every front end offers them."""

from dataclasses import fields, replace
from typing import Self

from pydantic import model_validator

from puzzlegen.crossword.layout import Rules
from puzzlegen.crossword.model import ClueStyle
from puzzlegen.crossword.options import Options
from puzzlegen.errors import OptionError, PuzzlegenError
from puzzlegen.limits import MOST_WORDS
from puzzlegen.options.declaring import option
from puzzlegen.options.puzzle import ListOptions
from puzzlegen.options.shared import Line, NameOrNumber
from puzzlegen.words import ReadOptions

USUAL_WORDS = 20


class CrosswordOptions(ListOptions):
    clues: ClueStyle | None = option(
        None, "Clues", "Written ones if the file has them, or else anagrams.", is_main=True
    )
    every_word: bool = option(
        False,
        "Fit every word",
        "Take phrases and more than 20 words, in a dense grid as large as they need.",
    )
    first_letters: bool = option(
        False, "Give first letters", "Give each word's first letter.", is_main=True
    )
    bank: bool = option(False, "Word bank", "List the answers beside the clues.", is_main=True)
    message: Line = option(
        None, "Secret message", "Shaded squares spell this phrase.", metavar="TEXT", is_main=True
    )
    blocks: bool = option(False, "Black squares", "Draw the grid in a rectangle of black squares.")
    lengths: bool = option(False, "Lengths", "Put the answer's length after every clue.")
    layout: Rules | None = option(
        None, "Layout", "Classic words, the default, cross once; dense ones cross all they can."
    )
    size: NameOrNumber | None = option(
        None,
        "Grid size",
        "The board: 15 by default, with sides of up to 50.",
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
        """A layout or a size that is given holds, even with `every_word`."""
        values = {each.name: getattr(self, each.name) for each in fields(Options)}
        usual = Options(every_word=self.every_word)
        values["layout"] = self.layout or usual.layout
        values["size"] = usual.size if self.size is None else self.size
        values["every_word"] &= (values["layout"], values["size"]) == (usual.layout, usual.size)
        return Options(**values)

    def reading(self) -> ReadOptions:
        """By default 20 plain words, as the classic rules ask; none longer than the board."""
        is_settled = self.every_word or self.max_words or self.size
        return replace(
            super().reading(),
            lifted_by="" if is_settled else "every_word",
            phrases=self.phrases or self.every_word or self.pictures or bool(self.suggest),
            max_words=self.words_to_read(MOST_WORDS if self.every_word else USUAL_WORDS),
            max_length=self.for_maker.longest_word,
        )

    @model_validator(mode="after")
    def _suits_the_maker(self) -> Self:
        try:
            self.for_maker  # noqa: B018
        except PuzzlegenError as error:
            raise OptionError(error.message) from None
        return self
