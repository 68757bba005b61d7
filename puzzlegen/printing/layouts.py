"""How a kind's puzzles go onto pages. Sheets and books supply all that surrounds them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from puzzlegen.document import Sheet
from puzzlegen.printing.flow import Flow, Tile
from puzzlegen.printing.keys import Key, sheet_keys
from puzzlegen.printing.page import Box, Ink, Page
from puzzlegen.printing.style import Style

P = TypeVar("P")

Draw = Callable[[Flow, P, Style], None]


class Captioned(NamedTuple, Generic[P]):
    caption: str
    puzzle: P


@dataclass(frozen=True)
class FullPage(Generic[P]):
    """A puzzle has the room under its heading, and may run on to further pages.

    `for_section` sees all of a book's section and the room on a page, and chooses one way to draw
    them all.
    """

    draw: Draw[P]
    for_section: Callable[[Sequence[P], Box, Style], Draw[P]] | None = None


@dataclass(frozen=True)
class SharedPage(Generic[P]):
    """Small puzzles, several to a page.

    `draw` is told whether to leave a line under each, and returns where those lines are.
    """

    draw: Callable[[Flow, Sequence[Captioned[P]], Style, bool], list[tuple[Page, Box]]]


def saying(key: str) -> Callable[[Any, Style], str]:
    """One phrase, whatever the puzzle."""
    return lambda puzzle, style: style.say(key)


@dataclass(frozen=True, kw_only=True)
class Pages(Generic[P]):
    layout: FullPage[P] | SharedPage[P]
    # Keys set small, under a heading that may be empty. Returns the page that each starts on.
    keys: Callable[[Flow, Sequence[Key[P]], Style, str], list[Page]]
    # The keys of loose sheets, where something that they share should stand only once.
    class_keys: Callable[[Flow, Sequence[Sheet[P]], Style], None] | None = None
    # A lone puzzle's key on a page of its own, with these notes at its foot.
    full_key: Callable[[Flow, P, Style, Sequence[str]], None] | None = None
    key_notes: Callable[[P, Style], Sequence[str]] = lambda puzzle, style: ()
    title: Callable[[P, Style], str] = lambda puzzle, style: style.say("title")
    instructions: Callable[[P, Style], str] = lambda puzzle, style: style.say("instructions")
    # For a book's "How to play", under the title or under a heading of its own.
    how_to: Callable[[P, Style], str] = lambda puzzle, style: style.say("how_to")
    how_to_title: Callable[[P, Style], str] | None = None
    legend: Callable[[float, Style], Tile] | None = None  # takes a width; under the instructions
    # For a book's cover: the puzzle in the middle of a square, partly solved in this colour.
    # A roundel may cover the last quarter of its last rows.
    picture: Callable[[Page, Box, P, Style, Ink], None] | None = None
    states_difficulty: bool = False

    def draw_class_keys(self, flow: Flow, sheets: Sequence[Sheet[P]], style: Style) -> None:
        if self.class_keys:
            self.class_keys(flow, sheets, style)
        else:
            self.keys(flow, sheet_keys(sheets, style), style, "")
