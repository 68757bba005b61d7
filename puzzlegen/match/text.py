"""Three Letter Match as plain text."""

from collections.abc import Iterator, Sequence

from puzzlegen.document import Sheet
from puzzlegen.formats.text import Block, Texts, label, underlined, wrapped
from puzzlegen.match.key_words import MOST_LISTED, KeyWords
from puzzlegen.match.keys import as_keys
from puzzlegen.match.pages import boxes_of, instructions
from puzzlegen.match.sheet import MatchPuzzle
from puzzlegen.printing.style import Style


def _sheet(sheet: Sheet[MatchPuzzle], style: Style) -> Iterator[Block]:
    yield underlined(style.title or style.say("match_title"))
    for number, puzzle in enumerate(sheet.puzzles, 1):
        targets = zip(("good", "great", "expert"), puzzle.targets, strict=True)
        yield [
            f"{style.say('puzzle')} {number}: {puzzle.pattern}",
            *wrapped(instructions(puzzle.pattern, style)),
            *("  " + " ".join(letter or "_" for letter in boxes) for boxes in boxes_of(puzzle)),
            "   ".join(f"{style.say(level)}: {score}" for level, score in targets),
        ]


def _keys(sheets: Sequence[Sheet[MatchPuzzle]], style: Style) -> Iterator[Block]:
    for sheet in as_keys(sheets):
        yield label(sheet, style)
        for puzzle in sheet.puzzles:
            lines = [f"{style.say('solution')}: {puzzle.pattern}"]
            key = KeyWords(puzzle)
            listed, more = key.listing(MOST_LISTED, style)
            for name, words in ("example", key.examples), ("all_words", listed):
                lines += wrapped(f"{style.say(name)}: {' '.join(words)}") if words else []
            yield lines + more


TEXTS = Texts(sheet=_sheet, keys=_keys)
