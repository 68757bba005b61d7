"""Choosing the largest way to set a puzzle that takes the fewest pages, and drawing it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from math import fsum
from typing import Generic, NamedTuple, TypeVar

from puzzlegen.printing.flow import Flow, Tile
from puzzlegen.printing.layouts import Draw, FullPage
from puzzlegen.printing.page import Box
from puzzlegen.printing.style import Style

P = TypeVar("P")
A = TypeVar("A")  # a kind's own arrangement of a row

GUTTER = 22.0

_MOST_ROWS_SQUEEZED = 25
_SPREAD = 2  # pages
_LARGEST_FOR_LONG_LISTS = 27  # larger boxes are for small children, whose lists are short
_STRETCHES = [1 + step / 40 for step in range(24, -1, -1)]


class Size(NamedTuple):
    """The side of a box to write in, and the size of running text beside it."""

    side: float
    text: float


_COMFORTABLE = [
    Size(34, 14),
    Size(30, 13),
    Size(27, 12),
    Size(24, 11),
    Size(22, 10.5),
    Size(20, 10),
]
_SQUEEZED = [Size(19, 9.5), Size(18, 9), Size(17, 8.5), Size(16, 8), Size(15, 7.5), Size(14, 7)]
_LARGE = [Size(38, 18), Size(34, 17), Size(30, 16)]
_LARGE_BUT_NARROW = [Size(26, 16), Size(23, 16), Size(20, 16)]


@dataclass(frozen=True, kw_only=True)
class Setting:
    """Rows in columns, between what comes before and after. `head` tops the rows of each page."""

    rows: Sequence[Tile]
    words: int
    columns: int = 1
    before: Sequence[Tile] = ()
    head: Tile | None = None
    after: Sequence[Tile] = ()
    is_broken: bool = False  # it splits something that should stay whole

    def heights(self, stretch: float) -> list[float]:
        """Of each line of rows across the page."""
        heights = [row.height * stretch for row in self.rows]
        return heights if self.columns == 1 else [max(heights)] * -(-len(heights) // self.columns)

    def pages(self, first: float, later: float, stretch: float = 1) -> int:
        """How many it takes, given the room on the first and on later ones."""
        head = self.head.height if self.head else 0
        top, *others = self.heights(stretch)
        parts = [(x.height, 0.0) for x in self.before] + [(head + top, 0.0)]
        parts += [(x, head) for x in others] + [(x.height, 0.0) for x in self.after]
        count, room = 1, first
        for height, repeated in parts:
            if height > room:
                count, room = count + 1, later - repeated
            room -= height
        return count

    def pour(self, flow: Flow, stretch: float) -> None:
        for tile in self.before:
            flow.place(tile, 0)
        rows, heights = list(self.rows), self.heights(stretch)
        while rows:
            flow.need(heights[0] + (self.head.height if self.head else 0))
            if self.head:
                flow.place(self.head, 0)
            boxes: list[list[Box]] = []
            while heights and heights[0] <= flow.room.height + 0.01:
                boxes.append(flow.room._replace(height=heights[0]).columns(self.columns, GUTTER))
                flow.skip(heights.pop(0))
            down_each_column = [box for column in zip(*boxes, strict=True) for box in column]
            for row, box in zip(rows, down_each_column, strict=False):
                row.draw(flow.page, box)
            rows = rows[len(down_each_column) :]
        for tile in self.after:
            flow.place(tile, 0)


class _Plan(NamedTuple, Generic[A]):
    """A way to set a puzzle, after its faults in order of gravity."""

    is_broken: bool
    is_cramped: bool
    pages: int
    arrangement: A
    size: Size


@dataclass(frozen=True)
class Design(Generic[P, A]):
    """`set` gives None for an arrangement that doesn't suit the puzzle. The last always does."""

    arrangements: Sequence[A]  # the best first
    set: Callable[[P, A, Size, Box, Style], Setting | None]

    def layout(self) -> FullPage[P]:
        return FullPage(self._draw, self._for_section)

    def _draw(self, flow: Flow, puzzle: P, style: Style, plan: _Plan[A] | None = None) -> None:
        """By the section's plan, unless a heading has left too little room for that."""
        rooms = flow.room.height, flow.next_room.height
        setting = self.set(puzzle, plan.arrangement, plan.size, flow.room, style) if plan else None
        if not (plan and setting and setting.pages(*rooms) <= plan.pages):
            plan = self._plan([puzzle], flow.room, rooms[1], style, flow.ordinary_room)
            [setting] = self._settings([puzzle], plan.arrangement, plan.size, flow.room, style)
        if plan.pages == _SPREAD and setting.pages(*rooms) == 1:
            # A short list takes its section's spread too, or the next ones would not face.
            heights = [tile.height for tile in setting.before] + setting.heights(1)
            flow.room = flow.room._replace(height=fsum(heights) - fsum(setting.heights(1)) * 0.45)
            rooms = flow.room.height, rooms[1]
        pages, tallest = setting.pages(*rooms), max(setting.heights(1))
        fitting = (x for x in _STRETCHES if x * tallest <= min(rooms))
        setting.pour(flow, next((x for x in fitting if setting.pages(*rooms, x) == pages), 1))

    def _for_section(self, puzzles: Sequence[P], room: Box, style: Style) -> Draw[P]:
        return partial(self._draw, plan=self._plan(puzzles, room, room.height, style))

    def _sizes(
        self, puzzles: Sequence[P], ordinary_room: Box, later: float, style: Style
    ) -> tuple[list[Size], list[Size]]:
        """The usual ones and the small ones. Large print never has smaller boxes than the other."""
        if not style.large_print:
            return _COMFORTABLE, _SQUEEZED
        ordinary = replace(style, large_print=False)
        least = self._plan(puzzles, ordinary_room, later, ordinary).size.side
        narrow = dict.fromkeys(x._replace(side=max(x.side, least)) for x in _LARGE_BUT_NARROW)
        return [x for x in _LARGE if x.side >= least], [x for x in narrow if x not in _LARGE]

    def _plan(
        self,
        puzzles: Sequence[P],
        room: Box,
        later: float,
        style: Style,
        ordinary_room: Box | None = None,
    ) -> _Plan[A]:
        usual, small = self._sizes(puzzles, ordinary_room or room, later, style)
        best: _Plan[A] | None = None
        may_squeeze = True
        for size, arrangement in product(usual + small, self.arrangements):
            if best and size in small and not (may_squeeze or best.is_broken):
                break
            if not (settings := self._settings(puzzles, arrangement, size, room, style)):
                continue
            words = max(each.words for each in settings)
            if (
                words > _MOST_ROWS_SQUEEZED
                and size.side > _LARGEST_FOR_LONG_LISTS
                and usual is _COMFORTABLE
            ):
                continue
            pages = max(each.pages(room.height, later) for each in settings)
            # Small boxes are worth it to keep a word on one line, or a week's list on one page.
            # In large print, they are worth it to bring the list nearer to two.
            may_squeeze &= words <= _MOST_ROWS_SQUEEZED
            saves = bool(best and best.pages > _SPREAD) if style.large_print else pages == 1
            is_cramped = size in small and not (may_squeeze and saves)
            rank = any(each.is_broken for each in settings), is_cramped, pages
            if not best or rank < best[:3]:
                best = _Plan(*rank, arrangement, size)
            if rank == (False, False, 1):
                break
        assert best, "the last arrangement suits every puzzle"
        return best

    def _settings(
        self, puzzles: Sequence[P], arrangement: A, size: Size, room: Box, style: Style
    ) -> list[Setting]:
        """Of all the puzzles, or of none."""
        settings = []
        for puzzle in puzzles:
            if not (setting := self.set(puzzle, arrangement, size, room, style)):
                return []
            settings.append(setting)
        return settings
