"""A document as loose sheets of paper: the worksheets, their keys, or both."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from typing import Any

from puzzlegen.document import Document, Sheet
from puzzlegen.kinds import kind_named
from puzzlegen.options.shared import PageOptions
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.keys import sheet_code, sheet_label
from puzzlegen.printing.layouts import Captioned, FullPage, Pages, SharedPage
from puzzlegen.printing.page import Box
from puzzlegen.printing.paper import PAPERS
from puzzlegen.printing.sheet_matter import draw_footer, draw_name_and_date, draw_title
from puzzlegen.printing.style import Style

_MARGIN = 42  # 15 mm: clear of what any office printer leaves blank


def title_of(document: Document, style: Style) -> str:
    first = document.sheets[0]
    kind = kind_named(first.kind)
    return document.title or kind.pages.title(first.puzzles[0], kind.styled(style))


class Worksheets:
    """Making it lays out the pages."""

    def __init__(self, document: Document, page: PageOptions, *, sheets: bool, keys: bool) -> None:
        self._document, self._style = document, page.style(document)
        self._title = title_of(document, self._style)
        self._size = width, height = PAPERS[page.paper or "a4"]
        self._flow = Flow(self._style.face, Box(0, 0, width - 2 * _MARGIN, height - 2 * _MARGIN))
        for sheet in document.sheets if sheets else ():
            self._worksheet(sheet)
        if keys:
            self._keys()

    def to_pdf(self) -> bytes:
        from puzzlegen.printing.pdf import to_pdf

        return to_pdf(
            self._flow.pages,
            self._size,
            lambda number: (_MARGIN, _MARGIN),
            title=self._title,
            lang=self._style.speaks,
        )

    def to_svgs(self) -> list[bytes]:
        from puzzlegen.printing.svg import to_svg

        return [to_svg(x, self._size, (_MARGIN, _MARGIN), self._title) for x in self._flow.pages]

    def _worksheet(self, sheet: Sheet[Any]) -> None:
        flow, kind = self._flow, kind_named(sheet.kind)
        style = kind.styled(self._style)
        flow.on_new_page = partial(draw_footer, flow, sheet_code(sheet, style), style)
        match kind.pages.layout:
            case FullPage(draw):
                for puzzle in sheet.puzzles:
                    self._open_sheet(sheet, puzzle, kind.pages, style)
                    draw(flow, puzzle, style)
            case SharedPage(draw_several):
                self._open_sheet(sheet, sheet.puzzles[0], kind.pages, style)
                word = style.say("puzzle")
                captioned = [Captioned(f"{word} {n}", x) for n, x in enumerate(sheet.puzzles, 1)]
                draw_several(flow, captioned, style, False)

    def _open_sheet(self, sheet: Sheet[Any], puzzle: Any, pages: Pages[Any], style: Style) -> None:
        flow, instructions = self._flow, pages.instructions(puzzle, style)
        if instructions and pages.states_difficulty and sheet.difficulty:
            instructions += f" ({style.say(sheet.difficulty)})"
        flow.new_page()
        draw_name_and_date(flow, sheet.name, style)
        title = style.title or pages.title(puzzle, style)
        draw_title(flow, title, instructions and (style.instructions or instructions), style)
        if pages.legend:
            flow.place(pages.legend(flow.frame.width, style), style.heading_size * 1.2)

    def _keys(self) -> None:
        flow, style, numbers = self._flow, self._style, count(2)
        flow.on_new_page = partial(draw_footer, flow, "", style)
        flow.new_page()
        flow.on_new_page = lambda: draw_footer(
            flow, f"{style.say('solutions')} · {next(numbers)}", style
        )
        for name, sheets in self._document.by_kind().items():
            kind = kind_named(name)
            self._keys_of_one_kind(sheets, kind.pages, kind.styled(style))

    def _keys_of_one_kind(
        self, sheets: Sequence[Sheet[Any]], pages: Pages[Any], style: Style
    ) -> None:
        flow, seed, first = self._flow, self._document.seed, sheets[0].puzzles[0]
        notes = list(pages.key_notes(first, style))
        notes += [] if seed is None else [f"{style.say('seed')}: {seed}"]
        if pages.full_key and len(self._document.puzzles) == 1:
            subtitle = filter(None, [style.say("solution"), sheet_label(sheets[0], style)])
            draw_title(flow, self._title, " · ".join(subtitle), style)
            pages.full_key(flow, first, style, notes)
            return
        draw_title(flow, self._title, style.say("solutions"), style)
        for note in notes:
            flow.paragraph(note, style.small_size)
        flow.skip(style.small_size)
        pages.draw_class_keys(flow, sheets, style)
