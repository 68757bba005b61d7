"""A book's section, of any kind: it is checked first, and made later."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from puzzlegen.context import Context, Notify
from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import WORD_FILE_LIMIT
from puzzlegen.kind import Series, WordList
from puzzlegen.kinds import kind_named
from puzzlegen.options.declaring import Opener
from puzzlegen.options.shared import ListOptions
from puzzlegen.printing.book import BookPuzzle, Chapter
from puzzlegen.printing.style import Style
from puzzlegen.publishing.manifest import Section
from puzzlegen.publishing.saved import SAVED_FILE_LIMIT, dictionary_for, faults, from_json
from puzzlegen.publishing.series import usual_series
from puzzlegen.source import Source
from puzzlegen.text import counted, tidy
from puzzlegen.words import Word
from puzzlegen.words.reading.reader import parse_words


class PlannedSection:
    """Making it reads and checks every file that the section names."""

    def __init__(
        self, section: Section, seed: int, style: Style, opener: Opener, notify: Notify
    ) -> None:
        self.section, self._kind = section, kind_named(section.keys.kind)
        self._style, self._notify = self._kind.styled(style), notify
        style.face.check(section.keys.title)
        files = (opener(Path(name), SAVED_FILE_LIMIT) for name in section.keys.saved)
        self._saved = [puzzle for file in files for puzzle in self._included(file)]

        options, count = section.options, section.keys.count
        lists = [self._read(opener(Path(x), WORD_FILE_LIMIT)) for x in section.lists.words]
        self._themes: Sequence[str] = ()
        if isinstance(options, ListOptions) and options.pick:
            lists = [_pool(lists, options.pick)] if count else []
        elif lists:
            self._themes = section.lists.themes or [_theme(each.name) for each in lists]
            lists = self._themed(lists, len(lists) if count is None else count)
            count = len(lists)

        earlier = [each.puzzle for each in self._saved]
        series = Series(options, lists, count or 0, seed, earlier, self._style)
        plan = self._kind.series or usual_series(section.keys.kind)
        self.plan = plan(series, notify)
        if not self.puzzle_count:
            raise PuzzlegenError('it needs a "count" of at least 1, or "saved" puzzles.')

    @property
    def puzzle_count(self) -> int:
        return len(self._saved) + self.plan.puzzle_count

    def chapter(self, context: Context) -> Chapter:
        made = self.plan.make(context)
        themes = self._themes or [""] * len(made)
        puzzles = self._saved + list(map(BookPuzzle, made, themes))
        return Chapter(self.section.keys.title, puzzles, self._kind.pages, self._style)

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

    def _read(self, file: Source) -> WordList:
        words = parse_words(file.data, file.name, self.section.options.reading(), self._notify)
        for word in words:
            self._style.face.check(word.answer)
        return WordList(file.name, words)

    def _themed(self, lists: list[WordList], count: int) -> list[WordList]:
        """The lists that are used, each without the words that an earlier puzzle has."""
        for theme in self._themes:
            self._style.face.check(theme)
        if count < len(lists):
            self._notify(f"count is {count}, so {lists[count].name} is not used.")
        if self._kind.shows_words:
            return lists[:count]
        earlier: list[Any] = [each.puzzle for each in self._saved]
        taken = {answer for puzzle in earlier for answer in self._kind.answers(puzzle)}
        return [WordList(name, self._unused(words, taken, name)) for name, words in lists[:count]]

    def _unused(self, words: Sequence[Word], taken: set[str], name: str) -> Sequence[Word]:
        """The words that no earlier puzzle has, which are then taken in their turn."""
        fresh = [word for word in words if word.answer not in taken]
        if repeated := [word.answer for word in words if word.answer in taken]:
            if len(fresh) < 2:
                self._notify(f"the words of {name} are used up, so they repeat.")
                return words
            self._notify(f"{name}: left out {', '.join(repeated)}, as used earlier.")
        taken.update(word.answer for word in fresh)
        return fresh


def _pool(lists: list[WordList], pick: int) -> WordList:
    pool: dict[str, Word] = {}
    for word in (word for each in lists for word in each.words):
        pool.setdefault(word.answer, word)
    if len(pool) < pick:
        raise PuzzlegenError(f"pick is {pick}, but the pool has {counted(len(pool), 'word')}.")
    return WordList("the pool", list(pool.values()))


def _theme(file_name: str) -> str:
    name = tidy(Path(file_name).stem.replace("_", " ").replace("-", " "))
    return name[:1].upper() + name[1:]
