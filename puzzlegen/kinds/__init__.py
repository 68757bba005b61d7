"""Every kind of puzzle: one line each. A kind's code is imported on first use."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from puzzlegen.errors import PuzzlegenError
from puzzlegen.text import quoted

if TYPE_CHECKING:
    from puzzlegen.kind import Kind


class Listed(NamedTuple):
    package: str  # its kind.py has the record, as KIND
    summary: str
    is_in_packs: bool = True  # it can be made of a teacher's words


KINDS = {
    "crossword": Listed("crossword", "Make a crossword from your words."),
    "wordsearch": Listed("kinds.wordsearch", "Make a word search from your words."),
    "scramble": Listed("kinds.scramble", "Scramble your words, with a box for each letter."),
    "missing": Listed("kinds.missing", "Leave gaps in your words where spelling is hard."),
    "pairs": Listed("kinds.pairs", "Print words to match with their clues or translations."),
    "bingo": Listed("kinds.bingo", "Make bingo cards from your words, and a caller's sheet."),
    "practice": Listed("kinds.practice", "Look, say, cover, write, check, and a test slip."),
    "quiz": Listed("kinds.quiz", "Set a vocabulary test, with a mark for each question."),
    "cloze": Listed("kinds.cloze", "Leave numbered gaps in a passage.", is_in_packs=False),
    "sort": Listed("kinds.sort", "Print words to sort under headings or spelling patterns."),
    "cards": Listed("kinds.cards", "Make flash cards, or a loop of dominoes, to cut out."),
    "ladder": Listed(
        "kinds.ladder", "Print word ladders: COLD, CORD, CARD, WARD, WARM.", is_in_packs=False
    ),
    "quick": Listed("kinds.quick", "Make a newspaper's quick crossword.", is_in_packs=False),
    "codeword": Listed(
        "kinds.codeword", "Make a grid with numbers for letters.", is_in_packs=False
    ),
    "cryptogram": Listed("kinds.cryptogram", "Put lines of text in a cipher.", is_in_packs=False),
    "wordle": Listed("wordle", "Print word deduction puzzles: only one word fits the rows."),
    "match": Listed("match", "Print Three Letter Match puzzles, one to a page.", is_in_packs=False),
}
# What front ends offer, with a line about each.
JOBS = {name: listed.summary for name, listed in KINDS.items()}
JOBS["pack"] = "Make a week of activities from one list, at each pupil's level."
# What a teacher wants to do, by which the web page groups the jobs. The last has all the others.
PURPOSES = {
    "Set a puzzle, or a pack": ("crossword", "wordsearch", "scramble", "pack"),
    "Practise spelling": ("practice", "missing", "sort"),
    "Test meanings": ("quiz", "pairs", "cloze"),
    "Play as a class": ("bingo", "cards"),
    "Fill a newsletter": ("quick", "codeword", "cryptogram"),
    "Fill ten spare minutes": (),
}


def kind_named(name: str) -> "Kind[Any, Any]":
    if name not in KINDS:
        raise PuzzlegenError(f"the kind is one of {', '.join(KINDS)}, not {quoted(name)}.")
    kind: Kind[Any, Any] = import_module(f"puzzlegen.{KINDS[name].package}.kind").KIND
    return kind
