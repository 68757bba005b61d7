"""Setting like sheets: those of one kind and level, which a class should get in one layout."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from puzzlegen.document import Document, Sheet
from puzzlegen.errors import PuzzlegenError
from puzzlegen.printing import fitting
from puzzlegen.printing import sheet_matter as matter
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.imposition import frame_of_part
from puzzlegen.printing.page import Box, Page, Point
from puzzlegen.printing.parts import legend
from puzzlegen.printing.style import Style
from puzzlegen.publishing import views
from puzzlegen.view import Deck, View

T = TypeVar("T")  # a finished page, or a layer of one


class Whole(NamedTuple, Generic[T]):
    """A view's own pages, each in layers."""

    pages: list[tuple[T, ...]]
    is_two_sided: bool


class Small(NamedTuple):
    """A view on one of the `parts` of a page."""

    page: Page
    parts: int


class SheetSetter(Generic[T]):
    """`finish` is applied to each page as soon as it is set."""

    def __init__(
        self, style: Style, paper: Point, per_page: int, finish: Callable[[Page], T]
    ) -> None:
        self._style, self._paper, self._per_page, self._finish = style, paper, per_page, finish
        self._plans: dict[object, fitting.Plan] = {}

    def set(self, document: Document, sheets: Sequence[Sheet[Any]]) -> list[list[Whole[T] | Small]]:
        """For each sheet, its views. Puzzles that pupils share are viewed and set once."""
        holders: dict[int, list[int]] = {}
        for place, sheet in enumerate(sheets):
            holders.setdefault(id(sheet.puzzles), []).append(place)
        made: list[list[Whole[T] | Small]] = [[] for _ in sheets]
        for places in holders.values():
            for view in views.sheet_views(document, sheets[places[0]], self._style):
                bodies: dict[Box, T] = {}
                for place in places:
                    made[place].append(self._set(sheets[place], view, bodies))
        return made

    def _set(self, sheet: Sheet[Any], view: View, bodies: dict[Box, T]) -> Whole[T] | Small:
        decks = [part for part in view.parts if isinstance(part, Deck)]
        for parts in (each for each in (4, 2) if each <= self._per_page and not decks):
            footer = matter.footer_height(self._paper[0] / parts, self._style)
            frame = frame_of_part(self._paper, parts, matter.corner_of(self._paper), footer)
            if page := self._compact(sheet, view, frame):
                return Small(page, parts)
        return Whole(self._pages(sheet, view, bodies), any(x.look == "flash" for x in decks))

    def _compact(self, sheet: Sheet[Any], view: View, frame: Box) -> Page | None:
        """With a compact head, if it then fits the frame."""
        style, alike = self._style, (len(view.parts), frame)
        flow = Flow(style.face, frame)
        flow.new_page()
        try:
            matter.draw_compact_head(flow, sheet.name, view.title, view.instructions, style)
            self._draw_legend(flow, view)
            if not (plan := fitting.fits(flow, view.parts, style, self._plans.get(alike))):
                return None
            self._plans.setdefault(alike, plan)
            fitting.draw(flow, view.parts, style, plan)
        except PuzzlegenError:  # what is too large for part of a page may still fit a whole one
            return None
        matter.draw_foot(flow, views.sheet_code(sheet, style), style)
        return None if flow.pages[1:] else flow.page

    def _pages(self, sheet: Sheet[Any], view: View, bodies: dict[Box, T]) -> list[tuple[T, ...]]:
        """`bodies` has the view on one page, without its head, by the room that this leaves."""
        flow, finish = self._headed(sheet, view), self._finish
        head, room = flow.page, flow.room
        if room in bodies:
            return [(finish(head), bodies[room])]
        flow.pages[0] = Page(flow.face, 1)
        plan, _ = fitting.draw(flow, view.parts, self._style, self._plans.get(len(view.parts)))
        if plan.pages == 1:
            self._plans.setdefault(len(view.parts), plan)
        if flow.pages[1:] and plan.pages == 2 and (page := self._compact(sheet, view, flow.frame)):
            return [(finish(page),)]  # a smaller head saves a page
        body, *later = map(finish, flow.pages)
        if not later:
            bodies[room] = body
        return [(finish(head), body), *zip(later)]

    def _headed(self, sheet: Sheet[Any], view: View) -> Flow:
        style, code = self._style, views.sheet_code(sheet, self._style)
        flow = Flow(style.face, matter.frame_of(self._paper, style))

        def under_running_head(page: Page) -> Box:
            return matter.draw_running_head(page, flow.frame, view.title, sheet.name, style)

        def run_on() -> None:
            matter.draw_turn_over(flow.pages[-2], flow.frame, style)
            matter.draw_foot(flow, code, style)
            flow.room = under_running_head(flow.page)

        flow.new_page()
        flow.on_new_page, flow.next_room = run_on, under_running_head(Page(flow.face))
        matter.draw_foot(flow, code, style)
        matter.draw_head(flow, sheet.name, view.title, view.instructions, style)
        self._draw_legend(flow, view)
        return flow

    def _draw_legend(self, flow: Flow, view: View) -> None:
        if view.legend:
            flow.place(legend(view.legend, flow.frame.width, self._style), self._style.body_size)
