"""A book as pages: front matter, numbered puzzles, and solutions that refer back to them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from puzzlegen.printing.book_matter import (
    ContentsLine,
    draw_chapter_heading,
    draw_contents,
    draw_how_to_play,
    draw_notes_page,
    draw_title_page,
)
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.keys import Key
from puzzlegen.printing.layouts import Captioned, Draw, FullPage, Pages, SharedPage
from puzzlegen.printing.page import Box, Page, Point
from puzzlegen.printing.paper import FEWEST_BOOK_PAGES, INCH, gutter
from puzzlegen.printing.pdf import to_pdf
from puzzlegen.printing.style import SMALLEST_TYPE, Style
from puzzlegen.text import counted

_OUTER_MARGIN = 0.5 * INCH
_HAND_ROOM = 0.25 * INCH  # beyond the gutter: nobody can write in the curve of the binding
_EDGE_TO_TYPE = 0.4 * INCH  # above the running head and below the page number


class BookPuzzle(NamedTuple):
    puzzle: Any
    theme: str = ""


@dataclass(frozen=True)
class Chapter:
    title: str
    puzzles: Sequence[BookPuzzle]
    pages: Pages[Any]
    style: Style


@dataclass(frozen=True)
class Book:
    title: str
    author: str
    size: tuple[float, float]
    style: Style
    chapters: Sequence[Chapter]


class _Numbered(NamedTuple):
    number: int
    puzzle: Any
    caption: str


def book_pdf(book: Book, notify: Callable[[str], None]) -> bytes:
    # A wider gutter can add pages, which can widen the gutter.
    setter = _Typesetter(book, gutter(sum(map(_least_pages, book.chapters))))
    while gutter(len(setter.pages)) > setter.gutter:
        setter = _Typesetter(book, gutter(len(setter.pages)))
    for warning in _warnings(setter.pages, setter.overleaf):
        notify(warning)
    lang = book.style.speaks
    return to_pdf(
        setter.pages, book.size, setter.corner, title=book.title, author=book.author, lang=lang
    )


def _least_pages(chapter: Chapter) -> int:
    return len(chapter.puzzles) // (6 if isinstance(chapter.pages.layout, SharedPage) else 1)


def _warnings(pages: list[Page], overleaf: list[int]) -> Iterator[str]:
    if overleaf:
        yield (
            f"warning: the clues of {counted(len(overleaf), 'puzzle')} run on past the facing "
            f"page, from puzzle {overleaf[0]}. Choose a larger trim, or fewer words."
        )
    if len(pages) < FEWEST_BOOK_PAGES:
        yield (
            f"warning: the book has {len(pages)} pages, and print-on-demand services ask for "
            f"at least {FEWEST_BOOK_PAGES}. Add puzzles."
        )
    if small := [page.number for page in pages if page.smallest_type < SMALLEST_TYPE - 0.01]:
        yield (
            f"warning: there is type under {SMALLEST_TYPE} pt on {counted(len(small), 'page')}, "
            f"from page {small[0]}. Choose a larger trim, or a smaller board."
        )


class _Typesetter:
    def __init__(self, book: Book, gutter: float) -> None:
        self.book, self.gutter, self._style = book, gutter, book.style
        self._inner = gutter + _HAND_ROOM
        self._top = _EDGE_TO_TYPE + book.style.small_size * 2.6
        width, height = book.size
        frame = Box(0, 0, width - self._inner - _OUTER_MARGIN, height - 2 * self._top)
        self._flow = Flow(book.style.face, frame)
        self._contents: list[ContentsLine] = []
        self._puzzle_pages: dict[int, int] = {}
        self._references: dict[int, tuple[Page, Point]] = {}  # where to name the solution's page
        self.overleaf: list[int] = []  # the puzzles that take more than two pages
        self._typeset()

    @property
    def pages(self) -> list[Page]:
        return self._flow.pages

    def corner(self, page_number: int) -> Point:
        return self._inner if page_number % 2 else _OUTER_MARGIN, self._top

    def _typeset(self) -> None:
        book, flow, style = self.book, self._flow, self._style
        draw_title_page(flow, book.title, book.author, style)
        flow.new_page()
        # The contents' pages are held by a draft, and filled once every page number is known.
        titles = [
            style.say("how_to_play"),
            *(x.title for x in book.chapters),
            style.say("solutions"),
        ]
        first_contents_page = len(flow.pages)
        draw_contents(flow, [ContentsLine(title, 0) for title in titles], style)

        self._open_chapter(style.say("how_to_play"))
        puzzles = [(x.puzzle, c.pages, c.style) for c in book.chapters for x in c.puzzles]
        draw_how_to_play(flow, puzzles, style)
        numbered = list(self._numbered_chapters())
        for chapter, its_puzzles in numbered:
            self._chapter(chapter, its_puzzles)
        self._solutions(numbered)

        contents = Flow(style.face, flow.frame)
        draw_contents(contents, self._contents, style)
        flow.pages[first_contents_page : first_contents_page + len(contents.pages)] = contents.pages
        if len(flow.pages) % 2:
            flow.pages.append(Page(style.face))  # a leaf has two sides

    def _numbered_chapters(self) -> Iterator[tuple[Chapter, list[_Numbered]]]:
        first = 1
        for chapter in self.book.chapters:
            word = chapter.style.say("puzzle")
            yield (
                chapter,
                [
                    _Numbered(n, puzzle, f"{word} {n} · {theme}" if theme else f"{word} {n}")
                    for n, (puzzle, theme) in enumerate(chapter.puzzles, first)
                ],
            )
            first += len(chapter.puzzles)

    def _open_chapter(self, title: str) -> None:
        flow = self._flow
        flow.on_new_page = self._number_page
        flow.new_page()
        self._contents.append(ContentsLine(title, len(flow.pages)))
        draw_chapter_heading(flow, title, self._style)
        flow.on_new_page = lambda: self._head_and_number_page(title)

    def _chapter(self, chapter: Chapter, puzzles: list[_Numbered]) -> None:
        match chapter.pages.layout:
            case SharedPage() as layout:
                self._shared_pages(chapter, puzzles, layout)
            case FullPage(draw, None):
                self._full_pages(chapter, puzzles, draw)
            case FullPage(_, for_section) if for_section:
                section = [each.puzzle for each in puzzles]
                self._full_pages(
                    chapter, puzzles, for_section(section, self._flow.frame, chapter.style)
                )

    def _full_pages(self, chapter: Chapter, puzzles: list[_Numbered], draw: Draw[Any]) -> None:
        flow = self._flow
        for each in puzzles:
            before = len(flow.pages), len(self._contents)
            self._full_page(chapter, each, draw, opens_chapter=each is puzzles[0])
            # Clues on a page of their own must face their grid, so it starts on the left.
            if len(flow.pages) - before[0] > 1 and before[0] % 2 == 0:
                del flow.pages[before[0] :], self._contents[before[1] :]
                flow.on_new_page, usual = self._number_page, flow.on_new_page
                draw_notes_page(flow, self._style)
                flow.on_new_page = usual
                self._full_page(chapter, each, draw, opens_chapter=each is puzzles[0])
            if len(flow.pages) > self._puzzle_pages[each.number] + 1:
                self.overleaf.append(each.number)

    def _shared_pages(
        self, chapter: Chapter, puzzles: list[_Numbered], layout: SharedPage[Any]
    ) -> None:
        self._open_chapter(chapter.title)
        captioned = [Captioned(each.caption, each.puzzle) for each in puzzles]
        ends = layout.draw(self._flow, captioned, chapter.style, True)
        for each, (page, box) in zip(puzzles, ends, strict=True):
            self._note_place(each.number, page, (box.centre[0], box.top))

    def _full_page(
        self, chapter: Chapter, each: _Numbered, draw: Draw[Any], *, opens_chapter: bool
    ) -> None:
        flow, style = self._flow, chapter.style
        if opens_chapter:
            self._open_chapter(chapter.title)
        else:
            flow.new_page()
        lines = style.face.wrap_evenly(each.caption, flow.room.width, style.heading_size, bold=True)
        flow.room = flow.page.lines(flow.room, lines, style.heading_size, bold=True, align="centre")
        self._note_place(each.number, flow.page, (flow.room.centre[0], flow.room.top))
        flow.skip(style.note_size * 2.2)
        draw(flow, each.puzzle, style)

    def _note_place(self, number: int, page: Page, reference: Point) -> None:
        self._puzzle_pages[number] = page.number
        self._references[number] = page, reference

    def _solutions(self, chapters: list[tuple[Chapter, list[_Numbered]]]) -> None:
        flow = self._flow
        self._open_chapter(self._style.say("solutions"))
        for chapter, puzzles in chapters:
            style = chapter.style
            keys = [
                Key(
                    number,
                    caption,
                    style.say("puzzle_on_page", page=self._puzzle_pages[number]),
                    puzzle,
                )
                for number, puzzle, caption in puzzles
            ]
            for each, page in zip(
                puzzles, chapter.pages.keys(flow, keys, style, chapter.title), strict=True
            ):
                puzzle_page, point = self._references[each.number]
                note = style.say("solution_on_page", page=page.number)
                puzzle_page.text(*point, note, style.note_size, align="centre")

    def _head_and_number_page(self, chapter: str) -> None:
        flow, size = self._flow, self._style.small_size
        self._number_page()
        is_right = flow.page.number % 2
        head = chapter if is_right else self.book.title
        size = flow.face.shrink(head, flow.frame.width, size)
        if size >= SMALLEST_TYPE:  # a head that is too long for the line is left out, not cut
            x = flow.frame.right if is_right else 0
            flow.page.text(
                x, _EDGE_TO_TYPE - self._top, head, size, align="right" if is_right else "left"
            )

    def _number_page(self) -> None:
        page, frame, size = self._flow.page, self._flow.frame, self._style.small_size
        is_right = page.number % 2
        x, y = frame.right if is_right else 0, frame.bottom + size * 1.6
        page.text(x, y, str(page.number), size, align="right" if is_right else "left")
