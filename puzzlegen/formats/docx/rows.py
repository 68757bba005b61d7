"""Numbered rows, as a table with a column for each of their parts."""

from itertools import groupby, zip_longest
from math import fsum
from string import ascii_uppercase

from puzzlegen.batches import batched
from puzzlegen.formats.docx import squares
from puzzlegen.formats.docx.markup import Cell, paragraph, ruled, run, table
from puzzlegen.formats.docx.writer import Writer
from puzzlegen.view import Choice, Item, Line, Place, Row, Rows, Strip, Text, Tick

_MARK_WIDTH = 36
_MOST_ACROSS, _FEWEST_DOWN = 4, 3


def listing(part: Rows, writer: Writer) -> str:
    first = part.rows[0]
    is_lean = part.fold and first.clue  # the meanings need the optional lines' room
    slots = [
        place
        for place, item in enumerate(first.parts)
        if not isinstance(item, Place) and not (is_lean and getattr(item, "is_optional", False))
    ]
    return _Table(part, slots, writer).written() if slots else ""


class _Table:
    """`slots` are the places of the parts that are shown. A label and a picture come before."""

    def __init__(self, part: Rows, slots: list[int], writer: Writer) -> None:
        self._part, self._slots, self._writer = part, slots, writer
        rows, size = part.rows, writer.size.text
        self._is_to_write_in = any(isinstance(x, Strip | Line | Choice) for x in rows[0].parts)
        label = max((row.label for row in rows), key=len)
        self._label = min(_need(Text(label), writer), writer.width / 3) if label else 0
        self._picture = size * 3.2 if any(row.picture for row in rows) else 0
        self._mark = _MARK_WIDTH if part.look == "marked" else 0
        needs = [max(_need(row.parts[slot], writer) for row in rows) for slot in slots]
        clue = min(max(_need(Text(row.clue), writer) for row in rows), size * 18)
        needs[0] = max(needs[0], clue)
        self._across = self._most_across(fsum(needs))
        self._widths = self._shared_out(needs)

    def written(self) -> str:
        part, writer, size = self._part, self._writer, self._writer.size
        columns = batched(part.rows, -(-len(part.rows) // self._across))
        lines = [
            [cell for row in line if row for cell in self._cells(row)]
            for line in zip_longest(*columns)
        ]
        before = list(filter(None, [self._label, self._picture]))
        if part.heads:
            lines.insert(0, [*[Cell()] * len(before), *self._heads()])
        widths = [*before, *self._widths, *filter(None, [self._mark])] * self._across
        title, height = part.heading, size.side * 1.35
        if part.look == "slip":
            name = writer.style.label("name", "_" * 20)
            title, height = f"✂ {title}      {name}      ____ / {len(part.rows)}", size.side * 1.1
        height = height if self._is_to_write_in else size.text * 1.4
        return writer.heading(title) + table(lines, widths, height, padding=2, align="left")

    def _most_across(self, need: float) -> int:
        part = self._part
        is_wide = any(isinstance(x, Strip | Choice) for x in part.rows[0].parts)
        if part.heads or (is_wide and part.look not in ("centred", "slip")):
            return 1
        fitting = int(self._writer.width // (self._label + self._picture + need))
        return max(1, min(fitting, len(part.rows) // _FEWEST_DOWN, _MOST_ACROSS))

    def _shared_out(self, needs: list[float]) -> list[float]:
        """Boxes keep their width, and the rest stretch or shrink to fill the row."""
        room = self._writer.width / self._across - (self._label + self._picture) - self._mark
        rigid = {
            slot: need
            for slot, need in zip(self._slots, needs, strict=True)
            if isinstance(self._part.rows[0].parts[slot], Strip | Tick) and need < room * 0.72
        }
        taken = fsum(rigid.values())
        scale = (room - taken) / (fsum(needs) - taken or 1)
        return [rigid.get(slot, x * scale) for slot, x in zip(self._slots, needs, strict=True)]

    def _heads(self) -> list[Cell]:
        return [
            Cell(self._writer.text(self._part.heads[slot] * (width > 30), scale=0.8, bold=True))
            for slot, width in zip(self._slots, self._widths, strict=True)
        ]

    def _cells(self, row: Row) -> list[Cell]:
        writer = self._writer
        cells = [
            _item(row.parts[slot], writer.within(width - 4))
            for slot, width in zip(self._slots, self._widths, strict=True)
        ]
        if row.clue:
            cells[0] = Cell(cells[0].content + writer.text(row.clue, scale=0.9, grey=True))
        if self._picture:
            cells.insert(0, Cell(paragraph(writer.picture(row.picture))))
        if self._label:
            cells.insert(0, Cell(writer.text(row.label, "right", bold=True)))
        if not (self._is_to_write_in or self._picture):  # a number stands by its clue's first line
            cells = [cell._replace(is_middle=False) for cell in cells]
        return [*cells, Cell(writer.text("__ /1", grey=True))] if self._mark else cells


def _item(item: Item, writer: Writer) -> Cell:
    size, width = writer.size.text, writer.width
    match item:
        case Text(words, role, marked):
            size *= 1.2 if role == "word" else 1
            stretches = groupby(enumerate(words), lambda each: each[0] in marked)
            runs = (run("".join(x for _, x in own), size, bold=bold) for bold, own in stretches)
            return Cell(paragraph("".join(runs)))
        case Strip():
            return Cell(paragraph(after=2) + squares.strip(item, writer))
        case Line():
            return Cell(ruled(run(item.start, size * 1.2, grey=True), width - 6))
        case Choice(options):
            cells = [Cell(writer.text(x)) for x in map("{}) {}".format, ascii_uppercase, options)]
            across = 2 if max(map(len, options)) < 16 else 1
            widths = [width / across] * across
            return Cell(paragraph(after=3) + table(batched(cells, across), widths))
    return Cell(writer.text("☐" if isinstance(item, Tick) else ""))


def _need(item: Item, writer: Writer) -> float:
    """Its natural width."""
    size = writer.size
    match item:
        case Text(words):
            return writer.style.face.width(words, size.text * 1.2) + 8
        case Strip():
            return fsum(squares.widths(item.squares, size.side)) + 8
        case Line():
            return max(item.letters or len(item.answer), 8) * size.text * 0.75
    return size.text * (22 if isinstance(item, Choice) else 2)
