"""Where a grid's blocks stand: British lattices, and minis in which every letter is crossed."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate
from math import prod

Cell = tuple[int, int]  # column and row
Slot = tuple[Cell, ...]
Rows = Sequence[str]

BLOCK, BLANK = "#", "."
MINI, LARGEST, SHORTEST_WORD, MOST_BLOCKS = 5, 15, 3, 0.36

_MINIS = (
    "#.... ..... ..... ..... ....#",
    "##... ..... ..... ..... ...##",
    "#.... #.... ..... ....# ....#",
    "##... #.... ..... ....# ...##",
    "#...# ..... ..... ..... #...#",
)
# How welcome a word of each length is in a line. Longer ones count as the last.
_WELCOME = {3: 0.3, 4: 0.8, 5: 1.0, 6: 1.3, 7: 1.3, 8: 1.3, 9: 1.1, 10: 1.0, 11: 0.7, 12: 0.5}
_SPARE_BLOCK = 0.12  # the welcome of one that parts no words
_MOST_WANTED = 4  # words of one length: a grid of little else would have too many blocks
_PLENTY = 400  # words of one length: with fewer, that length is less welcome
# Whether the rows, and the columns, of words begin one cell in from the edge.
_INSETS = [(0, 0)] * 12 + [(0, 1), (1, 0), (1, 1)]
_MOST_OF_ONE_LENGTH, _MOST_SHORT_WORDS = 0.4, 0.18
_WALL = BLOCK * 5
_PATIENCE, _THEMES_PATIENCE = 300, 40  # draws, after which a sound grid will do, however plain
_MOST_DRAWS = 1_000


def odd_size(size: int) -> int:
    if size % 2 == 0:
        raise ValueError("should be an odd number")
    return size


def slots_of(rows: Rows) -> list[Slot]:
    """Every run of two or more cells: those Across, then those Down."""
    across = [tuple((x, y) for x in run) for y, row in enumerate(rows) for run in _runs(row)]
    columns = enumerate(map("".join, zip(*rows, strict=True)))
    return across + [tuple((x, y) for y in run) for x, column in columns for run in _runs(column)]


def words_in(rows: Rows) -> list[str]:
    return ["".join(rows[y][x] for x, y in slot) for slot in slots_of(rows)]


def patterns(
    size: int, supply: Mapping[int, int], rng: random.Random, wanted: Mapping[int, int] = {}
) -> Iterator[Rows]:
    """Random patterns, for as long as any can be found.

    `supply` is the number of words of each length, and `wanted` that of those that should be used.
    """
    while size == MINI:
        rows = rng.choice(_MINIS).split()
        yield rng.choice([rows, rows[::-1]])
    welcome = {
        n: _WELCOME[min(n, max(_WELCOME))]
        * (min(1, supply.get(n, 0) / _PLENTY) ** 0.5 + min(wanted.get(n, 0), _MOST_WANTED) / 2)
        for n in range(SHORTEST_WORD, size + 1)
    }
    patience = _THEMES_PATIENCE if wanted else _PATIENCE

    def is_good(rows: Rows, misses: int) -> bool:
        return (misses > patience or _is_varied(rows)) and _is_well_knit(slots_of(rows))

    yield from _Lattice(size, welcome, _SPARE_BLOCK).sifted(is_good, rng)


def loose_patterns(size: int, supply: Mapping[int, int], rng: random.Random) -> Iterator[Rows]:
    """For a short list: they keep the rules, but have few crossings and no care for looks."""

    def is_good(rows: Rows, misses: int) -> bool:
        return _is_connected(_neighbours(slots_of(rows)))

    if size != MINI:
        welcome = {n: supply.get(n, 0) / max([1, *supply.values()]) for n in range(size + 1)}
        yield from _Lattice(size, welcome, spare_block=1).sifted(is_good, rng)


class _Lattice:
    """Words stand on every other row and column, so every other letter of each is crossed."""

    def __init__(self, size: int, welcome: Mapping[int, float], spare_block: float) -> None:
        self._size = size
        # Lines with their weights, by inset, by being in the middle and by their crossings.
        choices: dict[tuple[int, bool, str | None], dict[str, float]] = {}
        for line in _lines(size):
            lengths = list(map(len, _runs(line)))
            spare = line.count(BLOCK) - len(lengths) + 1
            if weight := prod(welcome[n] for n in lengths) * spare_block**spare:
                for inset in (0, 1):
                    for is_middle in {False, line == line[::-1]}:
                        for crossings in (None, line[inset::2]):
                            choices.setdefault((inset, is_middle, crossings), {})[line] = weight
        self._choices = {k: (list(x), list(accumulate(x.values()))) for k, x in choices.items()}

    def sifted(self, is_good: Callable[[Rows, int], bool], rng: random.Random) -> Iterator[Rows]:
        """`is_good` is also told how many draws have failed since the last good one."""
        misses = 0
        while (misses := misses + 1) < _MOST_DRAWS:
            if (rows := self._drawn(rng)) and _is_open(rows) and is_good(rows, misses):
                misses = 0
                yield rows

    def _drawn(self, rng: random.Random) -> Rows | None:
        size, (top, left) = self._size, rng.choice(_INSETS)
        rows = self._half_turned(top, left, None, rng)
        columns = rows and self._half_turned(left, top, rows, rng)
        if not rows or not columns:
            return None
        between = (
            "".join(columns[x][y] if x in columns else BLOCK for x in range(size))
            for y in range(size)
        )
        return [rows.get(y, row) for y, row in enumerate(between)]

    def _half_turned(
        self, first: int, inset: int, crossed: Mapping[int, str] | None, rng: random.Random
    ) -> dict[int, str] | None:
        """Every other line from the first, with blocks where the `crossed` lines have them."""
        lines, last = {}, self._size - 1
        for place in range(first, last // 2 + 1, 2):
            crossings = "".join(crossed[n][place] for n in sorted(crossed)) if crossed else None
            if not (choice := self._choices.get((inset, 2 * place == last, crossings))):
                return None
            lines[place] = line = rng.choices(choice[0], cum_weights=choice[1])[0]
            lines[last - place] = line[::-1]
        return lines


@cache
def _lines(size: int) -> list[str]:
    """All lines whose words are long enough, with at most three blocks."""

    def grown(line: str) -> Iterator[str]:
        if len(line) == size:
            yield line
        elif len(line) < size:
            if line.count(BLOCK) < 3:
                yield from grown(line + BLOCK)
            for length in () if line.endswith(BLANK) else range(SHORTEST_WORD, size + 1):
                yield from grown(line + BLANK * length)

    return list(grown(""))


def _runs(line: str) -> list[range]:
    return [range(*run.span()) for run in re.finditer("[^#]{2,}", line)]


def _both_ways(rows: Rows) -> str:
    return " ".join([*rows, *map("".join, zip(*rows, strict=True))])


def _is_open(rows: Rows) -> bool:
    """It has few blocks, and no wall of them."""
    return "".join(rows).count(BLOCK) < MOST_BLOCKS * len(rows) ** 2 and _WALL not in _both_ways(
        rows
    )


def _is_varied(rows: Rows) -> bool:
    """Many lengths, with some long words, few short ones, and none that takes over."""
    size, slots = len(rows), re.findall(r"\.{2,}", _both_ways(rows))
    lengths, leeway = Counter(map(len, slots)), max(0, 11 - size)
    return (
        len(lengths) >= size // 2 - 1 + (size < 11)
        and max(lengths) >= min(size, size // 2 + 3)
        and lengths[SHORTEST_WORD] <= _MOST_SHORT_WORDS * len(slots) + leeway / 2
        and max(lengths.values()) <= _MOST_OF_ONE_LENGTH * len(slots) + leeway / 2
        and len(slots) >= size**2 / 7.5
    )


def _is_well_knit(slots: Sequence[Slot]) -> bool:
    """The grid holds together without any one word, so no corner is a puzzle of its own."""
    near = _neighbours(slots)
    return all(_is_connected(near, missing) for missing in range(len(slots)))


def _neighbours(slots: Sequence[Slot]) -> list[set[int]]:
    first: dict[Cell, int] = {}
    near: list[set[int]] = [set() for _ in slots]
    for number, slot in enumerate(slots):
        for cell in slot:
            if (other := first.setdefault(cell, number)) != number:
                near[number].add(other)
                near[other].add(number)
    return near


def _is_connected(near: list[set[int]], *missing: int) -> bool:
    reached = [min({*range(len(near))} - {*missing})]
    seen = {*missing, *reached}
    for number in reached:
        reached += near[number] - seen
        seen |= near[number]
    return len(seen) == len(near)
