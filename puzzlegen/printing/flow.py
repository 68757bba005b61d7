"""Content that runs from page to page."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from puzzlegen.batches import batched
from puzzlegen.errors import PuzzlegenError
from puzzlegen.printing.page import LEADING, Box, Page
from puzzlegen.printing.typeface import Typeface

TOO_SMALL = "the page is too small for this puzzle. Choose a larger page, or smaller print."


class Tile(NamedTuple):
    """Something that is never split between pages."""

    height: float
    draw: Callable[[Page, Box], object]


class Flow:
    """The pages so far, and the room that is left on the last one."""

    def __init__(self, face: Typeface, frame: Box) -> None:
        self.face, self.frame = face, frame
        self.pages: list[Page] = []
        self.room = frame._replace(height=0)
        self.next_room = frame  # what a further page will have, under any running head
        self.ordinary_room: Box | None = None  # in large print, what a puzzle would otherwise have
        self.on_new_page: Callable[[], None] = lambda: None

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def new_page(self) -> None:
        self.pages.append(Page(self.face, len(self.pages) + 1))
        self.room = self.frame
        self.on_new_page()

    def rehearsal(self, height: float) -> "Flow":
        """A flow to try something out in, with this much room left on its one page."""
        trial = Flow(self.face, self.frame)
        trial.new_page()
        trial.skip(self.frame.height - height)
        return trial

    def skip(self, height: float) -> None:
        self.room = self.room.below(height)

    def need(self, height: float) -> None:
        """Turn the page unless this much room is left."""
        if height > self.room.height + 0.01:
            self.new_page()
            if height > self.room.height + 0.01:
                raise PuzzlegenError(TOO_SMALL)

    def paragraph(self, text: str, size: float, *, bold: bool = False) -> None:
        for line in self.face.wrap(text, self.frame.width, size, bold=bold):
            self.need(size)
            self.room = self.page.lines(self.room, [line], size, bold=bold)

    def place(self, tile: Tile, space_after: float) -> None:
        self.tiles([tile], columns=1, gap=0, row_gap=space_after)

    def tiles(self, tiles: Sequence[Tile], columns: int, gap: float, row_gap: float) -> list[Page]:
        """Set the tiles in rows, and return the page that each one is on."""
        pages = []
        for row in batched(tiles, columns):
            height = max(tile.height for tile in row)
            self.need(height)
            boxes = self.room._replace(height=height).columns(columns, gap)
            for tile, box in zip(row, boxes, strict=False):
                tile.draw(self.page, box)
                pages.append(self.page)
            self.skip(height + row_gap)
        return pages

    def word_columns(self, words: Sequence[str], size: float) -> None:
        """Words in order down each column, with as many columns as the longest word allows."""
        words = [line for word in words for line in self.face.wrap(word, self.frame.width, size)]
        widest = max(self.face.width(word, size) for word in words)
        columns = max(1, int((self.frame.width + size) // (widest + size)))
        while words:
            self.need(size * LEADING)
            rows = min(-(-len(words) // columns), max(1, int(self.room.height // (size * LEADING))))
            for box, column in zip(
                self.room.columns(columns, size), batched(words, rows), strict=False
            ):
                self.page.lines(box, list(column), size)
            self.skip(rows * size * LEADING)
            words = words[rows * columns :]
