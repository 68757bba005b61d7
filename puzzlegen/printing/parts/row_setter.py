"""Setting the rows of one list in one way, with their parts lined up as in a table."""

import textwrap
from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from functools import partial
from math import fsum, inf
from typing import Literal, NamedTuple

from puzzlegen.printing.blocks import (
    DARK,
    GREY,
    NOTHING,
    Block,
    Size,
    across,
    beside,
    marked_text,
    picture,
    rule,
    stack,
    text,
)
from puzzlegen.printing.page import Box, Page
from puzzlegen.printing.parts import strips
from puzzlegen.printing.style import Style
from puzzlegen.view import Choice, Item, Line, Place, Row, Rows, Strip, Text, Tick

_CLUE = -1  # among the places of a row's parts
_LARGEST_USUAL_BOX = 34  # larger ones must not cost a row anything

_NARROWEST_PROSE, _NARROWEST_CLUE = 11, 16  # in type sizes
_WEEKS_LIST = 25  # words
_FEWEST_ROWS = 3  # in a column
_MOST_BOXES_UNBROKEN = 22  # only a longer phrase is split to leave room for larger boxes
_LONGEST_UNSPLIT = 400  # characters: longer prose may run on to the next column


class Way(NamedTuple):
    """A "tucked" clue is under the first part only. A lean row has no optional parts."""

    columns: int
    clue: Literal["under", "tucked", "beside", "none"]
    is_lean: bool = True
    is_stacked: bool = False


LAST_RESORT = Way(1, "under", is_stacked=True)


