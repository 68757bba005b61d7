"""What surrounds the puzzle on a loose sheet."""

from puzzlegen.printing.blocks import Block, across, stack, text
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.headings import headline
from puzzlegen.printing.page import LEADING, Box, Page, Point
from puzzlegen.printing.style import Style

_MARGIN, _SMALL_MARGIN = 42, 26  # 15 and 9 mm: clear of what an office printer leaves blank
_SMALL_PAPER = 450  # points across
_TITLES_WIDTH = 500  # on a narrower page a title is smaller
_LOWEST_TYPE = 20  # from the paper's edge
_FOOT_GAP = 8
_NAME_SHARE = 0.66  # of the line; the date has the rest


def corner_of(paper: tuple[float, float]) -> Point:
    margin = _SMALL_MARGIN if min(paper) < _SMALL_PAPER else _MARGIN
    return margin, margin


def frame_of(paper: tuple[float, float], style: Style) -> Box:
    """The room for puzzles. The foot of the page lies below it."""
    margin, _ = corner_of(paper)
    width, height = paper[0] - 2 * margin, paper[1] - 2 * margin
    lines = len(_footer_lines(width, style))
    foot = _FOOT_GAP + style.small_size * (lines * LEADING + 1)
    return Box(0, 0, width, height - max(0, foot + _LOWEST_TYPE - margin))


def draw_head(flow: Flow, name: str, title: str, instructions: str, style: Style) -> None:
    if name or not style.no_name_line:
        _draw_name_and_date(flow, name, style)
    draw_title(flow, title, instructions, style)


def _draw_name_and_date(flow: Flow, name: str, style: Style) -> None:
    page, size = flow.page, style.body_size
    room = flow.room.below(size / 2)
    date_starts = room.left + room.width * _NAME_SHARE
    fields = [("name", name, room.left, date_starts - size), ("date", "", date_starts, room.right)]
    if (
        style.no_name_line
        or page.face.width(style.label("name", name), size, bold=True) > date_starts - size
    ):
        fields = [("name", name, room.left, room.right)]
    for label, value, left, right in fields:
        left += page.text(left, room.top, style.label(label), size) + size / 2
        fitted = page.face.shrink(value, right - left, size + 1, bold=True)
        lines = [value]
        if fitted < style.small_size:
            fitted, lines = size, page.face.wrap(value, right - left, size, bold=True)
        for number, line in enumerate(lines):
            room = room.below(size * LEADING if number else 0)
            page.rule(left, right, room.top + size)
            page.text(left, room.top + (size - fitted) * 0.73, line, fitted, bold=True)
    flow.room = room.below(size + 18)


def draw_compact_head(flow: Flow, name: str, title: str, instructions: str, style: Style) -> None:
    """For part of a page: the name stands beside the title if both fit."""
    width, size = flow.frame.width, style.body_size
    heading = text(title, style.heading_size + 1.5, style, width, bold="heading")
    left = (
        max(heading.width + 2 * size, width * 0.5)
        if heading.width < width * 0.55 < width - 110
        else 0
    )
    label = text(style.label("name"), size, style)
    start = label.width + size / 2
    line = Block(width - left - start, size, lambda page, x, y: page.rule(x, width, y + size * 1.1))
    whose = across(
        (left, label),
        (left + start, line),
        (left + start, text(name, size, style, line.width, bold=True)),
    )
    lines = (
        [heading]
        if style.no_name_line and not name
        else [across((0, heading), (0, whose))]
        if left
        else [whose, heading]
    )
    flow.place(
        stack(*lines, text(instructions, style.small_size, style, width), gap=size * 0.55),
        size * 0.7,
    )


def draw_title(flow: Flow, title: str, subtitle: str, style: Style) -> None:
    size = style.title_size * min(1, flow.room.width / _TITLES_WIDTH)
    flow.place(headline(title, flow.room.width, max(size, style.heading_size), style), 2)
    flow.room = flow.page.paragraph(flow.room, subtitle, style.body_size, align="centre")
    flow.skip(10 if subtitle else 0)


def draw_running_head(page: Page, room: Box, title: str, name: str, style: Style) -> Box:
    """For a sheet's later pages, which may get parted from its first. Returns the room below."""
    face, size = page.face, style.body_size
    left, right = room.columns(2, size)
    label = style.label("name") if name or not style.no_name_line else ""
    right = right._replace(left=right.left + page.text(*right[:2], label, size) + size / 2)
    right = right._replace(width=room.right - right.left)
    heading = f"{title} ({style.say('continued')})"
    below = [
        page.lines(box, face.wrap(text, box.width, size, bold=True) or [""], size, bold=True).top
        for box, text in ((left, heading), (right, name))
    ]
    page.rule(room.left, room.right, max(below))
    return room.below(max(below) - room.top + size * 1.4)


def draw_foot(flow: Flow, code: str, style: Style) -> None:
    frame, size = flow.frame, style.small_size
    foot = frame._replace(top=frame.bottom + _FOOT_GAP)
    flow.page.text(foot.right, foot.top, code, size, align="right")
    flow.page.lines(
        foot.below(size * LEADING), _footer_lines(foot.width, style), size, align="centre"
    )


def draw_turn_over(page: Page, frame: Box, style: Style) -> None:
    page.text(
        frame.left, frame.bottom + _FOOT_GAP, style.say("turn_over"), style.small_size, bold=True
    )


def footer_height(width: float, style: Style) -> float:
    return len(_footer_lines(width, style)) * style.small_size * LEADING


def _footer_lines(width: float, style: Style) -> list[str]:
    return style.face.wrap_evenly(style.footer or "", width, style.small_size)
