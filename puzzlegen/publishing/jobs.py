"""The one path from a front end's request to a document."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

from puzzlegen.context import Context, run_here
from puzzlegen.document import PACK, Difficulty, Document, Pupil
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kinds import JOBS, KINDS, kind_named
from puzzlegen.notices import Notice, Notify
from puzzlegen.options.audience import ClassOptions
from puzzlegen.options.declaring import Opener, parse, refuse_unknown
from puzzlegen.options.levels import levels_of, words_of_levels
from puzzlegen.options.page import AsWrittenPageOptions, PageOptions
from puzzlegen.options.puzzle import PuzzleOptions
from puzzlegen.publishing import keeping
from puzzlegen.publishing.class_sets import Pile, class_set, levels_in
from puzzlegen.publishing.job import Activity, Job
from puzzlegen.seeds import new_seed
from puzzlegen.source import Source
from puzzlegen.text import quoted
from puzzlegen.words import Word

_Task = Callable[[Context], Pile]

# For more pupils, each activity shares out its own work, which can use more cores.
_PUPILS_FOR_ALL_AT_ONCE = 100
_BRIEF = 16  # sets of sheets


def job_named(name: str) -> Job:
    if name == PACK:
        from puzzlegen.publishing.pack import JOB

        return JOB
    if name not in KINDS:
        raise PuzzlegenError(f"the kind is one of {', '.join(JOBS)}, not {quoted(name)}.")
    kind = kind_named(name)

    def activities(
        options: Any, words: Sequence[Word], seed: int, notify: Notify
    ) -> list[Activity]:
        return [Activity(name, options, words, seed)]

    return Job(
        name=name,
        summary=JOBS[name],
        example=kind.example or f"mywords.txt {name}.pdf",
        model=kind.options,
        activities=activities,
        page_model=AsWrittenPageOptions if kind.as_written else PageOptions,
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

    def levels(self, pupils: Sequence[Pupil], notify: Notify) -> list[Difficulty]:
        """Each pupil's. A job of one kind has none, unless an option speaks of levels."""
        audience = self.audience
        by_level = audience.vary == "level" and any(pupil.group for pupil in pupils)
        if not (self.job.name == PACK or by_level or audience.groups or audience.level_words):
            return []
        given = self.options.model_dump(include={"difficulty"}, exclude_unset=True)
        return levels_of(pupils, given.get("difficulty"), audience.groups, notify)


def make(
    request: Request,
    words: Sequence[Word],
    pupils: Sequence[Pupil],
    context: Context,
    kept: Document | None = None,
    levels: Sequence[Difficulty] = (),
) -> Document:
    """Each pupil's sheets stand together, in the order of the activities.

    A pupil who has sheets in `kept` at her level keeps them, with their code.
    `levels` stand in place of those of the pupils' groups.
    """
    options, job, vary = request.options, request.job, request.audience.vary
    passage: Source | None = getattr(options, "passage", None)
    mark = keeping.fingerprint(words, passage.data if passage else b"")
    if kept:
        keeping.check_same_job(kept, job.name, words, mark, picks=bool(getattr(options, "pick", 0)))
    seed = kept.seed if kept and kept.seed is not None else options.seed
    seed = new_seed() if seed is None else seed
    levels = levels or request.levels(pupils, context.notify)
    if vary == "none" and len(set(levels)) > 1:
        said = "With {--vary=none} everyone has the same sheets, at medium."
        context.notify(Notice("one-level", said))
        levels = ["medium"] * len(levels)
    activities = [
        x._replace(levels=levels, own_words=words_of_levels(x.words, request.audience.level_words))
        for x in job.activities(options, words, seed, context.notify)
    ]
    held = keeping.held_by(pupils, levels_in(activities[0], len(pupils)), kept)
    printed = kept.by_kind() if kept else {}
    tasks = [
        partial(class_set, x, vary, [own.get(x.kind) for own in held], printed.get(x.kind, []))
        for x in activities
    ]
    if job.name == PACK:
        new = held.count({}) if len(pupils) > 1 else 0
        piles = _pack_piles(activities, tasks, new if vary == "pupil" else min(new, 1), context)
    else:
        piles = [tasks[0](context)]
    sheets = (
        replace(keeping.with_new_clues(sheet, words) if kept else sheet, code=code, name=pupil.name)
        for pupil, code, *own in zip(
            pupils, keeping.codes(pupils, held, kept, seed, mark), *piles, strict=True
        )
        for sheet in own
    )
    document = replace(
        kept or Document(job.name, ()),
        sheets=tuple(sheets),
        lang=options.lang,
        seed=seed,
        own_dictionary=bool(options.dictionary),
        fingerprint=mark * (len(pupils) > 1 or job.name == PACK or bool(passage)),
    )
    return request.page.applied_to(document)


def _pack_piles(
    activities: Sequence[Activity], tasks: Sequence[_Task], sets: int, context: Context
) -> list[Pile]:
    """An activity that the list can't serve is left out. Each notice says which it is about.

    `sets` is how many different sets of sheets a class is waiting for.
    """
    tries = [partial(_tried, x.kind, task) for x, task in zip(activities, tasks, strict=True)]
    if 0 < sets < _PUPILS_FOR_ALL_AT_ONCE and context.run is not run_here and len(tries) > 1:
        # The grids come last and take longest, so they are started first.
        alone = [partial(x, Context()) for x in tries[::-1]]
        made = context.run(alone, context.progress, is_brief=sets < _BRIEF)[::-1]
    else:
        made = [
            x(context.during(n / len(tries), (n + 1) / len(tries))) for n, x in enumerate(tries)
        ]
    served = [each for each in made if not isinstance(each, str)]
    reasons = [each for each in made if isinstance(each, str)]
    if not served:
        raise PuzzlegenError(reasons[0])
    for notice in (notice for _, notices in served for notice in notices):
        context.notify(notice)
    for reason in reasons:
        context.notify(
            Notice("left-out-of-pack", "{reason} So the pack leaves it out.", reason=reason)
        )
    return [pile for pile, _ in served]


def _tried(kind: str, task: _Task, context: Context) -> tuple[Pile, list[str]] | str:
    """The sheets and their notices, once whatever the levels. Or else the reason for none."""
    notices: list[str] = []
    try:
        with replace(context, notify=notices.append).about(kind) as named:
            return task(named), list(dict.fromkeys(notices))
    except PuzzlegenError as error:
        return error.message
