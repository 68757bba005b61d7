"""The ways to set each part of a view on paper."""

from collections.abc import Callable, Sequence
from functools import partial

from puzzlegen.printing.blocks import Block, Size, beside, centred, stack, text
from puzzlegen.printing.listing import GAP, Listing
from puzzlegen.printing.page import Box
from puzzlegen.printing.parts import columns, cutouts, frames, grids, matching, passage, rows
from puzzlegen.printing.parts.strips import strip
from puzzlegen.printing.style import Style
from puzzlegen.view import (
    Bank,
    Cards,
    Columns,
    Deck,
    Fields,
    Grid,
    Matching,
    Panel,
    Panels,
    Part,
    Passage,
    Rows,
    Sorting,
    Strip,
    Table,
    Text,
)

# It gives None where it doesn't suit. A part's ways run from the easiest to read, and its last
# always suits.
Way = Callable[[Size, Box, Style], Listing | None]

_MOST_PANELS_ACROSS = 3
_LEGEND_IN_TWO, _INSET_CELL = 44, 1.43  # type sizes


def ways(part: Part) -> Sequence[Way]:
    match part:
        case Rows():
            return [partial(rows.listing, part, way) for way in rows.WAYS]
        case Columns():
            return [partial(columns.listing, part, way) for way in columns.WAYS]
        case Matching():
            return [partial(matching.listing, part, way) for way in matching.WAYS]
        case Panels():
            counts = (*range(1, _MOST_PANELS_ACROSS + 1), 0)
            return [partial(_panels, part, count) for count in counts]
        case Text():
            return [partial(frames.prose, part)]
        case Bank():
            return [partial(frames.bank, part)]
        case Fields():
            return [partial(frames.fields, part)]
        case Table():
            return [partial(frames.table, part)]
        case Passage():
            return [partial(passage.listing, part)]
        case Sorting():
            return [partial(cutouts.sorting, part)]
        case Deck():
            return [partial(cutouts.deck, part)]
        case _:
            return [partial(_alone, part)]


def shortest(part: Part, size: Size, room: Box, style: Style) -> Listing:
    listings = filter(None, (way(size, room, style) for way in ways(part)))
    return min(listings, key=lambda listing: (listing.is_broken, round(listing.height)))


def legend(part: Rows, width: float, style: Style) -> Block:
    """Small and framed: each row is a strip and what it means."""
    size = Size(style.small_size * 2, style.small_size)
    inner = width - 2 * size.text
    count = 2 if inner > _LEGEND_IN_TWO * size.text else 1
    column, blocks = (inner - GAP * (count - 1)) / count, []
    for row in part.rows:
        marks = stack(
            *(strip(x, size.side, column, style) for x in row.parts if isinstance(x, Strip)), gap=0
        )
        is_wide = marks.width > column / 4
        said = text(
            row.prompt, size.text, style, column - (marks.width + size.text / 2) * (not is_wide)
        )
        blocks.append((stack if is_wide else beside)(marks, said, gap=size.text / 2))
    return frames.framed(Listing(blocks, count).as_block(inner), width, size.text, style)


def _alone(part: Strip | Grid | Cards, size: Size, room: Box, style: Style) -> Listing:
    if isinstance(part, Strip):
        return Listing([centred(strip(part, size.side, room.width, style), room.width)])
    side = min(size.side, room.width / grids.extent(part)[0])
    if isinstance(part, Grid) and part.is_solved and not style.is_key:  # an inset
        side = min(side, style.least_letter * _INSET_CELL)
    return Listing([centred(grids.block(part, side, style), room.width)])


def _panels(part: Panels, count: int, size: Size, room: Box, style: Style) -> Listing | None:
    """In `count` columns. With 0 there is one, however cramped."""
    if count > (1 if part.is_prose else len(part.panels)):
        return None
    box = room.columns(count or 1, GAP)[0]
    blocks = [_panel(panel, size, box, style) for panel in part.panels]
    if count and any(block.is_broken for block in blocks):
        return None
    if count == _MOST_PANELS_ACROSS and max(x.height for x in blocks) < room.height / 3.2:
        return None  # a page of a dozen looks like a test
    gap = size.text * 1.2
    return Listing(blocks, count or 1, padding=gap, air=3 * gap, runs_across=True)


def _panel(panel: Panel, size: Size, box: Box, style: Style) -> Block:
    """A book writes the solution's page in the line that is left under it."""
    title = text(panel.caption, style.body_size, style, box.width, bold="heading", is_centred=True)
    blocks = [centred(title, box.width)]
    blocks += (shortest(part, size, box, style).as_block(box.width) for part in panel.parts)
    whole = stack(*blocks, gap=size.side / 10)
    return whole._replace(height=whole.height + style.note_size * 1.9 * style.is_in_book)