class RowSetter:
    def __init__(self, part: Rows, way: Way, size: Size, width: float, style: Style) -> None:
        self._part, self._way, self._size, self._style = part, way, size, style
        first = part.rows[0].parts
        self._slots = [
            place
            for place, item in enumerate(first)
            if not isinstance(item, Place) and not (way.is_lean and _is_optional(item))
        ]
        self._is_short = len(self._slots) < sum(not isinstance(item, Place) for item in first)
        if way.clue == "beside":  # a meaning is on the side of the fold that gets covered
            self._slots.insert(len(self._slots) if part.fold is None else 1, _CLUE)
        self.is_to_write_in = any(isinstance(item, Strip | Line | Choice) for item in first)
        self._has_clues = any(row.clue for row in part.rows)
        self._gap = size.side * 0.55 if self.is_to_write_in else size.text * 0.55
        labels = max(style.face.width(row.label, size.text, bold=True) for row in part.rows)
        self._label = min(labels, width / 3)
        self._picture = size.text * 2.8 * any(row.picture for row in part.rows)
        taken = (x + size.text * 0.6 for x in (self._label, self._picture) if x)
        self._indent = fsum(taken)
        self._mark = text("__ /1" * (part.look == "marked"), style.small_size, style, ink=DARK)
        self._marks_at = width - self._mark.width
        self._width = self._marks_at - self._indent - size.text * bool(self._mark.width)
        self._widths: list[float] = []
        self._is_tucked_in_line = way.clue == "tucked" and bool(part.heads)

    def suits(self) -> bool:
        way, rows = self._way, self._part.rows
        if way == LAST_RESORT:
            return True
        if way.clue == "none":  # a word that is there to be copied can do without its meaning
            is_squeezed = self._size.text <= max(10, self._style.least_letter)
            return self._part.fold is not None and is_squeezed and len(rows) <= _WEEKS_LIST
        is_tall = self._size.side > _LARGEST_USUAL_BOX and not self._style.large_print
        is_plain = way.is_lean and not self._is_short  # and so the same as an earlier way
        return not (
            way.columns > -(-len(rows) // _FEWEST_ROWS)
            or (way.clue != "under" and not self._has_clues)
            or (way.clue == "tucked" and len(self._slots) < 2)
            or (way.clue != "beside" and way.columns == 1 and is_plain)
            or (way.is_stacked and (len(self._slots) < 2 or self._part.heads))
            or (way.columns > 1 and self._part.fold is not None)
            or (way.clue == "under" and self._has_clues and self._part.fold is not None)
            or (way.columns > {"ruled": 2, "marked": 1}.get(self._part.look, inf))
            or (is_tall and (self._is_short or way.is_stacked))
            or (
                self._has_clues
                and not self.is_to_write_in
                and way.clue == "under"
                and way.columns == 1
            )
        )

    def blocks(self) -> list[Block]:
        """None at all if the width won't do."""
        if not (self._way.is_stacked or self._share_out()):
            return []
        blocks, unpictured = [], self._unpictured()
        for each in (piece for row in self._part.rows for piece in _in_pieces(row)):
            block = (self if each.picture else unpictured)._row(each)
            if block.is_broken and self._way != LAST_RESORT:
                return []
            marked = self._mark.width
            blocks.append(across((0, block), (self._marks_at, self._mark)) if marked else block)
        return blocks

    def _unpictured(self) -> "RowSetter":
        """Where a picture is a clue like any other, words start where the pictures do."""
        if not self._picture or self.is_to_write_in or len(self._slots) > 1:
            return self
        plain, room = copy(self), self._picture + self._size.text * 0.6
        plain._picture, plain._indent, plain._width = 0, self._indent - room, self._width + room
        plain._widths = [width + room for width in self._widths]
        return plain

    def head(self) -> Block:
        if self._way.is_stacked or not any(map(self._head_of, self._slots)):
            return NOTHING
        heads = map(self._head_of, self._slots)
        line = across(*zip(self._lefts(self._indent), heads, strict=False))
        return line._replace(height=line.height + 3) if self._way.columns == 1 else NOTHING

    def fold(self) -> "partial[None] | None":
        if self._part.fold is None or self._way.is_stacked:
            return None
        left = self._lefts(self._indent)[self._slots.index(self._part.fold)]
        return partial(_fold, left - self._gap / 2)

    def _head_of(self, slot: int) -> Block:
        words = self._part.heads[slot] if self._part.heads and slot != _CLUE else ""
        return text(words, self._style.small_size, self._style, bold=True, ink=DARK)

    def _lefts(self, start: float) -> list[float]:
        return [
            start + fsum(self._widths[:n]) + n * self._gap for n in range(len(self._widths) + 1)
        ]

    def _share_out(self) -> bool:
        """Each part gets what it needs. Prose then gets what it wants, and lines the rest."""
        rows, size = self._part.rows, self._size
        longest = max(self._style.face.width(row.clue, size.text) for row in rows)
        clue = min(longest, _NARROWEST_CLUE * size.text), longest
        spans: list[tuple[float, float]] = []
        for slot in self._slots:
            own = [clue] if slot == _CLUE else [self._span(row.parts[slot]) for row in rows]
            own += [clue] * (self._is_tucked_in_line and not spans)
            least, most = map(max, zip(*own, (self._head_of(slot).width,) * 2, strict=True))
            spans.append((least, most))
        spare = self._width - fsum(least for least, _ in spans) - self._gap * (len(spans) - 1)
        if spare < 0 or (self._width < clue[0] and self._way.columns > 1):
            return False
        self._widths = [least for least, _ in spans]
        for place, (least, most) in enumerate(spans):
            extra = min(most - least, spare)
            self._widths[place], spare = least + extra, spare - extra
        lines = [
            n
            for n, slot in enumerate(self._slots)
            if slot != _CLUE and isinstance(rows[0].parts[slot], Line)
        ]
        for place in lines if self._part.look != "centred" else ():
            self._widths[place] += spare / len(lines)
        return True

    def _span(self, item: Item) -> tuple[float, float]:
        """The least width, and the width at which nothing wraps."""
        most = self._item(item, inf).width
        if isinstance(item, Text) and item.role == "body":
            return min(most, _NARROWEST_PROSE * self._size.text), most
        if isinstance(item, Strip) and len(item.squares) > _MOST_BOXES_UNBROKEN:
            return min(most, self._width / 2), most
        if isinstance(item, Choice):
            return (strips.choice(item, self._size, inf, self._style, most_columns=2).width,) * 2
        return most, most

    def _item(self, item: Item, width: float) -> Block:
        size, style = self._size, self._style
        match item:
            case Text(words, role, marked):
                type_size = max(size.text, size.side * 0.56) if role == "word" else size.text
                line = marked_text(words, marked, type_size, style) if marked else None
                return (
                    line
                    if line and line.width <= width + 0.01
                    else text(words, type_size, style, width)
                )
            case Strip():
                return strips.strip(item, size.side, width, style)
            case Line():
                return strips.line(item, size, width, style)
            case Choice():
                return strips.choice(item, size, width, style)
            case Tick():
                side = min(size.side * 0.6, 18) if self.is_to_write_in else size.text * 0.8
                return stack(strips.box(side), gap=0)._replace(height=max(side, size.text * 0.9))
        return NOTHING

    def _clue(self, row: Row, width: float) -> Block:
        return text(row.clue, self._size.text, self._style, width, ink=DARK)

    def _row(self, row: Row) -> Block:
        size = self._size
        is_prose = not (self.is_to_write_in or self._picture)
        number = text(row.label, size.text, self._style, self._label, bold=True)
        label = self._label - number.width, number
        lines = self._stacked(row) if self._way.is_stacked else self._inline(row)
        if self._picture or self._way.clue == "tucked":
            drawn = picture(row.picture, self._picture) if row.picture else NOTHING
            left = self._indent - self._picture - size.text * 0.6
            return across(label, (left, drawn), (self._indent, stack(*lines, gap=size.text / 5)))
        first = across(label, (self._indent, lines[0]), is_topped=is_prose)
        return stack(first, *(across((self._indent, x)) for x in lines[1:]), gap=size.text / 5)

    def _inline(self, row: Row) -> list[Block]:
        blocks = [
            self._clue(row, width) if slot == _CLUE else self._item(row.parts[slot], width)
            for slot, width in zip(self._slots, self._widths, strict=True)
        ]
        if self._is_tucked_in_line:
            blocks[0] = stack(blocks[0], self._clue(row, self._widths[0]), gap=self._size.text / 5)
        elif self._way.clue == "tucked":
            return [self._tucked(row, blocks)]
        is_topped = not (self.is_to_write_in or self._picture)
        line = across(*zip(self._lefts(0), blocks, strict=False), is_topped=is_topped)
        return [line, self._clue(row, self._width)] if self._way.clue == "under" else [line]

    def _tucked(self, row: Row, blocks: list[Block]) -> Block:
        """The rest stand in a column if the clues are short, or else at the right margin."""
        rest = beside(*blocks[1:], gap=self._gap)
        longest = max(self._style.face.width(x.clue, self._size.text) for x in self._part.rows)
        left = max(longest, self._widths[0]) + self._gap
        if left + fsum(self._widths[1:]) > self._width:
            left = self._width - rest.width
        first = stack(blocks[0], self._clue(row, left - self._gap), gap=self._size.text / 5)
        is_narrow = bool(row.clue) and left < _NARROWEST_CLUE * self._size.text
        return across((0, first), (left, rest))._replace(is_broken=is_narrow or first.is_broken)

    def _stacked(self, row: Row) -> list[Block]:
        """The first part over the clue, and the others under that: on one line if they fit."""
        width, gap, items = self._width, self._gap, [row.parts[slot] for slot in self._slots]
        natural = [self._item(item, inf).width for item in items[1:]]
        spare, lines = (
            width - fsum(natural) - gap * len(natural[1:]),
            sum(isinstance(x, Line | Choice) for x in items[1:]),
        )
        if spare >= 0:
            widths = (
                x + (isinstance(y, Line | Choice) and spare / lines)
                for x, y in zip(natural, items[1:], strict=True)
            )
            rest = [beside(*map(self._item, items[1:], widths), gap=gap)]
        else:
            rest = [self._item(item, width) for item in items[1:] if not isinstance(item, Tick)]
        first = self._item(items[0], width) if items else NOTHING
        if items and isinstance(items[0], Tick):
            return [
                beside(
                    first, self._item(items[1], width - first.width - gap), gap=gap, is_topped=True
                )
            ]
        return [first, self._clue(row, width), *rest]


def _is_optional(item: Item) -> bool:
    return isinstance(item, Line) and item.is_optional


def _in_pieces(row: Row) -> Iterator[Row]:
    """A row whose clue is an essay is several, so that it can turn the page."""
    is_in_prompt = len(row.prompt) > _LONGEST_UNSPLIT
    if not is_in_prompt and len(row.clue) <= _LONGEST_UNSPLIT:
        yield row
        return
    pieces = textwrap.wrap(row.prompt if is_in_prompt else row.clue, _LONGEST_UNSPLIT // 2)
    for number, piece in enumerate(pieces):
        parts = tuple(
            Text(piece) if is_in_prompt and isinstance(x, Text) else Text("") if number else x
            for x in row.parts
        )
        clue = row.clue * (not number) if is_in_prompt else piece
        yield Row("", parts, clue=clue) if number else replace(row, parts=parts, clue=clue)


def _fold(left: float, page: Page, box: Box) -> None:
    dash = box.height / round(box.height / 7) / 2
    rule(page, (box.left + left, box.top), (box.left + left, box.bottom), GREY, (dash, dash))
