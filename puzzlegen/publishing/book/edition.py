"""A book that is set: its files for the printer, and the report on them."""

from puzzlegen.printing.book import rules
from puzzlegen.printing.book.cover.wrap import Wrap
from puzzlegen.printing.book.interior import set_interior
from puzzlegen.printing.book.model import Book
from puzzlegen.printing.paper import INCH
from puzzlegen.publishing.book.manifest import CoverKeys


class Edition:
    def __init__(self, book: Book, cover: CoverKeys) -> None:
        self._book, self._cover = book, cover
        self._interior = interior = set_interior(book)
        self._wrap = Wrap(book.size, interior.page_count, cover.paper)
        self._cover_notes: list[str] = []
        self._warnings = list(interior.warnings)
        self.interior = interior.pdf

    def cover(self) -> bytes:
        from puzzlegen.printing.book.cover.design import Design, draw_cover

        design = Design(self._cover.color, self._cover.back, self._cover.image)
        is_large_print = self._interior.is_large_print
        cover = draw_cover(self._book, self._wrap, design, is_large_print=is_large_print)
        self._cover_notes = [f"cover {rules.in_inches(*self._wrap.size)}", *cover.notes]
        self._warnings += cover.warnings
        return cover.pdf

    def template(self) -> bytes:
        from puzzlegen.printing.book.cover.template import draw_template

        return draw_template(self._wrap, self._book.matter.title)

    def report(self) -> list[str]:
        """Of the interior as it was painted, and of the cover if there is one."""
        from puzzlegen.printing.book.preflight import measure

        pages, stock = measure(self.interior), self._cover.paper
        spine = rules.spine_width(len(pages), stock) / INCH
        warnings = [*rules.unmet(pages, stock), *self._warnings]
        return [
            f"{len(pages)} pages, trim {rules.in_inches(*pages[0].size)}, "
            f"spine {spine:.3f} in ({spine * 25.4:.1f} mm) on {stock} paper",
            *filter(None, ["; ".join(self._cover_notes)]),
            *(
                [f"warning: {each}" for each in warnings]
                or ["It meets every print rule that we check."]
            ),
        ]
