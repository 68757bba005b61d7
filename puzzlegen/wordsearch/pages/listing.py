"""The list in columns: words with a box to tick, or numbered clues with a line to write on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import NamedTuple

from puzzlegen.printing.figures import rounded
from puzzlegen.printing.page import LEADING, Box, Page
from puzzlegen.printing.style import Style
from puzzlegen.wordsearch.clues import Prompt
from puzzlegen.wordsearch.pages.grid import THINNEST

# In type sizes.
_GAP = 1.2  # between columns
_TICK, _AFTER_LABEL = 0.76, 0.5
_BLANK_FOR_A_LETTER = 0.75
_NARROWEST_TEXT = 13  # for a column whose items wrap


class _Item(NamedTuple):
    label: str
    lines: list[str]
    has_blank: bool


class Setting(NamedTuple):
    """`spacing` is the room between items, in type sizes."""

    columns: int
    size: float
    spacing: float


@dataclass(frozen=True)
class Listing:
    """With `is_key` there is nothing to tick or to write."""

    prompts: Sequence[Prompt]
    width: float
    setting: Setting
    style: Style
    is_key: bool = False

    @property
    def height(self) -> float:
        return max(map(self._height, self._columns), default=0)

    @property
    def is_neat(self) -> bool:
        """No word is broken, and a column is wide enough for whatever wraps in it."""
        size = self.setting.size
        if self._widest <= self._measure:
            return True
        words = (word for prompt in self.prompts for word in prompt.text.split())
        is_whole = all(self.style.face.width(word, size) <= self._measure for word in words)
        return is_whole and self._measure >= _NARROWEST_TEXT * size

    @property
    def natural_width(self) -> float:
        """At which nothing wraps."""
        columns, size, _ = self.setting
        return columns * (self._indent + self._widest + 0.01) + (columns - 1) * _GAP * size

    def draw(self, page: Page, box: Box) -> None:
        """Spread over the box's width, but never so far that the columns drift apart."""
        size, columns = self.setting.size, self._columns
        width = self._indent + min(self._widest, self._measure)
        gap = min((self.width - width * len(columns)) / max(1, len(columns) - 1), 5 * size)
        left = box.centre[0] - (len(columns) * (width + gap) - gap) / 2
        for number, items in enumerate(columns):
            room = Box(left + number * (width + gap), box.top, width, box.height)
            for item in items:
                self._draw_item(page, room, item)
                room = room.below(self._height([item]) + self.setting.spacing * size)

    def _draw_item(self, page: Page, box: Box, item: _Item) -> None:
        size, left = self.setting.size, box.left + self._indent
        if item.label:
            page.text(
                left - _AFTER_LABEL * size, box.top, item.label, size, bold=True, align="right"
            )
        elif not self.is_key:
            tick = Box(box.left, box.top - 0.015 * size, _TICK * size, _TICK * size)
            page.draw(rounded(tick, size / 8, THINNEST))
        page.lines(box._replace(left=left), item.lines, size)
        if item.has_blank:
            start = left + page.face.width(item.lines[-1], size) + size / 2
            y = box.top + (len(item.lines) - 1) * LEADING * size + 0.9 * size
            start = max(start, left + self._widest_scramble + size / 2)
            if start < box.right - 2 * size:
                page.rule(start, box.right, y, THINNEST)

    @cached_property
    def _columns(self) -> list[list[_Item]]:
        """In order, and as even in height as they can be."""
        items = [_Item(x.label, self._wrapped(x.text), self._has_blank(x)) for x in self.prompts]
        fewest = sum(len(item.lines) for item in items) // self.setting.columns
        splits = (list(_split(items, lines)) for lines in count(fewest))
        return next(split for split in splits if len(split) <= self.setting.columns)

    def _wrapped(self, text: str) -> list[str]:
        """A clue's (3,5) is not left on a line of its own."""
        face, size = self.style.face, self.setting.size
        lines = face.wrap(text, self._measure, size)
        is_stranded = len(lines) > 1 and lines[-1].startswith("(") and " " not in lines[-1]
        return face.wrap_evenly(text, self._measure, size) if is_stranded else lines

    def _height(self, items: list[_Item]) -> float:
        lines = sum(len(item.lines) for item in items)
        return (lines * LEADING + (len(items) - 1) * self.setting.spacing) * self.setting.size

    def _has_blank(self, prompt: Prompt) -> bool:
        return bool(prompt.entry.scramble) and not self.is_key

    @cached_property
    def _indent(self) -> float:
        face, size = self.style.face, self.setting.size
        if not self.prompts or not (label := self.prompts[-1].label):
            return 0 if self.is_key else (_TICK + _AFTER_LABEL) * size
        return face.width(label, size, bold=True) + _AFTER_LABEL * size

    @cached_property
    def _measure(self) -> float:
        columns, size, _ = self.setting
        return max(size, (self.width - (columns - 1) * _GAP * size) / columns - self._indent)

    @cached_property
    def _widest_scramble(self) -> float:
        texts = (prompt.text for prompt in self.prompts if self._has_blank(prompt))
        return max((self.style.face.width(text, self.setting.size) for text in texts), default=0)

    @cached_property
    def _widest(self) -> float:
        size = self.setting.size
        blanks = [len(x.entry.answer) for x in self.prompts if self._has_blank(x)]
        with_blank = self._widest_scramble + size * _BLANK_FOR_A_LETTER * max(blanks, default=0)
        return max([with_blank, *(self.style.face.width(x.text, size) for x in self.prompts)])


def _split(items: list[_Item], most_lines: int) -> Iterator[list[_Item]]:
    column: list[_Item] = []
    lines = 0
    for item in items:
        if column and lines + len(item.lines) > most_lines:
            yield column
            column, lines = [], 0
        column.append(item)
        lines += len(item.lines)
    if column:
        yield column
