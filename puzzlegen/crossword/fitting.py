"""Fitting the board to the words, or the words to the board."""

from collections.abc import Sequence
from dataclasses import replace
from math import isqrt

from puzzlegen.crossword.layout import Attempt, Layout, Rules, Size
from puzzlegen.crossword.options import LARGEST_SIDE, Options, parse_size
from puzzlegen.crossword.search import GLANCE, LOOK, STUDY, Search, connectable, widths_for
from puzzlegen.progress import Progress, silent, stage

# Letters of words for each 100 cells: easy, nearly always possible, and seldom possible.
_AMPLE, _ROOMY, _FULL = 30, 45, 62
_FRUITLESS_SIDES = 3  # when this many larger boards add no word, room is not what is missing
_MOST_SWAPS = 40
_QUICK = (GLANCE, LOOK)


def lay_out(
    words: Sequence[str], options: Options, seed: int, progress: Progress = silent
) -> Attempt:
    """With `options.pick`, the words are a pool, in the order in which to draw from it."""
    size = parse_size(options.size)
    if size == "auto":
        hand = _linked_hand(words, options) if options.pick else list(words)
        return Attempt(hand, _smallest_board(hand, options, seed, progress))
    search = Search(words, size, options.layout, seed)
    if options.pick and options.pick < len(words):
        return _draw(search, options.pick, options.effort)
    return Attempt(list(words), search.best(options.effort, progress))


def could_fit(lengths: Sequence[float], size: Size) -> bool:
    """A guess, from the number of letters alone."""
    return sum(lengths) * 100 <= size.width * size.height * _FULL


def most_with_room(words: Sequence[str], rules: Rules) -> int:
    """How many of the words a quick search places when room is no object."""
    longest = max(map(len, words))
    side = min(LARGEST_SIDE, max(2 * longest, isqrt(sum(map(len, words)) * 100 // _AMPLE)))
    return len(Search(words, Size(side, side), rules, seed=0).widen(_QUICK))


def _smallest_board(words: list[str], options: Options, seed: int, progress: Progress) -> Layout:
    """Grow a square until a quick search fits every word, then shrink it with longer searches."""
    linked = connectable(words, options.layout)
    longest, letters = max(map(len, linked)), sum(map(len, linked))

    def search(side: int) -> Search:
        return Search(linked, Size(side, side), options.layout, seed)

    side = min(LARGEST_SIDE, max(longest, isqrt(letters * 100 // _FULL)))
    best = search(side).widen(_QUICK)
    while len(best) < len(linked) and side < LARGEST_SIDE:
        if side >= max(best.size.width + _FRUITLESS_SIDES, 2 * longest):
            break
        side += 1
        best = max(best, search(side).widen(_QUICK), key=len)
    if len(best) < len(linked):
        best = max(best, search(side).best(options.effort, stage(progress, 0, 0.2)), key=len)

    done = 0.2
    while (side := best.size.width - 1) >= longest:
        halfway = (done + 1) / 2  # how many sides are left to try is not known
        smaller = search(side).widen(widths_for(options.effort / 2), stage(progress, done, halfway))
        if len(smaller) < len(best):
            break
        best, done = smaller, halfway
    return search(best.size.width).polish(best, options.effort)


def _linked_hand(pool: Sequence[str], options: Options) -> list[str]:
    """The first words of the pool, with later ones in place of any that can't be connected."""
    hand = list(pool[: options.pick])
    for spare in pool[len(hand) :][:_MOST_SWAPS]:
        linked = connectable(hand, options.layout)
        if not (loose := [word for word in hand if word not in linked]):
            break
        hand[hand.index(loose[0])] = spare
    return hand


def _draw(search: Search, count: int, effort: float) -> Attempt:
    """The first words of the pool, with later ones in place of those that don't fit."""
    hand, spares = list(search.words[:count]), list(search.words[count:])
    roomy = search.size.width * search.size.height * _ROOMY // 100
    attempts = []
    for number in range(_MOST_SWAPS):
        while not could_fit(list(map(len, hand)), search.size) and _shorten(hand, spares):
            pass
        trial = replace(search, words=list(hand), seed=search.seed + number)
        layout = trial.widen(_QUICK)
        if len(layout) == count - 1:
            layout = max(layout, trial.widen([STUDY]), key=len)
        if len(layout) == count:
            return Attempt(hand, trial.polish(layout, effort))
        attempts.append((trial, layout))
        # On a crowded board the short words are left over, but the long ones are the cause.
        if sum(map(len, hand)) > roomy and _shorten(hand, spares):
            continue
        if not spares or not could_fit(list(map(len, hand)), search.size):
            break
        for word in [word for word in hand if word not in layout.words][: len(spares)]:
            hand[hand.index(word)] = spares.pop(0)
    trial, layout = max(reversed(attempts), key=lambda attempt: len(attempt[1]))
    return Attempt(list(trial.words), max(trial.best(effort), layout, key=len))


def _shorten(hand: list[str], spares: list[str]) -> bool:
    """Put the next shorter spare in place of the longest word, if there is one."""
    longest = max(hand, key=len)
    for index, spare in enumerate(spares):
        if len(spare) < len(longest):
            hand[hand.index(longest)] = spares.pop(index)
            return True
    return False
