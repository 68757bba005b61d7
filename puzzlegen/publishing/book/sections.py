"""A book's section, of any kind: it is checked first, and made later."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

from puzzlegen.errors import PuzzlegenError
from puzzlegen.kind import Order, Series, WordList
from puzzlegen.kinds import kind_named
from puzzlegen.limits import SAVED_FILE_LIMIT
from puzzlegen.notices import Notice, Notify
from puzzlegen.options.puzzle import ListOptions
from puzzlegen.printing.book.model import BookPuzzle, Chapter
from puzzlegen.printing.style import Style
from puzzlegen.publishing.book.manifest import Section
from puzzlegen.publishing.book.series import Run
from puzzlegen.publishing.book.themes import Theme, read_themes
from puzzlegen.publishing.output import Inputs
from puzzlegen.publishing.saved import dictionary_for, faults, from_json
from puzzlegen.seeds import derive_seed
from puzzlegen.source import Source
from puzzlegen.text import counted
from puzzlegen.words import Word


class PlannedSection:
    """Making it reads and checks every file that the section names. If that adds to the section's
    faults, it has no `run` and no `plan`.
    """

    def __init__(
        self, section: Section, seed: int, style: Style, inputs: Inputs, notify: Notify
    ) -> None:
        self.section, self._kind, self._seed = section, kind_named(section.keys.kind), seed
        self._style, self._notify = replace(self._kind.styled(style), is_in_book=True), notify
        self._saved: list[BookPuzzle] = []
        self._titles: Sequence[str] = ()
        for name in section.keys.saved:
            with section.faults.noting():
                self._saved += self._included(inputs.open(Path(name), SAVED_FILE_LIMIT))
        themes = read_themes(section, inputs, notify)
        self._check_font(themes)
        if section.faults.found:
            return
        self.run = Run(section.keys.kind, self._series(themes), section.levels)
        self.plan = self.run.plan(notify)
        if not self.puzzle_count:
            raise PuzzlegenError('it needs a "count" of at least 1, or "saved" puzzles.')

    @property
    def puzzle_count(self) -> int:
        return len(self._saved) + self.plan.puzzle_count

    def chapter(self, made: Sequence[Any]) -> Chapter:
        keys = self.section.keys
        levels = self.run.each_level if len(set(self.section.levels)) > 1 else ()
        new = (
            BookPuzzle(x, title or "", level)
            for x, title, level in zip_longest(made, self._titles, levels)
        )
        puzzles, name = [*self._saved, *new], self.section.name
        return Chapter(
            keys.title, puzzles, self._kind.view_of, self._style, keys.introduction, name
        )

    def _check_font(self, themes: list[Theme]) -> None:
        keys, faults = self.section.keys, self.section.faults
        texts = [keys.title, *keys.introduction.split()]
        texts += self.section.lists.themes or [x.title for x in themes if not self._is_pooled]
        with faults.noting():
            for text in (*texts, *(word.answer for x in themes for word in x.words.words)):
                self._style.face.check(text)

    @property
    def _pick(self) -> int | None:
        options = self.section.options
        return options.pick if isinstance(options, ListOptions) else None

    @property
    def _is_pooled(self) -> bool:
        keys, lists = self.section.keys, self.section.lists
        is_counted = keys.count is not None or bool(keys.saved)
        return bool(self._pick) and is_counted and lists.theme_column is None

    def _series(self, themes: list[Theme]) -> Series[Any, Any]:
        options, count, pick = self.section.options, self.section.keys.count, self._pick
        lists, titles = [theme.words for theme in themes], self.section.lists.themes
        if isinstance(options, ListOptions) and not lists and (count or not self._saved):
            raise PuzzlegenError('"words" names no file.')
        if titles is not None and (self._is_pooled or len(titles) != len(lists)):
            raise PuzzlegenError('"themes" needs one for each file of "words", and no pool.')
        if pick and self._is_pooled:
            lists = [_pool(lists, pick)] if count else []
        elif isinstance(options, ListOptions):
            if (count := len(lists) if count is None else count) > len(lists):
                raise PuzzlegenError(
                    f'"words" has {counted(len(lists), "list")}, and each gives one puzzle, '
                    'so a larger "count" needs "pick", to draw from them as one pool.'
                )
            if count < len(lists):
                text = "{--count} is {count}, so the lists from {name} on are not used."
                self._notify(Notice("lists-unused", text, count=count, name=lists[count].name))
            self._titles = (titles or [theme.title for theme in themes])[:count]
            lists, options = self._themed(lists[:count]), options.model_copy(update={"pick": None})
        earlier = [each.puzzle for each in self._saved]
        return Series(options, lists, count or 0, self._seed, earlier, self._style)

    def _included(self, file: Source) -> list[BookPuzzle]:
        """Each goes through its kind's proof."""
        document, name = from_json(file, self._notify), self.section.keys.kind
        if document.job != name:
            raise PuzzlegenError(f"{file.name} holds {document.job} puzzles, not {name} ones.")
        options, puzzles = self.section.options, document.puzzles
        known = dictionary_for(document, options.dictionary)
        if mend := self._kind.mend:
            puzzles = [mend(puzzle, options, known, self._notify) for puzzle in puzzles]
        elif fault := next(faults(document, known), None):
            raise PuzzlegenError(f"in {file.name}, {fault}.")
        theme = (document.title or "") if len(puzzles) == 1 else ""
        self._style.face.check(theme)
        return [BookPuzzle(puzzle, theme) for puzzle in puzzles]

    def _themed(self, lists: list[WordList]) -> list[WordList]:
        """Each list's hand. Unless the page lists its words, none is in an earlier puzzle."""
        taken = {answer for x in self._saved for answer in self._kind.answers(x.puzzle)}
        hands = []
        for index, (name, words) in enumerate(lists):
            words = words if self._kind.shows_words else self._unused(words, taken, name)
            order = Order(self.section.options, words, derive_seed(self._seed, "hand", index))
            hand = order.hand(self._pick and min(self._pick, len(words)), self._notify)
            taken.update(word.answer for word in hand)
            hands.append(WordList(name, hand))
        return hands

    def _unused(self, words: Sequence[Word], taken: set[str], name: str) -> Sequence[Word]:
        fresh = [word for word in words if word.answer not in taken]
        if repeated := [word.answer for word in words if word.answer in taken]:
            if len(fresh) < 2:
                text = "the words of {name} are used up, so they repeat."
                self._notify(Notice("list-used-up", text, name=name))
                return words
            text = "{name}: left out {words}, as used earlier."
            self._notify(Notice("used-earlier", text, name=name, words=repeated))
        return fresh


def _pool(lists: list[WordList], pick: int) -> WordList:
    pool: dict[str, Word] = {}
    for word in (word for each in lists for word in each.words):
        pool.setdefault(word.answer, word)
    if len(pool) < pick:
        raise PuzzlegenError(f"pick is {pick}, but the pool has {counted(len(pool), 'word')}.")
    return WordList("the pool", list(pool.values()))
