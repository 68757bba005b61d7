"""The keys of Three Letter Match: a word for each row of boxes, and then the common words."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlegen.document import Sheet
from puzzlegen.match.sheet import MatchPuzzle
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.keys import Key, draw_heading, sheet_label
from puzzlegen.printing.page import Page
from puzzlegen.printing.style import Style


def as_keys(sheets: Sequence[Sheet[MatchPuzzle]]) -> list[Sheet[MatchPuzzle]]:
    """The sheets as their keys show them: a class set lists each pattern's words only once."""
    if len(sheets) == 1:
        return list(sheets)
    own = [replace(x, puzzles=tuple(replace(p, words=()) for p in x.puzzles)) for x in sheets]
    shared = dict.fromkeys(replace(p, examples=()) for sheet in sheets for p in sheet.puzzles)
    return [*own, Sheet(sheets[0].kind, tuple(shared))]


def draw_class_keys(flow: Flow, sheets: Sequence[Sheet[MatchPuzzle]], style: Style) -> None:
    for sheet in as_keys(sheets):
        keys = [
            Key(number, f"{style.say('puzzle')} {number}" if puzzle.examples else "", "", puzzle)
            for number, puzzle in enumerate(sheet.puzzles, 1)
        ]
        draw_keys(flow, keys, style, sheet_label(sheet, style))


def draw_keys(
    flow: Flow, keys: Sequence[Key[MatchPuzzle]], style: Style, heading: str
) -> list[Page]:
    draw_heading(flow, heading, style, followed_by=style.small_size * 14)
    return [_draw_key(flow, key, style) for key in keys]


def _draw_key(flow: Flow, key: Key[MatchPuzzle], style: Style) -> Page:
    size, puzzle = style.small_size, key.puzzle
    flow.need(size * 10)
    page = flow.page
    caption = ": ".join(filter(None, [key.caption, style.letters(puzzle.pattern)]))
    flow.paragraph(caption, style.body_size, bold=True)
    flow.paragraph(key.note, style.note_size)
    examples = [f"{n}. {style.words(word)}" for n, word in enumerate(puzzle.examples, 1)]
    for heading, words in (
        ("example", examples),
        ("all_words", list(map(style.words, puzzle.words))),
    ):
        if not words:
            continue
        flow.skip(size / 2)
        flow.need(size * 4)
        flow.paragraph(style.say(heading), size, bold=True)
        flow.word_columns(words, size)
    flow.skip(size * 2)
    return page
