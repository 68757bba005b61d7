"""Content that runs from page to page."""

from collections.abc import Callable

from puzzlegen.errors import PuzzlegenError
from puzzlegen.printing.blocks import Block
from puzzlegen.printing.page import Box, Page
from puzzlegen.printing.typeface import Typeface
from puzzlegen.text import quoted

_LONG_TEXT = 80  # characters


def too_small(about: str = "") -> PuzzlegenError:
    if len(about) > _LONG_TEXT:
        return PuzzlegenError(
            f"the page is too small for {quoted(about)}. Shorten it, or choose a larger page."
        )
    return PuzzlegenError(
        "the page is too small for this puzzle. Choose a larger page, or smaller print."
    )


class Flow:
    """The pages so far, and the room that is left on the last one."""

    def __init__(self, face: Typeface, frame: Box) -> None:
        self.face, self.frame = face, frame
        self.pages: list[Page] = []
        self.room = frame._replace(height=0)
        self.next_room = frame  # what a further page will have, under any running head
        self.on_new_page: Callable[[], None] = lambda: None

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def new_page(self) -> None:
        self.pages.append(Page(self.face, len(self.pages) + 1))
        self.room = self.frame
        self.on_new_page()

    def skip(self, height: float) -> None:
        self.room = self.room.below(height)

    def need(self, height: float, about: str = "") -> None:
        """Turn the page unless this much room is left."""
        if height > self.room.height + 0.01:
            self.new_page()
            if height > self.room.height + 0.01:
                raise too_small(about)

    def paragraph(self, text: str, size: float, *, bold: bool = False) -> None:
        for line in self.face.wrap(text, self.frame.width, size, bold=bold):
            self.need(size)
            self.room = self.page.lines(self.room, [line], size, bold=bold)

    def place(self, block: Block, space_after: float = 0) -> None:
        self.need(block.height, block.about)
        block.draw(self.page, self.room.left, self.room.top)
        self.skip(block.height + space_after)
