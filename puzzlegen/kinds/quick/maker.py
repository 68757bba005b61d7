"""From the options to one quick crossword after another."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import inf

from puzzlegen.crossword.layout import Attempt, Layout, Placement, Size
from puzzlegen.crossword.maker import Maker
from puzzlegen.crossword.model import Crossword, Direction
from puzzlegen.crossword.options import Options
from puzzlegen.errors import PuzzlegenError
from puzzlegen.filling.filler import is_related
from puzzlegen.filling.grids import Setter
from puzzlegen.filling.patterns import MINI, SHORTEST_WORD, Rows, slots_of, words_in
from puzzlegen.filling.vocabulary import by_use, choices
from puzzlegen.kinds.quick.options import QuickOptions
from puzzlegen.kinds.quick.stock import read, stock_for
from puzzlegen.limits import MOST_WORDS
from puzzlegen.notices import Notice, Notify
from puzzlegen.seeds import derive_seed, random_stream
from puzzlegen.text import counted
from puzzlegen.words.clues import has_meaning
from puzzlegen.words.word import Skipped, Word, for_a_grid

_FEWEST_THEME_WORDS = 6  # with fewer left unused, all may come again


class Quicks:
    """No two have the same answers, and an answer comes again only where it must.

    The puzzles share out a theme's words, but each pupil's sheet starts with them all.
    `listed` words, as the web page and programs give them, are a theme too.
    """

    def __init__(
        self,
        options: QuickOptions,
        seed: int,
        earlier: Sequence[Crossword],
        notify: Notify,
        *,
        listed: Sequence[Word] = (),
        is_for_sheets: bool = False,
        used: Mapping[str, int] | None = None,
    ) -> None:
        self._options, self._notify = options, notify
        self._stock = stock_for(options, notify)
        theme = read(options.theme or listed, options, notify) if options.theme or listed else []
        if len(theme) > MOST_WORDS:
            said = "{--theme} takes at most {most} words. For a whole stock, use {--answers}."
            raise PuzzlegenError(Notice("long-theme", said, most=MOST_WORDS))
        theme, self._unusable = for_a_grid(theme)
        self._theme = {word.answer: word for word in theme}
        self._seen = {frozenset(entry.answer for entry in x.entries) for x in earlier}
        self._uses = Counter(used)
        self._seed, self._made, self._shared_out = seed, 0, set().union(*self._seen)
        self._per_sheet = (options.count or 1) if is_for_sheets else inf

    def __iter__(self) -> Iterator[Crossword]:
        return self

    def __next__(self) -> Crossword:
        if self._made and self._made % self._per_sheet == 0:
            self._shared_out.clear()
        seed, self._made = derive_seed(self._seed, "quick", self._made), self._made + 1
        rows = self._grid(seed)
        answers = words_in(rows)
        self._seen.add(frozenset(answers))
        self._uses.update(answers)
        puzzle = self._clued(rows, answers, seed)
        self._shared_out.update(answers)
        if self._theme:
            self._report(puzzle)
        return puzzle

    def _grid(self, seed: int) -> Rows:
        size, stock, rng = self._options.size, self._stock, random_stream(seed, "grid")
        theme = [word for word in self._theme if SHORTEST_WORD <= len(word) <= size]
        if len(set(theme) - self._shared_out) < _FEWEST_THEME_WORDS:
            self._shared_out.clear()
        theme = [word for word in theme if word not in self._shared_out]
        grids: Iterator[Rows] = (
            rows
            for ranks, steps in choices(stock.ranks, self._uses, is_tight=size == MINI)
            for rows in Setter(size, ranks, stock.stem, rng).plain(steps)
        )
        if theme:
            grids = Setter(size, by_use(stock.ranks, self._uses), stock.stem, rng, theme).themed()
        for rows in grids:
            if frozenset(words_in(rows)) not in self._seen:
                return rows
        said = (
            "found no {another}grid of {size}x{size} among {words}. "
            + "Give {--answers} more words, or try a smaller {--size}."
            * bool(self._options.answers)
            + "Ask for fewer puzzles, or a larger {--size}." * (not self._options.answers)
        )
        words, another = counted(len(stock.ranks), "word"), "further " * bool(self._seen)
        raise PuzzlegenError(Notice("no-grid", said, another=another, size=size, words=words))

    def _clued(self, rows: Rows, answers: list[str], seed: int) -> Crossword:
        """As in any crossword, a word with no clue gets an anagram, which is proved fair."""
        words = [self._theme.get(answer) or self._stock.word(answer) for answer in answers]
        placements = tuple(
            Placement(answer, *first, Direction.ACROSS if first[1] == last[1] else Direction.DOWN)
            for answer, (first, *_, last) in zip(answers, slots_of(rows), strict=True)
        )
        maker = Maker(words, Options(), self._options.known_words())
        puzzle = maker.finish(
            Attempt(answers, Layout(Size(len(rows), len(rows)), placements)), seed
        )
        if bare := [word.printed() for word in words if not has_meaning(word)]:
            said = "For want of a clue, these got an anagram: {words}."
            self._notify(Notice("anagrams-for-clues", said, words=bare))
        left_out = (
            Skipped.of(word, self._why_not(answer, answers))
            for answer, word in self._theme.items()
            if answer not in answers
        )
        skipped = (*left_out, *self._unusable)
        return replace(puzzle, skipped=skipped, has_blocks=True, has_lengths=True)

    def _why_not(self, answer: str, answers: list[str]) -> str:
        if len(answer) < SHORTEST_WORD:
            return f"it has under {SHORTEST_WORD} letters"
        if len(answer) > self._options.size:
            return "it is longer than the grid"
        if answer in self._shared_out:
            return "an earlier puzzle has it"
        if is_related(answer, answers, self._stock.stem):
            return "it is too like another answer"
        return "no room was found"

    def _report(self, puzzle: Crossword) -> None:
        total = len(self._theme) + len(self._unusable)
        said = "placed {placed} of {words} theme words"
        self._notify(Notice("placed", said, placed=total - len(puzzle.skipped), words=total))
        by_reason: dict[str, list[str]] = {}
        for each in puzzle.skipped:
            by_reason.setdefault(each.reason, []).append(each.as_listed().printed())
        for reason, words in by_reason.items():
            self._notify(Notice("skipped", "left out {word}: {reason}", word=words, reason=reason))
