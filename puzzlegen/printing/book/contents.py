"""The table of contents. It is set first, and gets its page numbers last."""

from collections.abc import Hashable, Mapping, Sequence
from math import ceil, fsum
from typing import NamedTuple

from puzzlegen.printing.book.leaves import Leaves
from puzzlegen.printing.page import LEADING, Page, Point
from puzzlegen.printing.style import Style

_MOST_PAGES = 4  # beyond that, the themes are left out
_SPACE, _MOST_AIR = 0.4, 0.55  # in type sizes: above a part's line, and under every line


class Heading(NamedTuple):
    """A part of the book; or, with a number, a puzzle that has a theme."""

    key: Hashable
    title: str
    number: int = 0


class Contents:
    def __init__(
        self, flow: Leaves, entries: Sequence[Heading], style: Style, followed_by: float
    ) -> None:
        """`followed_by` is the height of what is to share its last page."""
        self._flow, self._size = flow, style.body_size
        self._places: list[tuple[Heading, Page, Point]] = []
        self._indent = style.face.width(f"{max(x.number for x in entries)}00", self._size)
        flow.open(style.say("contents"), style, recto=True)
        if self._height(entries) > _MOST_PAGES * flow.frame.height:
            entries = [entry for entry in entries if not entry.number]
        self._has_themes = any(entry.number for entry in entries)
        self._draw(entries, followed_by)

    def fill(self, pages: Mapping[Hashable, int]) -> None:
        for entry, page, point in self._places:
            bold = self._is_bold(entry)
            page.text(*point, str(pages[entry.key]), self._size, bold=bold, align="right")

    def _draw(self, entries: Sequence[Heading], followed_by: float) -> None:
        """Each page takes an even share, so that the last is not left with a few lines."""
        flow, height = self._flow, self._height(entries)
        room = flow.room.height - 2 * self._size * LEADING  # a page may end a little early or late
        pages = ceil((height + followed_by) / room)
        air = min((pages * room - height - followed_by) / len(entries), _MOST_AIR * self._size)
        share = (height + air * len(entries) + followed_by) / pages
        for index, entry in enumerate(entries):
            if pages > 1 and flow.room.top >= share:
                flow.new_page()
            has_themes = not entry.number and any(x.number for x in entries[index + 1 : index + 2])
            flow.need(self._height(entries[index : index + 1 + has_themes]))
            flow.skip(0 if entry.number else _SPACE * self._size)
            self._draw_entry(entry)
            flow.skip(air)

    def _draw_entry(self, entry: Heading) -> None:
        flow, size, bold = self._flow, self._size, self._is_bold(entry)
        page, room = flow.page, flow.room
        if entry.number:
            page.text(self._indent - size * 0.7, room.top, str(entry.number), size, align="right")
            room = room._replace(left=self._indent, width=room.width - self._indent)
        *first_lines, last_line = self._lines(entry)
        room = page.lines(room, first_lines, size, bold=bold)
        used = page.text(room.left, room.top, last_line, size, bold=bold)
        dots = int((room.width - used - 3.2 * size) // page.face.width(" .", size))
        page.text(room.right - 3 * size, room.top, " ." * dots, size, align="right")
        self._places.append((entry, page, (room.right, room.top)))
        flow.skip((len(first_lines) + 1) * size * LEADING)

    def _is_bold(self, entry: Heading) -> bool:
        return self._has_themes and not entry.number

    def _lines(self, entry: Heading) -> list[str]:
        width = self._flow.frame.width - 4 * self._size - self._indent * bool(entry.number)
        return self._flow.face.wrap(entry.title, width, self._size, bold=not entry.number)

    def _height(self, entries: Sequence[Heading]) -> float:
        heights = (len(self._lines(x)) * LEADING + _SPACE * (not x.number) for x in entries)
        return fsum(heights) * self._size
