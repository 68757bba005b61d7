"""A book's pages that hold no puzzle."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from math import fsum

from puzzlegen.printing.blocks import Block
from puzzlegen.printing.book.leaves import Leaves
from puzzlegen.printing.book.model import BookPuzzle, Matter
from puzzlegen.printing.book.prose import Prose
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.headings import draw_ornament
from puzzlegen.printing.page import LEADING, Box
from puzzlegen.printing.parts import legend
from puzzlegen.printing.style import Style
from puzzlegen.printing.typeface import Weight

_IN_A_ROW = 4
_MEASURE = 0.8  # of the page's width, for centred text


def draw_title_page(flow: Leaves, matter: Matter, pictures: list[str], style: Style) -> None:
    flow.bare_page(recto=True)
    frame, page, face = flow.frame, flow.page, style.face
    size = max(style.body_size, frame.width / 24)
    flow.skip(frame.height / 6)
    draw_display_title(flow, matter.title, frame.width / 10, style)
    for text, bold in ((matter.subtitle, False), (matter.author, True)):
        lines, fitted = face.headline(text, frame.width, frame.height / 9, (size, style.small_size))
        flow.room = page.lines(flow.room, lines, fitted, bold=bold, align="centre")
        flow.skip(frame.height / 12 * bool(text))
    draw_pictures(flow, pictures)
    publisher = face.wrap_evenly(matter.publisher, frame.width, style.body_size)
    flow.skip(max(flow.room.height - len(publisher) * style.body_size * LEADING, 0))
    page.lines(flow.room, publisher, style.body_size, align="centre")


def draw_pictures(flow: Flow, pictures: list[str]) -> None:
    """A row of the first few, if there is room."""
    room, shown = flow.room, pictures[:_IN_A_ROW]
    step = room.width / _IN_A_ROW
    if shown and room.height > step * 1.3:
        for place, picture in enumerate(shown):
            left = room.centre[0] + (place - len(shown) / 2) * step
            flow.page.picture(picture, Box(left, room.top, step, step).inset(step / 10))
        flow.skip(step * 1.2)


def draw_display_title(flow: Flow, title: str, largest: float, style: Style) -> None:
    """Over a short rule."""
    room = flow.room
    lines, size = style.face.headline(
        title, room.width, room.height / 4, (largest, style.body_size)
    )
    room = flow.page.lines(room, lines, size, bold="heading", align="centre").below(size / 3)
    draw_ornament(flow.page, (room.centre[0], room.top), room.width / 7, style)
    flow.room = room.below(max(size * 0.8, style.body_size * 1.5))


def draw_copyright_page(flow: Leaves, matter: Matter, style: Style) -> None:
    """On the back of the title page, at its foot."""
    flow.bare_page()
    if not matter.imprint:
        return
    size, width = style.small_size, flow.frame.width
    text = "\n\n".join([f"{matter.title}\n{matter.subtitle}".strip(), *matter.imprint])
    lines = [
        line for each in text.split("\n") for line in style.face.wrap(each, width, size) or [""]
    ]
    flow.skip(max(flow.room.height - len(lines) * size * LEADING, 0))
    _draw_lines(flow, lines, size, centred=False)


def draw_dedication(flow: Leaves, text: str, style: Style) -> None:
    flow.bare_page(recto=True)
    size, width = style.body_size + 2, flow.frame.width * _MEASURE
    wrap = partial(style.face.wrap_evenly, width=width, size=size)
    lines = [line for each in text.split("\n") for line in wrap(each) or [""]]
    flow.skip(max(flow.room.height - len(lines) * size * LEADING, 0) / 3)
    _draw_lines(flow, lines, size, centred=True)


def _draw_lines(flow: Leaves, lines: list[str], size: float, *, centred: bool) -> None:
    for line in lines:
        if flow.room.height < size:
            flow.bare_page()
        flow.room = flow.page.lines(flow.room, [line], size, align="centre" if centred else "left")


def prose(text: str, flow: Flow, style: Style) -> Prose:
    return Prose(text, style.face, flow.frame.width, style.body_size)


def ways_to_play(puzzles: Iterable[BookPuzzle], flow: Flow, style: Style) -> list[list[Block]]:
    """Each kind's rules once, in this style's language and the looks of its first section."""
    ways: dict[str, tuple[BookPuzzle, dict[str, None]]] = {}
    for each in {(x.setting.kind, x.view.how_to): x for x in puzzles}.values():
        view = each.viewed(style)
        ways.setdefault(view.title, (each, {}))[1][view.how_to or view.instructions] = None
    return [_way(title, texts, each, flow, style) for title, (each, texts) in ways.items()]


def _way(
    title: str, texts: Iterable[str], example: BookPuzzle, flow: Flow, style: Style
) -> list[Block]:
    """A tile for each line, so that a small page can be turned anywhere."""

    def line(text: str, size: float, bold: Weight = False) -> Block:
        return Block(0, size * 1.42, lambda page, x, y: page.text(x, y, text, size, bold=bold))

    face, width, size = style.face, flow.frame.width, style.body_size
    titles = face.wrap(title, width, style.heading_size, bold="heading")
    tiles = [line(text, style.heading_size, bold="heading") for text in titles]
    for text in texts:
        tiles += [*(line(each, size) for each in face.wrap(text, width, size)), line("", size / 2)]
    if marks := example.view.legend:
        own = example.setting.style
        looks = own, own.for_keys(), replace(own, large_print=False)
        legends = [legend(marks, width, each) for each in looks]
        fitting = (tile for tile in legends if tile.height <= flow.frame.height)
        tiles += [next(fitting, legends[-1]), line("", size)]
    return tiles


def height_of(ways: Iterable[list[Block]], style: Style) -> float:
    return fsum(fsum(tile.height for tile in way) + style.body_size / 2 for way in ways)


def draw_ways(flow: Flow, ways: list[list[Block]], style: Style) -> None:
    """If they need several pages, the last takes enough of them not to look empty."""
    for index, way in enumerate(ways):
        rest, after = height_of(ways[index:], style), height_of(ways[index + 1 :], style)
        if index and after < flow.frame.height / 4:
            flow.need(min(rest, flow.frame.height))
        flow.need(min(height_of([way], style), flow.frame.height / 2))
        for tile in way:
            flow.place(tile)
        flow.skip(style.body_size / 2)
