"""The answers of deduction puzzles, in columns."""

from collections.abc import Sequence
from functools import partial

from puzzlegen.document import Sheet
from puzzlegen.printing.flow import Flow, Tile
from puzzlegen.printing.keys import GAP, Key, draw_tiles, sheet_label
from puzzlegen.printing.page import Box, Page
from puzzlegen.printing.style import Style
from puzzlegen.wordle.puzzle import Deduction


def draw_keys(flow: Flow, keys: Sequence[Key[Deduction]], style: Style, heading: str) -> list[Page]:
    face, size = style.face, style.body_size
    answers = [key.puzzle.printed(style.lowercase) for key in keys]
    label = max(face.width(str(key.number), size) for key in keys)
    word = max(face.width(answer, size, bold=True) for answer in answers)
    note = max(face.width(key.note, style.note_size) for key in keys)
    columns = max(1, int((flow.frame.width + GAP) // (label + size / 2 + max(word, note) + GAP)))

    def draw(key: Key[Deduction], answer: str, page: Page, box: Box) -> None:
        page.text(box.left + label, box.top, str(key.number), size, align="right")
        page.text(box.left + label + size / 2, box.top, answer, size, bold=True)
        page.text(box.left + label + size / 2, box.top + size * 1.1, key.note, style.note_size)

    height = size * 1.1 + (style.note_size if note else 0)
    tiles = [Tile(height, partial(draw, *pair)) for pair in zip(keys, answers, strict=True)]
    return draw_tiles(flow, tiles, columns, size * 0.6, heading, style)


def draw_class_keys(flow: Flow, sheets: Sequence[Sheet[Deduction]], style: Style) -> None:
    for sheet in sheets:
        label = sheet_label(sheet, style)
        keys = [Key(number, "", "", puzzle) for number, puzzle in enumerate(sheet.puzzles, 1)]
        # One pupil's answers are marked together, so they stay on one page if they can.
        draw_keys(trial := flow.rehearsal(flow.room.height), keys, style, label)
        if trial.pages[1:] and flow.room.height < flow.frame.height / 2:
            flow.new_page()
        draw_keys(flow, keys, style, label)
