"""Making all of a book's sections, so that many small ones cost no more than one large one."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import fsum
from typing import Any

from puzzlegen.context import Context
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kind import Plan
from puzzlegen.kinds import kind_named
from puzzlegen.notices import at
from puzzlegen.printing.book.model import Chapter
from puzzlegen.publishing.book.sections import PlannedSection
from puzzlegen.publishing.book.series import Run

_SMALL = 1 / 8  # of the book's time: such a section is one task, and a larger one many
_WORTH_WORKERS = 2  # seconds


def make_chapters(sections: Sequence[PlannedSection], context: Context) -> list[Chapter]:
    """A section that can't be made is left out, and adds to its faults."""

    def seconds(some: Sequence[PlannedSection]) -> float:
        return fsum(each.plan.seconds for each in some)

    total = seconds(sections) or 1
    small = [
        each for each in sections if each.plan.seconds < total * _SMALL and not _follows_on(each)
    ]
    small = small if seconds(small) > _WORTH_WORKERS else []
    done = seconds(small) / total
    tasks = [partial(_made_whole, each.run) for each in small]
    ready = dict(zip(small, context.run(tasks, context.during(0, done).progress), strict=True))
    chapters, so_far = [], defaultdict[str, list[Any]](list)
    for each in sections:
        if each in ready:
            made, notices = ready[each]
        else:
            share = context.during(done, done := done + each.plan.seconds / total)
            notices = []
            if _follows_on(each) and (earlier := so_far[each.run.kind]):
                series = replace(each.run.series, earlier=[*earlier, *each.run.series.earlier])
                made, notices = _made_whole(replace(each.run, series=series), share)
            else:
                made = _attempt(each.plan, replace(share, notify=notices.append))
        for notice in notices:
            context.notify(at(each.section.name, notice))
        if isinstance(made, PuzzlegenError):
            each.section.faults.add(made.message)
        else:
            chapters.append(each.chapter(made))
            so_far[each.run.kind] += [*each.run.series.earlier, *made]
    return chapters


def _follows_on(section: PlannedSection) -> bool:
    return kind_named(section.run.kind).follows_on


def _made_whole(
    run: Run, context: Context | None = None
) -> tuple[Sequence[Any] | PuzzlegenError, list[str]]:
    """With its notices. A plan can't be sent to a worker, so it is drawn up again."""
    notices: list[str] = []
    try:
        plan = run.plan(notices.append)
    except PuzzlegenError as error:  # the earlier sections have left it too little
        return error, []
    notices.clear()  # those of the plan were given before
    return _attempt(plan, replace(context or Context(), notify=notices.append)), notices


def _attempt(plan: Plan[Any], context: Context) -> Sequence[Any] | PuzzlegenError:
    try:
        return plan.make(context)
    except PuzzlegenError as error:
        return error
