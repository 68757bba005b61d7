"""The list in columns: words with a box to tick, or numbered clues with a line to write on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, pairwise
from math import fsum
from typing import NamedTuple

from puzzlegen.printing.figures import rounded
from puzzlegen.printing.page import LEADING, Box, Page
from puzzlegen.printing.style import Style
from puzzlegen.wordsearch.clues import Prompt
from puzzlegen.wordsearch.pages.grid import THINNEST

_HANDWRITTEN_LETTER = 10  # points

# In type sizes.
_LEAST_GAP, _MOST_GAP = 1.1, 5  # between columns
_TICK, _AFTER_LABEL = 0.76, 0.5
_NARROWEST_TEXT = 13  # for a column whose items wrap


class Setting(NamedTuple):
    """`spacing` is the room between items, in type sizes."""

    columns: int
    size: float
    spacing: float


class _Item(NamedTuple):
    label: str
    lines: list[str]
    width: float
    blank: float  # the length of its line to write on, if it has one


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
        if self.natural_width <= self.width:
            return True
        face, size = self.style.face, self.setting.size
        words = (word for prompt in self.prompts for word in prompt.text.split())
        is_wide = self._measure >= _NARROWEST_TEXT * size
        return is_wide and all(face.width(word, size) <= self._measure for word in words)

    @cached_property
    def natural_width(self) -> float:
        """At which nothing wraps. Each column is only as wide as it needs to be."""
        gap = _LEAST_GAP * self.setting.size
        return fsum(self._column_width(items) + gap for items in self._unwrapped) - gap

    def draw(self, page: Page, box: Box) -> None:
        """Spread over the box's width, but never so far that the columns drift apart."""
        size, widths = self.setting.size, list(map(self._column_width, self._columns))
        gaps = max(1, len(widths) - 1)
        if len(widths) * max(widths, default=0) + gaps * _LEAST_GAP * size <= self.width:
            widths = [max(widths) for _ in widths]  # even columns, where there is room for them
        gap = min((self.width - fsum(widths)) / gaps, _MOST_GAP * size)
        left = box.centre[0] - (fsum(widths) + gap * (len(widths) - 1)) / 2
        for items, width in zip(self._columns, widths, strict=True):
            room = Box(left, box.top, width, box.height)
            blanks_start = self._indent + max(x.width * bool(x.blank) for x in items) + size / 2
            for item in items:
                self._draw_item(page, room, item, left + blanks_start)
                room = room.below(self._height([item]) + self.setting.spacing * size)
            left += width + gap

    def _draw_item(self, page: Page, box: Box, item: _Item, blank_starts: float) -> None:
        size, left = self.setting.size, box.left + self._indent
        if item.label:
            x = left - _AFTER_LABEL * size
            page.text(x, box.top, item.label, size, bold=True, align="right")
        elif not self.is_key:
            tick = Box(box.left, box.top - 0.015 * size, _TICK * size, _TICK * size)
            page.draw(rounded(tick, size / 8, THINNEST))
        page.lines(box._replace(left=left), item.lines, size)
        if item.blank and blank_starts < box.right - size:
            page.rule(blank_starts, box.right, box.top + 0.9 * size, THINNEST)

    @cached_property
    def _unwrapped(self) -> list[list[_Item]]:
        items = [self._item(prompt, [prompt.text]) for prompt in self.prompts]
        rows, longer = divmod(len(items), self.setting.columns)
        ends = (rows * n + min(n, longer) for n in range(self.setting.columns + 1))
        return [items[start:end] for start, end in pairwise(ends) if start < end]

    @cached_property
    def _columns(self) -> list[list[_Item]]:
        """In order, and as even in height as they can be."""
        if self.natural_width <= self.width:
            return self._unwrapped
        items = [self._item(prompt, self._wrapped(prompt.text)) for prompt in self.prompts]
        fewest = sum(len(item.lines) for item in items) // self.setting.columns
        splits = (list(_split(items, lines)) for lines in count(fewest))
        return next(split for split in splits if len(split) <= self.setting.columns)

    def _item(self, prompt: Prompt, lines: list[str]) -> _Item:
        size = self.setting.size
        letters = 0 if self.is_key else len(prompt.entry.scramble)
        width = max(self.style.face.width(line, size) for line in lines)
        return _Item(prompt.label, lines, width, letters * max(_HANDWRITTEN_LETTER, 0.75 * size))

    def _wrapped(self, text: str) -> list[str]:
        """A clue's (3,5) is not left on a line of its own."""
        face, size = self.style.face, self.setting.size
        lines = face.wrap(text, self._measure, size)
        is_stranded = len(lines) > 1 and lines[-1].startswith("(") and " " not in lines[-1]
        return face.wrap_evenly(text, self._measure, size) if is_stranded else lines

    def _height(self, items: list[_Item]) -> float:
        lines = sum(len(item.lines) for item in items)
        return (lines * LEADING + (len(items) - 1) * self.setting.spacing) * self.setting.size

    def _column_width(self, items: list[_Item]) -> float:
        with_blank = max(x.width * bool(x.blank) for x in items) + max(x.blank for x in items)
        return self._indent + max(with_blank, *(item.width for item in items))

    @cached_property
    def _indent(self) -> float:
        face, size = self.style.face, self.setting.size
        if not self.prompts or not (label := self.prompts[-1].label):
            return 0 if self.is_key else (_TICK + _AFTER_LABEL) * size
        return face.width(label, size, bold=True) + _AFTER_LABEL * size

    @cached_property
    def _measure(self) -> float:
        """For text that wraps."""
        columns, size, _ = self.setting
        return max(size, (self.width - (columns - 1) * _LEAST_GAP * size) / columns - self._indent)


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
