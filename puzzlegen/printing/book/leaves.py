"""Bound pages: their margins, running heads, numbers and headings."""

from puzzlegen.printing.book.model import Book
from puzzlegen.printing.book.rules import LARGE_PRINT
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.headings import headline
from puzzlegen.printing.page import LEADING, Box, Page, Point
from puzzlegen.printing.paper import INCH
from puzzlegen.printing.style import SMALLEST_TYPE, Style

_OUTER_MARGIN = 0.5 * INCH
_HAND_ROOM = 0.25 * INCH  # beyond the gutter: nobody can write in the curve of the binding
_EDGE_TO_TYPE = 0.4 * INCH  # above the running head and below the page number
_HEADING_HEIGHT = LEADING + 0.7  # in type sizes, with its rule and the space under that


def heading_size(style: Style) -> float:
    return 22 if style.large_print else 16 * style.looks.heading_scale


class Leaves(Flow):
    """A heading stands where other pages have their running head, so all have the same room."""

    def __init__(self, book: Book, gutter: float) -> None:
        styles = [book.style, *(chapter.style for chapter in book.chapters)]
        self._head_room = max(map(heading_size, styles)) * _HEADING_HEIGHT
        self._foot_room = max(style.small_size for style in styles) * 1.5 + 10
        self._inner = gutter + _HAND_ROOM
        width = book.size[0] - self._inner - _OUTER_MARGIN
        height = book.size[1] - 2 * _EDGE_TO_TYPE - self._head_room - self._foot_room
        super().__init__(book.style.face, Box(0, 0, width, height))
        self._book_title, self._title, self.head_style = book.matter.brief_title, "", book.style
        self.on_new_page = self._furnish
        self.cuts: dict[int, float] = {}  # by page number: how much sooner it is to end

    def corner(self, page_number: int) -> Point:
        return self._inner if page_number % 2 else _OUTER_MARGIN, _EDGE_TO_TYPE + self._head_room

    def reach_a_recto(self) -> None:
        """So that the next page is on the right."""
        if len(self.pages) % 2:
            self.bare_page()

    def bare_page(self, *, recto: bool = False) -> None:
        """With no head and no number."""
        if recto:
            self.reach_a_recto()
        self.pages.append(Page(self.face, len(self.pages) + 1))
        self.room = self.frame

    def begin(self, title: str, style: Style, *, recto: bool = False) -> None:
        """The first page of a part of the book, with only its number."""
        self._title, self.head_style = title, style
        self.bare_page(recto=recto)
        self._start_page()

    def headless_page(self) -> None:
        """A further page of this part, whose own heading takes the running head's place."""
        self.begin(self._title, self.head_style)
        self.skip(-self._head_room)

    @property
    def whole_frame(self) -> Box:
        return self.frame.below(-self._head_room)

    def open(self, title: str, style: Style, *, recto: bool = False) -> None:
        """The first page of a part, under its heading."""
        self.begin(title, style, recto=recto)
        self.skip(-self._head_room)
        self.heading(title, style)
        self.skip(max(-self.room.top, 0))

    def heading(self, title: str, style: Style) -> None:
        self._title, size = title, heading_size(style)
        self.place(headline(title, self.room.width, size, style))
        if style.looks.heading == "bare":
            self.page.rule(self.room.left, self.room.right, self.room.top - size * 0.1, weight=1)
        self.skip(size * (_HEADING_HEIGHT - LEADING))

    def footnote(self, page: Page, text: str, style: Style) -> None:
        """On the line of the page's number."""
        size = style.small_size
        width = self.frame.width - self.face.width(f"{page.number}00", size)
        x, top = 0 if page.number % 2 else self.frame.right, self._foot_line(size)
        size = self.face.shrink(text, width, size)
        page.text(x, top, text, size, align="left" if page.number % 2 else "right")

    def _furnish(self) -> None:
        self._start_page()
        size = self.head_style.small_size
        least = LARGE_PRINT if self.head_style.large_print else SMALLEST_TYPE
        heads = (self._book_title, self._title)[:: -1 if self.page.number % 2 else 1]
        for head in heads:  # one that is too long for the line gives way, and is never cut
            if (fitted := self.face.shrink(head, self.frame.width, size)) >= least:
                return self._at_the_fore_edge(-self._head_room, head, fitted)
        return None

    def _start_page(self) -> None:
        self.room = self.room.above(self.cuts.get(self.page.number, 0))
        size = self.head_style.small_size
        self._at_the_fore_edge(self._foot_line(size), str(self.page.number), size)

    def _foot_line(self, size: float) -> float:
        return self.frame.bottom + self._foot_room - size

    def _at_the_fore_edge(self, top: float, text: str, size: float) -> None:
        if self.page.number % 2:
            self.page.text(self.frame.right, top, text, size, align="right")
        else:
            self.page.text(0, top, text, size)
