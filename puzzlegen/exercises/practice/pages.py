"""A practice sheet on the page."""

from puzzlegen.exercises.pages.fitting import Design, Setting, Size
from puzzlegen.exercises.pages.handwriting import column_heading, guides, hand_size, lowered
from puzzlegen.exercises.practice.model import Practice
from puzzlegen.exercises.practice.slip import slip
from puzzlegen.exercises.practice.text import opening, spelt
from puzzlegen.printing.blocks import (
    GREY,
    Block,
    across,
    answer_box,
    numbering,
    rule,
    stack,
    text,
    tile,
)
from puzzlegen.printing.flow import Tile
from puzzlegen.printing.page import Box, Page
from puzzlegen.printing.style import Style
from puzzlegen.words import Word

_GAP = 14.0
_LETTER = 7.5  # points: the least width for a letter in a child's hand
_STEPS = {
    "trace": ("trace", "write", "again"),
    "copy": ("copy", "write", "again"),
    "write": ("write", "again", "again"),
}


def _set(puzzle: Practice, lines: int, size: Size, room: Box, style: Style) -> Setting | None:
    """`lines` is how many stand beside each word. With 0, they stand under it."""
    height = size.side * (1.25 if size.side > 24 else 1.05)
    words = [spelt(word, style) for word in puzzle.words]
    number, indent = numbering(len(words), size.text, style)
    word_size = max(size.text, min(height * 0.52, 20))
    models = [text(word, word_size, style, room.width - indent) for word in words]
    hands = [
        max(model.width * hand_size(height, style) / word_size + 4, _LETTER * len(word))
        for word, model in zip(words, models, strict=True)
    ]
    needed = max(hands)
    box = answer_box(min(height * 0.6, 18))
    if not lines:
        width, rows = room.width - indent - box.width - _GAP, []
        half = (width - _GAP) / 2
        for count, (word, model) in enumerate(zip(puzzle.words, models, strict=True), 1):
            if half >= hands[count - 1]:
                first, second = _lines(puzzle, word, 2, half, height, style)
                under = across((0, first), (half + _GAP, second))
            else:
                under = stack(*_lines(puzzle, word, 2, width, height, style), gap=0)
            under = across((indent, under), (room.width - box.width, box))
            rows.append(stack(across((0, number(count)), (indent, model)), under, gap=2))
        tiles, after = [tile(row, 8) for row in rows], slip(puzzle, size, needed, room, style)
        return Setting(rows=tiles, words=len(rows), after=after, is_broken=True)
    steps = _STEPS[puzzle.start][:lines]
    look, check, *headings = (
        column_heading(style.say(x), size, style) for x in ("look", "check", *steps)
    )
    last = box.width if style.large_print else max(check.width, box.width)
    start = max(look.width, indent + max(model.width for model in models)) + _GAP
    width = (room.width - start - last) / lines - _GAP
    if width < max(needed, *(heading.width for heading in headings)):
        return None
    lefts = [start + place * (width + _GAP) for place in range(lines)]
    rows = []
    for count, (word, model) in enumerate(zip(puzzle.words, models, strict=True), 1):
        written = _lines(puzzle, word, lines, width, height, style)
        shown = (0, lowered(number(count), height)), (indent, lowered(model, height))
        tick = room.width - (last + box.width) / 2, box
        rows.append(across(*shown, *zip(lefts, written, strict=True), tick))
    head = [(0.0, look), *zip(lefts, headings, strict=True)]
    head += [(room.width - check.width, check)] if check.width <= last else []
    return Setting(
        rows=[_folded(row, lefts[steps.index("write")] - _GAP / 2) for row in rows],
        words=len(rows),
        head=tile(across(*head), 6),
        after=slip(puzzle, size, needed, room, style),
    )


def _lines(
    puzzle: Practice, word: Word, count: int, width: float, height: float, style: Style
) -> list[Block]:
    given = {"trace": spelt(word, style), "write": opening(word, puzzle, style)}
    return [guides(width, height, given.get(x, ""), style) for x in _STEPS[puzzle.start][:count]]


def _folded(row: Block, fold: float) -> Tile:
    """With the dashed line up to which the page is covered."""
    plain = tile(row)

    def draw(page: Page, box: Box) -> None:
        plain.draw(page, box)
        x, dash = box.left + fold, box.height / round(box.height / 7) / 2
        rule(page, (x, box.top), (x, box.bottom), GREY, (dash, dash))

    return Tile(plain.height, draw)


LAYOUT = Design([3, 2, 0], _set).layout()
