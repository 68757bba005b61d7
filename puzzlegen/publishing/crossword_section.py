"""A book's section of crosswords: one themed puzzle a file, or many drawn from one pool."""

from functools import partial
from pathlib import Path

from puzzlegen.crossword import Crossword
from puzzlegen.crossword.fitting import lay_out
from puzzlegen.crossword.hints import own_words, with_hints
from puzzlegen.crossword.layout import Attempt
from puzzlegen.crossword.maker import Maker
from puzzlegen.errors import PuzzlegenError
from puzzlegen.pack import only
from puzzlegen.printing.book import BookPuzzle
from puzzlegen.progress import Progress
from puzzlegen.publishing.crossword_advice import placement_report
from puzzlegen.publishing.crossword_series import draw_series
from puzzlegen.publishing.crossword_words import proof_dictionary, reading_for
from puzzlegen.publishing.manifest import CrosswordSection
from puzzlegen.publishing.plan import Plan, Setting, puzzles_of
from puzzlegen.publishing.workers import Workers
from puzzlegen.seeds import derive_seed
from puzzlegen.text import counted, tidy
from puzzlegen.words import ReadOptions, Word, read_words

_SECONDS_FOR_A_PUZZLE = 0.3


def plan_crosswords(section: CrosswordSection, setting: Setting) -> Plan:
    planner = _Planner(section, setting)
    return Plan(
        len(planner.saved) + planner.count, planner.count * _SECONDS_FOR_A_PUZZLE, planner.make
    )


class _Planner:
    def __init__(self, section: CrosswordSection, setting: Setting) -> None:
        self._section, self._setting, self._options = section, setting, section.options
        lang = setting.style.lang
        self._dictionary = proof_dictionary(setting.optional_file(section.dictionary), lang)
        self.saved = [self._checked(each) for each in setting.saved(section)]

        fields = section.model_dump(include={"phrases", "read", "answer_column", "clue_column"})
        reading = reading_for(self._options, ReadOptions(lang=lang, **fields), section.max_words)
        paths = map(setting.file, section.words)
        self._lists = [(path, read_words(path, reading, setting.notify)) for path in paths]
        for _, words in self._lists:
            for word in words:
                setting.style.face.check(word.answer)
                if section.clues in (None, "written"):
                    setting.style.face.check(word.clue)

        self._themes = section.themes or [_theme(path) for path, _ in self._lists]
        for theme in [] if section.pick else self._themes:
            setting.style.face.check(theme)

        self.count = section.count or 0
        if section.count is None and not section.pick:
            self.count = len(self._lists)
        if section.pick and self.count:
            self._pool = self._maker([word for _, words in self._lists for word in words])
            if len(self._pool.pool) < section.pick:
                words_there = counted(len(self._pool.pool), "word")
                raise PuzzlegenError(f"pick is {section.pick}, but the pool has {words_there}.")
        elif self.count < len(self._lists):
            setting.notify(f"count is {self.count}, so {self._lists[self.count][0]} is not used.")

    def make(self, workers: Workers, progress: Progress) -> list[BookPuzzle]:
        crosswords = only(Crossword, puzzles_of(self.saved))
        taken = {entry.answer for puzzle in crosswords for entry in puzzle.entries}
        if not self.count:
            return self.saved
        if self._section.pick:
            return self.saved + self._drawn(taken, workers, progress)
        return self.saved + self._themed(taken, workers, progress)

    def _drawn(self, taken: set[str], workers: Workers, progress: Progress) -> list[BookPuzzle]:
        seed, notify = self._setting.seed, self._setting.notify
        attempts = draw_series(
            self._pool.pool, taken, self._options, self.count, seed, workers, notify, progress
        )
        return [
            BookPuzzle(self._finished(self._pool, attempt, n, f"its puzzle {n + 1}"))
            for n, attempt in enumerate(attempts)
        ]

    def _themed(self, taken: set[str], workers: Workers, progress: Progress) -> list[BookPuzzle]:
        lists = self._lists[: self.count]
        makers = [self._maker(self._unused(words, taken, path)) for path, words in lists]
        seeds = (derive_seed(self._setting.seed, "layout", n) for n in range(self.count))
        jobs = [
            partial(lay_out, x.pool, self._options, seed)
            for x, seed in zip(makers, seeds, strict=True)
        ]
        made = zip(lists, makers, workers.run(jobs, progress), strict=True)
        return [
            BookPuzzle(self._finished(maker, attempt, n, str(path)), self._themes[n])
            for n, ((path, _), maker, attempt) in enumerate(made)
        ]

    def _unused(self, words: list[Word], taken: set[str], path: Path) -> list[Word]:
        """The words that no earlier puzzle has, which are then taken in their turn."""
        fresh = [word for word in words if word.answer not in taken]
        if repeated := [word.answer for word in words if word.answer in taken]:
            if len(fresh) < 2:
                self._setting.notify(f"the words of {path} are used up, so they repeat.")
                return words
            self._setting.notify(f"{path}: left out {', '.join(repeated)}, as used earlier.")
        taken.update(word.answer for word in fresh)
        return fresh

    def _maker(self, words: list[Word]) -> Maker:
        return Maker(words, self._options, self._dictionary)

    def _finished(self, maker: Maker, attempt: Attempt, index: int, name: str) -> Crossword:
        puzzle = maker.finish(attempt, derive_seed(self._setting.seed, "clues", index))
        if puzzle.skipped:
            for line in placement_report(puzzle, self._options):
                self._setting.notify(f"{name}: {line}")
            if self._section.require_all:
                raise PuzzlegenError(f"{name} lacks words, so require_all writes nothing.")
        return puzzle

    def _checked(self, saved: BookPuzzle) -> BookPuzzle:
        """A saved crossword gets any starter letters that it needs for one answer."""
        (puzzle,) = only(Crossword, [saved.puzzle])
        for entry in puzzle.entries:
            self._setting.style.face.check(entry.answer + entry.clue)
        if self._section.no_hints:
            return saved
        settled = with_hints(puzzle, self._dictionary, own_words(puzzle))
        if added := len(settled.hints) - len(puzzle.hints):
            letters = counted(added, "starter letter")
            self._setting.notify(f"a saved crossword had a second answer, so it gets {letters}.")
        return saved._replace(puzzle=settled)


def _theme(path: Path) -> str:
    name = tidy(path.stem.replace("_", " ").replace("-", " "))
    return name[:1].upper() + name[1:]
