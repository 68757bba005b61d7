"""Three Letter Match on the page."""

from puzzlegen.errors import PuzzlegenError
from puzzlegen.match import MatchPuzzle
from puzzlegen.match.sheet import FREE_LINES
from puzzlegen.pack import match_boxes
from puzzlegen.printing.flow import TOO_SMALL, Flow
from puzzlegen.printing.page import Box, Page
from puzzlegen.printing.style import Style

_LARGEST_CELL, _LEAST_CELL = 32, 13
_ROW_PITCH = 1.2  # of a cell's side
_PATTERN_HEIGHT = 1.9
_LINE_COLUMNS = 3


def draw_match(flow: Flow, puzzle: MatchPuzzle, style: Style) -> None:
    """Fill the room that is left on the page."""
    page, size = flow.page, style.body_size
    pattern = style.letters(puzzle.pattern)
    instructions = style.say("match_instructions", pattern=pattern)
    room = page.paragraph(flow.room, instructions, size, align="centre").below(size)
    room = _draw_targets(page, room, puzzle, style)

    rows, lines = match_boxes(puzzle), FREE_LINES // _LINE_COLUMNS
    units = _PATTERN_HEIGHT + (len(rows) + lines) * _ROW_PITCH
    widest = max(map(len, rows))
    side = min((room.height - 2.5 * size) / units, room.width / (widest + 1), _LARGEST_CELL)
    if side < _LEAST_CELL:
        raise PuzzlegenError(TOO_SMALL)
    page.text(room.centre[0], room.top, " ".join(pattern), side * 1.5, bold=True, align="centre")
    room = room.below(side * _PATTERN_HEIGHT)

    left = room.centre[0] - side * (widest - 0.6) / 2
    for number, boxes in enumerate(rows, 1):
        label = min(size, side * 0.6)
        page.text(
            left - side * 0.3,
            room.top + (side - label * 0.73) / 2,
            str(number),
            label,
            align="right",
        )
        for index, letter in enumerate(boxes):
            cell = Box(left + index * side, room.top, side, side)
            page.rectangle(cell, weight=0.9)
            page.centred(cell, style.letters(letter), side * 0.6, bold=True)
        room = room.below(side * _ROW_PITCH)

    page.text(room.left, room.top + size, style.say("more_words"), size, bold=True)
    room = room.below(2 * size)
    pitch = min(room.height / lines, _LARGEST_CELL) - 1
    for column in room.columns(_LINE_COLUMNS, size * 1.5):
        for line in range(1, lines + 1):
            page.rule(column.left, column.right, room.top + line * pitch)
    flow.skip(flow.room.height)


def _draw_targets(page: Page, room: Box, puzzle: MatchPuzzle, style: Style) -> Box:
    """A bar at the foot of the room. Returns what is left above it."""
    height = style.body_size * 3
    bar = room.below(room.height - height)
    page.rectangle(bar, weight=0.9)
    levels = zip(("good", "great", "expert"), puzzle.targets, strict=True)
    labels = [
        *(f"{style.say(level)}: {score}" for level, score in levels),
        f"{style.say('score')}: ____",
    ]
    boxes = bar.columns(len(labels), 0)
    size = min(
        page.face.shrink(x, boxes[0].width * 0.9, style.body_size, bold=True) for x in labels
    )
    for label, box in zip(labels, boxes, strict=True):
        page.centred(box, label, size, bold=label == labels[-1])
    page.line((boxes[-1].left, bar.top), (boxes[-1].left, bar.bottom))
    return room.above(height + style.body_size)
