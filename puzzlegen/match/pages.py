"""Three Letter Match on the page."""

from functools import partial

from puzzlegen.match.sheet import FREE_LINES, MatchPuzzle
from puzzlegen.printing.flow import Flow, Tile
from puzzlegen.printing.page import Box, Page
from puzzlegen.printing.style import Style

_LARGEST_CELL, _LEAST_CELL, _LEAST_LARGE_PRINT_CELL = 32, 16, 24
_ROW_PITCH, _PATTERN_HEIGHT = 1.2, 1.9  # in cells
_HEADING_HEIGHT, _BAR_HEIGHT = 2.0, 3.0  # in type sizes
_LINE_COLUMNS = 3


def instructions(pattern: str, style: Style) -> str:
    return style.instructions or style.say("match_instructions", pattern=pattern)


def boxes_of(puzzle: MatchPuzzle) -> list[list[str]]:
    """For each example, its boxes: the pattern's letters in place, and "" for the rest."""
    parts = (word.partition(puzzle.pattern) for word in puzzle.examples)
    return [[*[""] * len(before), *pattern, *[""] * len(after)] for before, pattern, after in parts]


def draw_match(flow: Flow, puzzle: MatchPuzzle, style: Style) -> None:
    """Fill the room that is left; where that would cramp the boxes, run on to a second page."""
    size, pattern = style.body_size, style.letters(puzzle.pattern)
    task = instructions(pattern, style)
    flow.room = flow.page.paragraph(flow.room, task, size, align="centre").below(size)

    rows, lines = boxes_of(puzzle), FREE_LINES // _LINE_COLUMNS
    widest = max(map(len, rows))
    height = flow.room.height - (_HEADING_HEIGHT + _BAR_HEIGHT + 1) * size
    side = height / (_PATTERN_HEIGHT + (len(rows) + lines) * _ROW_PITCH)
    if side < (_LEAST_LARGE_PRINT_CELL if style.large_print else _LEAST_CELL):
        side = max(flow.room.height / (_PATTERN_HEIGHT + len(rows) * _ROW_PITCH), _LEAST_CELL)
    side = min(side, flow.room.width / (widest + 1), _LARGEST_CELL)

    room = flow.room
    flow.page.text(
        room.centre[0], room.top, " ".join(pattern), side * 1.5, bold=True, align="centre"
    )
    flow.skip(side * _PATTERN_HEIGHT)
    left = room.centre[0] - side * (widest - 0.9) / 2
    for number, boxes in enumerate(rows, 1):
        draw = partial(_draw_boxes, number, boxes, left, style)
        flow.place(Tile(side, draw), space_after=side * (_ROW_PITCH - 1))
    height = _HEADING_HEIGHT * size + lines * side * _ROW_PITCH
    flow.place(Tile(height, partial(_draw_free_lines, lines, style)), space_after=size * 0.9)
    flow.place(Tile(_BAR_HEIGHT * size, partial(_draw_targets, puzzle, style)), space_after=0)


def _draw_boxes(
    number: int, boxes: list[str], left: float, style: Style, page: Page, row: Box
) -> None:
    side = row.height
    page.centred(
        Box(left - side, row.top, side, side), str(number), min(style.body_size, side * 0.55)
    )
    for index, letter in enumerate(boxes):
        cell = Box(left + index * side, row.top, side, side)
        page.rectangle(cell, weight=0.9)
        page.centred(cell, style.letters(letter), side * 0.6, bold=True)


def _draw_free_lines(lines: int, style: Style, page: Page, box: Box) -> None:
    size = style.body_size
    page.text(box.left, box.top + size, style.say("more_words"), size, bold=True)
    box = box.below(_HEADING_HEIGHT * size)
    for column in box.columns(_LINE_COLUMNS, size * 1.5):
        for line in range(1, lines + 1):
            page.rule(column.left, column.right, box.top + box.height * (line - 0.1) / lines)


def _draw_targets(puzzle: MatchPuzzle, style: Style, page: Page, bar: Box) -> None:
    page.rectangle(bar, weight=0.9)
    levels = zip(("good", "great", "expert"), puzzle.targets, strict=True)
    labels = [f"{style.say(level)}: {score}" for level, score in levels]
    labels.append(f"{style.say('score')}: ____")
    boxes = bar.columns(len(labels), 0)
    room = boxes[0].width * 0.9
    size = min(page.face.shrink(label, room, style.body_size, bold=True) for label in labels)
    for label, box in zip(labels, boxes, strict=True):
        page.centred(box, label, size, bold=label == labels[-1])
    page.line((boxes[-1].left, bar.top), (boxes[-1].left, bar.bottom))
