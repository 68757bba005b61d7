"""A section's puzzles for a kind that has no way of its own: each is made as a lone sheet is."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from puzzlegen.context import Context, Notify
from puzzlegen.kind import Plan, Series, WordList
from puzzlegen.kinds import kind_named
from puzzlegen.publishing.job import Activity
from puzzlegen.publishing.jobs import make_sheets
from puzzlegen.seeds import derive_seed, random_stream

_SECONDS_FOR_A_PUZZLE = 0.1


def usual_series(kind: str) -> Callable[[Series[Any, Any], Notify], Plan[Any]]:
    def plan(series: Series[Any, Any], notify: Notify) -> Plan[Any]:
        lists = list(_hands(kind, series, notify)) if series.options.pick else series.lists
        activities = (
            Activity(kind, series.options, words, derive_seed(series.seed, "puzzle", n))
            for n, (_, words) in enumerate(lists)
        )
        tasks = [partial(_made, x.name, each) for x, each in zip(lists, activities, strict=True)]

        def make(context: Context) -> list[Any]:
            made = context.run(tasks, context.progress)
            for notice in (notice for _, notices in made for notice in notices):
                context.notify(notice)
            return [puzzle for puzzle, _ in made]

        return Plan(len(tasks), len(tasks) * _SECONDS_FOR_A_PUZZLE, make)

    return plan


def _made(name: str, activity: Activity) -> tuple[Any, list[str]]:
    """The puzzle with its notices, which a worker process can't give by itself."""
    notices: list[str] = []
    with Context(notify=notices.append).about(name) as context:
        (sheet,) = make_sheets(activity, 1, context)
    return sheet.puzzles[0], notices


def _hands(kind: str, series: Series[Any, Any], notify: Notify) -> Iterator[WordList]:
    """Deal the least used words, so that none repeats until the pool is used up."""
    stream, is_used_up = random_stream(series.seed, "series"), False
    uses = Counter(answer for x in series.earlier for answer in kind_named(kind).answers(x))
    deck: list[Any] = []
    for number in range(1, series.count + 1):
        if len(deck) < series.options.pick:
            pool = series.lists[0].words
            deck = sorted(stream.sample(pool, len(pool)), key=lambda word: uses[word.answer])
        hand, deck = deck[: series.options.pick], deck[series.options.pick :]
        if not is_used_up and (is_used_up := any(uses[word.answer] for word in hand)):
            notify(f"the pool is used up, so answers repeat from its puzzle {number} on.")
        uses.update(word.answer for word in hand)
        yield WordList(f"its puzzle {number}", hand)
