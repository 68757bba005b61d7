"""The solutions, which refer to their puzzles' pages, and those to them."""

from collections.abc import Sequence
from itertools import chain, groupby

from puzzlegen.context import about
from puzzlegen.printing.blocks import NOTHING, Block, heading, stack, text
from puzzlegen.printing.book.leaves import Leaves
from puzzlegen.printing.book.model import BookPuzzle, Chapter, joined
from puzzlegen.printing.book.section import SetSection
from puzzlegen.printing.keys import pour_keys
from puzzlegen.printing.page import Page, smallest_type
from puzzlegen.printing.style import Style
from puzzlegen.view import Panel, Panels, Part, Rows, Text, View
from puzzlegen.view.keys import answer_row, in_brief, short_key

_MOST_TITLES = 3  # over solutions that sections share
_BARE, _CARRIED_OVER = 0.18, 0.25  # of a page


class Solutions:
    """Making it adds the pages. `smallest_letters` has the least size in each section's keys."""

    def __init__(self, flow: Leaves, sections: Sequence[SetSection], style: Style) -> None:
        self._flow, self._style, self.first_page = flow, style, len(flow.pages) + 1
        self.smallest_letters: dict[str, float] = {}
        self._places = {n: place for each in sections for n, place in each.places.items()}
        # Neighbouring sections of one kind share their pages, and so one size of key.
        groups = ((x.chapter, puzzles) for x in sections for puzzles in x.chapter.by_kind())
        alike = groupby(groups, lambda x: (x[1][0].setting.kind, x[1][0].setting.style))
        self._runs = [list(run) for _, run in alike]
        pages = self._set()
        last = len(flow.pages)
        if last > self.first_page and flow.room.top < flow.frame.height * _BARE:
            flow.cuts[last - 1] = flow.frame.height * _CARRIED_OVER
            pages = self._set()
            flow.cuts.clear()
            pages = pages if len(flow.pages) == last else self._set()
        puzzles = (each for run in self._runs for _, own in run for each in own)
        for each, page in zip(puzzles, pages, strict=True):
            note = each.setting.style.say("solution_on_page", page=page.number)
            self._places[each.number].refer(note)

    def _set(self) -> list[Page]:
        """Returns the page of each solution."""
        del self._flow.pages[self.first_page - 1 :]
        self._flow.open(self._style.say("solutions"), self._style)
        return [page for run in self._runs for page in self._set_run(run)]

    def _set_run(self, run: list[tuple[Chapter, list[BookPuzzle]]]) -> list[Page]:
        flow, first = self._flow, run[0][0]
        puzzles = [each for _, own in run for each in own]
        style, views = puzzles[0].setting.style.for_keys(), [each.view for each in puzzles]
        notes = [style.say("puzzle_on_page", page=self._places[x.number].pages[0]) for x in puzzles]
        titles = [chapter.title for chapter, _ in run]
        if len(titles) > _MOST_TITLES or any(len(x.puzzles) > len(own) for x, own in run):
            titles = list(dict.fromkeys(view.title for view in views))
        title = heading(
            joined(*titles) * (len(self._runs) > 1), style.body_size, flow.frame.width, style
        )
        start, others = flow.page, len(flow.page.marks)
        flow.head_style = first.style
        with about(f"the solutions of {first.name}"):
            pages = self._pour(list(zip(puzzles, views, notes, strict=True)), title, style)
        marks = chain(start.marks[others:], *(x.marks for x in flow.pages[start.number :]))
        least = smallest_type(marks, of_letters=True)
        self.smallest_letters[first.name] = min(least, self.smallest_letters.get(first.name, least))
        return pages

    def _pour(
        self, keys: list[tuple[BookPuzzle, View, str]], title: Block, style: Style
    ) -> list[Page]:
        flow, first = self._flow, keys[0][1]
        shared: Part | None = None
        if first.is_small:
            shared = Rows(
                tuple(answer_row(str(x.number), in_brief(view), note) for x, view, note in keys)
            )
        elif first.grid:
            own = ((x.caption, short_key(view), note) for x, view, note in keys)
            shared = Panels(
                tuple(
                    Panel(
                        caption,
                        parts[:1],
                        joined(note, *(x.text for x in parts if isinstance(x, Text))),
                    )
                    for caption, parts, note in own
                )
            )
        if shared:
            return [page for page, _ in pour_keys(flow, [shared], style, title)[0]]
        pages = []
        for each, view, note in keys:
            caption = text(
                joined(each.caption, note), style.small_size, style, flow.frame.width, bold=True
            )
            title = stack(title, caption, gap=style.small_size / 2)
            pages.append(pour_keys(flow, short_key(view), style, title)[0][0][0])
            title = NOTHING
        return pages
