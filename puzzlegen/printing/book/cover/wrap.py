"""Where things go on a cover. Lengths are in points, from the top left of the whole sheet."""

from dataclasses import dataclass

from puzzlegen.printing.book.rules import Stock, spine_width
from puzzlegen.printing.page import Box
from puzzlegen.printing.paper import INCH

BLEED = 0.125 * INCH
SAFE_MARGIN = 0.25 * INCH  # from the trim to any text
FEWEST_PAGES_FOR_SPINE_TEXT = 80

_FOLD_SHIFT = 0.0625 * INCH
_BARCODE = 2 * INCH, 1.2 * INCH


@dataclass(frozen=True)
class Wrap:
    """`back`, `spine` and `front` are what is left after trimming."""

    trim: tuple[float, float]
    pages: int
    stock: Stock

    @property
    def size(self) -> tuple[float, float]:
        return self.front.right + BLEED, self.front.bottom + BLEED

    @property
    def back(self) -> Box:
        return Box(BLEED, BLEED, *self.trim)

    @property
    def spine(self) -> Box:
        return self.back._replace(left=self.back.right, width=spine_width(self.pages, self.stock))

    @property
    def front(self) -> Box:
        return self.back._replace(left=self.spine.right)

    @property
    def barcode(self) -> Box:
        (width, height), safe = _BARCODE, self.back.inset(SAFE_MARGIN)
        return Box(safe.right - width, safe.bottom - height, width, height)

    @property
    def spine_text(self) -> Box | None:
        if self.pages < FEWEST_PAGES_FOR_SPINE_TEXT:
            return None
        left, top, width, height = self.spine
        return Box(
            left + _FOLD_SHIFT, top + SAFE_MARGIN, width - 2 * _FOLD_SHIFT, height - 2 * SAFE_MARGIN
        )

    @property
    def whole_front(self) -> Box:
        """For an image that stands alone. It starts as near the fold as that can shift."""
        left = self.front.left + _FOLD_SHIFT
        return Box(left, 0, self.size[0] - left, self.size[1])

    @property
    def art(self) -> Box:
        """For an image. It bleeds off three edges, and stops short of the fold, which can shift."""
        left = self.front.left + SAFE_MARGIN
        return Box(left, 0, self.size[0] - left, self.size[1])
