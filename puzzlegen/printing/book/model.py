"""A book that is made, and waits to be set."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from puzzlegen.document import Difficulty
from puzzlegen.printing.style import Style
from puzzlegen.view import View

PHRASES = "printing/book"

_BEFORE_A_SUBTITLE = re.compile(r": | [-–—|] | \(")


class BookPuzzle(NamedTuple):
    """It has a level only where its section has several."""

    puzzle: Any
    theme: str = ""
    level: Difficulty | None = None


@dataclass(frozen=True)
class Chapter:
    title: str
    puzzles: Sequence[BookPuzzle]
    view: Callable[[Any, Style], View]
    style: Style
    introduction: str
    name: str  # for messages

    @cached_property
    def views(self) -> list[View]:
        return [self.view(each.puzzle, self.style) for each in self.puzzles]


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


class Numbered(NamedTuple):
    number: int
    puzzle: Any
    theme: str
    caption: str
    level: str  # as it is printed


@dataclass(frozen=True)
class Book:
    matter: Matter
    size: tuple[float, float]
    style: Style
    chapters: Sequence[Chapter]

    @property
    def puzzle_count(self) -> int:
        return sum(len(chapter.puzzles) for chapter in self.chapters)

    def numbered(self) -> Iterator[tuple[Chapter, list[Numbered]]]:
        first = 1
        for chapter in self.chapters:
            say, puzzles = chapter.style.say, []
            for number, (puzzle, theme, level) in enumerate(chapter.puzzles, first):
                caption = joined(f"{say('puzzle')} {number}", theme)
                puzzles.append(
                    Numbered(number, puzzle, theme, caption, say(level) if level else "")
                )
            yield chapter, puzzles
            first += len(puzzles)


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))
