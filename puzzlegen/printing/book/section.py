"""A section's puzzles, all on one page plan."""

from collections.abc import Callable, Sequence
from functools import partial
from heapq import nlargest
from typing import NamedTuple

from puzzlegen.printing import fitting
from puzzlegen.printing.blocks import Block
from puzzlegen.printing.book import matter
from puzzlegen.printing.book.leaves import Leaves
from puzzlegen.printing.book.model import Chapter, Numbered, joined
from puzzlegen.printing.page import LEADING, Box, Page
from puzzlegen.printing.parts.grids import extent
from puzzlegen.view import View, gathered

_SHORT_INTRODUCTION = 0.13  # of a page: one that can stand above the first puzzle
_HARD_CASES = 3  # of each sort, from which a section's plan is made
_CAPTION_SCALE = 1.12  # of a heading


class Place(NamedTuple):
    """Where a puzzle stands, and how to print its solution's page there once that is known."""

    pages: range
    refer: Callable[[str], object]

    def is_overleaf(self, shift: int = 0) -> bool:
        """Whether the solver must turn a leaf to see it all."""
        return len(self.pages) > (1 if (self.pages[0] + shift) % 2 else 2)


class SetSection:
    """Making it adds the pages."""

    def __init__(self, flow: Leaves, chapter: Chapter, puzzles: Sequence[Numbered]) -> None:
        self.chapter, self.puzzles = chapter, puzzles
        self._flow, self._style, self._before = flow, chapter.style, len(flow.pages)
        self._introduction = matter.prose(chapter.introduction, flow, chapter.style)
        has_opener = self._introduction.height > flow.frame.height * _SHORT_INTRODUCTION
        self._set(has_opener)
        if chapter.introduction and not has_opener and any(x.pages[1:] for x in self.places):
            self._set(has_opener := True)  # the introduction may be what crowded them
        # A puzzle of two pages starts on the left, so the section may need a page before it.
        if sum(x.is_overleaf(1) for x in self.places) < sum(x.is_overleaf() for x in self.places):
            self._set(has_opener=True, after_a_blank=has_opener)

    def _set(self, has_opener: bool, after_a_blank: bool = False) -> None:
        flow = self._flow
        del flow.pages[self._before :]
        if after_a_blank:
            flow.bare_page()
        self.first_page = len(flow.pages) + 1
        if has_opener:
            self._opener()
            flow.new_page()
        else:
            flow.open(self.chapter.title, self._style)
            self._introduction.pour(flow)
        self.places = self._shared_pages() if self.chapter.views[0].is_small else self._full_pages()

    def _opener(self) -> None:
        """A page for the title, with the introduction, and the rules if there is room."""
        flow, style = self._flow, self._style
        flow.begin(self.chapter.title, style)
        ways = matter.ways_to_play([self.chapter], flow, style)
        spare = flow.room.height * 0.75 - self._introduction.height
        flow.skip(min(max(spare, 0) / 3, flow.room.height / 6))
        matter.draw_display_title(flow, self.chapter.title, style.title_size * 1.2, style)
        self._introduction.pour(flow)
        flow.skip(style.body_size)
        is_first = self.puzzles[0].number == 1  # then they have only just been given
        if not is_first and matter.height_of(ways, style) <= flow.room.height:
            matter.draw_ways(flow, ways, style)

    def _shared_pages(self) -> list[Place]:
        captions = (joined(each.caption, each.level) for each in self.puzzles)
        parts = gathered(zip(captions, self.chapter.views, strict=True))

        def refer(page: Page, box: Box, note: str) -> None:
            size = page.face.shrink(note, box.width, self._style.note_size)
            page.text(box.centre[0], box.bottom - size, note, size, align="centre")

        return [
            Place(range(page.number, page.number + 1), partial(refer, page, box))
            for page, box in fitting.draw(self._flow, parts, self._style)[1]
        ]

    def _full_pages(self) -> list[Place]:
        flow, style, views = self._flow, self._style, self.chapter.views
        captions = [self._caption(each.caption) for each in self.puzzles]
        room = flow.frame.below(
            max(flow.room.top + captions[0].height, *(x.height for x in captions))
        )
        plans = [fitting.plan_for(x.parts, room, flow.frame.height, style) for x in _hardest(views)]
        plan = max(plans, key=lambda x: (x.pages, -x.size.text, -x.size.side))
        plan = plan._replace(side=min(x.side for x in plans))

        def refer(page: Page, level: str, note: str) -> None:
            flow.footnote(page, joined(level, note), style)

        places: list[Place] = []
        for each, view, caption in zip(self.puzzles, views, captions, strict=True):
            if places:
                flow.new_page()
            flow.place(caption)
            page = flow.page
            fitting.draw(flow, view.parts, style, plan)
            pages = range(page.number, flow.page.number + 1)
            places.append(Place(pages, partial(refer, page, each.level)))
        return places

    def _caption(self, text: str) -> Block:
        style = self._style
        largest = style.heading_size * _CAPTION_SCALE
        sizes = largest, style.body_size
        lines, size = style.face.headline(text, self._flow.frame.width, largest, sizes)
        return Block(
            0,
            max(len(lines) * size, largest) * LEADING + largest / 2,
            lambda page, x, y: page.lines(
                self._flow.frame._replace(top=y), lines, size, bold=True, align="centre"
            ),
        )


def _hardest(views: Sequence[View]) -> list[View]:
    """Those with the largest grids, the most text and the longest words."""

    def demands(view: View) -> tuple[float, ...]:
        rows = [row for rows in view.lists() for row in rows.rows]
        texts = [len(row.prompt + row.clue) for row in rows] or [0]
        longest = max((len(row.answer) for row in rows), default=0)
        return *(extent(view.grid) if view.grid else (0, 0)), len(rows), sum(texts), longest

    places = range(len(views))
    measures = zip(*map(demands, views), strict=True)
    hardest = {n for each in measures for n in nlargest(_HARD_CASES, places, key=each.__getitem__)}
    return [views[place] for place in sorted(hardest)]
