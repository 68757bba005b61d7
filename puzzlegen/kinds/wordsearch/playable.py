"""For playable.js."""

from typing import Any

from puzzlegen.formats.playable import Json, Playable, alone
from puzzlegen.formats.playable.vault import Vault
from puzzlegen.kinds.wordsearch.view import view
from puzzlegen.printing.style import Style


def _describe(puzzle: Any, style: Style, vault: Vault) -> Json:
    shown: Any = view(puzzle, style)
    squares = shown.grid.squares()
    words = [
        {
            "label": row.label,
            "text": row.prompt,
            "place": vault.seal(",".join(map(str, (*own[0], *own[-1])))),
            "letters": vault.seal("".join(squares[x].letter for x in own)),
        }
        for row in next(shown.lists()).rows
        for own in [next(x.cells for x in row.parts if hasattr(x, "cells"))]
    ]
    described: Json = {
        "grid": vault.veil("\n".join(puzzle.grid)),
        "words": words,
        "isBank": puzzle.clues in ("bank", "none"),
        "directions": [{"step": way.step, "arrow": way.arrow} for way in puzzle.directions],
        "notes": [part.text for part in shown.parts[1 : shown.parts.index(shown.grid)]],
        "phrases": {
            key: style.say(key) for key in ("directions", "on_screen", "by_keyboard", "elsewhere")
        },
    }
    if puzzle.message:
        described["message"] = {
            "instructions": shown.parts[-2].text,
            "blanks": ["" if x.isalnum() else x for x in puzzle.message],
        }
    return described


PLAYABLE = Playable[Any](alone(_describe))
