"""Other layouts of the same words on the same grid, for a class set."""

from collections.abc import Iterator
from itertools import product

from puzzlegen.kinds.wordsearch.board import Board
from puzzlegen.kinds.wordsearch.model import COMPASS, Cell, Placement, Size
from puzzlegen.kinds.wordsearch.objectives import strays_with
from puzzlegen.kinds.wordsearch.search import QUICK, Search
from puzzlegen.seeds import random_stream

_BY_STEP = {direction.step: direction for direction in COMPASS}


def another(search: Search, known: Board) -> Board:
    """A fresh layout if one is quickly found, or else the known one, turned and stirred."""
    message = search.rules.message

    def is_as_good(board: Board) -> bool:
        is_exact = board.room == len(message) or known.room != len(message) or not message
        return not board.waiting and is_exact and not strays_with(message, board)

    return next(filter(is_as_good, _candidates(search, known)), known)


def _candidates(search: Search, known: Board) -> Iterator[Board]:
    if fresh := search.complete(QUICK):
        yield fresh
    turned = list(_turned(known, search.size))
    placements = random_stream(search.seed, "turn").choice(turned)
    yield search.polish(search.stir(search.board(known.words, placements, is_tight=True)))


def _turned(board: Board, size: Size) -> Iterator[list[Placement]]:
    """The mirror images and turns that keep to the grid and to its directions. All are as fair."""
    tape = board.tape
    for swaps, across, down in product((False, True), (1, -1), (1, -1)):
        placements = []
        for answer, start, direction in board.placements:
            (x, y), (dx, dy) = (
                (start[::-1], direction.step[::-1]) if swaps else (start, direction.step)
            )
            start = Cell(
                x if across > 0 else size.width - 1 - x, y if down > 0 else size.height - 1 - y
            )
            placements.append(Placement(answer, start, _BY_STEP[dx * across, dy * down]))
        if all(
            each.direction in tape.directions and all(cell in tape.numbers for cell in each.cells)
            for each in placements
        ):
            yield placements
