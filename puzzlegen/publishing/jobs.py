"""The one path from a front end's request to a document."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from puzzlegen.context import Context
from puzzlegen.document import PACK, Difficulty, Document, Sheet
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kind import Order
from puzzlegen.kinds import JOBS, KINDS, kind_named
from puzzlegen.notices import Notice, Notify
from puzzlegen.options.audience import ClassOptions
from puzzlegen.options.declaring import Opener, parse, refuse_unknown
from puzzlegen.options.page import PageOptions
from puzzlegen.options.puzzle import PuzzleOptions
from puzzlegen.publishing.job import Activity, Job
from puzzlegen.publishing.names import Pupil
from puzzlegen.publishing.roster import codes
from puzzlegen.seeds import new_seed
from puzzlegen.text import quoted
from puzzlegen.words import Word


def job_named(name: str) -> Job:
    if name == PACK:
        from puzzlegen.publishing.pack import JOB

        return JOB
    if name not in KINDS:
        raise PuzzlegenError(f"the kind is one of {', '.join(JOBS)}, not {quoted(name)}.")
    kind = kind_named(name)

    def activities(
        options: Any, words: Sequence[Word], pupils: Sequence[Pupil], seed: int, notify: Notify
    ) -> list[Activity]:
        return [Activity(name, options, words, seed)]

    return Job(
        name=name,
        summary=JOBS[name],
        example=kind.example or f"mywords.txt {name}.pdf",
        model=kind.options,
        activities=activities,
        uses_color=kind.uses_color,
        has_clue_numbers=kind.has_clue_numbers,
        for_teachers=kind.for_teachers,
    )


@dataclass(frozen=True)
class Request:
    """A job, with its options checked."""

    job: Job
    options: PuzzleOptions
    page: PageOptions
    audience: ClassOptions

    @classmethod
    def of(cls, job: Job, values: Mapping[str, object], opener: Opener | None = None) -> Self:
        refuse_unknown(values, list(job.options))
        options, page = parse(job.model, values, opener), parse(job.page_model, values, opener)
        return cls(job, options, page, parse(ClassOptions, values, opener))


def make(
    request: Request, words: Sequence[Word], pupils: Sequence[Pupil], context: Context
) -> Document:
    """Each pupil's sheets stand together, in the order of the activities."""
    options = request.options
    seed = new_seed() if options.seed is None else options.seed
    activities = request.job.activities(options, words, pupils, seed, context.notify)
    piles, failures = [], []
    for index, activity in enumerate(activities):
        share = context.during(index / len(activities), (index + 1) / len(activities))
        try:
            make_pile = _make_part if request.job.name == PACK else make_sheets
            piles.append(make_pile(activity, len(pupils), share))
        except PuzzlegenError as error:
            failures.append(error)
    if not piles:
        raise failures[0]
    for failure in failures:
        said = "{reason} So the pack leaves it out."
        context.notify(Notice("left-out-of-pack", said, reason=failure.message))
    sheets = tuple(
        replace(sheet, code=code, name=pupil.name)
        for pupil, code, *own in zip(pupils, codes(pupils, seed), *piles, strict=True)
        for sheet in own
    )
    document = Document(
        request.job.name,
        sheets,
        lang=options.lang,
        seed=seed,
        own_dictionary=bool(options.dictionary),
    )
    return request.page.applied_to(document)


def make_sheets(activity: Activity, copies: int, context: Context) -> list[Sheet[Any]]:
    kind, options, words, seed, levels = activity
    made = kind_named(kind).make(Order(options, words, seed, copies, levels), context)
    chosen: Difficulty | None = getattr(options, "difficulty", None)
    difficulties: Sequence[Difficulty | None] = levels or [chosen] * copies
    return [
        Sheet(kind, tuple(puzzles), difficulty=difficulty)
        for puzzles, difficulty in zip(made, difficulties, strict=True)
    ]


def _make_part(activity: Activity, copies: int, context: Context) -> list[Sheet[Any]]:
    """Each notice says which activity it is about, and comes once, whatever the levels."""
    notices: list[str] = []
    with replace(context, notify=notices.append).about(activity.kind) as named:
        sheets = make_sheets(activity, copies, named)
    for notice in dict.fromkeys(notices):
        context.notify(notice)
    return sheets
