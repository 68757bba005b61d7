"""What stands round a puzzle: prose, a word bank, a bar of scores, a table and a slip's head."""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum

from puzzlegen.batches import batched
from puzzlegen.printing.blocks import (
    DARK,
    GREY,
    LINE,
    TINT,
    Block,
    Size,
    across,
    centred,
    rule,
    space,
    stack,
    text,
)
from puzzlegen.printing.figures import rounded
from puzzlegen.printing.headings import draw_frame
from puzzlegen.printing.listing import Listing
from puzzlegen.printing.page import WHITE, Box, Page
from puzzlegen.printing.style import Style
from puzzlegen.view import Bank, Fields, Table, Text

_MOST_LINES = 12  # in one frame: a longer bank takes several, so that it can turn the page
_MOST_COLUMNS = 7
_LARGEST_BANK_TYPE = 14


def prose(part: Text, size: Size, room: Box, style: Style) -> Listing:
    """A key's is set from the left, and a sheet's is centred. Each line may turn the page."""
    face, is_bold = style.face, part.role in ("heading", "display")
    sizes = {"note": style.small_size, "alphabet": style.small_size, "display": size.side * 1.4}
    sizes["word"] = style.body_size * (1 if style.large_print else 1.3)
    sizes["heading"] = style.body_size if style.is_key else max(style.body_size, size.text)
    type_size = sizes.get(part.role, style.body_size)
    words = " ".join(part.text) if part.role in ("alphabet", "display") else part.text
    if part.role == "alphabet":
        return _alphabet(part.text, type_size, room.width, style)
    lines = (face.wrap if style.is_key else face.wrap_evenly)(
        words, room.width, type_size, bold=is_bold
    )
    blocks = [text(line, type_size, style, bold=is_bold) for line in lines] or [space(0.01)]
    if not style.is_key:
        blocks = [centred(block, room.width) for block in blocks]
    return Listing(blocks, padding=type_size * 0.3 * (part.role != "display"))


@lru_cache(maxsize=32)  # every puzzle of a sheet has the same one
def _alphabet(letters: str, size: float, width: float, style: Style) -> Listing:
    """In lines of even length."""
    step, most = size * 1.6, max(1, int(width // (size * 1.3)))
    count = -(-len(letters) // -(-len(letters) // most))
    step, blocks = min(step, width / count), []
    for line in batched(letters, count):
        start = (width - step * len(line)) / 2
        own = (centred(text(letter, size, style), step) for letter in line)
        blocks.append(across(*((start + n * step, x) for n, x in enumerate(own))))
    return Listing(blocks, padding=size * 0.4)


def framed(
    content: Block, width: float, size: float, style: Style, label: Block | None = None
) -> Block:
    """The label stands in a gap of the frame's top. The content must be two sizes narrower."""
    top = label.height / 2 if label else 0

    def draw(page: Page, x: float, y: float) -> None:
        frame = Box(x, y + top, width, content.height + size * 1.3)
        draw_frame(page, frame, size * 0.6, LINE, style)
        if label:
            gap = Box(x + size * 0.7, y, label.width + size * 0.6, label.height)
            page.draw(rounded(gap, 1, 0, fill=WHITE))
            label.draw(page, x + size, y)
        content.draw(page, x + size, frame.top + size * 0.75)

    return Block(width, top + content.height + size * 1.3, draw, content.is_broken)


def bank(part: Bank, size: Size, room: Box, style: Style) -> Listing:
    type_size = max(min(size.text, _LARGEST_BANK_TYPE), style.least_letter)
    inner = room.width - 2 * type_size
    words = [text(word.text, type_size, style, inner) for word in part.words]
    widest = max(word.width for word in words)
    columns = min(_MOST_COLUMNS, max(1, int((inner + type_size) // (widest + type_size))))
    label = text(
        part.heading, max(min(type_size, 10), style.least_letter), style, bold=True, ink=DARK
    )
    lists = (
        Listing(some, columns, padding=type_size * 0.3, gap=type_size).as_block(inner)
        for some in batched(words, columns * _MOST_LINES)
    )
    return Listing([framed(each, room.width, type_size, style, label) for each in lists])


def fields(part: Fields, size: Size, room: Box, style: Style) -> Listing:
    """It takes two lines sooner than smaller type."""
    type_size = style.body_size
    items = [text(x, type_size, style, bold=x == part.items[-1]) for x in part.items]
    inner = room.width - 2 * type_size
    fits = fsum(item.width + type_size for item in items) <= inner

    def line(some: Sequence[Block]) -> Block:
        gap = (inner - fsum(item.width for item in some)) / len(some)
        lefts = (fsum(x.width + gap for x in some[:n]) + gap / 2 for n in range(len(some)))
        return across(*zip(lefts, some, strict=True))

    if not items[1:]:
        return Listing([across((room.width - items[0].width, items[0]))], padding=type_size)
    lines = map(line, batched(items, len(items) if fits else 2))
    return Listing([framed(stack(*lines, gap=type_size), room.width, type_size, style)])


def table(part: Table, size: Size, room: Box, style: Style) -> Listing:
    """Too wide a table goes on underneath, with its first column again."""
    first, *columns = (
        [
            text(cell, size.text, style, room.width / (5 if n else 2), bold=not m)
            for m, cell in enumerate(column)
        ]
        for n, column in enumerate(zip(*part.rows, strict=True))
    )
    start = max(cell.width for cell in first) + size.text
    least = max(cell.width for column in columns for cell in column) + size.text * 0.7
    pieces = -(-len(columns) // max(1, int((room.width - start) // least)))
    count = -(-len(columns) // pieces)
    step, blocks = min((room.width - start) / count, least * 2), []
    for some in batched(columns, count):
        for number, (word, *cells) in enumerate(zip(first, *some, strict=True)):
            placed = ((start + step * n, centred(cell, step)) for n, cell in enumerate(cells))
            line = across((3, word), *placed)
            stripe = _stripe(
                start + step * len(some), line.height + size.text * 0.35, number % 2 == 1
            )
            blocks.append(across((0, stripe), (0, line)))
        blocks[-1] = blocks[-1]._replace(height=blocks[-1].height + size.text)
    return Listing(blocks)


def _stripe(width: float, height: float, is_tinted: bool) -> Block:
    def draw(page: Page, x: float, y: float) -> None:
        page.draw(rounded(Box(x, y, width, height), 2, 0, fill=TINT))

    return Block(width, height, draw) if is_tinted else space(height, width)


def slip_head(title: str, size: float, width: float, style: Style, marks: int = 0) -> Block:
    """A line to cut along, and under it the title, and places for a name and a score."""

    def ruled(length: float, ink: tuple[float, float, float], *dashes: float) -> Block:
        def draw(page: Page, x: float, y: float) -> None:
            rule(page, (x, y + size * 0.8), (x + length, y + size * 0.8), ink, dashes)

        return Block(length, size, draw)

    heading = text(title, size + 1, style, width, bold=True)
    name, score = text(style.label("name"), size, style), text(f"/ {marks}", size, style)
    scored = width - score.width - 2.6 * size
    is_beside = heading.width + name.width + 10 * size < scored
    start = heading.width + 2 * size if is_beside else 0
    after_name = start + name.width + size / 2
    blanks = across(
        *[(start, name), (after_name, ruled(scored - after_name - size, GREY))]
        * (not style.no_name_line),
        (scored, ruled(2.3 * size, GREY)),
        (width - score.width, score),
    )
    lines = [across((0, heading), (0, blanks))] if is_beside else [heading, blanks]
    return stack(ruled(width, DARK, 4, 4), *lines, gap=size * 0.6)
