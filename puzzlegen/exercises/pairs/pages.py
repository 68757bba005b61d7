"""A sheet of pairs on the page."""

from collections.abc import Sequence
from math import fsum

from puzzlegen.batches import batched
from puzzlegen.exercises.pages.fitting import Design, Setting, Size
from puzzlegen.exercises.pairs.model import Pairs, Row
from puzzlegen.exercises.pairs.text import clue
from puzzlegen.printing.blocks import (
    DARK,
    GREY,
    Block,
    across,
    answer_box,
    numbering,
    rule,
    space,
    text,
    tile,
)
from puzzlegen.printing.figures import rounded
from puzzlegen.printing.flow import Tile
from puzzlegen.printing.page import Box, Page
from puzzlegen.printing.style import Style

_WIDEST_WORD, _WIDEST_CHANNEL = 0.4, 0.35  # of the page. Lines are drawn across the channel.
_TALLEST_CLUE = 0.8  # of the page: beyond that it needs the whole width
_NARROWEST = 23  # in type sizes: on a narrower page the clues stand under the words


def _set(puzzle: Pairs, channel: float, size: Size, room: Box, style: Style) -> Setting | None:
    if not channel:
        is_narrow = room.width < _NARROWEST * style.body_size
        return _stacked(puzzle, size, room, style) if is_narrow else None
    if room.width < _NARROWEST * size.text:
        return None
    side, type_size = size.side * 0.85, size.text
    number, indent = numbering(len(puzzle.entries), type_size, style)
    words = {
        x: text(x.word.printed(style.lowercase), type_size, style, room.width * _WIDEST_WORD)
        for x in puzzle.entries
    }
    start = side + type_size * 0.6
    left = start + max(word.width for word in words.values()) + type_size * 0.6
    longest = max(text(clue(x, style), type_size, style).width for x in puzzle.entries)
    spare = room.width - left - longest - indent - type_size - 1
    right = left + max(channel * room.width, min(spare, _WIDEST_CHANNEL * room.width))
    dot, clues_at = _dot(type_size * 0.4), right + type_size + indent

    def line(row: Row) -> Block:
        placed = [(0.0, space(side))]
        if row.left:
            placed += [(0, answer_box(side)), (start, words[row.left]), (left, dot)]
        if row.right:
            note = text(clue(row.right, style), type_size, style, room.width - clues_at)
            placed += [(right, dot), (right + type_size, number(row.number)), (clues_at, note)]
        return across(*placed)

    tiles, is_broken = [], False
    for count, rows in enumerate(puzzle.rows(), 1):
        lines = list(map(line, rows))
        if max(each.height for each in lines) > room.height * _TALLEST_CLUE:
            return _stacked(puzzle, size, room, style)
        own = [tile(each, type_size * 0.7) for each in lines]
        is_ruled = count < len(puzzle.groups)
        whole = _group(own, type_size * (len(puzzle.groups) > 1), is_ruled)
        # A line can't be drawn to another page, so a group stays on one if it can.
        is_split = whole.height > room.height
        tiles += [*own[:-1], _group(own[-1:], 0, is_ruled)] if is_split else [whole]
        is_broken |= is_split or any(each.is_broken for each in lines)
    return Setting(rows=tiles, words=len(words), is_broken=is_broken)


def _stacked(puzzle: Pairs, size: Size, room: Box, style: Style) -> Setting:
    side, type_size = size
    number, indent = numbering(len(puzzle.entries), type_size, style)
    indent = max(indent, side + type_size * 0.6)

    def line(label: Block, words: str) -> Block:
        return across((0, label), (indent, text(words, type_size, style, room.width - indent)))

    tiles, is_broken = [], False
    for rows in puzzle.rows():
        words = (row.left.word.printed(style.lowercase) for row in rows if row.left)
        boxes = [line(answer_box(side), word) for word in words]
        columns = max(1, int((room.width + type_size) // (max(x.width for x in boxes) + type_size)))
        lefts = [column.left - room.left for column in room.columns(columns, type_size)]
        lines = [across(*zip(lefts, some, strict=False)) for some in batched(boxes, columns)]
        lines += (line(number(x.number), clue(x.right, style)) for x in rows if x.right)
        own = [tile(each, type_size * 0.45) for each in lines]
        whole = _group(own, type_size, is_ruled=True)
        is_split = whole.height > room.height
        tiles += [*own[:-1], _group(own[-1:], type_size, is_ruled=True)] if is_split else [whole]
        is_broken |= is_split or any(each.is_broken for each in lines)
    return Setting(rows=tiles, words=len(puzzle.entries), is_broken=is_broken)


def _dot(side: float) -> Block:
    return Block(
        side,
        side,
        lambda page, x, y: page.draw(rounded(Box(x, y, side, side), side / 2, 0, fill=DARK)),
    )


def _group(rows: Sequence[Tile], margin: float, is_ruled: bool) -> Tile:
    height = fsum(row.height for row in rows) + margin

    def draw(page: Page, box: Box) -> None:
        stretch = box.height / height
        top = box.top + margin * stretch / 2
        for row in rows:
            row.draw(page, Box(box.left, top, box.width, row.height * stretch))
            top += row.height * stretch
        if is_ruled:
            rule(page, (box.left, box.bottom), (box.right, box.bottom), GREY)

    return Tile(height, draw)


LAYOUT = Design([0.16, 0.09, 0], _set).layout()
