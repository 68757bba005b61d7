"""Display type: as large as its room allows, and set closer than running text."""

from typing import NamedTuple, Self

from puzzlegen.printing.page import Align, Box, Ink, Page
from puzzlegen.printing.style import SMALLEST_TYPE, Style
from puzzlegen.printing.typeface import Typeface, Weight

_LEADING = 1.14
_COUNT_BY_LAST_DIGIT = "pl", "ru"


class Lettering(NamedTuple):
    lines: list[str]
    size: float
    bold: Weight
    ink: Ink

    @classmethod
    def of(
        cls,
        text: str,
        face: Typeface,
        room: tuple[float, float],
        size: float,
        bold: Weight,
        ink: Ink,
    ) -> Self:
        _, size = face.headline(text, *room, (size, SMALLEST_TYPE + 0.5))
        return cls(face.wrap_evenly(text, room[0], size, bold=bold), size, bold, ink)

    @property
    def height(self) -> float:
        return max((len(self.lines) - 1) * _LEADING + 0.9, 0) * self.size

    def draw(self, page: Page, box: Box, align: Align = "centre") -> Box:
        """Returns what is left of the box."""
        for index, line in enumerate(self.lines):
            row = box.below(index * _LEADING * self.size)
            page.lines(row, [line], self.size, bold=self.bold, align=align, ink=self.ink)
        return box.below(self.height)


def puzzles_noun(count: int, style: Style) -> str:
    """The form that follows this number: 21 задание, 22 задания, 25 заданий."""
    last = count % 10 if style.speaks in _COUNT_BY_LAST_DIGIT and count // 10 % 10 != 1 else 0
    if count == 1 or (last == 1 and style.speaks == "ru"):
        return style.say("one_puzzle")
    return style.say("few_puzzles" if 2 <= last <= 4 else "many_puzzles")
