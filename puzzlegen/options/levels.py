"""From the groups of a class list to each pupil's level."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Annotated, get_args

from pydantic import AfterValidator, BeforeValidator

from puzzlegen.document import Difficulty, Pupil
from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Notice, Notify
from puzzlegen.phrases import SHARED, phrasebook
from puzzlegen.text import quoted, tidy
from puzzlegen.words import Word

_LEVELS: tuple[Difficulty, ...] = get_args(Difficulty)
_OTHER_NAMES = ("support", "core", "stretch"), ("1", "2", "3")
_MOST_NAMED = 12


def levels_of(
    pupils: Sequence[Pupil], for_all: Difficulty | None, groups: str, notify: Notify
) -> list[Difficulty]:
    """`for_all` is final, unless there are `groups`: then it is for the pupils who have none."""
    levels = known_levels(pupils, groups)
    if for_all and not groups:
        if levels:
            said = "{--difficulty} sets the level for all, so the class list's levels are not used."
            notify(Notice("levels-unused", said))
        return [for_all] * len(pupils)
    if groups and not levels:
        said = "{--groups} has no effect: there is no class list with a Level or Group column."
        notify(Notice("no-groups", said))
    if unknown := [group for group, level in levels.items() if not level][:_MOST_NAMED]:
        spread = (_LEVELS[index * len(_LEVELS) // len(unknown)] for index in range(len(unknown)))
        example = ",".join(f"{_key(x)}={y}" for x, y in zip(unknown, spread, strict=True))
        said = (
            "the class list has groups with no level: {groups}.\n"
            "Give each one, as in {example} ({--groups}), or one for all ({--difficulty})."
        )
        named = list(map(quoted, unknown))
        raise PuzzlegenError(Notice("unmapped", said, groups=named, example=quoted(example, 200)))
    usual = for_all or "medium"
    if levels and (without := [x.name for x in pupils if x.name and not x.group]):
        said = "The class list gives no level for {names}, so it is {level}."
        notify(Notice("no-level", said, names=without, level=usual))
    by_key = {_key(group): level for group, level in levels.items()}
    return [by_key.get(_key(pupil.group)) or usual for pupil in pupils]


def known_levels(pupils: Sequence[Pupil], groups: str = "") -> dict[str, Difficulty | None]:
    """Each group's level, or None where the user must say. 1, 2 and 3 are levels only alone."""
    named = {_key(pupil.group): pupil.group for pupil in pupils if pupil.group}
    known = _level_names()
    if any(key.isdecimal() and key not in known for key in named):
        known = {key: level for key, level in known.items() if not key.isdecimal()}
        named = dict(sorted(named.items()))
    known = known | _parsed(groups)
    return {group: known.get(key) for key, group in named.items()}


def _key(group: str) -> str:
    """Level 2 is 2, "easy." is easy, and Red group is red."""
    plain = unicodedata.normalize("NFKC", tidy(group)).removesuffix(".0")
    return re.sub(r"^(?:level|group) | (?:level|group)$", "", plain.casefold().strip(".!; "))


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


def words_of_levels(words: Sequence[Word], level_words: str) -> dict[Difficulty, list[Word]]:
    groups, own = {_key(word.group): word.group for word in words if word.group}, {}
    for level, names in _level_groups(level_words).items():
        if unknown := [name for name in names if name not in groups]:
            message = "{--level-words}: the list has no group {name}. " + (
                "It has {groups}." if groups else "It has no headings or column of groups."
            )
            said = list(map(quoted, groups.values()))[:_MOST_NAMED]
            raise PuzzlegenError(Notice("no-group", message, name=quoted(unknown[0]), groups=said))
        own[level] = [word for word in words if _key(word.group) in names]
    return own


def _level_groups(text: str) -> dict[Difficulty, list[str]]:
    groups: dict[Difficulty, list[str]] = {}
    for part in filter(str.strip, re.split("[,;]", text)):
        level, _, names = map(_key, part.partition("="))
        if not names or level not in _level_names():
            raise ValueError(f"{quoted(part)} should be easy, medium or hard, = and a group's name")
        groups.setdefault(_level_names()[level], []).extend(map(_key, names.split("+")))
    return groups


def _checked_words(text: str) -> str:
    _level_groups(text)
    return text


LevelWords = Annotated[str, BeforeValidator(_as_text), AfterValidator(_checked_words)]
