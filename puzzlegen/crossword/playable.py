"""A crossword, for playable.js."""

from puzzlegen.crossword.model import Cell, Crossword, Direction, Entry
from puzzlegen.crossword.view import grid_of, printed_clue
from puzzlegen.formats.playable import Json, Playable, alone, word_bank
from puzzlegen.formats.playable.keyboard import keyboard
from puzzlegen.formats.playable.vault import Vault
from puzzlegen.printing.style import Style


def _describe(puzzle: Crossword, style: Style, vault: Vault) -> Json:
    columns, rows = puzzle.used_area
    marks: dict[Cell, list[str]] = {}
    for (x, y), is_across, is_hyphen in grid_of(puzzle, style).bars:
        cell, direction = Cell(x + columns.start, y + rows.start), "across" if is_across else "down"
        marks.setdefault(cell, []).append(f"{'hyphen' if is_hyphen else 'space'}-{direction}")

    def square(cell: Cell) -> Json | None:
        given = puzzle.letters[cell] if cell in puzzle.hints else ""
        parts = {"given": given, "number": puzzle.numbers.get(cell), "breaks": marks.get(cell)}
        return {name: x for name, x in parts.items() if x} if cell in puzzle.letters else None

    def word(number: int, entry: Entry) -> Json:
        return {
            "number": number,
            "clue": _clue(puzzle, entry, style),
            "cells": [(x - columns.start, y - rows.start) for x, y in entry.cells],
            "seal": vault.seal(entry.answer),
        }

    lists = [
        {"heading": style.say(way.value), "way": way.value, "words": [word(*x) for x in entries]}
        for way in Direction
        if (entries := puzzle.numbered(way))
    ]
    listed = puzzle.entries if puzzle.bank else ()
    return {
        "rows": [[square(Cell(column, row)) for column in columns] for row in rows],
        "lists": lists,
        "isFillIn": puzzle.clue_style == "bank",
        "bank": word_bank(listed, style.say("word_bank"), style),
        "keyboard": keyboard(puzzle.letters.values(), style.lang),
        "hint": style.say("on_screen"),
    }


def _clue(puzzle: Crossword, entry: Entry, style: Style) -> str:
    """A slot of a fill-in is clued by the words that are as long."""
    if entry.style == "bank":
        return ", ".join(puzzle.printed_bank(style.lowercase)[len(entry.answer)])
    return printed_clue(puzzle, entry, style)


PLAYABLE = Playable[Crossword](alone(_describe))
