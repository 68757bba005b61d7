"""A book that is made, and waits to be set."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from puzzlegen.document import Difficulty
from puzzlegen.printing.style import Style
from puzzlegen.view import View

PHRASES = "printing/book"

_BEFORE_A_SUBTITLE = re.compile(r": | [-–—|] | \(")


@dataclass(frozen=True, kw_only=True)
class Setting:
    """How a puzzle stands in its book. It has a level only where its section has several.

    `instructions`, unless they are None, stand in place of the lines above its grid.
    """

    kind: str
    view_of: Callable[[Any, Style], View]
    style: Style
    theme: str = ""
    level: Difficulty | None = None
    picture: str = ""
    text: str = ""
    instructions: str | None = None


@dataclass(frozen=True)
class BookPuzzle:
    number: int
    puzzle: Any
    setting: Setting

    @cached_property
    def view(self) -> View:
        return self.viewed(self.setting.style)

    def viewed(self, style: Style) -> View:
        return self.setting.view_of(self.puzzle, style)

    @property
    def label(self) -> str:
        return f"{self.setting.style.say('puzzle')} {self.number}"

    @property
    def caption(self) -> str:
        return joined(self.label, self.setting.theme)

    @property
    def level(self) -> str:
        """As it is printed."""
        return self.setting.style.say(self.setting.level) if self.setting.level else ""


@dataclass(frozen=True)
class Chapter:
    """It has puzzles, or else `images`: a JPEG's data: URL for each page."""

    title: str
    puzzles: Sequence[BookPuzzle]
    style: Style
    introduction: str
    name: str  # for messages
    images: Sequence[str] = ()

    @property
    def shares_pages(self) -> bool:
        return all(each.view.is_small for each in self.puzzles)

    def by_kind(self) -> list[list[BookPuzzle]]:
        kinds: dict[str, list[BookPuzzle]] = {}
        for each in self.puzzles:
            kinds.setdefault(each.setting.kind, []).append(each)
        return list(kinds.values())


@dataclass(frozen=True, kw_only=True)
class Matter:
    """All of the publisher's own words."""

    title: str
    subtitle: str = ""
    short_title: str = ""
    author: str = ""
    publisher: str = ""
    copyright: str = ""
    isbn: str = ""
    dedication: str = ""
    introduction: str = ""
    about: str = ""

    @property
    def brief_title(self) -> str:
        """For the running head and the spine."""
        return self.short_title or _BEFORE_A_SUBTITLE.split(self.title)[0] or self.title

    @property
    def imprint(self) -> list[str]:
        """The copyright page's paragraphs. A bare year stands for the author's notice."""
        notice = self.copyright
        if re.fullmatch(r"\d{4}", notice):
            notice = f"{notice} {self.author or self.publisher}".strip()
        if re.match(r"\d{4}\b", notice):
            notice = f"© {notice}"
        return list(filter(None, [notice, self.publisher, self.isbn and f"ISBN {self.isbn}"]))


@dataclass(frozen=True)
class Book:
    matter: Matter
    size: tuple[float, float]
    style: Style
    chapters: Sequence[Chapter]

    @property
    def puzzles(self) -> list[BookPuzzle]:
        return [each for chapter in self.chapters for each in chapter.puzzles]


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))
