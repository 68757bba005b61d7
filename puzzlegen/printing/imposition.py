"""Several small sheets on one page, with lines to cut them apart."""

from dataclasses import dataclass

from puzzlegen.printing.blocks import GREY, rule
from puzzlegen.printing.page import Box, Page, Point

_MARGIN, _FOOT = 24, 12  # round each part of the page; and under its puzzle, for its code
_DASHES = 5.0, 4.0


@dataclass
class Divided:
    """A page in halves or quarters. `corner` is where its text area starts on the paper."""

    page: Page
    paper: tuple[float, float]
    corner: Point
    parts: int
    used: int = 0

    def add(self, small: Page) -> None:
        width, height = _part_of(self.paper, self.parts)
        column, row = divmod(self.used, 2)[::-1] if self.parts == 4 else (0, self.used)
        left = self.corner[0] if self.parts == 2 else _MARGIN
        self.page.absorb(
            small, column * width + left - self.corner[0], row * height + _MARGIN - self.corner[1]
        )
        if not self.used:
            self._draw_cuts()
        self.used += 1

    def _draw_cuts(self) -> None:
        inside = Box(-self.corner[0], -self.corner[1], *self.paper).inset(_MARGIN)
        x, y = inside.centre
        if self.parts == 4:
            rule(self.page, (x, inside.top), (x, inside.bottom), GREY, _DASHES)
        left = inside.left if self.parts == 4 else 0
        rule(self.page, (left, y), (2 * x - left, y), GREY, _DASHES)


def frame_of_part(paper: tuple[float, float], parts: int, corner: Point, footer: float) -> Box:
    width, height = _part_of(paper, parts)
    return Box(
        0,
        0,
        width - 2 * (corner[0] if parts == 2 else _MARGIN),
        height - 2 * _MARGIN - _FOOT - footer,
    )


def _part_of(paper: tuple[float, float], parts: int) -> tuple[float, float]:
    return paper[0] / (parts // 2), paper[1] / 2
