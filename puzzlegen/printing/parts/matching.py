"""Words on the left and clues on the right, with a channel between them to draw lines across."""

from collections.abc import Sequence

from puzzlegen.batches import batched
from puzzlegen.printing.blocks import (
    DARK,
    GREY,
    NOTHING,
    Block,
    Size,
    across,
    beside,
    picture,
    rule,
    space,
    stack,
    text,
)
from puzzlegen.printing.figures import rounded
from puzzlegen.printing.listing import Listing
from puzzlegen.printing.page import Box, Page
from puzzlegen.printing.parts.strips import box
from puzzlegen.printing.style import Style
from puzzlegen.view import Matching, Pair

WAYS = [0.16, 0.09, 0]  # the least channel, of the page. With none, clues stand under their words.

_WIDEST_WORD, _WIDEST_CHANNEL = 0.4, 0.35  # of the page
_TALLEST_CLUE = 0.8  # of the page: beyond that it needs the whole width
_NARROWEST = 23  # in type sizes, for two columns


def listing(part: Matching, channel: float, size: Size, room: Box, style: Style) -> Listing | None:
    groups = (
        _facing(part, channel, size, room, style) if channel else _stacked(part, size, room, style)
    )
    if not groups or (
        channel and max(x.height for y in groups for x in y) > room.height * _TALLEST_CLUE
    ):
        return None
    is_makeshift = not channel and room.width >= _NARROWEST * style.body_size
    tallest = max(stack(*lines, gap=size.text * 0.7).height for lines in groups)
    # A line can't be drawn to another page, so a group stays on one if it can.
    if tallest + size.text * 1.7 > room.height:
        lines = [line for group in groups for line in group]
        return Listing(lines, padding=size.text * 0.7, is_makeshift=True)
    count = sum(map(len, groups))
    spare = (
        room.height
        - sum(x.height + size.text * 0.7 for y in groups for x in y)
        - size.text * 1.2 * len(groups)
    )
    gap = size.text * 0.7 + min(max(spare, 0) / count, size.side * 0.7)
    blocks = [stack(*lines, gap=gap) for lines in groups]
    backdrop = _rule_off if groups[1:] else None
    return Listing(blocks, padding=gap + size.text, backdrop=backdrop, is_makeshift=is_makeshift)


def _clue(pair: Pair, size: Size, width: float, style: Style) -> Block:
    drawn = picture(pair.picture, size.text * 2.8) if pair.picture else NOTHING
    words = text(pair.clue, size.text, style, width - drawn.width * 1.2)
    return beside(drawn, words, gap=drawn.width * 0.2)


def _facing(
    part: Matching, channel: float, size: Size, room: Box, style: Style
) -> list[list[Block]]:
    if room.width < _NARROWEST * size.text:
        return []
    side, type_size = size.side * 0.85, size.text
    pairs = [pair for group in part.groups for pair in group]
    words = {x.word: text(x.word, type_size, style, room.width * _WIDEST_WORD) for x in pairs}
    indent = style.face.width(str(len(pairs)), type_size, bold=True) + type_size * 0.8
    start = side + type_size * 0.6
    left = start + max(word.width for word in words.values()) + type_size * 0.6
    longest = max(_clue(pair, size, room.width, style).width for pair in pairs)
    spare = room.width - left - longest - indent - type_size - 1
    right = left + max(channel * room.width, min(spare, _WIDEST_CHANNEL * room.width))
    dot, clues_at = _dot(type_size * 0.4), right + type_size + indent

    def line(pair: Pair) -> Block:
        placed = [(0.0, space(side))]
        if pair.word:
            placed += [(0, box(side)), (start, words[pair.word]), (left, dot)]
        if pair.number:
            number = text(pair.number, type_size, style, bold=True)
            placed += [(right, dot), (clues_at - type_size * 0.8 - number.width, number)]
            placed += [(clues_at, _clue(pair, size, room.width - clues_at, style))]
        return across(*placed)

    return [list(map(line, group)) for group in part.groups]


def _stacked(part: Matching, size: Size, room: Box, style: Style) -> list[list[Block]]:
    indent = size.side + size.text * 0.6
    width = room.width - indent

    def lines(group: Sequence[Pair]) -> list[Block]:
        words = (text(pair.word, size.text, style, width) for pair in group if pair.word)
        boxes = [across((0, box(size.side)), (indent, word)) for word in words]
        count = max(1, int((room.width + size.text) // (max(x.width for x in boxes) + size.text)))
        lefts = [column.left - room.left for column in room.columns(count, size.text)]
        clues = (
            across(
                (0, text(x.number, size.text, style, bold=True)),
                (indent, _clue(x, size, width, style)),
            )
            for x in group
            if x.number
        )
        return [*(across(*zip(lefts, x, strict=False)) for x in batched(boxes, count)), *clues]

    return list(map(lines, part.groups))


def _dot(side: float) -> Block:
    def draw(page: Page, x: float, y: float) -> None:
        page.draw(rounded(Box(x, y, side, side), side / 2, 0, fill=DARK))

    return Block(side, side, draw)


def _rule_off(page: Page, room: Box) -> None:
    rule(page, (room.left, room.bottom), (room.right, room.bottom), GREY)
