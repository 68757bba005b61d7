"""From words to a finished word search."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from puzzlegen.document import Difficulty
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kinds.wordsearch.board import Board
from puzzlegen.kinds.wordsearch.filler import UnfillableError, filled
from puzzlegen.kinds.wordsearch.model import (
    DIRECTIONS,
    OUTSIDE,
    Cell,
    Direction,
    Hidden,
    Placement,
    Size,
    WordSearch,
    letters_of,
)
from puzzlegen.kinds.wordsearch.objectives import strays_with
from puzzlegen.kinds.wordsearch.search import Rules, Search
from puzzlegen.kinds.wordsearch.shapes import Mask, Outline
from puzzlegen.kinds.wordsearch.sizes import LARGEST_SIDE, Found, Sizing, draw, lay_out
from puzzlegen.kinds.wordsearch.variety import another
from puzzlegen.notices import Notice
from puzzlegen.progress import Progress, silent
from puzzlegen.seeds import derive_seed, random_stream
from puzzlegen.text import quoted
from puzzlegen.words import Word, language
from puzzlegen.words.word import Skipped, for_a_grid

_TIDYING_OF_A_COPY = 8  # steps a word: the rest would add about half a crossing
_FILLINGS = 4  # each with other chance letters, and all but the first on another layout

TOO_LONG, NO_PLACE = "it is longer than the grid", "no fair place is left for it"


class Hiding(NamedTuple):
    """Where the words are. `wanted` has those that were to be placed, in the list's order."""

    size: Size
    placements: Sequence[Placement]
    wanted: Sequence[str]
    is_tight: bool


@dataclass(frozen=True, kw_only=True)
class Maker:
    """Makes word searches from one list. Their grids depend on no clue."""

    words: Sequence[Word]
    size: Sizing = "auto"
    difficulty: Difficulty = "medium"
    directions: Sequence[Direction] = ()
    shape: Mask | None = None
    message: str = ""
    pick: int | None = None
    lang: str | None = None

    @property
    def rules(self) -> Rules:
        directions = self.directions or DIRECTIONS[self.difficulty]
        return Rules(directions, self.shape, letters_of(self.message), self.lang)

    @property
    def longest(self) -> int:
        """The most letters that a word may have."""
        if not isinstance(self.size, Size):
            return LARGEST_SIDE
        return Search((), self.size, self.rules, 0).tape.longest

    def make(self, seed: int, progress: Progress = silent) -> WordSearch:
        return self.finish(self.lay_out(seed, progress), seed)

    def lay_out(self, seed: int, progress: Progress = silent) -> Hiding:
        answers = [word.answer for word in for_a_grid(self.words)[0]]
        if not answers:
            raise PuzzlegenError("a word search needs words of two letters or more.")
        if self.pick:
            pool = random_stream(seed, "pick").sample(answers, len(answers))
            found = draw(pool, self.pick, self.size, self.rules, seed)
        else:
            found = lay_out(answers, self.size, self.rules, seed, progress)
        self._check(found)
        wanted = list(filter(set(found.search.words).__contains__, answers))
        return Hiding(found.search.size, found.board.placements, wanted, found.board.is_tight)

    def copy(self, layout: Hiding, seed: int) -> WordSearch:
        """The same words on a grid of the same size, in other places."""
        search, board = self._resume(layout, seed)
        search = replace(search, tidying=_TIDYING_OF_A_COPY)
        return self._finish(search, another(search, board), layout.wanted)

    def finish(self, layout: Hiding, seed: int) -> WordSearch:
        return self._finish(*self._resume(layout, seed), layout.wanted)

    def _resume(self, layout: Hiding, seed: int) -> tuple[Search, Board]:
        placed = [each.answer for each in layout.placements]
        search = Search(placed, layout.size, self.rules, seed)
        return search, search.board(placed, layout.placements, is_tight=layout.is_tight)

    def _finish(self, search: Search, board: Board, wanted: Sequence[str]) -> WordSearch:
        board = self._filled(search, board)
        words = {word.answer: word for word in reversed(self.words)}
        places = {each.answer: each for each in board.placements}
        unplaced = (
            Skipped.of(words[x], TOO_LONG if len(x) > search.tape.longest else NO_PLACE)
            for x in wanted
            if x not in places
        )
        return WordSearch(
            grid=tuple(_rows(board, search.size)),
            words=tuple(
                Hidden.of(words[x], **places[x].start._asdict(), direction=places[x].direction)
                for x in wanted
                if x in places
            ),
            directions=tuple(search.rules.directions),
            message=self.message,
            shape=self.shape.name if isinstance(self.shape, Outline) else "",
            skipped=(*unplaced, *(() if self.pick else for_a_grid(self.words)[1])),
            lang=self.lang,
        )

    def _filled(self, search: Search, board: Board) -> Board:
        alphabet = language(self.lang or "en").alphabet
        for number in range(_FILLINGS):
            rng = random_stream(search.seed, "filler", number)
            try:
                return filled(board, search.rules.message, alphabet, self.difficulty, rng)
            except UnfillableError as error:
                word = error.word
            board = another(replace(search, seed=derive_seed(search.seed, number)), board)
        raise PuzzlegenError(
            f"whatever letters fill this grid, they spell {word} a second time. "
            "Take it, or some of the other short words, off the list."
        )

    def _check(self, found: Found) -> None:
        search, board = found
        if board.room < len(search.rules.message) or (search.fitting and not board.runs):
            what = "any of the words beside the message" if self.message else "any of the words"
            message = "a {size} grid has no room for {what}. Use a larger {--size}."
            raise PuzzlegenError(Notice("no-room", message, size=str(search.size), what=what))
        if not board.runs:
            message = "every word is too long for a {size} grid. Use {--size=auto}."
            raise PuzzlegenError(Notice("no-room", message, size=str(search.size)))
        if strays := strays_with(search.rules.message, board):
            when = "a second time" if strays[0] in search.words else "by chance"
            message = (
                "in every grid that was tried, the message {text} spells {word} {when}. "
                "Reword the {--message}."
            )
            said = {"text": quoted(self.message), "word": strays[0], "when": when}
            raise PuzzlegenError(Notice("message-spells-word", message, **said))


def _rows(board: Board, size: Size) -> Iterator[str]:
    letters = dict(zip(board.tape.cells, board.letters, strict=True))
    for row in range(size.height):
        yield "".join(letters.get(Cell(column, row), OUTSIDE) for column in range(size.width))
