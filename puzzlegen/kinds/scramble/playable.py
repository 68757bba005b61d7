"""For playable.js."""

from typing import Any

from puzzlegen.formats.playable import Json, Playable, alone, cells, word_bank
from puzzlegen.formats.playable.keyboard import keyboard
from puzzlegen.formats.playable.vault import Vault
from puzzlegen.kinds.scramble.view import view
from puzzlegen.printing.style import Style


def _describe(puzzle: Any, style: Style, vault: Vault) -> Json:
    shown: Any = view(puzzle, style)
    rows, *message = shown.lists()
    words = [
        {
            "groups": [word.scramble[x.start : x.stop] for x in word.parts]
            if word.is_word_by_word
            else [word.scramble],
            "cells": cells(row.parts[1]),
            "clue": row.clue,
            "seal": vault.seal(word.answer),
        }
        for word, row in zip(puzzle.words, rows.rows, strict=True)
    ]
    described: Json = {
        "words": words,
        "bank": word_bank(puzzle.words if puzzle.bank else [], style.say("word_bank"), style),
        "keyboard": keyboard((word.answer for word in puzzle.words), style.lang) | {"keys": []},
    }
    for each in message:
        described["message"] = {"heading": each.heading, "cells": cells(each.rows[0].parts[0])}
    return described


PLAYABLE = Playable[Any](alone(_describe))
