"""From a manifest to a print-ready book."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from puzzlegen.errors import PuzzlegenError
from puzzlegen.formats.text import pack_text
from puzzlegen.limits import MOST_PUZZLES
from puzzlegen.pack import Pack, Sheet
from puzzlegen.paragraphs import paragraphs, underlined
from puzzlegen.printing.book import Book, Chapter, book_pdf
from puzzlegen.printing.paper import trim_size
from puzzlegen.printing.style import Style
from puzzlegen.progress import Progress, stage
from puzzlegen.publishing.crossword_section import plan_crosswords
from puzzlegen.publishing.manifest import (
    CrosswordSection,
    MatchSection,
    Section,
    WordleSection,
    read_manifest,
    section_name,
)
from puzzlegen.publishing.plan import Plan, Setting, puzzles_of
from puzzlegen.publishing.word_game_sections import plan_deductions, plan_matches
from puzzlegen.publishing.workers import Workers
from puzzlegen.seeds import derive_seed, new_seed
from puzzlegen.text import printable

_MAKING_SHARE = 0.9  # of the time; the rest is typesetting


class _Part(NamedTuple):
    name: str
    title: str
    style: Style
    plan: Plan


class BookProject:
    """Opening it checks the whole manifest, and every file that it names."""

    def __init__(
        self,
        path: Path,
        notify: Callable[[str], None],
        *,
        seed: int | None = None,
        font: Path | None = None,
    ) -> None:
        self._path, self._notify = path, notify
        self._manifest, sections = read_manifest(path)
        manifest = self._manifest
        self.seed = next(each for each in (seed, manifest.seed, new_seed()) if each is not None)
        font = font or (path.parent / manifest.font if manifest.font else None)
        self.inputs = [path, font] if font else [path]
        self._style = Style(lang=manifest.lang, large_print=manifest.large_print, font=font)
        with _named(str(path)):
            self._style.face.check(manifest.title)
            self._style.face.check(manifest.author)
        self._namesakes: Counter[tuple[str, str]] = Counter()
        self._parts = [self._planned(section, n) for n, section in enumerate(sections, 1)]
        if self.puzzle_count > MOST_PUZZLES:
            raise PuzzlegenError(f"{path} asks for over {MOST_PUZZLES:,} puzzles, the limit.")

    @property
    def puzzle_count(self) -> int:
        return sum(part.plan.puzzle_count for part in self._parts)

    def chapters(self, workers: Workers, progress: Progress) -> list[Chapter]:
        total = sum(part.plan.work for part in self._parts) / _MAKING_SHARE or 1
        chapters, done = [], 0.0
        for name, title, style, plan in self._parts:
            with _named(f"{self._path}, {name}"):
                puzzles = plan.make(workers, stage(progress, done, done + plan.work / total))
            chapters.append(Chapter(title, puzzles, style))
            done += plan.work / total
        return chapters

    def to_pdf(self, chapters: list[Chapter]) -> bytes:
        manifest = self._manifest
        book = Book(
            manifest.title, manifest.author, trim_size(manifest.trim), self._style, chapters
        )
        return book_pdf(book, self._notify)

    def to_text(self, chapters: list[Chapter]) -> str:
        """The puzzles and then their solutions, to proofread."""
        packs = [
            Pack((Sheet(tuple(puzzles_of(x.puzzles))),), x.title, x.style.lang) for x in chapters
        ]
        texts = [pack_text(pack, sheets=True, keys=False) for pack in packs]
        texts += [pack_text(pack, sheets=False, keys=True) for pack in packs]
        front = [
            *underlined(self._manifest.title),
            *filter(None, [printable(self._manifest.author)]),
        ]
        return paragraphs(front, *map(str.splitlines, texts), [f"Seed: {self.seed}"])

    def _planned(self, section: Section, number: int) -> _Part:
        name = section_name(number, section.title)
        style = replace(
            self._style,
            lang=section.lang or self._style.lang,
            large_print=self._style.large_print
            if section.large_print is None
            else section.large_print,
            lowercase=section.lowercase,
            color=isinstance(section, WordleSection) and section.color,
        )
        # By name, not by place, so that adding or moving a section leaves the others alone.
        identity = section.kind, section.title
        self._namesakes[identity] += 1
        seed = derive_seed(self.seed, *identity, self._namesakes[identity])
        setting = Setting(
            self._path.parent,
            seed if section.seed is None else section.seed,
            style,
            lambda message: self._notify(f"{name}: {message}"),
            self.inputs,
        )
        with _named(f"{self._path}, {name}"):
            style.face.check(section.title)
            match section:
                case CrosswordSection():
                    plan = plan_crosswords(section, setting)
                case WordleSection():
                    plan = plan_deductions(section, setting)
                case MatchSection():
                    plan = plan_matches(section, setting)
        return _Part(name, section.title, style, plan)


@contextmanager
def _named(place: str) -> Iterator[None]:
    try:
        yield
    except PuzzlegenError as error:
        raise PuzzlegenError(f"{place}: {error}") from None
