"""Fitting the grid to the words, or the words to the grid."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Literal, NamedTuple

from puzzlegen.kinds.wordsearch.board import Board
from puzzlegen.kinds.wordsearch.model import Size
from puzzlegen.kinds.wordsearch.objectives import lopsidedness, strays_with
from puzzlegen.kinds.wordsearch.search import QUICK, STUBBORN, THOROUGH, Rules, Search, cells_of
from puzzlegen.progress import Progress, silent, stage

Sizing = Size | Literal["auto", "smallest"]

SMALLEST_SIDE, LARGEST_SIDE = 2, 50

_LEAST_AUTO_SIDE = 6
_FILLED = 2 / 3
_CROSSINGS = 0.13  # of the words' letters: those that a tidy grid saves
# Letters of words for each cell: how often a quick search fits them all.
_EASILY_PACKED, _SELDOM_PACKED, _NEVER_PACKED = 0.95, 1.1, 1.7
_MOST_SWAPS = 20
_MOST_SAVED = 0.22  # of the words' letters, by crossings, for a message to come out exact
_EXACT_TRIES, _EXACT_WORK = 8, 240  # grids, and grids times words
_MOST_OBLONG = 1.5
_FRUITLESS_SIDES = 4  # when this many larger grids are no better, room is not what is missing


class Found(NamedTuple):
    search: Search
    board: Board

    @property
    def strays(self) -> list[str]:
        """What the message would spell that it must not."""
        return strays_with(self.search.rules.message, self.board)

    @property
    def merit(self) -> tuple[bool, int]:
        return not self.strays, len(self.board.runs)

    @property
    def is_complete(self) -> bool:
        return self.merit == (True, len(self.search.words))


def lay_out(
    words: Sequence[str], size: Sizing, rules: Rules, seed: int, progress: Progress = silent
) -> Found:
    if isinstance(size, Size):
        search = Search(words, size, rules, seed)
        return Found(search, search.best(THOROUGH, progress))
    search = Search(words, Size(LARGEST_SIDE, LARGEST_SIDE), rules, seed)
    if size == "smallest":
        return _smallest(search, progress)
    return _exact(search) or _roomy(search)


def draw(pool: Sequence[str], count: int, size: Sizing, rules: Rules, seed: int) -> Found:
    """The first words of the pool, with later ones in place of those that don't fit."""
    if not isinstance(size, Size) or count >= len(pool):
        return lay_out(pool[:count], size, rules, seed)
    search = Search(pool, size, rules, seed)
    pool = sorted(pool, key=lambda word: len(word) > search.tape.longest)
    hand, spares = pool[:count], pool[count:]
    room = len(search.tape.cells) - len(rules.message)
    for _ in range(_MOST_SWAPS):
        while sum(map(len, hand)) > room * _SELDOM_PACKED and _shorten(hand, spares):
            pass
        trial = replace(search, words=list(hand))
        if (found := Found(trial, trial.best(QUICK))).is_complete:
            return found
        # On a crowded grid any word may be left over, but the long ones are the cause.
        if not sum(_shorten(hand, spares) for _ in range(count - len(found.board.runs))):
            break
    return lay_out(hand, size, rules, seed)


def _shorten(hand: list[str], spares: list[str]) -> bool:
    """Put the next shorter spare in place of the longest word, if there is one."""
    longest = max(hand, key=len)
    if shorter := next((spare for spare in spares if len(spare) < len(longest)), None):
        spares.remove(shorter)
        hand[hand.index(longest)] = shorter
    return bool(shorter)


