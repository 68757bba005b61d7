"""Who gets a sheet: the pupils' names, and the code that matches each sheet to its key."""

from collections.abc import Callable, Sequence
from itertools import cycle, islice
from math import factorial
from pathlib import Path

from puzzlegen.errors import PuzzlegenError
from puzzlegen.pack import Puzzle, Sheet
from puzzlegen.publishing.names import read_names
from puzzlegen.seeds import random_stream
from puzzlegen.text import counted

_ENOUGH_TO_SHUFFLE = 7  # items, whose orders outnumber any class
_CODE_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # no I or O, which look like digits


def roster(
    copies: int | None, names_file: Path | None, lang: str | None, notify: Callable[[str], None]
) -> list[str]:
    """A name for each sheet. Copies beyond the names are spares, with an empty one."""
    names = read_names(names_file, lang, notify) if names_file else []
    if copies is not None and copies < len(names):
        raise PuzzlegenError(
            f"{names_file} has {counted(len(names), 'name')}, but --copies is {copies}. "
            "Leave --copies out."
        )
    return names + [""] * ((copies or len(names) or 1) - len(names))


def hand_out(
    copies: Sequence[Sequence[Puzzle]], names: Sequence[str], seed: int
) -> tuple[Sheet[Puzzle], ...]:
    if list(names) == [""]:
        return (Sheet(tuple(copies[0])),)
    # The letter tells this set's keys from those of another set in the same drawer.
    letter = random_stream(seed, "code").choice(_CODE_LETTERS)
    return tuple(
        Sheet(tuple(puzzles), f"{letter}{number:02}", name)
        for number, (puzzles, name) in enumerate(zip(copies, names, strict=True), 1)
    )


def shuffles(items: list[str], count: int, seed: int) -> list[list[str]]:
    """The given order, then others. None comes twice until every order has been used."""
    stream = random_stream(seed, "orders")
    different = factorial(min(len(items), _ENOUGH_TO_SHUFFLE))
    orders = [items]
    while len(orders) < min(count, different):
        if (order := stream.sample(items, len(items))) not in orders:
            orders.append(order)
    return list(islice(cycle(orders), count))
