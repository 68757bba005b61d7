"""Grids and letter boxes, as tables."""

from collections.abc import Sequence
from itertools import groupby
from math import fsum

from puzzlegen.batches import batched
from puzzlegen.formats.docx.markup import ALL_ROUND, Align, Cell, paragraph, run, table
from puzzlegen.formats.docx.writer import TINT, Writer
from puzzlegen.formats.text import places_in
from puzzlegen.view import Grid, Square, Strip

_FILLS = {"block": "000000", "hole": "BFBFBF", "absent": TINT}
_FOUND = "CCCCCC"
_LINES = {"right": "double", "elsewhere": "dashed"}  # a guess's marks differ without colour


def grid(part: Grid, writer: Writer) -> str:
    columns = len(part.rows[0])
    side = min(writer.cell, writer.width / columns)
    found = {place for loop in part.loops for place in loop} if part.is_solved else set()

    def cell(place: tuple[int, int], square: Square | None) -> Cell:
        own = _square(square, side, is_solved=part.is_solved) if square else Cell()
        if part.look == "boxes":
            return own
        return own._replace(borders=(), fill=_FOUND if place in found else "")

    rows = ([cell((x, y), each) for x, each in enumerate(row)] for y, row in enumerate(part.rows))
    places = " · ".join(" ".join(place) for place in places_in(part, writer.style))
    return table(rows, [side] * columns, side, is_exact=True) + writer.text(places, scale=0.8)


def strip(part: Strip, writer: Writer, align: Align = "left") -> str:
    side, tables = writer.size.side, []
    for line in _wrapped(part.squares, side, writer.width):
        rows = [[_square(_as_blank(x) if part.look == "lines" else x, side) for x in line]]
        if part.look == "lines" and any(x.label for x in line):
            rows.append([Cell(writer.text(x.label, "center"), is_middle=False) for x in line])
        tables.append(table(rows, widths(line, side), side, is_exact=True, align=align))
    return "".join(tables)


def widths(squares: Sequence[Square], side: float) -> list[float]:
    return [side * (0.1 + 0.42 * len(x.text) if x.face == "bare" else 1) for x in squares]


def _wrapped(squares: Sequence[Square], side: float, width: float) -> list[list[Square]]:
    """Split between words if it must be, and at worst within one."""
    lines: list[list[Square]] = [[]]
    for _, word in groupby(squares, lambda square: square.text == " "):
        for piece in batched(list(word), max(1, int(width // side))):
            if lines[-1] and fsum(widths([*lines[-1], *piece], side)) > width + 0.01:
                lines.append([])
            lines[-1] += piece
    return lines


def _as_blank(square: Square) -> Square:
    text = "__" if square.is_blank else square.text
    return square._replace(text=text, is_given=True, face="bare", label="")


def _square(square: Square, side: float, *, is_solved: bool = False) -> Cell:
    letter = run(square.text, min(side * 0.48, 22), bold=square.face == "right")
    letter = letter if square.is_given or is_solved else ""
    has_label = bool(square.label) and not (is_solved and side < 24)
    label = paragraph(run(square.label, max(side / 4, 6))) if has_label else ""
    return Cell(
        label + paragraph(letter, "center", spacing=0.8 if has_label else 1),
        () if square.face in ("bare", "absent") else ALL_ROUND,
        _FILLS.get(square.face, TINT if square.is_shaded else ""),
        _LINES.get(square.face, "single"),
        is_middle=not has_label,
    )
