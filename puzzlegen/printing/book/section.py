"""A section's puzzles, all on one page plan."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from heapq import nlargest
from itertools import dropwhile
from typing import NamedTuple

from puzzlegen.printing import fitting
from puzzlegen.printing.art import is_image
from puzzlegen.printing.blocks import Block, centred, space, stack, text
from puzzlegen.printing.book import matter
from puzzlegen.printing.book.leaves import Leaves, heading_size
from puzzlegen.printing.book.model import BookPuzzle, Chapter, joined
from puzzlegen.printing.headings import headline
from puzzlegen.printing.listing import Listing
from puzzlegen.printing.page import Box, Page
from puzzlegen.printing.parts.grids import extent
from puzzlegen.view import Panel, Panels, Part, Text, View, gathered, present

_SHORT_INTRODUCTION = 0.13  # of a page: one that can stand above the first puzzle
_WORTH_AN_OPENER = 8  # puzzles: so many should not all be smaller for the first one's heading
_HARD_CASES = 3  # of each sort, from which a section's plan is made


class Place(NamedTuple):
    """Where a puzzle stands, and how to print its solution's page there once that is known."""

    pages: range
    refer: Callable[[str], object]

    def is_overleaf(self, shift: int = 0) -> bool:
        """Whether the solver must turn a leaf to see it all."""
        return len(self.pages) > (1 if (self.pages[0] + shift) % 2 else 2)


class SetSection:
    """Making it adds the pages. `places` are by the puzzles' numbers."""

    def __init__(self, flow: Leaves, chapter: Chapter, *, is_alone: bool) -> None:
        self.chapter, self._flow, self._style = chapter, flow, chapter.style
        self._before, self.places = len(flow.pages), dict[int, Place]()
        self._introduction = matter.prose(chapter.introduction, flow, chapter.style)
        self._is_long = len(chapter.puzzles) >= _WORTH_AN_OPENER and not chapter.shares_pages
        self._is_mixed = len(chapter.by_kind()) > 1
        is_wordy = self._introduction.height > flow.frame.height * _SHORT_INTRODUCTION
        needs_page = bool(chapter.introduction and (self._is_long or chapter.images))
        self._set(has_opener := is_wordy or needs_page or (self._is_long and not is_alone))
        places = self.places.values()
        if chapter.introduction and not has_opener and any(x.pages[1:] for x in places):
            self._set(has_opener := True)  # the introduction may be what crowded them
        # A puzzle of two pages starts on the left, so the section may need a page before it.
        if sum(x.is_overleaf(1) for x in places) < sum(x.is_overleaf() for x in places):
            self._set(has_opener=True, after_a_blank=has_opener)

    def _set(self, has_opener: bool, after_a_blank: bool = False) -> None:
        flow = self._flow
        del flow.pages[self._before :]
        if after_a_blank:
            flow.bare_page()
        self.first_page = len(flow.pages) + 1
        if has_opener:
            self._opener()
        if self.chapter.images:
            return self._images()
        if has_opener and self.chapter.shares_pages:
            flow.new_page()
        elif has_opener or self._is_long:
            flow.begin(self.chapter.title, self._style)
            flow.room = flow.whole_frame
        else:
            flow.open(self.chapter.title, self._style)
            self._introduction.pour(flow)
        places = self._shared_pages() if self.chapter.shares_pages else self._full_pages()
        return self.places.update(
            zip((x.number for x in self.chapter.puzzles), places, strict=True)
        )

    def _opener(self) -> None:
        """A page for the title, with the introduction, and the rules or themes if there is room."""
        flow, style, puzzles = self._flow, self._style, self.chapter.puzzles
        flow.begin(self.chapter.title, style)
        spare = flow.room.height * 0.75 - self._introduction.height
        themes = self._themes()
        flow.skip(min(max(spare - themes.height, 0) / 3, flow.room.height / 6))
        matter.draw_display_title(flow, self.chapter.title, style.title_size * 1.3, style)
        if self._introduction.is_brief:
            said = self.chapter.introduction
            flow.room = flow.page.paragraph(flow.room, said, style.body_size, align="centre")
            flow.skip(style.body_size)
        else:
            self._introduction.pour(flow)
        flow.skip(style.body_size)
        matter.draw_pictures(flow, pictures_of(puzzles))
        ways = matter.ways_to_play(puzzles, flow, style)
        if 0 < themes.height <= flow.room.height:
            flow.place(themes)
        elif matter.height_of(ways, style) <= flow.room.height:
            matter.draw_ways(flow, ways, style)

    def _themes(self) -> Block:
        style, width = self._style, self._flow.frame.width
        titles = list(dict.fromkeys(each.setting.theme for each in self.chapter.puzzles))
        if len(titles) < _WORTH_AN_OPENER:
            return space()
        lines = (centred(text(x, style.body_size, style, width / 2), width / 2) for x in titles)
        return Listing(list(lines), 2, padding=style.body_size * 0.8, gap=0).as_block(width)

    def _images(self) -> None:
        for image in self.chapter.images:
            self._flow.begin(self.chapter.title, self._style)
            self._flow.page.picture(image, self._flow.whole_frame)

    def _shared_pages(self) -> list[Place]:
        def captioned(each: BookPuzzle) -> tuple[str, View]:
            text, picture = each.setting.text, each.setting.picture
            level, lines = each.level and Text(each.level, "note"), text.splitlines()
            parts = present(level, *each.view.parts, *(Text(line, "note") for line in lines))
            caption = joined(each.caption, picture * (not is_image(picture)))
            return caption, replace(each.view, parts=parts)

        def refer(page: Page, box: Box, note: str) -> None:
            size = page.face.shrink(note, box.width, self._style.note_size)
            page.text(box.centre[0], box.bottom - size, note, size, align="centre")

        puzzles = self.chapter.puzzles
        said = puzzles[0].setting.instructions
        if said is None and not self._is_mixed:
            said = puzzles[0].view.instructions
        parts = (*present(said and Text(said)), *gathered(map(captioned, puzzles)))
        return [
            Place(range(page.number, page.number + 1), partial(refer, page, box))
            for page, box in fitting.draw(self._flow, parts, puzzles[0].setting.style)[1]
        ]

    def _full_pages(self) -> list[Place]:
        flow, puzzles = self._flow, self.chapter.puzzles
        heads = {each.number: self._head(each) for each in puzzles}
        plans = {}
        for alike in self.chapter.by_kind():
            room = flow.room.below(max(heads[each.number].height for each in alike))
            style = alike[0].setting.style
            own = [
                fitting.plan_for(_parts(x), room, flow.frame.height, style) for x in _hardest(alike)
            ]
            plan = max(own, key=lambda x: (x.pages, -x.size.text, -x.size.side))
            plans[alike[0].setting.kind] = plan._replace(side=min(x.side for x in own))

        def refer(page: Page, level: str, note: str) -> None:
            flow.footnote(page, joined(level, note), self._style)

        places: list[Place] = []
        for each in puzzles:
            if places:
                flow.headless_page()
            flow.place(heads[each.number])
            page, setting = flow.page, each.setting
            if not each.view.grid:  # what it starts here must fit the next page as well
                flow.skip(max(-flow.room.top, 0))
            fitting.draw(flow, _parts(each), setting.style, plans[setting.kind])
            pages = range(page.number, flow.page.number + 1)
            places.append(Place(pages, partial(refer, page, each.level)))
        return places

    def _head(self, each: BookPuzzle) -> Block:
        """The puzzle's number and title, its text, and any instruction."""
        style, width, setting = self._style, self._flow.frame.width, each.setting
        size, gap = heading_size(style), style.body_size * 0.6
        title = setting.theme or each.view.title * (self._is_long or self._is_mixed)
        lines = [(x, False) for x in setting.text.splitlines()]
        said = _instructions(each)
        if self._is_mixed and not each.view.grid and setting.instructions is None:
            said = said or each.view.instructions  # its look doesn't tell what it is
        lines.append((said, bool(lines) or style.looks.instructs_on_each_page))
        return stack(
            headline(title, width, size, style, number=each.label, picture=setting.picture),
            *(
                centred(
                    text(line, style.body_size, style, width, bold=bold, is_centred=True), width
                )
                for line, bold in lines
            ),
            space(0.01),
            gap=gap,
        )


