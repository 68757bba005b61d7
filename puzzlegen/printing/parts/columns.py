"""Lists under their headings, such as a crossword's clues."""

from puzzlegen.batches import batched
from puzzlegen.printing.blocks import (
    NOTHING,
    Block,
    Size,
    across,
    beside,
    heading,
    picture,
    stack,
    text,
)
from puzzlegen.printing.listing import GAP, Listing
from puzzlegen.printing.page import Box
from puzzlegen.printing.parts.row_setter import LAST_RESORT, RowSetter, Way
from puzzlegen.printing.parts.rows import between_items
from puzzlegen.printing.parts.rows import listing as list_of
from puzzlegen.printing.style import Style
from puzzlegen.view import Columns

# The number of columns, and whether each list has its own. With none there is one, however narrow.
WAYS = [(2, True), (1, False), (4, True), (2, False), (3, False), (6, True)]
WAYS += [(4, False), (5, False), (6, False), (0, False)]


def listing(
    part: Columns, way: tuple[int, bool], size: Size, room: Box, style: Style
) -> Listing | None:
    count, are_apart = way
    if all(row.picture and not row.prompt for rows in part.lists for row in rows.rows):
        return _picture_clues(part, size, room, style)
    if are_apart:
        spread, left_over = divmod(count, len(part.lists))
        boxes = room.columns(len(part.lists), GAP)
        blocks = []
        for rows in part.lists:
            setting = Way(spread, "beside" if rows.rows[0].clue else "under")
            if left_over or not (own := list_of(rows, setting, size, boxes[0], style)):
                return None
            blocks.append(own.as_block(boxes[0].width))
        return Listing([beside(*blocks, gap=GAP, is_topped=True)])
    width, stream = room.columns(count or 1, GAP)[0].width, list[Block]()
    for rows in part.lists:
        setting = Way(1, "beside" if rows.rows[0].clue else "under") if count else LAST_RESORT
        if not (blocks := RowSetter(rows, setting, size, width, style).blocks()):
            return None
        title = heading(rows.heading, size.text + 1, width, style)
        stream[-1:] = [x._replace(height=x.height + size.text / 2) for x in stream[-1:]]
        stream += [stack(title, blocks[0], gap=size.text / 5), *blocks[1:]]
    return Listing(
        stream,
        count or 1,
        padding=between_items(size),
        air=size.text * 0.3,
        handicap=size.text * 3 * (len(part.lists) == 2),
    )


def _picture_clues(part: Columns, size: Size, room: Box, style: Style) -> Listing:
    """In lines under their headings: a child can't follow a list from column to column."""
    step, lines = size.text * 6.5, list[Block]()
    for rows in part.lists:
        title = heading(rows.heading, size.text + 1, room.width, style)
        clues = [
            beside(text(x.label, size.text, style, bold=True), picture(x.picture, step / 2), gap=6)
            for x in rows.rows
        ]
        for some in batched(clues, max(1, int(room.width // step))):
            line = across(*((place * step, clue) for place, clue in enumerate(some)))
            lines.append(stack(title, line, gap=size.text / 5))
            title = NOTHING
    return Listing(lines, padding=size.text / 2, air=size.text / 2)
