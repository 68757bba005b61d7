"""The key of a class's pairs, as one table."""

from collections.abc import Sequence
from math import fsum

from puzzlegen.batches import batched
from puzzlegen.document import Sheet
from puzzlegen.exercises.answers import names
from puzzlegen.exercises.pages.fitting import Setting
from puzzlegen.exercises.pages.keys import draw_lists, key_size
from puzzlegen.exercises.pairs.model import Pairs
from puzzlegen.exercises.pairs.text import Table, lone_key, tables
from puzzlegen.printing.blocks import (
    TINT,
    Block,
    across,
    text,
    tile,
)
from puzzlegen.printing.figures import rounded
from puzzlegen.printing.flow import Flow, Tile
from puzzlegen.printing.page import Box, Page
from puzzlegen.printing.style import Style


def draw_class_keys(flow: Flow, sheets: Sequence[Sheet[Pairs]], style: Style) -> None:
    if lone := lone_key(sheets, style):
        draw_lists(flow, [lone], style)
        return
    for table in tables(sheets, style):
        _draw_table(flow, table, style)
    flow.paragraph(names(sheets, style), style.small_size)
    flow.skip(style.body_size)


def _draw_table(flow: Flow, table: Table, style: Style) -> None:
    size, width = key_size(style) - (not style.large_print), flow.frame.width

    def column(heading: str, cells: Sequence[str], most: float) -> list[Block]:
        head = text(heading, size, style, most, bold=True)
        return [head, *(text(cell, size, style, most) for cell in cells)]

    words = column(style.say("sheet"), table.words, width / 2)
    columns = [column(code, cells, width / 5) for code, cells in table.columns]
    first = max(word.width for word in words) + size
    least = max(cell.width for cells in columns for cell in cells) + size * 0.7
    parts = -(-len(columns) // max(1, int((width - first) // least)))
    count = -(-len(columns) // parts)
    step = min((width - first) / count, least * 2)
    for number, part in enumerate(batched(columns, count)):
        lines = [
            across(
                (3, word),
                *((first + step * (n + 0.5) - x.width / 2, x) for n, x in enumerate(cells)),
            )
            for word, *cells in zip(words, *part, strict=True)
        ]
        extent = first + step * len(part)
        head, *rows = (_striped(x, size * 0.35, extent, n % 2 == 1) for n, x in enumerate(lines))
        # The first part must stay under whatever heading it has been given.
        whole = fsum(row.height for row in [head, *rows])
        flow.need(min(whole, flow.frame.height / (2 if number else 5)))
        Setting(rows=rows, words=len(rows), head=head).pour(flow, 1)
        flow.skip(size * 1.5)


def _striped(line: Block, padding: float, width: float, is_tinted: bool) -> Tile:
    plain = tile(line, padding)

    def draw(page: Page, box: Box) -> None:
        if is_tinted:
            page.draw(rounded(box._replace(width=width), 2, 0, fill=TINT))
        plain.draw(page, box)

    return Tile(plain.height, draw)
