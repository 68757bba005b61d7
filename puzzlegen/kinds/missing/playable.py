"""For playable.js."""

from typing import Any

from puzzlegen.formats.playable import Json, Playable, alone, cells, word_bank
from puzzlegen.formats.playable.keyboard import keyboard
from puzzlegen.formats.playable.vault import Vault
from puzzlegen.kinds.missing.view import view
from puzzlegen.printing.style import Style


def _describe(puzzle: Any, style: Style, vault: Vault) -> Json:
    shown: Any = view(puzzle, style)
    words = [
        {
            "cells": cells(row.parts[0]),
            "shown": word.shown,
            "clue": row.clue,
            "seal": vault.seal("".join(x.letter for x in row.parts[0].squares if x.is_blank)),
        }
        for word, row in zip(puzzle.words, shown.parts[-1].rows, strict=True)
    ]
    return {
        "words": words,
        "bank": word_bank(puzzle.banked, shown.parts[0].heading, style),
        "keyboard": keyboard((word.answer for word in puzzle.words), style.lang),
    }


PLAYABLE = Playable[Any](alone(_describe))
