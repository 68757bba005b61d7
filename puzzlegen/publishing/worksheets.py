"""A document as loose sheets of paper: the worksheets, their keys, or both."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from puzzlegen.document import Document, Sheet
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kinds import kind_named
from puzzlegen.notices import Notice, Notify, unheard
from puzzlegen.options.page import PageOptions
from puzzlegen.printing import fitting
from puzzlegen.printing import sheet_matter as matter
from puzzlegen.printing.blocks import heading, space, stack
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.imposition import Divided, frame_of_part
from puzzlegen.printing.keys import pour_keys
from puzzlegen.printing.page import Box, Page
from puzzlegen.printing.paper import paper_size
from puzzlegen.printing.parts import legend
from puzzlegen.printing.style import Style
from puzzlegen.publishing import views
from puzzlegen.publishing.previous import style_for
from puzzlegen.text import quoted
from puzzlegen.view import Deck, Grid, Rows, Text, View
from puzzlegen.view.keys import answer_row


class Worksheets:
    """Making it lays out the pages."""

    def __init__(
        self,
        document: Document,
        page: PageOptions,
        notify: Notify = unheard,
        *,
        sheets: bool,
        keys: bool,
    ) -> None:
        self._style = replace(style_for(document, page, notify), is_compact=page.per_page > 1)
        self._document = document = with_printable_names(document, self._style, notify)
        self._title = views.title_of(document, self._style)
        self._size, self._is_duplex = paper_size(page.paper or "a4"), page.duplex
        self._corner = matter.corner_of(self._size)
        self._flow = Flow(self._style.face, matter.frame_of(self._size, self._style))
        self._plans: dict[object, fitting.Plan] = {}
        self._per_page, self._divided = page.per_page, list[Divided]()
        self._bodies: dict[object, Page] = {}
        # A level's pupils may share their puzzles, which are then viewed and set once.
        shared: dict[object, list[View]] = {}
        self._holders = Counter(id(sheet.puzzles) for sheet in document.sheets)
        last: Sheet[Any] | None = None
        for sheet, seen in zip(
            document.sheets, document.for_pupils().sheets * sheets, strict=False
        ):
            is_new_pupil = not last or (last.code, last.name) != (sheet.code, sheet.name)
            if is_new_pupil and not (self._divided and last and last.kind == sheet.kind):
                self._divided.clear()  # pupils share a page only if it has one activity
                self._begin_leaf()
            same = id(sheet.puzzles), seen.difficulty
            own = shared.get(same) or list(views.sheet_views(document, seen, self._style))
            if self._holders[id(sheet.puzzles)] > 1:
                shared[same] = own
            for view in own:
                self._add(sheet, view)
            last = sheet
        if keys:
            self._begin_leaf()
            self._keys(replace(self._style.for_keys(), is_compact=False))

    def to_pdf(self) -> bytes:
        """It uses the pages up."""
        from puzzlegen.printing.pdf import to_pdf

        # Each page is let go once it is painted: a school's worth takes much memory.
        left, lang = self._flow.pages, self._style.speaks
        pages = (left.pop(0) for _ in range(len(left)))
        return to_pdf(pages, self._size, lambda _: self._corner, title=self._title, lang=lang)

    def to_svgs(self) -> list[bytes]:
        from puzzlegen.printing.svg import to_svg

        return [to_svg(page, self._size, self._corner, self._title) for page in self._flow.pages]

    def _begin_leaf(self, *, always: bool = False) -> None:
        pages = self._flow.pages
        if (always or self._is_duplex) and len(pages) % 2:
            pages.append(Page(self._style.face, len(pages) + 1))

    def _add(self, sheet: Sheet[Any], view: View) -> None:
        decks = [part for part in view.parts if isinstance(part, Deck)]
        if any(deck.look == "flash" for deck in decks):
            self._begin_leaf(always=True)
        for parts in (each for each in (4, 2) if each <= self._per_page and not decks):
            footer = matter.footer_height(self._size[0] / parts, self._style)
            frame = frame_of_part(self._size, parts, self._corner, footer)
            if small := self._small_sheet(sheet, view, frame):
                return self._impose(small, parts)
        return self._worksheet(sheet, view)

    def _small_sheet(self, sheet: Sheet[Any], view: View, frame: Box) -> Page | None:
        """With a compact head, if it then fits the frame."""
        style = self._style
        flow = Flow(style.face, frame)
        flow.new_page()
        alike = sheet.kind, sheet.difficulty, len(view.parts), frame
        try:
            matter.draw_compact_head(flow, sheet.name, view.title, view.instructions, style)
            if view.legend:
                flow.place(legend(view.legend, flow.frame.width, style), style.body_size)
            if not (plan := fitting.fits(flow, view.parts, style, self._plans.get(alike))):
                return None
            self._plans.setdefault(alike, plan)
            fitting.draw(flow, view.parts, style, plan)
        except PuzzlegenError:  # what is too large for part of a page may still fit a whole one
            return None
        matter.draw_foot(flow, views.sheet_code(sheet, style), style)
        return None if flow.pages[1:] else flow.page

    def _impose(self, small: Page, parts: int) -> None:
        """A lone sheet fills its page with copies of itself, unless every player needs her own."""
        first, pages = self._document.sheets[0], self._flow.pages
        is_lone = len(self._document.puzzles) == 1 and not (
            first.name or kind_named(first.kind).varies_for_all
        )
        for _ in range(parts if is_lone else 1):
            if not (divided := next((x for x in self._divided if x.parts == parts > x.used), None)):
                pages.append(Page(self._style.face, len(pages) + 1))
                self._divided.append(divided := Divided(pages[-1], self._size, self._corner, parts))
            divided.add(small)

    def _worksheet(self, sheet: Sheet[Any], view: View) -> None:
        flow, style, code = self._flow, self._style, views.sheet_code(sheet, self._style)

        def run_on() -> None:
            matter.draw_turn_over(flow.pages[-2], flow.frame, style)
            matter.draw_foot(flow, code, style)
            flow.room = matter.draw_running_head(
                flow.page, flow.room, view.title, sheet.name, style
            )

        flow.on_new_page = lambda: matter.draw_foot(flow, code, style)
        flow.new_page()
        flow.on_new_page = run_on
        flow.next_room = matter.draw_running_head(
            Page(flow.face), flow.frame, view.title, sheet.name, style
        )
        matter.draw_head(flow, sheet.name, view.title, view.instructions, style)
        if view.legend:
            flow.place(legend(view.legend, flow.frame.width, style), style.body_size)
        head, same = flow.page, (id(view), flow.room)
        body = self._bodies.get(same) or Page(flow.face, head.number)
        if same not in self._bodies:
            # Classmates' sheets look alike, and are quicker to set so.
            alike = sheet.kind, sheet.difficulty, len(view.parts)
            flow.pages[head.number - 1] = body
            plan, _ = fitting.draw(flow, view.parts, style, self._plans.get(alike))
            flow.pages[head.number - 1] = head
            if plan.pages == 1:
                self._plans.setdefault(alike, plan)
            if flow.page is head and self._holders[id(sheet.puzzles)] > 1:
                self._bodies[same] = body
            elif plan.pages == 2 and (small := self._small_sheet(sheet, view, flow.frame)):
                head, body = Page(flow.face, head.number), small  # a smaller head saves a page
                flow.pages[head.number - 1 :] = [head]
        head.absorb(body, 0, 0)

    def _keys(self, style: Style) -> None:
        flow, document, numbers = self._flow, self._document, count(2)
        flow.on_new_page, flow.next_room = lambda: matter.draw_foot(flow, "", style), flow.frame
        flow.new_page()
        flow.on_new_page = lambda: matter.draw_foot(
            flow, f"{style.say('solutions')} · {next(numbers)}", style
        )
        seed = [] if document.seed is None else [style.label("seed", document.seed)]
        if not document.is_pack:
            return self._keys_of_one_kind(document.sheets, [Text(x, "note") for x in seed], style)
        matter.draw_title(flow, self._title, style.say("solutions"), style)
        lines = [answer_row("", line) for line in views.level_lines(document, style) + seed]
        pour_keys(flow, [Rows(tuple(lines))] if lines else [], style)
        for sheets in document.by_kind().values():
            title = heading(
                views.own_title(sheets[0], style), style.heading_size * 1.2, flow.frame.width, style
            )
            title = stack(space(style.small_size), title, space(style.small_size / 2), gap=0)
            pour_keys(flow, views.key_parts(document, sheets, style), style, title)
        return None

    def _keys_of_one_kind(
        self, sheets: Sequence[Sheet[Any]], seed: list[Text], style: Style
    ) -> None:
        parts, said = views.key_parts(self._document, sheets, style), [style.say("solutions")]
        if views.is_lone(self._document, style):
            said = [style.say("solution"), views.sheet_code(sheets[0], style), sheets[0].name]
        matter.draw_title(self._flow, self._title, " · ".join(filter(None, said)), style)
        if isinstance(parts[0], Grid):
            fitting.draw(self._flow, [*parts, *seed], style)
        else:
            pour_keys(self._flow, [*seed, *parts], style)


def with_printable_names(document: Document, style: Style, notify: Notify) -> Document:
    """A name that the font lacks leaves a line to write it on."""
    lost = set()
    for sheet in document.sheets:
        try:
            style.face.check(sheet.name)
        except PuzzlegenError:
            if sheet.name not in lost:
                message = (
                    "The font can't print the name {name}, so write it by hand on sheet {code}, "
                    "or choose a font that can ({--font})."
                )
                notify(
                    Notice("unprintable-name", message, name=quoted(sheet.name), code=sheet.code)
                )
            lost.add(sheet.name)
    sheets = (replace(x, name="") if x.name in lost else x for x in document.sheets)
    return replace(document, sheets=tuple(sheets))
