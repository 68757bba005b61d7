"""Planning a section's puzzles: level by level, and for a kind that has no way of its own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import groupby
from typing import Any

from puzzlegen.context import Context
from puzzlegen.document import Difficulty
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kind import Plan, Series, WordList
from puzzlegen.kinds import kind_named
from puzzlegen.notices import Notice, Notify, joined
from puzzlegen.publishing.class_sets import make_sheets
from puzzlegen.publishing.job import Activity
from puzzlegen.seeds import derive_seed, random_stream

_SECONDS_FOR_A_PUZZLE = 0.1
_MOST_ERRORS = 20


@dataclass(frozen=True)
class Run:
    """A series whose puzzles take the levels in turn, in even shares."""

    kind: str
    series: Series[Any, Any]
    levels: Sequence[Difficulty]

    @property
    def each_level(self) -> list[Difficulty]:
        count = self.series.count
        return [self.levels[n * len(self.levels) // count] for n in range(count)]

    def plan(self, notify: Notify) -> Plan[Any]:
        notify = cache(notify)  # what the check has said, each level need not say again
        whole = self._plan(self.series, self.levels[0] if self.levels else None, notify)
        if len(self.levels) < 2:
            return whole
        if unused := [x for x in self.levels if x not in self.each_level]:
            text = "it has fewer puzzles than levels, so none is {level}."
            notify(Notice("level-unused", text, level=unused[0]))
        return whole._replace(make=partial(self._make_by_level, notify=notify))

    def _make_by_level(self, context: Context, notify: Notify) -> list[Any]:
        series, made = self.series, list[Any]()
        for level, run in groupby(self.each_level):
            start, end = len(made), len(made) + len(list(run))
            stage = replace(
                series,
                lists=series.lists if _is_pooled(series) else series.lists[start:end],
                count=end - start,
                seed=derive_seed(series.seed, "level", start),
                earlier=[*series.earlier, *made],
            )
            share = context.during(start / series.count, end / series.count)
            with share.about(level) as named:
                made += self._plan(stage, level, notify).make(named)
        return made

    def _plan(
        self, series: Series[Any, Any], level: Difficulty | None, notify: Notify
    ) -> Plan[Any]:
        kind = kind_named(self.kind)
        if level:
            update = kind.levels[level] if kind.levels else {"difficulty": level}
            series = replace(series, options=series.options.model_copy(update=update))
        return (kind.series or partial(_usual_plan, self.kind))(series, notify)


def _is_pooled(series: Series[Any, Any]) -> bool:
    return bool(getattr(series.options, "pick", None))


def _usual_plan(kind: str, series: Series[Any, Any], notify: Notify) -> Plan[Any]:
    """Each puzzle is made as a lone sheet is."""
    lists = list(_hands(kind, series, notify)) if _is_pooled(series) else series.lists
    activities = (
        Activity(kind, series.options, words, derive_seed(series.seed, "puzzle", n))
        for n, (_, words) in enumerate(lists)
    )
    tasks = [partial(_made, x.name, each) for x, each in zip(lists, activities, strict=True)]

    def make(context: Context) -> list[Any]:
        made = context.run(tasks, context.progress)
        for notice in (notice for _, notices in made for notice in notices):
            context.notify(notice)
        if errors := [each.message for each, _ in made if isinstance(each, PuzzlegenError)]:
            raise PuzzlegenError(joined("\n    ", errors[:_MOST_ERRORS]))
        return [puzzle for puzzle, _ in made]

    return Plan(len(tasks), len(tasks) * _SECONDS_FOR_A_PUZZLE, make)


def _made(name: str, activity: Activity) -> tuple[Any, list[str]]:
    """The puzzle or its error, with the notices that a worker process can't give by itself."""
    notices: list[str] = []
    try:
        with Context(notify=notices.append).about(name) as context:
            return make_sheets(activity, 1, context)[0].puzzles[0], notices
    except PuzzlegenError as error:
        return error, notices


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
            text = "the pool is used up, so answers repeat from its puzzle {number} on."
            notify(Notice("pool-used-up", text, number=number))
        uses.update(word.answer for word in hand)
        yield WordList(f"its puzzle {number}", hand)
