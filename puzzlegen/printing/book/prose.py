"""The publisher's running text: paragraphs, and lists with bullets."""

import re
from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from puzzlegen.printing.flow import Flow
from puzzlegen.printing.page import BLACK, Box, Ink, Page
from puzzlegen.printing.typeface import Typeface

_BULLET = re.compile(r"[-*•] ")
_PARAGRAPH_END = re.compile(rf"\n\n+|\n(?={_BULLET.pattern})")
# In type sizes.
_LEADING, _AFTER_A_PARAGRAPH, _AFTER_AN_ITEM, _INDENT = 1.42, 0.75, 0.3, 1.1
_FEWEST_LINES = 8  # on the last page


class _Line(NamedTuple):
    text: str
    height: float
    indent: float
    has_bullet: bool


class Prose:
    """A blank line ends a paragraph, and a line that starts with "- " is an item of a list."""

    def __init__(self, text: str, face: Typeface, width: float, size: float) -> None:
        self._face, self.size = face, size
        self._lines = [
            line for each in _PARAGRAPH_END.split(text) for line in self._set(each, width)
        ]

    @property
    def height(self) -> float:
        return fsum(line.height for line in self._lines)

    @property
    def is_brief(self) -> bool:
        """Enough so to be centred."""
        return len(self._lines) <= 2 and not any(line.has_bullet for line in self._lines)

    def draw(self, page: Page, box: Box, ink: Ink = BLACK) -> Box:
        """Returns what is left of the box."""
        for line in self._lines:
            box = self._draw_line(page, box, line, ink)
        return box

    def pour(self, flow: Flow, followed_by: float = 0) -> None:
        """From page to page. The last few lines stay together, and with whatever follows them."""
        for index, line in enumerate(self._lines):
            if len(self._lines) - index == _FEWEST_LINES <= index:
                rest = fsum(each.height for each in self._lines[index:])
                flow.need(min(rest + followed_by, flow.frame.height))
            flow.need(self.size)
            flow.room = self._draw_line(flow.page, flow.room, line, BLACK)

    def _set(self, paragraph: str, width: float) -> Iterator[_Line]:
        is_item = bool(_BULLET.match(paragraph))
        indent = _INDENT * self.size * is_item
        lines = self._face.wrap(paragraph[2 * is_item :], width - indent, self.size)
        for number, text in enumerate(lines, 1):
            after = (_AFTER_AN_ITEM if is_item else _AFTER_A_PARAGRAPH) * (number == len(lines))
            yield _Line(text, (_LEADING + after) * self.size, indent, is_item and number == 1)

    def _draw_line(self, page: Page, box: Box, line: _Line, ink: Ink) -> Box:
        if line.has_bullet:
            page.text(box.left, box.top, "•", self.size, ink=ink)
        page.text(box.left + line.indent, box.top, line.text, self.size, ink=ink)
        return box.below(line.height)
