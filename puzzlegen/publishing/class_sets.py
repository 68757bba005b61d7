"""One activity's sheets for a class: which are kept, which are shared, and which are made."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from typing import Any, Literal

from puzzlegen.context import Context, about
from puzzlegen.document import Difficulty, Sheet
from puzzlegen.kind import Order
from puzzlegen.kinds import kind_named
from puzzlegen.publishing.job import Activity

_SPARES = 6

Vary = Literal["pupil", "level", "none"]
Pile = list[Sheet[Any]]


def make_sheets(activity: Activity, copies: int, context: Context) -> Pile:
    """All different, as far as the kind can make them so."""
    kind, options, words, seed, levels, own_words = activity
    if own_words:
        return _by_list(activity, context)
    made = kind_named(kind).make(Order(options, words, seed, copies, levels), context)
    return [
        Sheet(kind, tuple(x), difficulty=y)
        for x, y in zip(made, levels_in(activity, copies), strict=True)
    ]


def levels_in(activity: Activity, copies: int) -> list[Difficulty | None]:
    return list(activity.levels) or [getattr(activity.options, "difficulty", None)] * copies


def class_set(
    activity: Activity,
    vary: Vary,
    kept: Sequence[Sheet[Any] | None],
    others: Pile,
    context: Context,
) -> Pile:
    """A sheet for each pupil: her `kept` one, if she has it. `others` were ever printed."""
    kind, levels = kind_named(activity.kind), levels_in(activity, len(kept))
    versions = getattr(activity.options, "versions", None) or 1
    if vary == "pupil" or kind.varies_for_all or len(kept) == 1:
        return _all_different(activity, kept, others, context)
    seats = [(level, levels[:place].count(level) % versions) for place, level in enumerate(levels)]
    shared = {seat: sheet for seat, sheet in reversed(list(zip(seats, kept, strict=True))) if sheet}
    shared |= {
        (x.difficulty, 0): x for x in others if (x.difficulty, 0) not in shared and versions == 1
    }
    if any(seat not in shared for seat in seats):
        every = [(level, version) for level in dict.fromkeys(levels) for version in range(versions)]
        own_levels = [level for level, _ in every if level and activity.levels]
        made = make_sheets(activity._replace(levels=own_levels), len(every), context)
        shared = dict(zip(every, made, strict=True)) | shared
    return [sheet or shared[seat] for sheet, seat in zip(kept, seats, strict=True)]


def _all_different(
    activity: Activity, kept: Sequence[Sheet[Any] | None], others: Pile, context: Context
) -> Pile:
    """Newcomers' sheets come from a whole class's, made from the same seed.

    So they have their classmates' words, size of grid and order of calls.
    """
    if all(kept):
        return list(filter(None, kept))
    made = make_sheets(activity, len(kept), context)
    if not others:
        return made
    kind, pile = kind_named(activity.kind), list(kept)
    taken = [sheet.puzzles for sheet in others]

    def objections(sheet: Sheet[Any]) -> tuple[bool, bool]:
        together = [puzzle for each in (*filter(None, pile), sheet) for puzzle in each.puzzles]
        clashes = kind.varies_for_all and any(kind.faults(together, activity.options.known_words()))
        return clashes, sheet.puzzles in taken

    for place in (place for place, sheet in enumerate(kept) if not sheet):
        level = made[place].difficulty
        alike = (x for x in (made[place], *reversed(made)) if x.difficulty == level)
        if any(objections(chosen := min(alike, key=objections))):  # all of them are in use
            spare = activity._replace(
                levels=activity.levels and [*activity.levels, *[level or "medium"] * _SPARES]
            )
            more = make_sheets(spare, len(kept) + _SPARES, replace(context, notify=context.report))
            made += more[len(kept) :]
            chosen = min([chosen, *more[len(kept) :]], key=objections)
        pile[place] = chosen
        taken.append(chosen.puzzles)
    return list(filter(None, pile))


def _by_list(activity: Activity, context: Context) -> Pile:
    """A level that has words of its own is a class by itself."""
    places: dict[Difficulty | None, list[int]] = {}
    for place, level in enumerate(activity.levels):
        places.setdefault(level if level in activity.own_words else None, []).append(place)
    sheets: dict[int, Sheet[Any]] = {}
    for list_level, own in places.items():
        words = activity.own_words[list_level] if list_level else activity.words
        part = activity._replace(
            words=words, levels=[activity.levels[x] for x in own], own_words={}
        )
        with about(f"the {list_level} level's words") if list_level else nullcontext():
            sheets |= dict(zip(own, make_sheets(part, len(own), context), strict=True))
    return [sheets[place] for place in range(len(sheets))]
