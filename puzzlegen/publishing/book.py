"""From a manifest to a print-ready book."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from puzzlegen.context import Context, Notify, about
from puzzlegen.document import Document, Sheet
from puzzlegen.errors import PuzzlegenError
from puzzlegen.formats.text import paragraphs, underlined
from puzzlegen.kinds import KINDS, kind_named
from puzzlegen.limits import MOST_PUZZLES
from puzzlegen.options.declaring import options_of
from puzzlegen.options.wording import as_key, reworded
from puzzlegen.printing.book import Book, Chapter, book_pdf
from puzzlegen.printing.paper import trim_size
from puzzlegen.printing.style import Style
from puzzlegen.publishing.manifest import Manifest, Section, parse_manifest
from puzzlegen.publishing.output import Inputs
from puzzlegen.publishing.plain_text import document_text
from puzzlegen.publishing.sections import PlannedSection
from puzzlegen.seeds import derive_seed, new_seed
from puzzlegen.source import Source
from puzzlegen.text import printable
from puzzlegen.validation import read_toml

_MAKING_SHARE = 0.9  # of the time; the rest is typesetting


class BookProject:
    """Opening it checks the whole manifest, and every file that it names."""

    def __init__(
        self,
        path: Path,
        notify: Notify,
        *,
        seed: int | None = None,
        font: Source | None = None,
        encoding: str | None = None,
    ) -> None:
        self._path, self.inputs = path, Inputs(path.parent, [path])
        self._notify: Notify = lambda message: notify(_as_keys(message))
        content = read_toml(path, encoding)
        with self._faults_named():
            self._manifest, sections = parse_manifest(content, self.inputs.open)
            manifest = self._manifest
            self.seed = next(x for x in (seed, manifest.seed, new_seed()) if x is not None)
            self._style = Style(
                lang=manifest.lang, large_print=manifest.large_print, font=font or manifest.font
            )
            self._style.face.check(manifest.title)
            self._style.face.check(manifest.author)
            self._namesakes: Counter[tuple[str, str]] = Counter()
            self._sections = list(map(self._planned, sections))
        if self.puzzle_count > MOST_PUZZLES:
            raise PuzzlegenError(f"{path} asks for over {MOST_PUZZLES:,} puzzles, the limit.")

    @property
    def puzzle_count(self) -> int:
        return sum(each.puzzle_count for each in self._sections)

    def chapters(self, context: Context) -> list[Chapter]:
        context = replace(context, notify=self._notify)
        total = sum(each.plan.seconds for each in self._sections) / _MAKING_SHARE or 1
        chapters, done = [], 0.0
        for each in self._sections:
            share = context.during(done, done := done + each.plan.seconds / total)
            with self._faults_named(), share.about(each.section.name) as named:
                chapters.append(each.chapter(named))
        return chapters

    def to_pdf(self, chapters: list[Chapter]) -> bytes:
        manifest = self._manifest
        book = Book(
            manifest.title, manifest.author, trim_size(manifest.trim), self._style, chapters
        )
        with self._faults_named():
            return book_pdf(book, self._notify)

    def to_text(self, chapters: list[Chapter]) -> str:
        """The puzzles and then their solutions, to proofread."""
        texts = []
        for keys in (False, True):
            for each, chapter in zip(self._sections, chapters, strict=True):
                kind = each.section.keys.kind
                sheet = Sheet(kind, tuple(x.puzzle for x in chapter.puzzles))
                style = replace(chapter.style, title=chapter.title)
                text = document_text(Document(kind, (sheet,)), style, sheets=not keys, keys=keys)
                texts.append(text.splitlines())
        front = [
            *underlined(self._manifest.title),
            *filter(None, [printable(self._manifest.author)]),
        ]
        return paragraphs(front, *texts, [f"Seed: {self.seed}"])

    def _planned(self, section: Section) -> PlannedSection:
        keys, options = section.keys, section.options
        style = replace(
            self._style,
            lang=options.lang,
            large_print=self._style.large_print if keys.large_print is None else keys.large_print,
            lowercase=keys.lowercase,
            color=keys.color,
        )
        # By name, not by place, so that adding or moving a section leaves the others alone.
        identity = keys.kind, keys.title
        self._namesakes[identity] += 1
        seed = derive_seed(self.seed, *identity, self._namesakes[identity])
        seed = seed if options.seed is None else options.seed
        with Context(notify=self._notify).about(section.name) as named:
            return PlannedSection(section, seed, style, self.inputs.open, named.notify)

    @contextmanager
    def _faults_named(self) -> Iterator[None]:
        try:
            with about(str(self._path)):
                yield
        except PuzzlegenError as error:
            raise PuzzlegenError(_as_keys(str(error))) from None


def _as_keys(message: str) -> str:
    if "--" not in message:
        return message
    options = options_of(Manifest, *(kind_named(name).options for name in KINDS))
    return reworded(message, options, as_key)
