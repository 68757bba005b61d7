"""Lists of clues, set side by side in columns of even height."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import fsum
from typing import NamedTuple

from puzzlegen.printing.flow import Flow
from puzzlegen.printing.page import LEADING, Box, Page
from puzzlegen.printing.style import Style

GAP = 16
_ITEM_SPACE = 0.3  # of the type size
HEADING_SPACE = 1.75  # of the heading's size
_WIDE_ENOUGH = 20  # type sizes: a column for running text


class Item(NamedTuple):
    label: str
    text: str
    is_heading: bool = False
    follows_on: bool = False  # it stays in one column with the item before it


class Listing(NamedTuple):
    heading: str
    items: list[Item]


class Row(NamedTuple):
    """One printed line."""

    label: str
    text: str
    bold: bool
    space_above: float
    may_start_column: bool


@dataclass(frozen=True)
class Columns:
    """Listings side by side, each in `spread` columns of its own."""

    listings: Sequence[Listing]
    rows: list[list[Row]]
    spread: int
    size: float
    indent: float
    style: Style

    @property
    def height(self) -> float:
        return self._heading_height + max(map(self._even_height, self.rows))

    @property
    def least_height(self) -> float:
        """Enough for a start that is worth making."""
        return self._heading_height + 4 * self.size * LEADING

    @property
    def breaks_words(self) -> bool:
        return splits_words(self.listings, self.rows)

    def pour(self, flow: Flow) -> None:
        """Fill the room that is left, and then further pages."""
        left, suffix = list(self.rows), ""
        while any(left):
            flow.need(min(self.least_height, self.height))
            height = min(flow.room.height - self._heading_height, max(map(self._even_height, left)))
            for index, box in enumerate(flow.room.columns(len(left), GAP)):
                if left[index]:
                    heading = self.listings[index].heading + suffix
                    left[index] = self._draw(flow.page, box, heading, left[index], height)
            flow.skip(flow.room.height if any(left) else self._heading_height + height)
            suffix = f" ({self.style.say('continued')})"

    @property
    def _heading_size(self) -> float:
        return self.size + 1

    @property
    def _heading_height(self) -> float:
        return self._heading_size * HEADING_SPACE

    def _draw(
        self, page: Page, box: Box, heading: str, rows: list[Row], height: float
    ) -> list[Row]:
        height = min(height, self._even_height(rows))
        for column in draw_heading(page, box, heading, self._heading_size).columns(
            self.spread, GAP
        ):
            count = self._fitting(rows, height)
            for index, row in enumerate(rows[:count]):
                column = column.below(row.space_above if index else 0)
                column = draw_row(page, column, row, self.size, self.indent)
            rows = rows[count:]
        return rows

    def _fitting(self, rows: list[Row], height: float) -> int:
        """How many rows one column takes. It splits only an item that no column could hold."""
        used, whole = 0.0, 0
        for index, row in enumerate(rows):
            whole = index if row.may_start_column else whole
            used += self.size * LEADING + (row.space_above if index else 0)
            if used > height + 0.01:
                return whole or max(index, 1)
        return len(rows)

    def _even_height(self, rows: list[Row]) -> float:
        """The least height at which the rows fit their columns, with no item split."""
        items: list[float] = []
        for row in rows:
            if row.may_start_column or not items:
                items.append(0)
            items[-1] += self.size * LEADING + row.space_above
        height = max(fsum(items) / self.spread, *items, 0)
        while True:
            left = rows
            for _ in range(self.spread):
                left = left[self._fitting(left, height) :]
            if not left:
                return height
            height += max(self.size / 2, height / 100)


def settings(
    listings: Sequence[Listing], width: float, size: float, style: Style
) -> Iterator[Columns]:
    """The ways to set the listings at this size, from the fewest columns to the most."""
    face = style.face
    items = [item for listing in listings for item in listing.items]
    indent = indent_of(listings, size, style)
    widest = max(face.width(item.text, size, bold=item.is_heading) for item in items)
    for spread in range(1, 7):
        count = spread * len(listings)
        measure = (width - GAP * (count - 1)) / count - indent
        if spread > 1 and measure < min(widest, _WIDE_ENOUGH * size):
            return
        rows = [list(rows_of(listing, measure, size, style)) for listing in listings]
        yield Columns(listings, rows, spread, size, indent, style)


def rows_of(listing: Listing, measure: float, size: float, style: Style) -> Iterator[Row]:
    in_bank = any(item.is_heading for item in listing.items)
    for item in listing.items:
        gap = 2 * _ITEM_SPACE * item.is_heading if in_bank else _ITEM_SPACE
        first, *rest = style.face.wrap(item.text, measure, size, bold=item.is_heading)
        yield Row(item.label, first, item.is_heading, gap * size, not item.follows_on)
        yield from (Row("", line, item.is_heading, 0, False) for line in rest)


def indent_of(listings: Sequence[Listing], size: float, style: Style) -> float:
    labels = (item.label for listing in listings for item in listing.items)
    widest = max(style.face.width(label, size, bold=True) for label in labels)
    return widest + size / 2 if widest else 0


def splits_words(listings: Sequence[Listing], rows: Sequence[Sequence[Row]]) -> bool:
    words = sum(len(item.text.split()) for listing in listings for item in listing.items)
    return words < sum(len(row.text.split()) for each in rows for row in each)


def draw_heading(page: Page, box: Box, heading: str, size: float) -> Box:
    page.text(
        box.left, box.top, heading, page.face.shrink(heading, box.width, size, bold=True), bold=True
    )
    page.rule(box.left, box.right, box.top + size * 1.1)
    return box.below(size * HEADING_SPACE)


def draw_row(page: Page, box: Box, row: Row, size: float, indent: float) -> Box:
    page.text(box.left + indent - size / 2, box.top, row.label, size, bold=True, align="right")
    page.text(box.left + indent, box.top, row.text, size, bold=row.bold)
    return box.below(size * LEADING)
