"""A book as pages: front matter, numbered puzzles, and solutions that refer back to them."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from puzzlegen.errors import PuzzlegenError
from puzzlegen.printing.book import matter, rules
from puzzlegen.printing.book.contents import Contents, Heading
from puzzlegen.printing.book.leaves import Leaves
from puzzlegen.printing.book.model import Book
from puzzlegen.printing.book.section import SetSection
from puzzlegen.printing.book.solutions import Solutions
from puzzlegen.printing.page import smallest_type
from puzzlegen.printing.pdf import to_pdf
from puzzlegen.text import counted

_MOST_TO_A_PAGE = 6
_HEADING_HEIGHT = 4.6  # in body sizes, with the space above it


class Interior(NamedTuple):
    """`is_large_print` is true only if every puzzle came out so."""

    pdf: bytes
    page_count: int
    is_large_print: bool
    warnings: list[str]


def set_interior(book: Book) -> Interior:
    # A wider gutter can add pages, which can widen the gutter.
    least = sum(
        len(x.puzzles) // (_MOST_TO_A_PAGE if x.views[0].is_small else 1) for x in book.chapters
    )
    while True:
        setter = _Typesetter(book, rules.gutter(least))
        if rules.gutter(len(setter.flow.pages)) <= rules.gutter(least):
            return setter.paint()
        least = len(setter.flow.pages)
        del setter  # or a thick book would be in memory twice


class _Typesetter:
    def __init__(self, book: Book, gutter: float) -> None:
        self._book, self._style = book, book.style
        self.flow = flow = Leaves(book, gutter)
        self._starts: dict[Hashable, int] = {}  # the page of each entry in the contents
        self._sections: list[SetSection] = []
        contents = self._front_matter()
        flow.reach_a_recto()
        self._puzzles()
        self._solutions = Solutions(flow, self._sections, self._style)
        self._starts["solutions"] = self._solutions.first_page
        if book.matter.about:
            self._open(self._about, recto=True)
            matter.prose(book.matter.about, flow, self._style).pour(flow)
        flow.reach_a_recto()  # a leaf has two sides
        contents.fill(self._starts)

    def paint(self) -> Interior:
        book, flow = self._book, self.flow
        small = list(self._not_in_large_print())
        pdf = to_pdf(
            flow.pages,
            book.size,
            flow.corner,
            title=book.matter.title,
            author=book.matter.author,
            lang=book.style.speaks,
            thinnest=rules.THINNEST_LINE,
        )
        is_large_print = not small and all(x.style.large_print for x in book.chapters)
        return Interior(pdf, len(flow.pages), is_large_print, [*self._overleaf(), *small])

    @property
    def _about(self) -> str:
        return "about_author" if self._book.matter.author else "about_book"

    def _front_matter(self) -> Contents:
        flow, words, style = self.flow, self._book.matter, self._style
        matter.draw_title_page(flow, words, style)
        matter.draw_copyright_page(flow, words, style)
        if words.dedication:
            matter.draw_dedication(flow, words.dedication, style)
        # Short rules would leave a page bare, so they share one with what comes before them.
        ways = matter.ways_to_play(self._book.chapters, flow, style)
        height = matter.height_of(ways, style) + style.body_size * _HEADING_HEIGHT
        shared = height if height < flow.frame.height / 2 else 0
        contents = Contents(flow, list(self._entries()), style, 0 if words.introduction else shared)
        if words.introduction:
            self._open("introduction", recto=True)
            matter.prose(words.introduction, flow, style).pour(flow, followed_by=shared)
        if height <= flow.room.height or flow.room.top < flow.frame.height / 4:
            flow.skip(style.body_size * 1.5)
            flow.heading(style.say("how_to_play"), style)
            self._starts["how_to_play"] = flow.page.number
        else:
            self._open("how_to_play")
        matter.draw_ways(flow, ways, style)
        return contents

    def _entries(self) -> Iterator[Heading]:
        words, say = self._book.matter, self._style.say
        front = ["introduction"] * bool(words.introduction) + ["how_to_play"]
        yield from (Heading(key, say(key)) for key in front)
        for index, (chapter, puzzles) in enumerate(self._book.numbered()):
            yield Heading(("section", index), chapter.title)
            if puzzles[1:]:
                yield from (Heading(x.number, x.theme, x.number) for x in puzzles if x.theme)
        yield from (
            Heading(key, say(key)) for key in ["solutions"] + [self._about] * bool(words.about)
        )

    def _open(self, key: str, *, recto: bool = False) -> None:
        self.flow.open(self._style.say(key), self._style, recto=recto)
        self._starts[key] = self.flow.page.number

    def _puzzles(self) -> None:
        """An error names every section that can't be set."""
        errors = []
        for index, (chapter, puzzles) in enumerate(self._book.numbered()):
            try:
                self._sections.append(section := SetSection(self.flow, chapter, puzzles))
            except PuzzlegenError as error:
                errors.append(f"{chapter.name}: {error}")
                continue
            self._starts["section", index] = section.first_page
            for each, place in zip(puzzles, section.places, strict=True):
                self._starts[each.number] = place.pages[0]
        if errors:
            raise PuzzlegenError("\n  ".join(errors))

    def _overleaf(self) -> Iterator[str]:
        for section in self._sections:
            pairs = zip(section.puzzles, section.places, strict=True)
            if numbers := [each.number for each, place in pairs if place.is_overleaf()]:
                yield (
                    f"{section.chapter.name}: the solver must turn a leaf within "
                    f"{counted(len(numbers), 'puzzle')}, from puzzle {numbers[0]}. "
                    "Choose a larger trim, or fewer words."
                )

    def _not_in_large_print(self) -> Iterator[str]:
        for section in (each for each in self._sections if each.chapter.style.large_print):
            pages = self.flow.pages[section.first_page - 1 : section.places[-1].pages[-1]]
            marks = [mark for page in pages for mark in page.marks]
            in_keys = self._solutions.smallest_letters.get(section, rules.LARGE_PRINT)
            sizes = (
                ("letters", smallest_type(marks, of_letters=True), rules.LARGE_PRINT),
                ("numbers", smallest_type(marks), rules.LARGE_PRINT_NUMBERS),
                ("solutions", in_keys, rules.LARGE_PRINT_SOLUTIONS),
            )
            for what, size, least in [each for each in sizes if each[1] < each[2]][:1]:
                yield (
                    f"{section.chapter.name} is not large print: it has {what} of {size:g} pt, "
                    f"where {least} pt is the least. Choose a larger trim, or smaller puzzles."
                )
