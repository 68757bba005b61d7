"""For playable.js."""

from typing import Any

from puzzlegen.formats.playable import Json, Playable, alone
from puzzlegen.formats.playable.vault import Vault
from puzzlegen.kinds.pairs.view import view
from puzzlegen.printing.style import Style


def _describe(puzzle: Any, style: Style, vault: Vault) -> Json:
    shown: Any = view(puzzle, style)

    def row(pair: Any) -> Json:
        word = {"word": {"text": pair.word, "seal": vault.seal(*pair.right)}} if pair.word else {}
        return {
            **word,
            **({"clue": {"text": pair.clue, "number": pair.number}} if pair.number else {}),
        }

    return {"groups": [list(map(row, group)) for group in shown.parts[0].groups]}


PLAYABLE = Playable[Any](alone(_describe))
