"""Lists of clues as in a newspaper: one after another, down columns of different heights."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from puzzlegen.printing.columns import (
    HEADING_SPACE,
    Listing,
    Row,
    draw_heading,
    draw_row,
    indent_of,
    rows_of,
    splits_words,
)
from puzzlegen.printing.page import LEADING, Box, Page
from puzzlegen.printing.style import Style


class _Block(NamedTuple):
    """An item, which is never split, with the heading that it must follow if it is the first."""

    heading: str
    rows: list[Row]
    space_above: float
    height: float


@dataclass(frozen=True)
class Stream:
    blocks: list[_Block]
    size: float
    indent: float
    breaks_words: bool

    @classmethod
    def of(cls, listings: Sequence[Listing], width: float, size: float, style: Style) -> Self:
        indent = indent_of(listings, size, style)
        rows = [list(rows_of(listing, width - indent, size, style)) for listing in listings]
        blocks = [
            block
            for listing, its_rows in zip(listings, rows, strict=True)
            for block in _blocks(listing.heading, its_rows, size)
        ]
        return cls(blocks, size, indent, splits_words(listings, rows))

    def fits(self, columns: Sequence[Box]) -> bool:
        return len(list(self._places(columns))) == len(self.blocks)

    def draw(self, page: Page, columns: Sequence[Box]) -> None:
        """In columns that it fits."""
        for block, box in zip(self.blocks, self._places(columns), strict=True):
            if block.heading:
                box = draw_heading(page, box, block.heading, self.size + 1)
            for index, row in enumerate(block.rows):
                box = box.below(row.space_above if index else 0)
                box = draw_row(page, box, row, self.size, self.indent)

    def _places(self, columns: Sequence[Box]) -> Iterator[Box]:
        index = 0
        for column in columns:
            room = column
            for block in self.blocks[index:]:
                room = room if room is column else room.below(block.space_above)
                if block.height > room.height:
                    break
                yield room
                room, index = room.below(block.height), index + 1


def _blocks(heading: str, rows: list[Row], size: float) -> Iterator[_Block]:
    items: list[list[Row]] = []
    for row in rows:
        if row.may_start_column or not items:
            items.append([])
        items[-1].append(row)
    for item in items:
        height = len(item) * size * LEADING
        for row in item[1:]:
            height += row.space_above
        if item is items[0]:
            yield _Block(heading, item, size, height + (size + 1) * HEADING_SPACE)
        else:
            yield _Block("", item, item[0].space_above, height)
