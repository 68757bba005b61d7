"""The numbered slip for the test, to cut from the foot of the sheet."""

from puzzlegen.batches import batched
from puzzlegen.exercises.pages.fitting import Size
from puzzlegen.exercises.pages.handwriting import baseline, lowered
from puzzlegen.exercises.practice.model import Practice
from puzzlegen.exercises.practice.text import opening
from puzzlegen.printing.blocks import DARK, Block, across, numbering, rule, stack, text, tile
from puzzlegen.printing.flow import Tile
from puzzlegen.printing.page import Box, Page
from puzzlegen.printing.style import Style

_GAP = 14.0
_FEWEST_LINES, _MOST_LINES = 5, 12  # in one piece: a longer slip may turn the page
_MOST_COLUMNS = 4


def slip(puzzle: Practice, size: Size, needed: float, room: Box, style: Style) -> list[Tile]:
    """`needed` is the width of the longest word in handwriting."""
    count, height = len(puzzle.words), max(size.side * 0.9, size.text * 1.5)
    width, most_lines = room.width, max(1, min(_MOST_LINES, int(room.height / 2 // height)))
    number, indent = numbering(count, size.text, style)
    fitting = int((width + _GAP) // (needed + indent + _GAP))
    columns = max(1, min(fitting, _MOST_COLUMNS, -(-count // _FEWEST_LINES)))
    step = (width + _GAP) / columns
    blanks = []
    for place, word in enumerate(puzzle.words, 1):
        given = text(opening(word, puzzle, style), size.text * 1.2, style, ink=DARK)
        line = baseline(step - indent - _GAP, height)
        written = (0, lowered(number(place), height)), (indent + 2, lowered(given, height))
        blanks.append(across((indent, line), *written))
    pieces = []
    for part in batched(blanks, columns * most_lines):
        lines = -(-len(part) // columns)
        rows = ([(n * step, x) for n, x in enumerate(part[row::lines])] for row in range(lines))
        pieces.append(stack(*(across(*row) for row in rows), gap=0))
    pieces[0] = stack(_heading(count, size, width, style), pieces[0], gap=size.text / 4)
    return list(map(tile, pieces))


def _heading(count: int, size: Size, width: float, style: Style) -> Block:
    """A line to cut along, and under it the title, and places for a name and a score."""
    type_size, margin = size.text, size.side * 0.3

    def cut(page: Page, x: float, y: float) -> None:
        rule(page, (x, y + margin), (x + width, y + margin), DARK, dashes=(4, 4))

    title = text(style.say("test"), type_size + 1, style, width, bold=True)
    name = text(f"{style.say('name')}:", type_size, style)
    score = text(f"/ {count}", type_size, style)
    scored = width - score.width - 2.6 * type_size
    is_beside = title.width + name.width + 10 * type_size < scored
    start = title.width + 2 * type_size if is_beside else 0
    after_name = start + name.width + type_size / 2
    fields = across(
        (start, name),
        (after_name, baseline(scored - after_name - type_size, type_size * 1.5)),
        (scored, baseline(2.3 * type_size, type_size * 1.5)),
        (width - score.width, score),
    )
    lines = [across((0, title), (0, fields))] if is_beside else [title, fields]
    return stack(Block(width, 2 * margin, cut), *lines, gap=0)
