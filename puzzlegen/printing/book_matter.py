"""A book's pages that hold no puzzle."""

from collections.abc import Sequence
from dataclasses import replace
from math import fsum
from typing import Any, NamedTuple

from puzzlegen.printing.flow import Flow
from puzzlegen.printing.layouts import Pages
from puzzlegen.printing.page import LEADING
from puzzlegen.printing.style import Style


class ContentsLine(NamedTuple):
    title: str
    page: int


def draw_title_page(flow: Flow, title: str, author: str, style: Style) -> None:
    flow.new_page()
    page, room = flow.page, flow.room.below(flow.room.height / 4)
    largest = room.width / 10
    lines, size = style.face.headline(
        title, room.width, room.height / 3, (largest, style.body_size)
    )
    room = page.lines(room, lines, size, bold=True, align="centre").below(size / 2)
    page.rule(room.centre[0] - room.width / 8, room.centre[0] + room.width / 8, room.top, weight=1)
    size = max(style.body_size, min(size / 2, style.heading_size * 1.3))
    page.paragraph(room.below(size * 1.8), author, size, align="centre")


def draw_chapter_heading(flow: Flow, title: str, style: Style) -> None:
    sizes = style.title_size * 0.85, style.body_size
    lines, size = style.face.headline(title, flow.room.width, sizes[0] * 1.6, sizes)
    room = flow.page.lines(flow.room, lines, size, bold=True, align="centre")
    flow.page.rule(room.left, room.right, room.top, weight=1)
    flow.room = room.below(style.body_size * 1.3)


def draw_contents(flow: Flow, contents: Sequence[ContentsLine], style: Style) -> None:
    face, size = style.face, style.body_size + 1
    flow.new_page()
    draw_chapter_heading(flow, style.say("contents"), style)
    flow.skip(size)
    for title, number in contents:
        *first_lines, last_line = face.wrap(title, flow.frame.width - 5 * size, size)
        flow.need((len(first_lines) + 1) * size * LEADING)
        page = flow.page
        room = page.lines(flow.room, first_lines, size)
        used = page.text(room.left, room.top, last_line, size)
        page.text(room.right, room.top, str(number), size, align="right")
        dots = int((room.width - used - 3 * size) // face.width(" .", size))
        page.text(room.right - 2.5 * size, room.top, " ." * dots, size, align="right")
        flow.room = room.below(size * 2)


def draw_how_to_play(
    flow: Flow, puzzles: Sequence[tuple[Any, Pages[Any], Style]], style: Style
) -> None:
    """Once for each way to play, in the book's language and the looks of its first puzzle."""
    ways: dict[tuple[str, str], tuple[Pages[Any], Style]] = {}
    for puzzle, pages, own_style in puzzles:
        spoken = replace(style, phrases=own_style.phrases)
        title = (pages.how_to_title or pages.title)(puzzle, spoken)
        ways.setdefault((title, pages.how_to(puzzle, spoken)), (pages, own_style))
    for (title, text), (pages, own_style) in ways.items():
        legends = [pages.legend(flow.frame.width, own_style)] if pages.legend else []
        lines = len(style.face.wrap(text, flow.frame.width, style.body_size))
        height = (lines + 3) * style.body_size * LEADING + fsum(tile.height for tile in legends)
        flow.need(min(height, flow.frame.height / 2))
        flow.paragraph(title, style.heading_size, bold=True)
        flow.skip(style.body_size / 4)
        flow.paragraph(text, style.body_size)
        flow.skip(style.body_size)
        for tile in legends:
            flow.place(tile, style.body_size * 1.5)


def draw_notes_page(flow: Flow, style: Style) -> None:
    flow.new_page()
    flow.paragraph(style.say("notes"), style.heading_size, bold=True)
    pitch, room = style.body_size * 2.3, flow.room
    for line in range(1, int(room.height // pitch) + 1):
        flow.page.rule(room.left, room.right, room.top + line * pitch)
