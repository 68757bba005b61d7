"""A pack as plain text: its sheets, their keys, or both."""

import textwrap
from collections.abc import Iterator

from puzzlegen.crossword import Crossword
from puzzlegen.crossword.text import key_text, to_text
from puzzlegen.match import MatchPuzzle
from puzzlegen.pack import Pack, Puzzle, Sheet, key_sheets, match_boxes, only
from puzzlegen.paragraphs import paragraphs, underlined
from puzzlegen.text import printable
from puzzlegen.wordle import Deduction
from puzzlegen.words import language

_WIDTH = 80

Block = list[str]


def pack_text(pack: Pack, *, sheets: bool, keys: bool) -> str:
    """A class set's keys follow all of its sheets, so that the sheets can be handed out."""
    if len(pack.puzzles) == 1 and sheets and isinstance(puzzle := pack.puzzles[0], Crossword):
        text = to_text(puzzle, title=pack.title, solution=keys)
        blocks = [_label(pack, pack.sheets[0]), text.splitlines()]
    else:
        blocks = [block for sheet in pack.sheets if sheets for block in _sheet(pack, sheet)]
        blocks += [block for sheet in key_sheets(pack) if keys for block in _key(pack, sheet)]
    return paragraphs(*blocks, [] if pack.seed is None else [f"Seed: {pack.seed}"])


def _label(pack: Pack, sheet: Sheet[Puzzle]) -> Block:
    say = language(pack.lang or "en").headings
    code = [f"{say['sheet']} {printable(sheet.code)}"] if sheet.code else []
    return code + ([f"{say['name']}: {printable(sheet.name)}"] if sheet.name else [])


def _sheet(pack: Pack, sheet: Sheet[Puzzle]) -> Iterator[Block]:
    say = language(pack.lang or "en").headings
    yield _label(pack, sheet)
    if pack.kind != "crossword":
        yield underlined(pack.heading)
    if pack.kind == "wordle":
        yield from _legend(pack)
    for number, puzzle in enumerate(sheet.puzzles, 1):
        match puzzle:
            case Crossword():
                yield to_text(puzzle, title=pack.title, solution=False).splitlines()
            case Deduction():
                rows = [f"  {' '.join(row.guess)}    {' '.join(row.marks)}" for row in puzzle.rows]
                yield [
                    f"{say['puzzle']} {number}",
                    *rows,
                    "  " + " ".join("_" * len(puzzle.answer)),
                ]
            case MatchPuzzle():
                yield [f"{say['puzzle']} {number}: {puzzle.pattern}", *_match_rows(pack, puzzle)]


def _legend(pack: Pack) -> Iterator[Block]:
    say = language(pack.lang or "en").headings
    level = f" ({say[pack.difficulty]})" if pack.difficulty else ""
    yield [
        say["wordle_instructions"] + level,
        f"  +  {say['mark_right']}",
        f"  |  {say['mark_elsewhere']}",
        f"  /  {say['mark_absent']}",
    ]


def _match_rows(pack: Pack, puzzle: MatchPuzzle) -> Block:
    say = language(pack.lang or "en").headings
    targets = zip(("good", "great", "expert"), puzzle.targets, strict=True)
    return [
        *textwrap.wrap(say["match_instructions"].format(pattern=puzzle.pattern), _WIDTH),
        *("  " + " ".join(letter or "_" for letter in boxes) for boxes in match_boxes(puzzle)),
        "   ".join(f"{say[level]}: {score}" for level, score in targets),
    ]


def _key(pack: Pack, sheet: Sheet[Puzzle]) -> Iterator[Block]:
    say = language(pack.lang or "en").headings
    yield _label(pack, sheet)
    for crossword in only(Crossword, sheet.puzzles):
        yield key_text(crossword, title=pack.title).splitlines()
    if deductions := only(Deduction, sheet.puzzles):
        answers = [f"{number:>4}. {puzzle.answer}" for number, puzzle in enumerate(deductions, 1)]
        yield [f"{say['solutions']}:", *answers]
    for puzzle in only(MatchPuzzle, sheet.puzzles):
        lines = [f"{say['solution']}: {puzzle.pattern}"]
        for label, words in ("example", puzzle.examples), ("all_words", puzzle.words):
            lines += textwrap.wrap(f"{say[label]}: {' '.join(words)}", _WIDTH) if words else []
        yield lines
