"""Scrambles, for playable.js."""

from puzzlegen.exercises.playable import strip
from puzzlegen.exercises.scramble.model import Scramble
from puzzlegen.exercises.scramble.text import boxes, clue, message_boxes
from puzzlegen.formats.playable import Json, Playable, alone, word_bank
from puzzlegen.formats.playable.keyboard import keyboard
from puzzlegen.formats.playable.vault import Vault
from puzzlegen.printing.style import Style


def _describe(puzzle: Scramble, style: Style, vault: Vault) -> Json:
    words = [
        {
            "groups": entry.groups,
            "cells": strip(cells, entry.word.answer),
            "clue": clue(puzzle, entry),
            "seal": vault.seal(entry.word.answer),
        }
        for entry, cells in zip(puzzle.entries, boxes(puzzle, style), strict=True)
    ]
    # A word's own tiles stand in for the on-screen keys.
    typed = keyboard((word.answer for word in puzzle.words), style.lang) | {"keys": []}
    described: Json = {
        "words": words,
        "bank": word_bank(puzzle.words if puzzle.bank else [], style.say("word_bank"), style),
        "keyboard": typed,
    }
    if message := puzzle.message:
        cells = strip(message_boxes(message, style), filter(str.isalnum, message.text))
        described["message"] = {"heading": style.say("message"), "cells": cells}
    return described


def _instructions(puzzle: Scramble, style: Style) -> str:
    keys = ["on_screen", "message_instructions"] if puzzle.message else ["on_screen"]
    return " ".join(map(style.say, keys))


PLAYABLE = Playable[Scramble](alone(_describe), instructions=_instructions)
