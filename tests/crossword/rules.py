"""The rules, checked the slow and obvious way. It shares no code with the search or the proof."""

import re
from itertools import product
from typing import NamedTuple


class Laid(NamedTuple):
    word: str
    x: int
    y: int
    across: bool

    def cell(self, index):
        return (self.x + index, self.y) if self.across else (self.x, self.y + index)

    @property
    def letters(self):
        return {self.cell(index): letter for index, letter in enumerate(self.word)}


def laid_words(puzzle):
    return [Laid(e.answer, e.column, e.row, e.direction == "across") for e in puzzle.entries]


def read_text(text):
    """The size and the words, in the clue table's order, of the command's text output."""
    rows = re.findall(r"^\|([^#\s]+)\|$", text, re.MULTILINE)
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    laid = []
    for x, y, way in re.findall(r"^ *(\d+), (\d+) \| +(Across|Down) \|", text, re.MULTILINE):
        x, y = int(x), int(y)
        rest = rows[y][x:] if way == "Across" else columns[x][y:]
        laid.append(Laid(rest.split(".")[0], x, y, way == "Across"))
    return (len(columns), len(rows)), laid


def check_valid(size, laid):
    """Returns the number of crossings."""
    width, height = size
    grid = {}
    for each in laid:
        for (x, y), letter in each.letters.items():
            assert 0 <= x < width and 0 <= y < height, f"{each.word} is off the board"
            assert grid.setdefault((x, y), letter) == letter, f"{each.word} clashes"
    runs = []
    for y in range(height):
        line = "".join(grid.get((x, y), " ") for x in range(width))
        runs += [Laid(run[0], run.start(), y, True) for run in re.finditer(r"\S{2,}", line)]
    for x in range(width):
        line = "".join(grid.get((x, y), " ") for y in range(height))
        runs += [Laid(run[0], x, run.start(), False) for run in re.finditer(r"\S{2,}", line)]
    assert sorted(runs) == sorted(laid), "the runs of letters are not exactly the words"
    assert len({each.word for each in laid}) == len(laid), "a word is there twice"
    joined = set(laid[0].letters)
    for _ in laid:
        joined.update(*(each.letters for each in laid if joined & each.letters.keys()))
    assert joined == set(grid), "there are islands"
    return sum(len(each.word) for each in laid) - len(grid)


def classic_places(size, grid, word):
    """Every place that shares one letter with the board and touches nothing else."""
    for (x, y), letter in grid.items():
        for index, across in product(range(len(word)), (True, False)):
            if word[index] != letter:
                continue
            place = Laid(word, x - index, y, True) if across else Laid(word, x, y - index, False)
            new = [cell for cell in place.letters if cell != (x, y)]
            dx, dy = (0, 1) if across else (1, 0)
            sides = [(cx + n * dx, cy + n * dy) for cx, cy in new for n in (-1, 1)]
            must_be_empty = [*new, *sides, place.cell(-1), place.cell(len(word))]
            on_board = all(0 <= cx < size[0] and 0 <= cy < size[1] for cx, cy in new)
            if on_board and not any(cell in grid for cell in must_be_empty):
                yield place


def classic_opening(size, word):
    return Laid(word, (size[0] - len(word)) // 2, size[1] // 2, True)


def check_classic(size, laid, words):
    check_valid(size, laid)
    first = laid[0]
    assert first == classic_opening(size, first.word), "the first word is not centred"
    assert len(first.word) == max(map(len, words)), "the first word is not a longest one"
    grid, waiting = dict(first.letters), set(words) - {first.word}
    for each in laid[1:]:
        waiting.remove(each.word)
        assert each in classic_places(size, grid, each.word), f"{each.word} has an illegal place"
        for word in waiting:
            too_soon = len(word) > len(each.word) and any(classic_places(size, grid, word))
            assert not too_soon, f"{word} should come before {each.word}"
        grid.update(each.letters)
    for word in waiting:
        assert not any(classic_places(size, grid, word)), f"{word} was skipped, but has a place"


def count_fillings(puzzle, known_words, hints):
    """How many ways there are to fill the page, by trying them all. It stops at two."""
    bank = [each.answer for each in puzzle.entries if each.style == "bank" or puzzle.has_bank]
    once = bank + [entry.answer for entry in puzzle.entries if entry.style == "written"]

    def candidates(entry):
        if entry.style == "written":
            alike = (each.answer for each in puzzle.entries if each.full_clue == entry.full_clue)
            return [word for word in alike if len(word) == len(entry.answer)]
        if entry.style == "bank":
            return [word for word in bank if len(word) == len(entry.answer)]
        return [word for word in bank or known_words if sorted(word) == sorted(entry.clue)]

    slots = list(zip(laid_words(puzzle), map(candidates, puzzle.entries), strict=True))

    def count(index, grid, used):
        if index == len(slots):
            return 1
        total = 0
        for word in slots[index][1]:
            letters = slots[index][0]._replace(word=word).letters
            agrees = all(grid.get(cell, letter) == letter for cell, letter in letters.items())
            if agrees and not (word in once and word in used) and total < 2:
                total += count(index + 1, grid | letters, used | {word})
        return min(total, 2)

    return count(0, {tuple(cell): puzzle.letters[cell] for cell in hints}, set())
