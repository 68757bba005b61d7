"""Three Letter Match on the page."""

from collections.abc import Sequence
from functools import partial
from itertools import product
from math import fsum
from typing import NamedTuple

from puzzlegen.batches import batched
from puzzlegen.match.sheet import FREE_LINES, MatchPuzzle
from puzzlegen.printing.blocks import LINE
from puzzlegen.printing.flow import Flow, Tile
from puzzlegen.printing.layouts import Draw
from puzzlegen.printing.page import Box, Page
from puzzlegen.printing.style import Style

# The least side and the most. Large print starts where the ordinary size stops.
_CELLS, _LARGE_PRINT_CELLS = (16.0, 28.0), (28.0, 36.0)
_ROW_PITCH, _HEADLINE_HEIGHT, _WIDEST_LINES = 1.15, 1.7, 1.4  # in cells
_HEADING_HEIGHT, _BAR_HEIGHT = 1.8, 2.2  # in type sizes
_ABOVE_THE_BOXES = 10
_LINE_COLUMNS = 3
_FEWEST_LINES = FREE_LINES // _LINE_COLUMNS
_BOX_LINE = 0.9


class _Plan(NamedTuple):
    side: float
    has_headline: bool
    runs_on: bool


def instructions(pattern: str, style: Style) -> str:
    return style.instructions or style.say("match_instructions", pattern=pattern)


def boxes_of(puzzle: MatchPuzzle) -> list[list[str]]:
    """For each example, its boxes: the pattern's letters in place, and "" for the rest."""
    parts = (word.partition(puzzle.pattern) for word in puzzle.examples)
    return [[*[""] * len(before), *pattern, *[""] * len(after)] for before, pattern, after in parts]


def draw_match(flow: Flow, puzzle: MatchPuzzle, style: Style) -> None:
    _draw(flow, puzzle, style, section=[puzzle], most_room=flow.room.height)


def for_section(section: Sequence[MatchPuzzle], room: Box, style: Style) -> Draw[MatchPuzzle]:
    return partial(_draw, section=section, most_room=room.height)


def _draw(
    flow: Flow, puzzle: MatchPuzzle, style: Style, section: Sequence[MatchPuzzle], most_room: float
) -> None:
    """Fill the room; where that would cramp the boxes, the free lines get a second page."""
    size, pattern = style.body_size, style.letters(puzzle.pattern)
    floor = flow.room.top + min(most_room, flow.room.height)
    flow.room = flow.page.paragraph(flow.room, instructions(pattern, style), size, align="centre")
    flow.skip(_ABOVE_THE_BOXES)
    targets = _targets(puzzle, flow.room.width, style)
    room = flow.room._replace(height=floor - flow.room.top)
    trimmings = (_HEADING_HEIGHT + 1) * size + targets.height
    plan = _plan(section, room, trimmings, style)

    side, rows = plan.side, boxes_of(puzzle)
    if plan.has_headline:
        headline = " ".join(pattern)
        flow.page.text(room.centre[0], room.top, headline, side * 1.5, bold=True, align="centre")
        flow.skip(side * _HEADLINE_HEIGHT)
    left = room.centre[0] - side * (max(map(len, rows)) - 0.9) / 2
    for number, boxes in enumerate(rows, 1):
        draw = partial(_draw_boxes, number, boxes, left, style)
        flow.place(Tile(side, draw), space_after=side * (_ROW_PITCH - 1))

    if plan.runs_on and flow.room.height < flow.frame.height / 2:
        flow.new_page()
    spare = flow.room.height - trimmings
    lines = max(_FEWEST_LINES, int(spare // side) if plan.runs_on else 0)
    height = _HEADING_HEIGHT * size + lines * max(side, min(spare / lines, side * _WIDEST_LINES))
    flow.place(Tile(height, partial(_draw_free_lines, lines, style)), space_after=size * 0.9)
    flow.place(targets, space_after=0)


def _plan(section: Sequence[MatchPuzzle], room: Box, trimmings: float, style: Style) -> _Plan:
    """One page if it can be, with the pattern as a headline if there is room for that too."""
    least, most = _LARGE_PRINT_CELLS if style.large_print else _CELLS
    widest = max(len(word) for puzzle in section for word in puzzle.examples)
    most = min(most, room.width / (widest + 1))
    least = min(least, most)
    rows = max(len(puzzle.examples) for puzzle in section) * _ROW_PITCH
    for runs_on, has_headline in product((False, True), (True, False)):
        cells = rows + _HEADLINE_HEIGHT * has_headline + _FEWEST_LINES * (not runs_on)
        side = (room.height - trimmings * (not runs_on)) / cells
        if side >= least:
            return _Plan(min(side, most), has_headline, runs_on)
    return _Plan(least, has_headline=False, runs_on=True)


def _draw_boxes(
    number: int, boxes: list[str], left: float, style: Style, page: Page, row: Box
) -> None:
    side = row.height
    page.centred(Box(left - side, row.top, side, side), str(number), style.body_size)
    size = max(side * 0.6, style.body_size)
    for index, letter in enumerate(boxes):
        cell = Box(left + index * side, row.top, side, side)
        page.rectangle(cell, _BOX_LINE)
        page.centred(cell, style.letters(letter), size, bold=True)


def _draw_free_lines(lines: int, style: Style, page: Page, box: Box) -> None:
    size = style.body_size
    page.text(box.left, box.top + size * 0.8, style.say("more_words"), size, bold=True)
    box = box.below(_HEADING_HEIGHT * size)
    for column in box.columns(_LINE_COLUMNS, size * 1.5):
        for line in range(1, lines + 1):
            page.rule(
                column.left,
                column.right,
                box.top + box.height * (line - 0.1) / lines,
                LINE,
            )


def _targets(puzzle: MatchPuzzle, width: float, style: Style) -> Tile:
    """A bar that ends with the score. It takes two lines sooner than smaller type."""
    size = style.body_size
    levels = zip(("good", "great", "expert"), puzzle.targets, strict=True)
    labels = [f"{style.say(level)}: {score}" for level, score in levels]
    labels.append(f"{style.say('score')}: ____")
    widths = [style.face.width(label, size, bold=label == labels[-1]) + size for label in labels]
    lines = batched(range(len(labels)), 4 if fsum(widths) <= width else 2)
    pitch = _BAR_HEIGHT * size

    def draw(page: Page, bar: Box) -> None:
        page.rectangle(bar, _BOX_LINE)
        for number, line in enumerate(lines):
            scale = bar.width / fsum(widths[index] for index in line)
            box = Box(bar.left, bar.top + number * pitch, 0, pitch)
            for index in line:
                box = box._replace(left=box.right, width=widths[index] * scale)
                page.centred(box, labels[index], size, bold=index == len(labels) - 1)
        page.rectangle(box, _BOX_LINE)

    return Tile(len(lines) * pitch, draw)
