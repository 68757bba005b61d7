"""A pack as loose sheets of paper: the worksheets, their keys, or both."""

from functools import partial
from itertools import count

from puzzlegen.crossword import Crossword
from puzzlegen.match import MatchPuzzle
from puzzlegen.pack import Pack, Puzzle, Sheet, key_sheets, only
from puzzlegen.printing.crossword_pages import draw_puzzle, draw_solution
from puzzlegen.printing.deduction_pages import Captioned, draw_puzzles
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.keys import Key, draw_keys
from puzzlegen.printing.marks import legend
from puzzlegen.printing.match_pages import draw_match
from puzzlegen.printing.page import Box
from puzzlegen.printing.paper import PAPERS, Paper
from puzzlegen.printing.pdf import to_pdf
from puzzlegen.printing.style import Style
from puzzlegen.wordle import Deduction

_MARGIN = 42  # 15 mm: clear of what any office printer leaves blank


def pack_pdf(pack: Pack, paper: Paper, style: Style, *, sheets: bool, keys: bool) -> bytes:
    width, height = PAPERS[paper]
    flow = Flow(style.face, Box(0, 0, width - 2 * _MARGIN, height - 2 * _MARGIN))
    printer = _Printer(flow, pack, style)
    for sheet in pack.sheets if sheets else ():
        printer.worksheet(sheet)
    if keys:
        printer.keys()
    return to_pdf(
        flow.pages,
        (width, height),
        lambda number: (_MARGIN, _MARGIN),
        title=pack.heading,
        lang=style.lang or "en",
    )


class _Printer:
    def __init__(self, flow: Flow, pack: Pack, style: Style) -> None:
        self.flow, self.pack, self.style = flow, pack, style

    def worksheet(self, sheet: Sheet[Puzzle]) -> None:
        flow, style = self.flow, self.style
        flow.on_new_page = partial(self._footer, self._code(sheet))
        for crossword in only(Crossword, sheet.puzzles):
            self._open_sheet(sheet, style.say(f"{crossword.clue_style}_instructions"))
            draw_puzzle(flow, crossword, style)
        if deductions := only(Deduction, sheet.puzzles):
            level = f" ({style.say(self.pack.difficulty)})" if self.pack.difficulty else ""
            self._open_sheet(sheet, style.say("wordle_instructions") + level)
            flow.place(legend(flow.frame.width, style), style.heading_size * 1.2)
            captions = (f"{style.say('puzzle')} {n + 1}" for n in range(len(deductions)))
            draw_puzzles(flow, list(map(Captioned, captions, deductions)), style)
        for puzzle in only(MatchPuzzle, sheet.puzzles):
            self._open_sheet(sheet, "")
            draw_match(flow, puzzle, style)

    def keys(self) -> None:
        flow, style, pack = self.flow, self.style, self.pack
        first = pack.puzzles[0]
        notes = [f"{style.say('seed')}: {pack.seed}"] if pack.seed is not None else []
        if isinstance(first, Crossword) and first.skipped:
            words = ", ".join(style.words(each.word) for each in first.skipped)
            notes.insert(0, f"{style.say('not_placed')}: {words}")
        flow.on_new_page = lambda: None
        flow.new_page()
        pages = count(2)
        flow.on_new_page = lambda: self._footer(f"{style.say('solutions')} · {next(pages)}")
        if isinstance(first, Crossword) and len(pack.puzzles) == 1:
            self._heading(
                " · ".join(filter(None, [style.say("solution"), self._label(pack.sheets[0])]))
            )
            draw_solution(flow, first, style, notes)
            return
        self._heading(style.say("solutions"))
        for note in notes:
            flow.paragraph(note, style.small_size)
        flow.skip(style.small_size)
        if pack.kind == "crossword":
            self._crossword_keys()
        else:
            self._word_keys()

    def _crossword_keys(self) -> None:
        keys = [
            Key(self._code(sheet) or f"{self.style.say('puzzle')} {number}", sheet.name, puzzle)
            for sheet in self.pack.sheets
            for number, puzzle in enumerate(sheet.puzzles, 1)
        ]
        draw_keys(self.flow, keys, self.style)

    def _word_keys(self) -> None:
        for sheet in key_sheets(self.pack):
            keys = [Key(self._caption(n, x), "", x) for n, x in enumerate(sheet.puzzles, 1)]
            draw_keys(self.flow, keys, self.style, self._label(sheet))

    def _caption(self, number: int, puzzle: Puzzle) -> str:
        if isinstance(puzzle, MatchPuzzle):
            return f"{self.style.say('puzzle')} {number}" if puzzle.examples else ""
        return str(number)

    def _open_sheet(self, sheet: Sheet[Puzzle], instructions: str) -> None:
        self.flow.new_page()
        self._name_and_date(sheet.name)
        self._heading(instructions)

    def _name_and_date(self, name: str) -> None:
        flow, page, size = self.flow, self.flow.page, self.style.body_size
        room = flow.room.below(size / 2)
        date_starts = room.left + room.width * 0.66
        fields = (
            ("name", name, room.left, date_starts - size),
            ("date", "", date_starts, room.right),
        )
        for label, value, left, right in fields:
            left += page.text(left, room.top, f"{self.style.say(label)}:", size) + size / 2
            page.rule(left, right, room.top + size)
            fitted = page.face.shrink(value, right - left, size + 1, bold=True)
            page.text(left, room.top + (size - fitted) * 0.73, value, fitted, bold=True)
        flow.room = room.below(size + 18)

    def _heading(self, subtitle: str) -> None:
        flow, style = self.flow, self.style
        sizes = style.title_size, style.small_size + 1
        lines, size = style.face.headline(
            self.pack.heading, flow.room.width, style.title_size * 1.6, sizes
        )
        room = flow.page.lines(flow.room, lines, size, bold=True, align="centre")
        flow.room = flow.page.paragraph(room.below(2), subtitle, style.body_size, align="centre")
        flow.skip(10 if subtitle else 0)

    def _footer(self, code: str) -> None:
        frame = self.flow.frame
        self.flow.page.text(
            frame.right, frame.bottom + 8, code, self.style.small_size, align="right"
        )

    def _code(self, sheet: Sheet[Puzzle]) -> str:
        return f"{self.style.say('sheet')} {sheet.code}" if sheet.code else ""

    def _label(self, sheet: Sheet[Puzzle]) -> str:
        return " · ".join(filter(None, [self._code(sheet), sheet.name]))
