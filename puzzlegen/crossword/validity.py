"""Whether a crossword that comes from outside is one that could be printed and solved."""

from collections import Counter

from puzzlegen.crossword.model import Cell, Crossword, Direction, neighbours, span


def first_fault(puzzle: Crossword) -> str | None:
    letters: dict[Cell, str] = {}
    for entry in puzzle.entries:
        for cell, letter in zip(entry.cells, entry.answer, strict=True):
            if not (0 <= cell.column < puzzle.width and 0 <= cell.row < puzzle.height):
                return f"{entry.answer} runs off the board"
            if letters.setdefault(cell, letter) != letter:
                return f"{entry.answer} clashes with another word at {_place(cell)}"
    if repeated := [word for word, n in Counter(e.answer for e in puzzle.entries).items() if n > 1]:
        return f"{repeated[0]} is on the board twice"
    unclued = [entry.answer for entry in puzzle.entries if entry.style == "bank"]
    if 0 < len(unclued) < len(puzzle.entries):
        return f"{unclued[0]} has no clue"
    entries = {(entry.start, entry.direction, len(entry.answer)) for entry in puzzle.entries}
    if strays := entries ^ _runs(letters):
        start, direction, _ = min(strays)
        return f"words touch or overlap at {_place(start)}, reading {direction}"
    if not _is_connected(set(letters)):
        return "the words are not all connected"
    if lost := [cell for cell in puzzle.hints if cell not in letters]:
        return f"the hint at {_place(lost[0])} is in no word"
    return None


def _runs(letters: dict[Cell, str]) -> set[tuple[Cell, Direction, int]]:
    """The start, direction and length of every run of two or more letters."""
    runs = set()
    for direction in Direction:
        following = {cell: span(cell, direction, 2)[1] for cell in letters}
        for start in letters.keys() - following.values():
            cell, length = start, 0
            while cell in letters:
                cell, length = following[cell], length + 1
            if length > 1:
                runs.add((start, direction, length))
    return runs


def _is_connected(cells: set[Cell]) -> bool:
    reached = [cells.pop()]
    for cell in reached:
        near = cells.intersection(neighbours(cell))
        cells -= near
        reached += near
    return not cells


def _place(cell: Cell) -> str:
    return f"column {cell.column}, row {cell.row}"
