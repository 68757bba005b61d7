"""A manifest that is checked, and the steps from it to a book."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from puzzlegen.context import Context, about
from puzzlegen.document import Document, Sheet
from puzzlegen.errors import PuzzlegenError
from puzzlegen.formats.text import paragraphs, underlined, wrapped
from puzzlegen.limits import MOST_PUZZLES
from puzzlegen.notices import Notify, as_key, at, unheard, worded
from puzzlegen.printing.book.model import PHRASES, Book, Chapter, Matter
from puzzlegen.printing.paper import trim_size
from puzzlegen.printing.style import Style
from puzzlegen.printing.typeface import Font
from puzzlegen.publishing.book.edition import Edition
from puzzlegen.publishing.book.faults import Faults
from puzzlegen.publishing.book.making import make_chapters
from puzzlegen.publishing.book.manifest import Section, parse_manifest, parse_sections
from puzzlegen.publishing.book.sections import PlannedSection
from puzzlegen.publishing.output import Inputs
from puzzlegen.publishing.plain_text import document_text
from puzzlegen.seeds import derive_seed, new_seed
from puzzlegen.text import printable
from puzzlegen.validation import read_toml


class BookProject:
    """Opening it checks the whole manifest, and every file that it names."""

    def __init__(
        self,
        path: Path,
        notify: Notify,
        *,
        seed: int | None = None,
        font: Font = None,
        encoding: str | None = None,
    ) -> None:
        self._path, self.inputs = path, Inputs(path.parent, [path])
        self._faults = faults = Faults()
        self._notify: Notify = lambda message: notify(worded(message, as_key))
        manifest, self._cover = parse_manifest(read_toml(path, encoding), self.inputs.open, faults)
        self._manifest, self._matter = manifest, Matter(**manifest.texts)
        self.seed = next(x for x in (seed, manifest.seed, new_seed()) if x is not None)
        self._style = self._checked_style(font or manifest.font, faults)
        self._check_image(faults)
        self._namesakes: Counter[tuple[str, str]] = Counter()
        self._sections: list[PlannedSection] = []
        self.puzzle_count = 0
        for section in parse_sections(manifest, self.inputs.open, faults):
            with section.faults.noting():
                self._plan(section)
            if self.puzzle_count > MOST_PUZZLES:
                faults.add(f"it asks for over {MOST_PUZZLES:,} puzzles, the limit.")
                break
        with self._in_keys():
            faults.raise_any(str(path))

    def chapters(self, context: Context) -> list[Chapter]:
        chapters = make_chapters(
            self._sections, replace(context, notify=self._notify, report=unheard)
        )
        with self._in_keys():
            self._faults.raise_any(str(self._path))
        return chapters

    @contextmanager
    def edition(self, chapters: list[Chapter]) -> Iterator[Edition]:
        """Any error in the block is put in the manifest's terms."""
        book = Book(self._matter, trim_size(self._manifest.trim), self._style, chapters)
        with self._in_keys(), about(str(self._path)):
            yield Edition(book, self._cover)

    def to_pdf(self, chapters: list[Chapter]) -> bytes:
        """Only the interior."""
        with self.edition(chapters) as edition:
            return edition.interior

    def to_text(self, chapters: list[Chapter]) -> str:
        """All that the publisher wrote, the puzzles and then their solutions, to proofread."""

        def prose(*texts: str) -> list[list[str]]:
            parts = (part for text in texts for part in text.split("\n\n"))
            return [
                [x for line in part.split("\n") for x in wrapped(printable(line))] for part in parts
            ]

        matter = self._matter
        front = matter.subtitle, matter.author, *matter.imprint, matter.dedication
        blocks = [underlined(matter.title), *prose(*front, matter.introduction)]
        for keys in (False, True):
            for each, chapter in zip(self._sections, chapters, strict=True):
                kind = each.section.keys.kind
                sheet = Sheet(kind, tuple(x.puzzle for x in chapter.puzzles))
                style = replace(chapter.style, title=chapter.title)
                text = document_text(Document(kind, (sheet,)), style, sheets=not keys, keys=keys)
                blocks += [*prose("" if keys else chapter.introduction), text.splitlines()]
        return paragraphs(*blocks, *prose(matter.about, self._cover.back), [f"Seed: {self.seed}"])

    def _checked_style(self, font: Font, faults: Faults) -> Style:
        manifest = self._manifest
        style = Style(
            lang=manifest.lang,
            sheet_lang=manifest.sheet_lang,
            phrases=PHRASES,
            large_print=manifest.large_print,
        )
        with faults.noting():
            (chosen := replace(style, font=font)).face.check("")
            style = chosen
        for key, text in (manifest.texts | {"cover: back": self._cover.back}).items():
            with faults.within(key).noting():
                for word in text.split():
                    style.face.check(word)
        return style

    def _check_image(self, faults: Faults) -> None:
        if self._cover.image:
            from puzzlegen.printing.book.cover.image import opened

            with faults.within("cover").noting():
                opened(self._cover.image)

    def _plan(self, section: Section) -> None:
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
        planned = PlannedSection(
            section, seed, style, self.inputs, lambda text: self._notify(at(section.name, text))
        )
        if not section.faults.found:
            self._sections.append(planned)
            self.puzzle_count += planned.puzzle_count

    @contextmanager
    def _in_keys(self) -> Iterator[None]:
        try:
            yield
        except PuzzlegenError as error:
            raise PuzzlegenError(worded(error.message, as_key)) from None
