"""Fitting the board to the words."""

from collections.abc import Sequence
from dataclasses import replace
from math import isqrt

from puzzlegen.crossword.layout import Layout, Size
from puzzlegen.crossword.options import LARGEST_SIDE, Options
from puzzlegen.crossword.search import QUICK, Search, connectable, widths_for
from puzzlegen.crossword.variety import has_room_for
from puzzlegen.progress import Progress, stage

# Letters of words for each 100 cells: easy, nearly always possible, and seldom possible.
AMPLE, ROOMY, FULL = 30, 45, 62
_FRUITLESS_SIDES = 3  # when this many larger boards are no help, room is not what is missing
_BRISK = 0.2  # of the effort, for the finishing touches to a board for every word


def most_with_room(words: Sequence[str]) -> int:
    """How many of the words a quick search places when room is no object."""
    side = min(LARGEST_SIDE, max(2 * max(map(len, words)), _side_for(words, AMPLE)))
    return len(Search(words, Size(side, side), "dense", seed=0).widen(QUICK))


def on_fitting_board(
    words: Sequence[str], options: Options, seed: int, progress: Progress, grids: int
) -> Layout:
    """On a small square that takes every word that can be connected, in `grids` different ways."""
    linked = connectable(words, options.layout)
    side = min(LARGEST_SIDE, max(max(map(len, linked)), _side_for(linked, FULL)))
    search = Search(linked, Size(side, side), options.layout, seed)
    layout = _grown(search, options.effort, stage(progress, 0, 0.2))
    if grids > 1:
        layout = _with_room_for(grids, search, layout)
    elif not options.every_word:
        layout = _shrunk(search, layout, options.effort / 2, stage(progress, 0.2, 1))
    effort = options.effort * _BRISK if options.every_word else options.effort
    return _on(layout.size.width, search).polish(layout, effort)


def _grown(search: Search, effort: float, progress: Progress) -> Layout:
    """On the first square where a quick search fits every word."""
    side, longest = search.size.width, max(map(len, search.words))
    best = search.widen(QUICK)
    while len(best) < len(search.words) and side < LARGEST_SIDE:
        if side >= max(best.size.width + _FRUITLESS_SIDES, 2 * longest):
            break
        side += 1
        best = max(best, _on(side, search).widen(QUICK), key=len)
    if len(best) < len(search.words):
        best = max(best, _on(side, search).best(effort, progress), key=len)
    return best


def _shrunk(search: Search, best: Layout, effort: float, progress: Progress) -> Layout:
    """On the last square where a longer search fits as many words."""
    widths, done = widths_for(search.rules, effort), 0.0
    while (side := best.size.width - 1) >= max(map(len, search.words)):
        halfway = (done + 1) / 2  # how many sides are left to try is not known
        smaller = _on(side, search).widen(widths, stage(progress, done, halfway), effort)
        if len(smaller) < len(best):
            break
        best, done = smaller, halfway
    return best


def _with_room_for(grids: int, search: Search, layout: Layout) -> Layout:
    side = layout.size.width
    for larger in range(side, min(side + _FRUITLESS_SIDES, LARGEST_SIDE) + 1):
        layout = layout.on_board(Size(larger, larger), search.rules)
        if has_room_for(grids, layout, search.rules, search.seed):
            break
    return layout


def _side_for(words: Sequence[str], letters_in_100_cells: int) -> int:
    return isqrt(sum(map(len, words)) * 100 // letters_in_100_cells)


def _on(side: int, search: Search) -> Search:
    return replace(search, size=Size(side, side))
