"""The solutions, which refer to their puzzles' pages, and those to them."""

from collections.abc import Sequence
from itertools import chain, groupby

from puzzlegen.context import about
from puzzlegen.printing.book.leaves import Leaves
from puzzlegen.printing.book.model import joined
from puzzlegen.printing.book.section import SetSection
from puzzlegen.printing.keys import Key
from puzzlegen.printing.page import Page, smallest_type
from puzzlegen.printing.style import Style

_MOST_TITLES = 3  # over solutions that sections share
_BARE, _CARRIED_OVER = 0.18, 0.25  # of a page


class Solutions:
    """Making it adds the pages. `smallest_letters` has the least size in each section's keys."""

    def __init__(self, flow: Leaves, sections: Sequence[SetSection], style: Style) -> None:
        self._flow, self._style, self.first_page = flow, style, len(flow.pages) + 1
        self.smallest_letters: dict[SetSection, float] = {}
        # Neighbouring sections of one kind share their pages, and so one size of key.
        alike = groupby(sections, lambda x: (x.chapter.pages, x.chapter.style))
        self._runs = [list(run) for _, run in alike]
        pages = self._set()
        last = len(flow.pages)
        if last > self.first_page and flow.room.top < flow.frame.height * _BARE:
            flow.cuts[last - 1] = flow.frame.height * _CARRIED_OVER
            pages = self._set()
            flow.cuts.clear()
            pages = pages if len(flow.pages) == last else self._set()
        places = ((x.chapter.style, place) for x in sections for place in x.places)
        for (its_style, place), page in zip(places, pages, strict=True):
            place.refer(its_style.say("solution_on_page", page=page.number))

    def _set(self) -> list[Page]:
        """Returns the page of each solution."""
        del self._flow.pages[self.first_page - 1 :]
        self._flow.open(self._style.say("solutions"), self._style)
        return [page for run in self._runs for page in self._set_run(run)]

    def _set_run(self, run: list[SetSection]) -> list[Page]:
        flow, first = self._flow, run[0].chapter
        style = first.style.for_keys()
        keys = [
            Key(x.number, x.caption, style.say("puzzle_on_page", page=place.pages[0]), x.puzzle)
            for section in run
            for x, place in zip(section.puzzles, section.places, strict=True)
        ]
        titles = [section.chapter.title for section in run]
        if len(titles) > _MOST_TITLES:
            titles = list(dict.fromkeys(first.pages.title(x.puzzle, style) for x in keys))
        start, others = flow.page, len(flow.page.marks)
        flow.head_style = first.style
        with about(f"the solutions of {first.name}"):
            pages = first.pages.keys(flow, keys, style, joined(*titles) if self._runs[1:] else "")
        marks = chain(start.marks[others:], *(x.marks for x in flow.pages[start.number :]))
        self.smallest_letters[run[0]] = smallest_type(marks, of_letters=True)
        return pages