def _roomy(search: Search) -> Found:
    """The square that comes nearest to two-thirds full, or the next that takes every word."""
    shape, message = search.rules.shape, search.rules.message
    used = sum(map(len, search.words)) * (1 - _CROSSINGS)
    wanted = max(used / _FILLED, used + len(message))
    least = shape.least_side if shape else _LEAST_AUTO_SIDE
    # Our shapes have a point in the middle, which an even side would blunt.
    sizes = list(_squares(search, least))
    sizes = [size for size in sizes if not shape or size.width % 2 or size == sizes[-1]]

    def spare(size: Size) -> float:
        return len(cells_of(size, shape)) - wanted

    enough = next((n for n, size in enumerate(sizes) if spare(size) >= 0), len(sizes) - 1)
    start = min(sizes[max(0, enough - 1) : enough + 1], key=lambda size: abs(spare(size)))
    found: list[Found] = []
    for size in sizes[sizes.index(start) :]:
        trial = replace(search, size=size)
        if size != sizes[-1] and not _could_hold(trial):
            continue
        found.append(Found(trial, trial.best(QUICK) if size == sizes[-1] else trial.tidy()))
        best = max(found, key=lambda each: each.merit)
        if best.is_complete or len(found) - found.index(best) > _FRUITLESS_SIDES:
            break
    return best


def _exact(search: Search) -> Found | None:
    """A grid whose leftovers are just the message: a square if one will do, or else an oblong."""
    letters, rules = sum(map(len, search.words)), search.rules
    if not rules.message:
        return None

    def to_save(size: Size) -> int:
        return letters + len(rules.message) - len(cells_of(size, rules.shape))

    def oddness(size: Size) -> tuple[int, float]:
        is_blunt = bool(rules.shape) and not size.width % 2
        return size.width - size.height + is_blunt, abs(to_save(size) - letters * _CROSSINGS)

    sizes: list[Size] = []
    for width, _ in _squares(search, rules.shape.least_side if rules.shape else SMALLEST_SIDE):
        flattest = width - 2 if rules.shape else width / _MOST_OBLONG
        oblongs = [Size(width, height) for height in range(width, 1, -1) if height >= flattest]
        if to_save(oblongs[-1]) < 0:
            break
        sizes += (size for size in oblongs if 0 <= to_save(size) <= letters * _MOST_SAVED)
    trials = (replace(search, size=size) for size in sorted(sizes, key=oddness))
    tries = max(1, min(_EXACT_TRIES, _EXACT_WORK // len(search.words)))
    found = []
    for trial in islice(filter(_could_hold, trials), tries):
        if board := trial.exact():
            found.append(Found(trial, board))
            if lopsidedness(board) <= len(found):  # less choosy with each
                break
    return min(found, key=lambda each: lopsidedness(each.board), default=None)


def _smallest(search: Search, progress: Progress) -> Found:
    """Grow a square until a quick search fits every word, then shrink it with longer searches."""
    shape, letters = search.rules.shape, sum(map(len, search.words))
    sizes = list(_squares(search, shape.least_side if shape else SMALLEST_SIDE))

    def crowding(size: Size) -> float:
        return letters / max(1, len(cells_of(size, shape)) - len(search.rules.message))

    def packed(size: Size, rounds: Sequence[int], progress: Progress = silent) -> Found | None:
        trial = replace(search, size=size)
        is_possible = crowding(size) <= _NEVER_PACKED and _could_hold(trial)
        board = trial.complete(rounds, progress) if is_possible else None
        return Found(trial, board) if board and Found(trial, board).is_complete else None

    easy = islice((size for size in sizes if crowding(size) <= _EASILY_PACKED), _FRUITLESS_SIDES)
    best = next(filter(None, (packed(size, QUICK) for size in easy)), None) or _roomy(search)
    done = 0.0
    for size in reversed([size for size in sizes if size < best.search.size]):
        halfway = (done + 1) / 2  # how many sides are left to try is not known
        if not (smaller := packed(size, STUBBORN, stage(progress, done, halfway))):
            break
        best, done = smaller, halfway
    return best


def _squares(search: Search, least: int) -> Iterator[Size]:
    least = min(max(least, *map(len, search.words)), LARGEST_SIDE)
    return (Size(side, side) for side in range(least, LARGEST_SIDE + 1))


def _could_hold(search: Search) -> bool:
    cells = cells_of(search.size, search.rules.shape)
    return len(cells) > len(search.rules.message) and len(search.fitting) == len(search.words)
