"""Lists of answers, in columns."""

from collections.abc import Callable, Iterable, Sequence
from math import fsum
from typing import TypeVar

from puzzlegen.document import Sheet
from puzzlegen.exercises.answers import AnswerList
from puzzlegen.exercises.pages.fitting import GUTTER, Setting
from puzzlegen.printing.blocks import DARK, Block, across, stack, text, tile
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.keys import Key, draw_heading
from puzzlegen.printing.page import Page
from puzzlegen.printing.style import Style

P = TypeVar("P")

_MOST_COLUMNS = 5
_FEWEST_LINES = 5  # in a column, where there is room to spare
_KEPT_WHOLE = 0.18  # of a page: a list that is shorter than this is not split
_NARROWEST_NOTE = 12  # in type sizes


def key_size(style: Style) -> float:
    return style.small_size if style.large_print else 10


def draw_lists(flow: Flow, lists: Iterable[AnswerList], style: Style) -> None:
    for listed in lists:
        draw_list(flow, listed, key_size(style), style)


def class_keys(
    lists: Callable[[Sequence[Sheet[P]], Style], Iterable[AnswerList]],
) -> Callable[[Flow, Sequence[Sheet[P]], Style], None]:
    return lambda flow, sheets, style: draw_lists(flow, lists(sheets, style), style)


def book_keys(
    answers: Callable[[P, Style], AnswerList], wants_notes: Callable[[P], bool] = lambda _: False
) -> Callable[[Flow, Sequence[Key[P]], Style, str], list[Page]]:
    def draw(flow: Flow, keys: Sequence[Key[P]], style: Style, heading: str) -> list[Page]:
        pages = []
        for key in keys:
            own = answers(key.puzzle, style)
            short = [answer._replace(note="") for answer in own.answers]
            listed = AnswerList(
                key.caption, own.answers if wants_notes(key.puzzle) else short, key.note, own.foot
            )
            pages.append(draw_list(flow, listed, style.small_size, style, under=heading))
            heading = ""
        return pages

    return draw


def draw_list(flow: Flow, listed: AnswerList, size: float, style: Style, under: str = "") -> Page:
    """Returns the page that it starts on. `under` is a section's heading, to keep with it."""
    width = flow.frame.width
    rows = _rows(listed, size, width, style)
    columns = int((width + GUTTER) // (max(row.width for row in rows) + GUTTER))
    columns = max(1, min(columns, _MOST_COLUMNS, -(-len(rows) // _FEWEST_LINES)))
    setting = Setting(rows=[tile(x, size * 0.4) for x in rows], words=len(rows), columns=columns)
    heights = setting.heights(1)
    is_short = fsum(heights) < flow.frame.height * _KEPT_WHOLE
    start = fsum(heights if is_short else heights[:_FEWEST_LINES]) + 5 * size
    draw_heading(flow, under, style, followed_by=start)
    flow.need(min(start, flow.frame.height))
    page = flow.page
    flow.paragraph(listed.heading, size if style.large_print else size + 0.5, bold=True)
    flow.paragraph(listed.note, style.small_size)
    setting.pour(flow, 1)
    if listed.foot:
        flow.skip(size * 0.6)
        flow.paragraph(listed.foot, size)
    flow.skip(size * 1.2)
    return page


def _rows(listed: AnswerList, size: float, width: float, style: Style) -> list[Block]:
    labels = [text(answer.label, size, style, width / 3, bold=True) for answer in listed.answers]
    widest = max(label.width for label in labels)
    indent = widest + size * 0.6 if widest else 0
    texts = [text(answer.text, size, style, width - indent) for answer in listed.answers]
    notes_at = indent + max(each.width for each in texts) + size
    is_beside = width - notes_at > _NARROWEST_NOTE * size
    rows = []
    for label, main, answer in zip(labels, texts, listed.answers, strict=True):
        note = text(answer.note, size, style, width - (notes_at if is_beside else indent), ink=DARK)
        placed = [(indent, main if is_beside else stack(main, note, gap=size / 4))]
        placed += [(notes_at, note)] if is_beside and answer.note else []
        rows.append(across((widest - label.width, label), *placed))
    return rows
