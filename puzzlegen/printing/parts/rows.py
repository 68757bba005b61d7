"""Numbered rows: exercises, clues, word lists and keys."""

from dataclasses import replace

from puzzlegen.printing.blocks import FAINT, Size, heading, rule, space, stack
from puzzlegen.printing.listing import GAP, Listing
from puzzlegen.printing.page import Box, Page
from puzzlegen.printing.parts.frames import slip_head
from puzzlegen.printing.parts.row_setter import LAST_RESORT, RowSetter, Way
from puzzlegen.printing.style import Style
from puzzlegen.view import Rows, Strip

WAYS = [
    Way(1, "under", is_lean=False),
    Way(1, "tucked", is_lean=False),
    Way(1, "tucked"),
    Way(1, "beside"),
    Way(1, "under"),
    Way(1, "none"),
    Way(2, "beside"),
    Way(2, "under"),
    Way(2, "under", is_stacked=True),
    *(Way(columns, clue) for columns in range(3, 9) for clue in ("beside", "under")),
    LAST_RESORT,
]


def listing(part: Rows, way: Way, size: Size, room: Box, style: Style) -> Listing | None:
    width = room.columns(way.columns, GAP)[0].width
    setter = RowSetter(part, way, size, width, style)
    if not (setter.suits() and (blocks := setter.blocks())):
        return None
    if not any(block.height for block in blocks):  # only the key lists them
        return Listing([space(0.01)])
    title = heading(part.heading, size.text + 1, room.width, style)
    if part.look == "slip":
        title = slip_head(part.heading, size.text, room.width, style, len(part.rows))
    head = stack(title, setter.head(), gap=size.text / 3)
    if setter.is_to_write_in and way.columns > 1:  # rows side by side have their tops in line
        tallest = max(block.height for block in blocks)
        blocks = [block._replace(height=tallest) for block in blocks]
    has_boxes = any(isinstance(x, Strip) for x in part.rows[0].parts)
    padding = (
        size.side * 0.24
        if has_boxes or part.look == "marked" or way.clue == "tucked"
        else size.text / 10
    )
    padding = padding if setter.is_to_write_in else between_items(size)
    own = Listing(
        blocks,
        way.columns,
        padding=padding,
        air=size.side * (0.6 if setter.is_to_write_in else 0.2),
        head=head if head.height else None,
        backdrop=_rule_off if part.look in ("ruled", "marked") else setter.fold(),
        is_whole=part.look == "slip",
        is_makeshift=way.is_stacked and part.fold is not None,
    )
    if part.look != "centred":
        return own
    widest = max(block.width for block in blocks)
    gap = min((room.width - widest * way.columns) / max(way.columns - 1, 1), 5 * size.text)
    return replace(own, gap=gap, width=(widest + gap) * way.columns - gap)


def between_items(size: Size) -> float:
    """A list with nothing to write in has a line in place of a box."""
    return min(size.side - size.text * 1.15, size.text * 0.45)


def _rule_off(page: Page, box: Box) -> None:
    rule(page, (box.left, box.bottom), (box.right, box.bottom), FAINT)
