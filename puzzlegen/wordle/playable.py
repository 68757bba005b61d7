"""Deduction puzzles, for playable.js."""

from collections.abc import Sequence

from puzzlegen.formats.playable import Json, Playable, word_bank
from puzzlegen.formats.playable.keyboard import keyboard
from puzzlegen.formats.playable.vault import Vault
from puzzlegen.printing.style import Style
from puzzlegen.wordle.marks import ABSENT, ELSEWHERE, RIGHT
from puzzlegen.wordle.puzzle import Deduction
from puzzlegen.wordle.view import alphabet_of

_MARKS = {RIGHT: "right", ELSEWHERE: "elsewhere", ABSENT: "absent"}


def _describe(puzzles: Sequence[Deduction], style: Style, vault: Vault) -> Json:
    words = [
        {
            # One puzzle's guess may be another's answer.
            "guesses": vault.veil(" ".join(row.guess for row in puzzle.rows)),
            "marks": [row.marks for row in puzzle.rows],
            "length": len(puzzle.answer),
            "seal": vault.seal(puzzle.answer),
        }
        for puzzle in puzzles
    ]
    return {
        "words": words,
        "marks": _MARKS,
        "caption": style.say("puzzle"),
        "meanings": {name: style.say(f"mark_{name}") for name in _MARKS.values()},
        "alphabet": alphabet_of(list(puzzles), style.lang),
        "bank": word_bank(
            {x.answer: x for x in puzzles if x.in_bank}.values(), style.say("word_bank"), style
        ),
        "keyboard": keyboard((puzzle.answer for puzzle in puzzles), style.lang),
    }


PLAYABLE = Playable[Deduction](_describe, shares_a_tab=True)
