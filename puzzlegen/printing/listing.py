"""Blocks set in columns that run on from page to page: every list of every kind."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import fsum, inf
from typing import NamedTuple

from puzzlegen.batches import batched
from puzzlegen.printing.blocks import Block
from puzzlegen.printing.flow import Flow, too_small
from puzzlegen.printing.page import Box, Page

GAP = 18.0  # between columns
_TOLERANCE = 0.01

Placed = list[tuple[Page, Box]]


class _Leaf(NamedTuple):
    """What goes on one page: the blocks of each column."""

    columns: list[range]
    height: float

    @property
    def stop(self) -> int:
        return self.columns[-1].stop


@dataclass(frozen=True)
class Listing:
    """`head` tops each page. `backdrop` is drawn for each block, over all the room it gets."""

    blocks: Sequence[Block]
    columns: int = 1
    padding: float = 0
    air: float = 0  # the most padding that a roomy page may add
    gap: float = GAP
    width: float | None = None  # if less than the page's, in whose middle it then stands
    head: Block | None = None
    backdrop: Callable[[Page, Box], object] | None = None
    runs_across: bool = False  # line by line, and not column by column
    is_whole: bool = False  # it turns the page sooner than be split
    handicap: float = 0  # the height that it must save, to be chosen over an easier way
    is_makeshift: bool = False  # only for want of any other way

    @property
    def is_broken(self) -> bool:
        return self.is_makeshift or any(block.is_broken for block in self.blocks)

    @property
    def height(self) -> float:
        return self.leaves(inf, inf)[0].height

    def leaves(self, first: float, later: float, stretch: float = 0) -> list[_Leaf]:
        """Given the room on this page and on later ones. It may leave this one empty."""
        heights, leaves = self._heights(stretch), list[_Leaf]()
        while (start := leaves[-1].stop if leaves else 0) < len(heights):
            leaves.append(self._leaf(heights, start, later if leaves else first, later, not leaves))
        return leaves

    def pour(self, flow: Flow, stretch: float = 0) -> Placed:
        """Returns where each block went."""
        heights, placed, start, is_first = self._heights(stretch), Placed(), 0, True
        while start < len(heights):
            if not is_first:
                flow.new_page()
            leaf = self._leaf(heights, start, flow.room.height, flow.next_room.height, is_first)
            if leaf.height == inf:
                raise too_small(max(self.blocks, key=lambda block: block.height).about)
            if leaf.height:
                placed += self._draw(flow.page, flow.room, leaf.columns, heights)
            flow.skip(leaf.height)
            start, is_first = leaf.stop, False
        return placed

    def _leaf(
        self, heights: list[float], start: int, room: float, later: float, is_first: bool
    ) -> _Leaf:
        """Its height is infinite if a block is too tall for any page."""
        count, head = 1 if self.runs_across else self.columns, self.head.height if self.head else 0
        columns, height = _balanced(heights, start, count)
        if head + height > room + _TOLERANCE:
            waits = is_first and self.is_whole and head + height <= later
            columns, height = _filled(heights, start, count, -1 if waits else room - head)
        if not columns[0]:
            return _Leaf(columns, 0) if is_first else _Leaf([range(start, start + 1)], inf)
        return _Leaf(columns, head + height)

    def as_block(self, width: float) -> Block:
        (leaf,) = self.leaves(inf, inf)

        def draw(page: Page, x: float, y: float) -> None:
            self._draw(page, Box(x, y, width, inf), leaf.columns, self._heights(0))

        return Block(width, leaf.height, draw, self.is_broken)

    def _heights(self, stretch: float) -> list[float]:
        lines = batched(self.blocks, self.columns if self.runs_across else 1)
        return [max(x.height for x in line) + self.padding + self.air * stretch for line in lines]

    def _draw(self, page: Page, room: Box, columns: list[range], heights: list[float]) -> Placed:
        if self.head:
            self.head.draw(page, room.left, room.top)
            room = room.below(self.head.height)
        if self.width:
            room = room._replace(left=room.centre[0] - self.width / 2, width=self.width)
        boxes, placed = room.columns(self.columns, self.gap), Placed()
        across = self.columns if self.runs_across else 1
        for column, lines in enumerate(columns):
            top = room.top
            for line in lines:
                blocks = self.blocks[line * across : (line + 1) * across]
                drop = (heights[line] - max(block.height for block in blocks)) / 2
                for block, (left, _, width, _) in zip(blocks, boxes[column:], strict=False):
                    if self.backdrop:
                        self.backdrop(page, Box(left, top, width, heights[line]))
                    block.draw(page, left, top + drop)
                    placed.append((page, Box(left, top + drop, width, block.height)))
                top += heights[line]
        return placed


def _filled(heights: list[float], start: int, count: int, room: float) -> tuple[list[range], float]:
    """Each column takes all that it can. Also gives the height of the tallest."""
    columns, tallest = [], 0.0
    for _ in range(count):
        stop, used = start, 0.0
        while stop < len(heights) and used + heights[stop] <= room + _TOLERANCE:
            stop, used = stop + 1, used + heights[stop]
        columns.append(range(start, stop))
        start, tallest = stop, max(tallest, used)
    return columns, tallest


def _balanced(heights: list[float], start: int, count: int) -> tuple[list[range], float]:
    """The shortest columns that hold all the rest."""
    room = max(fsum(heights[start:]) / count, *heights[start:])
    while (filled := _filled(heights, start, count, room))[0][-1].stop < len(heights):
        room = min(fsum(heights[column.start : column.stop + 1]) for column in filled[0])
    return filled
