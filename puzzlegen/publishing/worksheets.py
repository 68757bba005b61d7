"""A document as loose sheets of paper: the worksheets, their keys, or both."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from puzzlegen.document import Document, Sheet
from puzzlegen.kinds import kind_named
from puzzlegen.options.page import PageOptions
from puzzlegen.printing import sheet_matter as matter
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.keys import sheet_code, sheet_label
from puzzlegen.printing.layouts import Captioned, FullPage, Pages, SharedPage
from puzzlegen.printing.page import Page
from puzzlegen.printing.paper import PAPERS
from puzzlegen.printing.style import Style
from puzzlegen.publishing.headings import level_lines, style_for, title_of

_PART_HEADING = 4  # its height with a note, in type sizes
_SHEETS_TO_TRY = 2
_ROOM_FOR_A_PART = 0.2  # of a page: with less left, the next kind's keys begin on a new one


class Worksheets:
    """Making it lays out the pages."""

    def __init__(self, document: Document, page: PageOptions, *, sheets: bool, keys: bool) -> None:
        self._document, self._style = document, page.style(document)
        self._title = title_of(document, self._style)
        self._size, self._is_duplex = PAPERS[page.paper or "a4"], page.duplex
        self._flow = Flow(self._style.face, matter.frame_of(self._size, self._style))
        holder = None
        for sheet in document.for_pupils().sheets if sheets else ():
            if holder != (holder := (sheet.code, sheet.name)):
                self._begin_leaf()
            self._worksheet(sheet)
        if keys:
            self._begin_leaf()
            self._keys(self._style.for_keys())

    def to_pdf(self) -> bytes:
        from puzzlegen.printing.pdf import to_pdf

        pages, lang = self._flow.pages, self._style.speaks
        return to_pdf(pages, self._size, lambda _: matter.CORNER, title=self._title, lang=lang)

    def to_svgs(self) -> list[bytes]:
        from puzzlegen.printing.svg import to_svg

        return [to_svg(page, self._size, matter.CORNER, self._title) for page in self._flow.pages]

    def _begin_leaf(self) -> None:
        pages = self._flow.pages
        if self._is_duplex and len(pages) % 2:
            pages.append(Page(self._style.face, len(pages) + 1))

    def _worksheet(self, sheet: Sheet[Any]) -> None:
        flow, pages = self._flow, kind_named(sheet.kind).pages
        style = style_for(self._document, sheet, self._style)
        match pages.layout:
            case FullPage(draw):
                for puzzle in sheet.puzzles:
                    self._open_sheet(sheet, puzzle, pages, style)
                    draw(flow, puzzle, style)
            case SharedPage(draw_several):
                self._open_sheet(sheet, sheet.puzzles[0], pages, style)
                word = style.say("puzzle")
                captioned = [Captioned(f"{word} {n}", x) for n, x in enumerate(sheet.puzzles, 1)]
                draw_several(flow, captioned, style, False)

    def _open_sheet(self, sheet: Sheet[Any], puzzle: Any, pages: Pages[Any], style: Style) -> None:
        flow, code = self._flow, sheet_code(sheet, style)
        title, instructions = (
            style.title or pages.title(puzzle, style),
            pages.instructions(puzzle, style),
        )
        if instructions and pages.states_difficulty and sheet.difficulty:
            instructions += f" ({style.say(sheet.difficulty)})"

        def run_on() -> None:
            matter.draw_turn_over(flow.pages[-2], flow.frame, style)
            matter.draw_foot(flow, code, style)
            flow.room = matter.draw_running_head(flow.page, flow.room, title, sheet.name, style)

        flow.on_new_page = lambda: matter.draw_foot(flow, code, style)
        flow.new_page()
        flow.on_new_page = run_on
        flow.next_room = matter.draw_running_head(
            Page(flow.face), flow.frame, title, sheet.name, style
        )
        head = sheet.name, title, instructions and (style.instructions or instructions)
        matter.draw_head(flow, *head, style)
        if style.large_print:
            flow.ordinary_room = matter.ordinary_room(self._size, *head, style)
        if pages.legend:
            flow.place(pages.legend(flow.frame.width, style), style.heading_size * 1.2)

    def _keys(self, style: Style) -> None:
        flow, document, numbers = self._flow, self._document, count(2)
        flow.on_new_page, flow.next_room = lambda: matter.draw_foot(flow, "", style), flow.frame
        flow.new_page()
        flow.on_new_page = lambda: matter.draw_foot(
            flow, f"{style.say('solutions')} · {next(numbers)}", style
        )
        seed = [] if document.seed is None else [f"{style.say('seed')}: {document.seed}"]
        if not document.is_pack:
            self._keys_of_one_kind(document.sheets, seed, style)
            return
        matter.draw_title(flow, self._title, style.say("solutions"), style)
        flow.word_columns(level_lines(document, style) + seed, style.small_size)
        for sheets in document.by_kind().values():
            self._part_of_keys(sheets, style)

    def _keys_of_one_kind(
        self, sheets: Sequence[Sheet[Any]], seed: list[str], style: Style
    ) -> None:
        flow, kind, first = self._flow, kind_named(sheets[0].kind), sheets[0].puzzles[0]
        pages, style = kind.pages, kind.styled(style)
        notes = [*pages.key_notes(first, style), *seed]
        if pages.full_key and len(self._document.puzzles) == 1:
            subtitle = filter(None, [style.say("solution"), sheet_label(sheets[0], style)])
            matter.draw_title(flow, self._title, " · ".join(subtitle), style)
            pages.full_key(flow, first, style, notes)
        else:
            matter.draw_title(flow, self._title, style.say("solutions"), style)
            self._class_keys(sheets, pages, notes, style)

    def _part_of_keys(self, sheets: Sequence[Sheet[Any]], style: Style) -> None:
        flow, kind, first = self._flow, kind_named(sheets[0].kind), sheets[0].puzzles[0]
        pages, style = kind.pages, kind.styled(style)
        flow.skip(style.heading_size)
        # A heading stays with its first key.
        trial = flow.rehearsal(flow.room.height - _PART_HEADING * style.heading_size)
        pages.draw_class_keys(trial, sheets[:_SHEETS_TO_TRY], style)
        if not trial.pages[0].marks or flow.room.height < flow.frame.height * _ROOM_FOR_A_PART:
            flow.new_page()
        flow.paragraph(pages.title(first, style), style.heading_size * 1.2, bold=True)
        flow.page.rule(flow.room.left, flow.room.right, flow.room.top - 2, weight=1.2)
        flow.skip(style.small_size / 2)
        self._class_keys(sheets, pages, pages.key_notes(first, style), style)

    def _class_keys(
        self, sheets: Sequence[Sheet[Any]], pages: Pages[Any], notes: Sequence[str], style: Style
    ) -> None:
        for note in notes:
            self._flow.paragraph(note, style.small_size)
        self._flow.skip(style.small_size)
        pages.draw_class_keys(self._flow, sheets, style)
