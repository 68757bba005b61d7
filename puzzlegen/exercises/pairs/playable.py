"""Matching pairs, for playable.js."""

from puzzlegen.exercises.pairs.model import Pairs, Row
from puzzlegen.exercises.pairs.text import clue
from puzzlegen.formats.playable import Json, Playable, alone
from puzzlegen.formats.playable.vault import Vault
from puzzlegen.printing.layouts import saying
from puzzlegen.printing.style import Style


def _describe(puzzle: Pairs, style: Style, vault: Vault) -> Json:
    solutions = iter(puzzle.solution())

    def row(each: Row) -> Json:
        sides: Json = {}
        if each.left:
            text = each.left.word.printed(style.lowercase)
            sides["word"] = {"text": text, "seal": vault.seal(*map(str, next(solutions)))}
        if each.right:
            sides["clue"] = {"text": clue(each.right, style), "number": str(each.number)}
        return sides

    return {"groups": [list(map(row, rows)) for rows in puzzle.rows()]}


PLAYABLE = Playable[Pairs](alone(_describe), instructions=saying("on_screen"))
