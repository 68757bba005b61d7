"""A book that is made: its files for the printer, and the report on them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property

from puzzlegen.context import about
from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Notice
from puzzlegen.printing.book import rules
from puzzlegen.printing.book.cover.wrap import Wrap
from puzzlegen.printing.book.interior import Interior, set_interior
from puzzlegen.printing.book.model import Book
from puzzlegen.printing.paper import INCH
from puzzlegen.publishing.book.faults import naming_keys
from puzzlegen.publishing.book.kept import KeptBook
from puzzlegen.publishing.book.manifest import CoverKeys
from puzzlegen.publishing.book.proof_text import proof_text


class Edition:
    """Its pages are set when they are first needed. `making` is what to say of its puzzles."""

    def __init__(
        self, book: Book, cover: CoverKeys, kept: KeptBook, name: str, making: Sequence[str]
    ) -> None:
        self.book, self.kept, self.making = book, kept, making
        self._cover, self._name = cover, name
        self._cover_notes: list[str] = []
        self._cover_warnings: list[str] = []

    @cached_property
    def pages(self) -> Interior:
        with self._in_the_manifests_terms():
            return set_interior(self.book)

    @cached_property
    def interior(self) -> bytes:
        return self.pages.to_pdf(range(1, len(self.pages.pages) + 1))

    def proof(self, numbers: Sequence[int]) -> bytes:
        """Some of the interior's pages, just as the book has them."""
        if (last := len(self.pages.pages)) < max(numbers):
            said = "{--pages}: the book has no page {page}. Its last is {last}."
            raise PuzzlegenError(Notice("no-page", said, page=max(numbers), last=last))
        return self.pages.to_pdf(numbers)

    def text(self) -> str:
        return proof_text(self.book, self._cover.back, self.kept.seed)

    def cover(self) -> bytes:
        from puzzlegen.printing.book.cover.design import Design, draw_cover

        keys, wrap = self._cover, self._wrap
        color = keys.color or self.book.style.looks.cover_color
        design = Design(color, keys.back, keys.image, keys.image_alone)
        with self._in_the_manifests_terms():
            cover = draw_cover(self.book, wrap, design, is_large_print=self.pages.is_large_print)
        self._cover_notes = [f"cover {rules.in_inches(*wrap.size)}", *cover.notes]
        self._cover_warnings = cover.warnings
        return cover.pdf

    def template(self) -> bytes:
        from puzzlegen.printing.book.cover.template import draw_template

        return draw_template(self._wrap, self.book.matter.title)

    def report(self) -> list[str]:
        """Of the interior as it was painted, and of the cover if there is one."""
        from puzzlegen.printing.book.preflight import measure

        pages, stock = measure(self.interior), self._stock
        spine = rules.spine_width(len(pages), stock) / INCH
        warnings = [*rules.unmet(pages, stock), *self.pages.warnings, *self._cover_warnings]
        if self._cover.paper == "cream" != stock:
            warnings.append(f"colour is not printed on cream, so the paper is {stock}.")
        return [
            f"{len(pages)} pages, trim {rules.in_inches(*pages[0].size)}, "
            f"spine {spine:.3f} in ({spine * 25.4:.1f} mm) on {stock} paper",
            *filter(None, ["; ".join(self._cover_notes)]),
            *(
                [f"warning: {each}" for each in warnings]
                or ["It meets every print rule that we check."]
            ),
        ]

    @property
    def _stock(self) -> rules.Stock:
        """One page in colour makes the whole book a colour book."""
        paper = self._cover.paper or "white"
        has_color = self.book.style.color or any(x.style.color for x in self.book.chapters)
        return "premium-color" if has_color and paper in ("white", "cream") else paper

    @property
    def _wrap(self) -> Wrap:
        return Wrap(self.book.size, len(self.pages.pages), self._stock)

    @contextmanager
    def _in_the_manifests_terms(self) -> Iterator[None]:
        with naming_keys(), about(self._name):
            yield
