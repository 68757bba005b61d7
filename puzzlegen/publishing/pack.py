"""The pack: several activities from one list, at each pupil's level."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import AfterValidator

from puzzlegen.document import PACK, Difficulty, Document
from puzzlegen.kind import Order
from puzzlegen.kinds import JOBS, KINDS, kind_named
from puzzlegen.notices import Notify
from puzzlegen.options import CLASS
from puzzlegen.options.declaring import names_among, option, parse, with_default
from puzzlegen.options.page import AsWrittenPageOptions
from puzzlegen.options.puzzle import ListOptions
from puzzlegen.options.shared import Line
from puzzlegen.publishing.job import Activity, Job
from puzzlegen.seeds import derive_seed
from puzzlegen.words import Word

_USUAL = ["practice", "wordsearch", "missing", "scramble", "crossword"]
_USUAL_WITH_CLUES = [*_USUAL, "pairs"]
_CHOICES = [name for name, listed in KINDS.items() if listed.is_in_packs]


class PackOptions(ListOptions):
    """An option that an activity has too is passed on to it."""

    keep_accents: bool = with_default(ListOptions, "keep_accents", True)
    drop_articles: bool = with_default(ListOptions, "drop_articles", True)
    suggest: bool | None = with_default(ListOptions, "suggest", True)
    activities: Annotated[list[str], AfterValidator(names_among(_CHOICES))] = option(
        [],
        "Activities",
        f"Which, in order: any of {', '.join(_CHOICES)}. The default is {','.join(_USUAL)}, and "
        "pairs if the list has clues of its own.",
        metavar="A,B,C",
        is_main=True,
        choices=_CHOICES,
    )
    difficulty: Difficulty | None = option(
        None,
        "Level",
        "The level for all: medium, unless the class list gives levels.",
        is_main=True,
    )
    bank: bool = option(False, "Word bank at every level", "Print a word bank at every level.")
    first_letters: bool = option(
        False, "First letters at every level", "Give first letters at every level."
    )
    message: Line = option(
        None, "Secret message", "A secret phrase, for the activities that hide one.", metavar="TEXT"
    )


class PackPageOptions(AsWrittenPageOptions):
    order: Literal["pupil", "activity"] | None = option(
        None,
        "Order of the pages",
        "A pack's pages come pupil by pupil, or in a pile for each activity.",
        group=CLASS,
    )

    def applied_to(self, document: Document) -> Document:
        document = super().applied_to(document)
        piles: dict[object, list[Any]] = {}
        for sheet in document.sheets:
            pile = {"pupil": (sheet.code, sheet.name), "activity": sheet.kind, None: None}
            piles.setdefault(pile[self.order], []).append(sheet)
        return replace(document, sheets=tuple(sheet for pile in piles.values() for sheet in pile))


def _plan(options: PackOptions, words: Sequence[Word], seed: int, notify: Notify) -> list[Activity]:
    words = Order(options, words, seed).hand(options.pick, notify)
    has_clues = sum(bool(x.clue) and "clue" not in x.suggested for x in words) > max(
        len(words) / 2, 1
    )
    shared = {name: value for name, value in options if value and name != "pick"}
    activities = []
    names = options.activities or (_USUAL_WITH_CLUES if has_clues else _USUAL)
    for name in names:
        kind = kind_named(name)
        own = parse(kind.options, {**kind.for_teachers, **shared})
        # With our clues, a scramble would set the crossword's task over again.
        listed = _unclued(words) if name == "scramble" and "crossword" in names else words
        activities.append(Activity(name, own, listed, derive_seed(seed, name)))
    return activities


def _unclued(words: Sequence[Word]) -> list[Word]:
    return [replace(x, clue="") if "clue" in x.suggested else x for x in words]


JOB = Job(
    name=PACK,
    summary=JOBS[PACK],
    example="week12.txt week12.pdf --names class.csv --key keys.pdf",
    model=PackOptions,
    activities=_plan,
    page_model=PackPageOptions,
)
