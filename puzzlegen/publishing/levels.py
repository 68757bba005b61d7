"""From the groups of a class list to each pupil's level."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Annotated, get_args

from pydantic import AfterValidator, BeforeValidator

from puzzlegen.document import Difficulty
from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Notify
from puzzlegen.phrases import SHARED, phrasebook
from puzzlegen.publishing.names import Pupil
from puzzlegen.text import quoted, tidy

_LEVELS: tuple[Difficulty, ...] = get_args(Difficulty)
_OTHER_NAMES = ("support", "core", "stretch"), ("1", "2", "3")
_MOST_NAMED = 12


def levels_of(
    pupils: Sequence[Pupil], for_all: Difficulty | None, groups: str, notify: Notify
) -> list[Difficulty]:
    """`for_all` is final, unless there are `groups`: then it is for the pupils who have none."""
    named = {_key(pupil.group): pupil.group for pupil in pupils if pupil.group}
    if for_all and not groups:
        if named:
            notify("--difficulty sets the level for all, so the class list's levels are not used.")
        return [for_all] * len(pupils)
    if groups and not named:
        notify("--groups has no effect: there is no class list with a Level or Group column.")
    known = _level_names() | _parsed(groups)
    if unknown := [group for key, group in named.items() if key not in known]:
        rest = ", ..." if unknown[_MOST_NAMED:] else ""
        example = ",".join(f"{_key(x)}={y}" for x, y in zip(unknown, _LEVELS, strict=False))
        raise PuzzlegenError(
            f"the class list has groups with no level: "
            f"{', '.join(map(quoted, unknown[:_MOST_NAMED]))}{rest}.\n"
            f"Give each one, as in {quoted(example, 80)} (--groups), or one for all (--difficulty)."
        )
    usual = for_all or "medium"
    if named and (without := [x.name for x in pupils if x.name and not x.group]):
        notify(f"The class list gives no level for {', '.join(without)}, so it is {usual}.")
    return [known[_key(pupil.group)] if pupil.group else usual for pupil in pupils]


def _key(group: str) -> str:
    """Level 2 is 2, and Red group is red."""
    return re.sub(r"^(?:level|group) | (?:level|group)$", "", tidy(group).casefold())


@cache
def _level_names() -> dict[str, Difficulty]:
    translations = ([each[level] for level in _LEVELS] for each in phrasebook(SHARED).values())
    return {
        _key(name): level
        for names in (*translations, *_OTHER_NAMES)
        for name, level in zip(names, _LEVELS, strict=True)
    }


def _parsed(groups: str) -> dict[str, Difficulty]:
    levels = {}
    for part in filter(str.strip, re.split("[,;]", groups)):
        group, _, level = map(_key, part.rpartition("="))
        if not group or level not in _level_names():
            raise ValueError(f"{quoted(part)} should be a group's name, = and easy, medium or hard")
        levels[group] = _level_names()[level]
    return levels


def _as_text(groups: object) -> object:
    if isinstance(groups, Mapping):
        return ",".join(f"{group}={level}" for group, level in groups.items())
    return "" if groups is None else groups


def _checked(groups: str) -> str:
    _parsed(groups)
    return groups


Groups = Annotated[str, BeforeValidator(_as_text), AfterValidator(_checked)]
