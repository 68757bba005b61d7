"""A book as pages: front matter, numbered puzzles, and solutions that refer back to them."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import groupby
from statistics import mode
from typing import NamedTuple

from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import at, joined
from puzzlegen.printing.book import matter, rules
from puzzlegen.printing.book.contents import Contents, Heading
from puzzlegen.printing.book.leaves import Leaves
from puzzlegen.printing.book.model import Book
from puzzlegen.printing.book.section import SetSection, pictures_of
from puzzlegen.printing.book.solutions import Solutions
from puzzlegen.printing.page import Page, Point, Writing, smallest_type
from puzzlegen.printing.pdf import to_pdf
from puzzlegen.text import counted

_MOST_TO_A_PAGE = 6
_HEADING_HEIGHT = 4.6  # in body sizes, with the space above it


class Interior(NamedTuple):
    """`is_large_print` is true only if every puzzle came out so."""

    book: Book
    pages: list[Page]
    corner: Callable[[int], Point]
    puzzle_pages: dict[int, range]  # by the puzzles' numbers
    is_large_print: bool
    warnings: list[str]

    def to_pdf(self, numbers: Sequence[int]) -> bytes:
        return to_pdf(
            [self.pages[number - 1] for number in numbers],
            self.book.size,
            lambda place: self.corner(numbers[place - 1]),
            title=self.book.matter.title,
            author=self.book.matter.author,
            lang=self.book.style.speaks,
            thinnest=rules.THINNEST_LINE,
        )


def set_interior(book: Book) -> Interior:
    # A wider gutter can add pages, which can widen the gutter.
    least = sum(len(x.puzzles) // (_MOST_TO_A_PAGE if x.shares_pages else 1) for x in book.chapters)
    while True:
        setter = _Typesetter(book, rules.gutter(least))
        if rules.gutter(len(setter.flow.pages)) <= rules.gutter(least):
            return setter.finished()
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

    def finished(self) -> Interior:
        book, flow = self._book, self.flow
        small = list(self._not_in_large_print())
        is_large_print = not small and all(x.setting.style.large_print for x in book.puzzles)
        places = {n: place.pages for x in self._sections for n, place in x.places.items()}
        warnings = [*self._overleaf(), *small, *self._short_of_their_size()]
        return Interior(book, flow.pages, flow.corner, places, is_large_print, warnings)

    @property
    def _about(self) -> str:
        return "about_author" if self._book.matter.author else "about_book"

    def _front_matter(self) -> Contents:
        flow, words, style = self.flow, self._book.matter, self._style
        matter.draw_title_page(flow, words, pictures := pictures_of(self._book.puzzles), style)
        matter.draw_copyright_page(flow, words, style)
        if words.dedication:
            matter.draw_dedication(flow, words.dedication, style)
            flow.skip(flow.room.height / 8)
            matter.draw_pictures(flow, pictures[-2:])
        # Short rules would leave a page bare, so they share one with what comes before them.
        ways = matter.ways_to_play(self._book.puzzles, flow, style)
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
            flow.skip(flow.room.height / 4)
            matter.draw_pictures(flow, pictures[len(pictures) // 3 :])
            self._open("how_to_play")
        matter.draw_ways(flow, ways, style)
        flow.skip(flow.room.height / 4)
        matter.draw_pictures(flow, pictures[::-1])
        return contents

    def _entries(self) -> Iterator[Heading]:
        words, say = self._book.matter, self._style.say
        front = ["introduction"] * bool(words.introduction) + ["how_to_play"]
        yield from (Heading(key, say(key)) for key in front)
        for index, chapter in enumerate(self._book.chapters):
            if chapter.title:
                yield Heading(("section", index), chapter.title)
            themed = (
                each for each in chapter.puzzles if each.setting.theme and chapter.puzzles[1:]
            )
            for theme, (first, *_) in groupby(themed, lambda each: each.setting.theme):
                yield Heading(first.number, theme, first.number)
        yield from (
            Heading(key, say(key)) for key in ["solutions"] + [self._about] * bool(words.about)
        )

    def _open(self, key: str, *, recto: bool = False) -> None:
        self.flow.open(self._style.say(key), self._style, recto=recto)
        self._starts[key] = self.flow.page.number

    def _puzzles(self) -> None:
        """An error names every section that can't be set."""
        errors = []
        chapters = self._book.chapters
        is_alone = sum(bool(chapter.puzzles) for chapter in chapters) == 1
        for index, chapter in enumerate(chapters):
            try:
                section = SetSection(self.flow, chapter, is_alone=is_alone)
            except PuzzlegenError as error:
                errors.append(at(chapter.name, error.message))
                continue
            self._sections += [section] * bool(chapter.puzzles)
            self._starts["section", index] = section.first_page
            for number, place in section.places.items():
                self._starts[number] = place.pages[0]
        if errors:
            raise PuzzlegenError(joined("\n  ", errors))

    def _overleaf(self) -> Iterator[str]:
        for section in self._sections:
            if numbers := [n for n, place in section.places.items() if place.is_overleaf()]:
                yield (
                    f"{section.chapter.name}: the solver must turn a leaf within "
                    f"{counted(len(numbers), 'puzzle')}, from puzzle {numbers[0]}. "
                    "Choose a larger trim, or fewer words."
                )

    def _marks(self, pages: range) -> list[object]:
        return [mark for number in pages for mark in self.flow.pages[number - 1].marks]

    def _short_of_their_size(self) -> Iterator[str]:
        for section in self._sections:
            sizes = {}
            for each in section.chapter.puzzles:
                wanted, grid = each.setting.style.letter_size, each.view.grid
                if wanted and grid and grid.look == "letters":
                    marks = self._marks(section.places[each.number].pages)
                    own = [x.size for x in marks if isinstance(x, Writing) and len(x.text) == 1]
                    if (size := mode(own)) < wanted - 0.05:
                        sizes[each.number] = size
            if sizes:
                yield (
                    f"{section.chapter.name}: letter_size is more than fits in "
                    f"{counted(len(sizes), 'puzzle')}, from puzzle {min(sizes)}, which have as "
                    f"little as {min(sizes.values()):.1f} pt. Choose a smaller size of grid."
                )

    def _not_in_large_print(self) -> Iterator[str]:
        for section in (each for each in self._sections if each.chapter.style.large_print):
            last = max(place.pages.stop for place in section.places.values())
            marks = self._marks(range(section.first_page, last))
            in_keys = self._solutions.smallest_letters.get(section.chapter.name, rules.LARGE_PRINT)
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
