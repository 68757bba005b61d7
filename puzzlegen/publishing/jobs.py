"""What a front end can ask for, and the one path from its request to a document."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from puzzlegen.context import Context, Notify
from puzzlegen.document import Difficulty, Document, Sheet
from puzzlegen.kind import Order
from puzzlegen.kinds import KINDS, kind_named
from puzzlegen.options.declaring import Opener, Option, options_of, parse, refuse_unknown
from puzzlegen.options.shared import ClassOptions, ListOptions, PageOptions, PuzzleOptions
from puzzlegen.publishing.names import Pupil
from puzzlegen.publishing.roster import codes
from puzzlegen.seeds import new_seed
from puzzlegen.words import Word


class Activity(NamedTuple):
    """One kind of sheet for a whole class. `levels` is empty, or has one for each pupil."""

    kind: str
    options: PuzzleOptions
    words: Sequence[Word]
    seed: int
    levels: Sequence[Difficulty] = ()


@dataclass(frozen=True)
class Job:
    """`activities` takes the options, the words, the pupils and the seed."""

    name: str
    summary: str
    example: str
    model: type[PuzzleOptions]
    activities: Callable[[Any, Sequence[Word], Sequence[Pupil], int, Notify], list[Activity]]
    for_teachers: Mapping[str, object]

    @property
    def takes_list(self) -> bool:
        return issubclass(self.model, ListOptions)

    @property
    def options(self) -> dict[str, Option]:
        return options_of(self.model, PageOptions, ClassOptions)


def job_named(name: str) -> Job:
    kind = kind_named(name)

    def activities(
        options: Any, words: Sequence[Word], pupils: Sequence[Pupil], seed: int, notify: Notify
    ) -> list[Activity]:
        return [Activity(name, options, words, seed)]

    example = kind.example or f"mywords.txt {name}.pdf"
    return Job(name, KINDS[name].summary, example, kind.options, activities, kind.for_teachers)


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
        options, page = parse(job.model, values, opener), parse(PageOptions, values, opener)
        return cls(job, options, page, parse(ClassOptions, values, opener))


def make(
    request: Request, words: Sequence[Word], pupils: Sequence[Pupil], context: Context
) -> Document:
    """Each pupil's sheets stand together, in the order of the activities."""
    options = request.options
    seed = new_seed() if options.seed is None else options.seed
    activities = request.job.activities(options, words, pupils, seed, context.notify)
    piles = []
    for index, activity in enumerate(activities):
        share = context.during(index / len(activities), (index + 1) / len(activities))
        piles.append(make_sheets(activity, len(pupils), share))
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
