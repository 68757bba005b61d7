"""Random streams that are the same on every machine."""

import hashlib
import random
from collections.abc import Sequence
from itertools import cycle, islice
from math import factorial
from typing import TypeVar

T = TypeVar("T")

_SHOWN_SEEDS = 1_000_000  # short enough to copy from a printed page
_ENOUGH_TO_SHUFFLE = 7  # items, whose orders outnumber any class


def new_seed() -> int:
    return random.SystemRandom().randrange(1, _SHOWN_SEEDS)


def derive_seed(seed: int, *purpose: str | int) -> int:
    """A seed of its own for each purpose, so that changing one part leaves the others alone."""
    digest = hashlib.sha256("\0".join(map(str, (seed, *purpose))).encode()).digest()
    return int.from_bytes(digest[:6], "big")


def random_stream(seed: int, *purpose: str | int) -> random.Random:
    return random.Random(derive_seed(seed, *purpose))


def shuffles(items: Sequence[T], count: int, seed: int) -> list[list[T]]:
    """The given order, then others. None comes twice until every order has been used."""
    stream, places = random_stream(seed, "orders"), list(range(len(items)))
    different = factorial(min(len(items), _ENOUGH_TO_SHUFFLE))
    orders = [places]
    while len(orders) < min(count, different):
        if (order := stream.sample(places, len(places))) not in orders:
            orders.append(order)
    return [[items[place] for place in order] for order in islice(cycle(orders), count)]
