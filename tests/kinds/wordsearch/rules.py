"""The rules of a word search, checked the slow way on its saved form. It shares no search code."""

import unicodedata
from functools import cache

from puzzlegen.words.screen import rude_in_grids

STEPS = {
    "e": (1, 0), "w": (-1, 0), "s": (0, 1), "n": (0, -1),
    "se": (1, 1), "nw": (-1, -1), "ne": (1, -1), "sw": (-1, 1),
}  # fmt: skip

rude = cache(rude_in_grids)


def letters(puzzle):
    rows = enumerate(puzzle["grid"])
    return {(x, y): letter for y, row in rows for x, letter in enumerate(row) if letter != "."}


def cells(word):
    dx, dy = STEPS[word["direction"]]
    return [(word["column"] + dx * n, word["row"] + dy * n) for n in range(len(word["answer"]))]


def leftovers(puzzle):
    used = {cell for word in puzzle["words"] for cell in cells(word)}
    return "".join(letter for cell, letter in letters(puzzle).items() if cell not in used)


def readings(puzzle, longest):
    """Every straight run of letters, from every cell, in all eight directions."""
    grid = letters(puzzle)
    for start in grid:
        for dx, dy in STEPS.values():
            (x, y), text, run = start, "", []
            while (x, y) in grid and len(text) < longest:
                text, run = text + grid[x, y], [*run, (x, y)]
                yield text, run
                x, y = x + dx, y + dy


def check(puzzle):
    grid = letters(puzzle)
    assert len({len(row) for row in puzzle["grid"]}) == 1, "ragged"
    assert all(letter.isalnum() for letter in grid.values()), "a cell is empty"
    own = {word["answer"]: set(cells(word)) for word in puzzle["words"]}
    assert len(own) == len(puzzle["words"]), "a word is listed twice"
    for word in puzzle["words"]:
        answer = word["answer"]
        assert [grid.get(cell) for cell in cells(word)] == list(answer), f"{answer} is not there"
        assert word["direction"] in puzzle["directions"], f"{answer} runs the wrong way"
        assert sum(own[answer] <= place for place in own.values()) == 1, f"{answer} is nested"
    forbidden = rude(puzzle["lang"])
    for text, run in readings(puzzle, max(12, *map(len, own))):
        if text in own or text in forbidden or _bare(text) in forbidden:
            assert any(place.issuperset(run) for place in own.values()), f"{text} is a stray"
    message = "".join(filter(str.isalnum, puzzle["message"]))
    assert leftovers(puzzle).startswith(message), "the message is not there"


def _bare(text):
    if text.isascii():
        return text
    return "".join(x for x in unicodedata.normalize("NFD", text) if not unicodedata.combining(x))
