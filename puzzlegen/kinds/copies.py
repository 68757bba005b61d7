"""Sheets that differ between neighbours, and still have a short key."""

import random
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import count
from operator import eq
from typing import TypeVar

from puzzlegen.seeds import derive_seed, random_stream

P = TypeVar("P", bound=Hashable)
L = TypeVar("L")
Order = tuple[int, ...]

_ORDERS = 4  # as many columns of long words as a key can set side by side
_SHUFFLES = 30
_TRIES_IN_TURN, _TRIES = 4, 8


def class_set(
    make: Callable[[L, Order, int], P], levels: Sequence[L], words: int, seed: int
) -> Iterator[P]:
    """A sheet for each level, from `make(level, order of the words, seed)`.

    The sheets take turns with a few orders, so the key needs a column for each order and not
    for each pupil. Only a sheet that keeps coming out like an earlier one gets its own order.
    """
    orders = _orders(words, random_stream(seed, "orders"))
    made: set[P] = set()
    for number, level in enumerate(levels):
        order = orders[number % len(orders)]
        for attempt in count():
            own_seed = derive_seed(seed, "sheet", number, attempt)
            if attempt >= _TRIES_IN_TURN and words > 3:
                order = tuple(random.Random(own_seed).sample(order, words))
            sheet = make(level, order, own_seed)
            if sheet not in made or attempt == _TRIES:
                break
        made.add(sheet)
        yield sheet


def _orders(words: int, rng: random.Random) -> list[Order]:
    """Orders in which a word seldom has the same number twice."""
    orders: list[Order] = []
    for _ in range(min(words, _ORDERS)):
        shuffles = [tuple(rng.sample(range(words), words)) for _ in range(_SHUFFLES)]
        orders.append(min(shuffles, key=lambda new: sum(sum(map(eq, new, x)) for x in orders)))
    return orders
