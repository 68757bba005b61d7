"""Random streams that are the same on every machine."""

import hashlib
import random

_SHOWN_SEEDS = 1_000_000  # short enough to copy from a printed page


def new_seed() -> int:
    return random.SystemRandom().randrange(1, _SHOWN_SEEDS)


def derive_seed(seed: int, *purpose: str | int) -> int:
    """A seed of its own for each purpose, so that changing one part leaves the others alone."""
    digest = hashlib.sha256("\0".join(map(str, (seed, *purpose))).encode()).digest()
    return int.from_bytes(digest[:6], "big")


def random_stream(seed: int, *purpose: str | int) -> random.Random:
    return random.Random(derive_seed(seed, *purpose))
