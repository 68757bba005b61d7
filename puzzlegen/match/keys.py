"""The keys of Three Letter Match: a word for each row of boxes, and the commonest words."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlegen.document import Sheet
from puzzlegen.match.key_words import MOST_LISTED, KeyWords
from puzzlegen.match.sheet import MatchPuzzle
from puzzlegen.printing.flow import Flow, Tile
from puzzlegen.printing.keys import GAP, Key, draw_tiles, sheet_label
from puzzlegen.printing.page import LEADING, Box, Page
from puzzlegen.printing.style import Style

_MOST_IN_A_BOOK, _FEWEST_LISTED = 24, 8
_PAGE_SHARE = 0.19  # for one key, so that it stays within a third of the page under a title


def as_keys(sheets: Sequence[Sheet[MatchPuzzle]]) -> list[Sheet[MatchPuzzle]]:
    """The sheets as their keys show them: a class set lists each pattern's words only once."""
    if len(sheets) == 1:
        return list(sheets)
    own = [replace(sheet, puzzles=tuple(map(_examples_only, sheet.puzzles))) for sheet in sheets]
    shared = dict.fromkeys(replace(p, examples=()) for sheet in sheets for p in sheet.puzzles)
    return [*own, Sheet(sheets[0].kind, tuple(shared))]


def _examples_only(puzzle: MatchPuzzle) -> MatchPuzzle:
    return replace(puzzle, examples=tuple(KeyWords(puzzle).examples), words=())


def draw_class_keys(flow: Flow, sheets: Sequence[Sheet[MatchPuzzle]], style: Style) -> None:
    for sheet in as_keys(sheets):
        keys = [
            Key(number, f"{style.say('puzzle')} {number}" if puzzle.examples else "", "", puzzle)
            for number, puzzle in enumerate(sheet.puzzles, 1)
        ]
        draw_keys(flow, keys, style, sheet_label(sheet, style), MOST_LISTED)


def draw_keys(
    flow: Flow,
    keys: Sequence[Key[MatchPuzzle]],
    style: Style,
    heading: str,
    most_listed: int = _MOST_IN_A_BOOK,
) -> list[Page]:
    tiles = [_key_tile(key, flow.frame, most_listed, style) for key in keys]
    return draw_tiles(flow, tiles, 1, style.small_size, heading, style)


def _key_tile(key: Key[MatchPuzzle], frame: Box, most_listed: int, style: Style) -> Tile:
    face, size, words = style.face, style.small_size, KeyWords(key.puzzle)
    caption = ": ".join(filter(None, [key.caption, style.letters(key.puzzle.pattern)]))
    captions = face.wrap(caption, frame.width, style.body_size, bold=True)
    notes = face.wrap(key.note, frame.width, style.note_size)
    if notes and len(captions) == 1:
        spare = frame.width - face.width(caption, style.body_size, bold=True) - GAP
        notes = [] if face.width(key.note, style.note_size) <= spare else notes
    head = (len(captions) * style.body_size + len(notes) * style.note_size) * LEADING

    def paragraph(label: str, items: list[str]) -> list[str]:
        return _run_on([f"{style.say(label)}:", *items], frame.width, style) if items else []

    numbered = [f"{n}. {style.words(word)}" for n, word in enumerate(words.examples, 1)]
    examples = paragraph("example", numbered)
    lines_left = (frame.height * _PAGE_SHARE - head) // (size * LEADING) - len(examples)
    for count in range(most_listed, _FEWEST_LISTED - 1, -1):
        shown, more = words.listing(count, style)
        listed = paragraph("all_words", [*map(style.words, shown), *more])
        if len(listed) <= lines_left:
            break

    def draw(page: Page, box: Box) -> None:
        if not notes:
            top = box.top + (style.body_size - style.note_size) * 0.7
            page.text(box.right, top, key.note, style.note_size, align="right")
        box = page.lines(box, captions, style.body_size, bold=True)
        box = page.lines(page.lines(box, notes, style.note_size), examples, size)
        page.lines(box.below(parting), listed, size)

    parting = size * 0.3 * bool(examples and listed)
    return Tile(head + (len(examples) + len(listed)) * size * LEADING + parting, draw)


def _run_on(items: list[str], width: float, style: Style) -> list[str]:
    """Lines of items, none of which is split unless it is longer than a line."""
    face, size = style.face, style.small_size
    lines: list[str] = []
    for item in items:
        if lines and face.width(joined := f"{lines[-1]}  {item}", size) <= width:
            lines[-1] = joined
        else:
            lines += face.wrap(item, width, size)
    return lines
