"""Missing letters, for playable.js."""

from puzzlegen.exercises.lookalikes import GAP
from puzzlegen.exercises.missing.model import Entry, Missing
from puzzlegen.exercises.missing.text import bank_heading, cells, clue
from puzzlegen.exercises.playable import strip
from puzzlegen.formats.playable import Json, Playable, alone, word_bank
from puzzlegen.formats.playable.keyboard import keyboard
from puzzlegen.formats.playable.vault import Vault
from puzzlegen.printing.style import Style


def _describe(puzzle: Missing, style: Style, vault: Vault) -> Json:
    def word(entry: Entry) -> Json:
        letters = zip(entry.word.answer, entry.shown, strict=True)
        gaps = "".join(letter for letter, mark in letters if mark == GAP)
        return {
            "cells": strip(cells(entry, style), gaps),
            "shown": entry.shown,
            "clue": clue(puzzle, entry, style),
            "seal": vault.seal(gaps),
        }

    return {
        "words": list(map(word, puzzle.entries)),
        "bank": word_bank(puzzle.bank, bank_heading(puzzle, style), style),
        "keyboard": keyboard((word.answer for word in puzzle.words), style.lang),
    }


PLAYABLE = Playable[Missing](alone(_describe))
