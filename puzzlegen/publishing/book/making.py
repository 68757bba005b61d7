"""Making all of a book's sections, so that many small ones cost no more than one large one."""

from collections.abc import Sequence
from functools import partial
from math import fsum
from typing import Any

from puzzlegen.context import Context
from puzzlegen.printing.book.model import Chapter
from puzzlegen.publishing.book.sections import PlannedSection
from puzzlegen.publishing.book.series import Run

_SMALL = 1 / 8  # of the book's time: such a section is one task, and a larger one many
_WORTH_WORKERS = 2  # seconds


def make_chapters(sections: Sequence[PlannedSection], context: Context) -> list[Chapter]:
    def seconds(some: Sequence[PlannedSection]) -> float:
        return fsum(each.plan.seconds for each in some)

    total = seconds(sections) or 1
    small = [each for each in sections if each.plan.seconds < total * _SMALL]
    small = small if seconds(small) > _WORTH_WORKERS else []
    done = seconds(small) / total
    tasks = [partial(_made_whole, each.run, each.section.name) for each in small]
    ready = dict(zip(small, context.run(tasks, context.during(0, done).progress), strict=True))
    chapters = []
    for each in sections:
        if each in ready:
            puzzles, notices = ready[each]
            for notice in notices:
                context.notify(notice)
        else:
            share = context.during(done, done := done + each.plan.seconds / total)
            with share.about(each.section.name) as named:
                puzzles = each.plan.make(named)
        chapters.append(each.chapter(puzzles))
    return chapters


def _made_whole(run: Run, name: str) -> tuple[Sequence[Any], list[str]]:
    """With its notices. A plan can't be sent to a worker, so it is drawn up again."""
    notices: list[str] = []
    with Context(notify=notices.append).about(name) as context:
        plan = run.plan(context.notify)
        notices.clear()  # those of the plan were given before
        return plan.make(context), notices