def pictures_of(puzzles: Sequence[BookPuzzle]) -> list[str]:
    return list(dict.fromkeys(filter(None, (each.setting.picture for each in puzzles))))


def _instructions(each: BookPuzzle) -> str:
    """The section's own, or for children the first sentence of the kind's."""
    setting = each.setting
    if setting.instructions is None and setting.style.looks.instructs_on_each_page:
        return re.split(r"(?<=[.!]) ", each.view.instructions)[0]
    return setting.instructions or ""


def _parts(each: BookPuzzle) -> Sequence[Part]:
    view = each.view
    if view.is_small:
        return [Panels((Panel("", view.parts),))]
    if view.grid and (each.setting.instructions is not None or _instructions(each)):
        return list(dropwhile(lambda part: isinstance(part, Text), view.parts))
    return view.parts


def _hardest(puzzles: Sequence[BookPuzzle]) -> list[BookPuzzle]:
    """Those with the largest grids, the most text and the longest words."""

    def demands(view: View) -> tuple[float, ...]:
        rows = [row for rows in view.lists() for row in rows.rows]
        texts = [len(row.prompt + row.clue) for row in rows] or [0]
        longest = max((len(row.answer) for row in rows), default=0)
        return *(extent(view.grid) if view.grid else (0, 0)), len(rows), sum(texts), longest

    places = range(len(puzzles))
    measures = zip(*(demands(each.view) for each in puzzles), strict=True)
    hardest = {n for each in measures for n in nlargest(_HARD_CASES, places, key=each.__getitem__)}
    return [puzzles[place] for place in sorted(hardest)]
