"""A grid's lines laid end to end, so that one shift of a bit mask steps in every direction.

    A B        east     south
    C D        AB.CD.   AC.BD.      a cell has one bit for each direction, and "." has none

A spot is a position on the tape: a cell and a direction in one number.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlegen.kinds.wordsearch.model import AXES, Cell, Direction, Placement

Line = tuple[int, ...]  # cells, by their numbers


class Run(NamedTuple):
    """Where a word lies."""

    cells: Line
    direction: Direction
    lane: int  # its cells on the tape, along its own line only, forwards and backwards
    area: int  # its cells on the plan


class Tape:
    """All that is fixed about a grid. Its cells are given, and numbered, in reading order.

    The plan is the grid as it looks, a bit for each cell and `stride` bits to a row.
    """

    def __init__(self, cells: Sequence[Cell], directions: Sequence[Direction]) -> None:
        self.cells, self.directions = cells, directions
        self.numbers = {cell: number for number, cell in enumerate(cells)}
        self.bits = [0] * len(cells)
        self.stretches: dict[Direction, int] = {}
        self._cell_at: list[int] = []
        self._direction_at: list[Direction] = []
        self._runs: dict[tuple[int, int], Run] = {}
        self.longest = 0

        # A solver reads every way, whichever ways the words run.
        lines = {axis: list(self._lines(axis)) for axis in AXES}
        self.lines = [line for axis in AXES for line in lines[axis]]
        self.lines_through: list[list[int]] = [[] for _ in cells]
        for number, line in enumerate(self.lines):
            for cell in line:
                self.lines_through[cell].append(number)
        for way in directions:
            self._lay(way, lines[way] if way in AXES else [x[::-1] for x in lines[way.opposite]])
        self.inside = sum(self.bits)

        self.stride = max(cell.column for cell in cells) + 2
        self._plan_bits = [1 << row * self.stride + column for column, row in cells]
        self.plan = sum(self._plan_bits)

    def run(self, spot: int, length: int) -> Run:
        if not (run := self._runs.get((spot, length))):
            cells, way = tuple(self._cell_at[spot : spot + length]), self._direction_at[spot]
            both_ways = self.stretches[way] | self.stretches.get(way.opposite, 0)
            lane = sum(self.bits[cell] for cell in cells) & both_ways
            area = sum(self._plan_bits[cell] for cell in cells)
            run = self._runs[spot, length] = Run(cells, way, lane, area)
        return run

    def spot(self, placement: Placement) -> int:
        bit = self.bits[self.numbers[placement.start]] & self.stretches[placement.direction]
        return bit.bit_length() - 1

    def _lay(self, direction: Direction, lines: list[Line]) -> None:
        start = len(self._cell_at)
        for line in lines:
            for spot, cell in enumerate(line, len(self._cell_at)):
                self.bits[cell] |= 1 << spot
            self._cell_at += (*line, -1)
            self.longest = max(self.longest, len(line))
        self._direction_at += [direction] * (len(self._cell_at) - start)
        self.stretches[direction] = (1 << len(self._cell_at)) - (1 << start)

    def _lines(self, direction: Direction) -> Iterator[Line]:
        across, down = direction.step
        for x, y in self.cells:
            if Cell(x - across, y - down) not in self.numbers:
                line = []
                while (number := self.numbers.get(Cell(x, y))) is not None:
                    line.append(number)
                    x, y = x + across, y + down
                yield tuple(line)
