"""A document as homework to play in a browser: what each pupil is given."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from puzzlegen.document import Document, Sheet
from puzzlegen.errors import PuzzlegenError
from puzzlegen.formats.playable import Json
from puzzlegen.formats.playable.describing import Description
from puzzlegen.formats.playable.page import compact, sheet_page
from puzzlegen.formats.playable.questions import digest, folded
from puzzlegen.kinds import kind_named
from puzzlegen.notices import Notice, Notify
from puzzlegen.printing.style import Style
from puzzlegen.publishing.views import title_of
from puzzlegen.view import View, gathered

_LONGEST_NAME = 40  # in a file's name


class Activity(NamedTuple):
    """One tab. A result names it by `id`, which no choice about its looks can change."""

    id: str
    title: str
    view: View
    description: Description


class Assignment(NamedTuple):
    code: str
    name: str
    activities: Sequence[Activity]


def is_playable(kinds: Iterable[str]) -> bool:
    """Whether a file of these kinds would have anything in it."""
    return any(kind_named(name).playable for name in kinds)


def check_playable(kinds: Sequence[str]) -> None:
    if not is_playable(kinds):
        raise PuzzlegenError(f"{_only_on_paper(kinds)}. Use .pdf to print it.")


def homework(
    document: Document, style: Style, notify: Notify, *, can_reveal: bool
) -> Iterator[tuple[bytes, str]]:
    """Each file, and in a class set the label for its name."""
    given = assignments(document, style, notify)
    digits = max(2, len(str(len(given))))
    for number, each in enumerate(given, 1):
        label = f"{number:0{digits}}-{_file_name(each.name)}".rstrip("-")
        sheet = sheet_of(each, document, style, can_reveal=can_reveal)
        pictures = {x for activity in each.activities for x in activity.description.pictures}
        yield sheet_page(sheet, pictures), label if each.code or each.name else ""


def assignments(document: Document, style: Style, notify: Notify) -> list[Assignment]:
    kinds = list(document.by_kind())
    check_playable(kinds)
    if left_out := [name for name in kinds if not is_playable([name])]:
        text = "Left out: {reason}. Use .pdf to print the whole pack."
        notify(Notice("only-on-paper", text, reason=_only_on_paper(left_out)))
    pupils: dict[tuple[str, str], list[View]] = {}
    for sheet in document.for_pupils().sheets:
        if sheet.kind not in left_out:
            pupils.setdefault((sheet.code, sheet.name), []).extend(_views(sheet, style))
    return [
        Assignment(*pupil, list(_activities(views, [document.seed, *pupil], style.lang)))
        for pupil, views in pupils.items()
    ]


def sheet_of(assignment: Assignment, document: Document, style: Style, *, can_reveal: bool) -> Json:
    """All that the player is told. Its `id` keeps the work on it apart from that on any other."""
    tabs = []
    ordered = [(x, []) for x in assignment.activities] if can_reveal else _in_turn(assignment)
    for activity, earlier in ordered:
        own = Description(activity.view, style.lang, None if can_reveal else activity.id)
        tab = {
            "id": activity.id,
            "title": activity.title,
            "instructions": style.instructions or activity.view.instructions,
            "after": [[each.id, each.title] for each in earlier],
        }
        tabs.append(tab | own.puzzle)
    looks = {"lowercase": style.lowercase, "large-print": style.large_print}
    sheet = {
        "title": title_of(document, style),
        "name": assignment.name,
        "code": assignment.code,
        "footer": style.footer or "",
        "lang": style.lang or "en",
        "speaks": style.speaks,
        "looks": [name for name, is_chosen in looks.items() if is_chosen],
        "canReveal": can_reveal,
        "activities": tabs,
    }
    return {"id": digest(compact(sheet), 10), **sheet}


def _views(sheet: Sheet[Any], style: Style) -> list[View]:
    """Small puzzles share a tab."""
    kind = kind_named(sheet.kind)
    views = [kind.view_of(x, replace(style, is_on_screen=True)) for x in sheet.puzzles]
    if not views[0].is_small or views[0].grid:
        return views
    captioned = ((f"{style.say('puzzle')} {number}", x) for number, x in enumerate(views, 1))
    return [replace(views[0], parts=gathered(captioned))]


def _activities(views: Sequence[View], owner: list[object], lang: str | None) -> Iterator[Activity]:
    uses, seen = Counter(view.title for view in views), Counter[str]()
    for place, view in enumerate(views):
        seen[view.title] += 1
        title = f"{view.title} {seen[view.title]}" if uses[view.title] > 1 else view.title
        description = Description(view, lang)
        answers = [folded(question.right[0], lang) for question in description.questions]
        yield Activity(digest(compact([*owner, place, answers])), title, view, description)


def _in_turn(assignment: Assignment) -> list[tuple[Activity, list[Activity]]]:
    """Those that show words come last. Each has the earlier ones that can't be open beside it."""

    def betrays(one: Activity, other: Activity) -> bool:
        return one is not other and bool(one.description.shown & other.description.hidden)

    def rank(one: Activity) -> tuple[bool, bool]:
        shows = any(betrays(one, other) for other in assignment.activities)
        return shows, shows and not one.description.hidden

    ordered = sorted(assignment.activities, key=rank)
    return [
        (one, [x for x in ordered[:place] if betrays(one, x) or betrays(x, one)])
        for place, one in enumerate(ordered)
    ]


def _only_on_paper(kinds: Sequence[str]) -> str:
    return f"{' and '.join(kinds)} can't be played on a screen"


def _file_name(name: str) -> str:
    """Only letters and digits, which every system allows."""
    kept = "".join(x if unicodedata.category(x)[0] in "LMN" else " " for x in name)
    return "-".join(kept.split())[:_LONGEST_NAME]
