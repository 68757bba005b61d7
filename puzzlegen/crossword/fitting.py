"""Laying out a list as the options ask, and drawing from a pool the words that fit a board."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlegen.crossword.layout import Attempt, Size
from puzzlegen.crossword.options import Options, parse_size
from puzzlegen.crossword.search import QUICK, WIDE, Search, connectable
from puzzlegen.crossword.sizing import FULL, ROOMY, on_fitting_board
from puzzlegen.progress import Progress, silent

_MOST_SWAPS = 40


def lay_out(
    words: Sequence[str], options: Options, seed: int, progress: Progress = silent, grids: int = 1
) -> Attempt:
    """With `options.pick`, the words are a pool, in the order in which to draw from it."""
    size = parse_size(options.size)
    if size == "auto":
        hand = _linked_hand(words, options) if options.pick else list(words)
        return Attempt(hand, on_fitting_board(hand, options, seed, progress, grids))
    search = Search(words, size, options.layout, seed)
    if options.pick and options.pick < len(words):
        return _draw(search, options.pick, options.effort)
    return Attempt(list(words), search.best(options.effort, progress))


def could_fit(lengths: Sequence[float], size: Size) -> bool:
    """A guess, from the number of letters alone."""
    return sum(lengths) * 100 <= size.width * size.height * FULL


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
    roomy = search.size.width * search.size.height * ROOMY // 100
    attempts = []
    for number in range(_MOST_SWAPS):
        while not could_fit(list(map(len, hand)), search.size) and _shorten(hand, spares):
            pass
        trial = replace(search, words=list(hand), seed=search.seed + number)
        layout = trial.widen(QUICK)
        if len(layout) == count - 1:
            layout = max(layout, trial.widen([WIDE]), key=len)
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
