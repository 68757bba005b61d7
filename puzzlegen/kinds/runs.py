"""For the kinds that make one puzzle after another, each unlike those before it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from puzzlegen.context import Context
from puzzlegen.kind import Make, Order, Plan, Series, level_by_level
from puzzlegen.limits import check_puzzle_count
from puzzlegen.notices import Notify, unheard

P = TypeVar("P")

# Takes the options, the seed and the earlier puzzles. It checks them, and makes puzzles on demand.
Run = Callable[[Any, int, Sequence[P], Notify], Iterator[P]]


def sheets_from(run: Run[P]) -> Make[Any, P]:
    """Every sheet has `count` puzzles of its own."""

    def make(order: Order[Any], context: Context) -> list[list[P]]:
        count = order.options.count or 1
        check_puzzle_count(count * order.copies)
        puzzles = run(order.options, order.seed, (), context.notify)
        made = taken(puzzles, count * order.copies, context)
        return [made[start : start + count] for start in range(0, len(made), count)]

    return level_by_level(make)


def series_from(run: Run[P]) -> Callable[[Series[Any, P], Notify], Plan[P]]:

    def plan(series: Series[Any, P], notify: Notify) -> Plan[P]:
        if not (count := series.count):
            return Plan(0, lambda context: [])
        begin = partial(run, series.options, series.seed, series.earlier)
        begin(unheard)  # so that a fault is found before any section is made
        return Plan(count, lambda x: taken(begin(x.notify), count, x))

    return plan


def taken(puzzles: Iterator[P], count: int, context: Context) -> list[P]:
    made = []
    for puzzle in islice(puzzles, count):
        made.append(puzzle)
        context.progress(len(made) / count)
    return made
