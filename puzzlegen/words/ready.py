"""The word lists that we ship. They are in data/lists/, whose README gives their form."""

import re
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import NamedTuple

from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Notice

FOLDER = Path(__file__).parent / "data" / "lists"
CATEGORIES = ("school", "pattern", "theme", "quotes")


class ReadyRow(NamedTuple):
    text: str  # with its marks: ba[dge]
    clue: str = ""  # only where the glossary's sense is not the list's
    picture: str = ""  # one emoji

    @property
    def written(self) -> str:
        return re.sub(r"[\[\]]", "", self.text)


class ReadyList(NamedTuple):
    name: str
    title: str
    category: str
    audience: str  # children, adults or all
    source: str
    rows: tuple[ReadyRow, ...]

    @property
    def has_pictures(self) -> bool:
        return all(row.picture for row in self.rows)


def ready_lists() -> list[ReadyList]:
    """All of them, by category and then by name."""
    return sorted(map(ready_list, _names()), key=lambda each: CATEGORIES.index(each.category))


def ready_list(name: str) -> ReadyList:
    key = name.strip().lower()
    if key not in _names():
        raise PuzzlegenError(_unknown(key))
    head, _, body = (FOLDER / f"{key}.txt").read_text(encoding="utf-8").partition("\n\n")
    fields = dict(line.split(": ", 1) for line in head.splitlines())
    rows = tuple(ReadyRow(*line.split("|")) for line in body.splitlines())
    return ReadyList(name=key, rows=rows, **fields)


def _unknown(name: str) -> Notice:
    near = [each for each in _names() if name and name in each] or get_close_matches(name, _names())
    advice = "Did you mean {near}?" if near else "`puzzlegen lists` shows them all."
    template = 'There is no ready list called "{name}". ' + advice
    return Notice("unknown-list", template, name=name, near=near[:6])


@cache
def _names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.txt"))
