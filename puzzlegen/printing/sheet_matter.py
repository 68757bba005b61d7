"""What surrounds the puzzle on a loose sheet."""

from puzzlegen.printing.flow import Flow
from puzzlegen.printing.style import Style


def draw_name_and_date(flow: Flow, name: str, style: Style) -> None:
    page, size = flow.page, style.body_size
    room = flow.room.below(size / 2)
    date_starts = room.left + room.width * 0.66
    fields = ("name", name, room.left, date_starts - size), ("date", "", date_starts, room.right)
    for label, value, left, right in fields:
        left += page.text(left, room.top, f"{style.say(label)}:", size) + size / 2
        page.rule(left, right, room.top + size)
        fitted = page.face.shrink(value, right - left, size + 1, bold=True)
        page.text(left, room.top + (size - fitted) * 0.73, value, fitted, bold=True)
    flow.room = room.below(size + 18)


def draw_title(flow: Flow, title: str, subtitle: str, style: Style) -> None:
    sizes = style.title_size, style.small_size + 1
    lines, size = style.face.headline(title, flow.room.width, style.title_size * 1.6, sizes)
    room = flow.page.lines(flow.room, lines, size, bold=True, align="centre")
    flow.room = flow.page.paragraph(room.below(2), subtitle, style.body_size, align="centre")
    flow.skip(10 if subtitle else 0)


def draw_footer(flow: Flow, code: str, style: Style) -> None:
    frame = flow.frame
    flow.page.text(frame.right, frame.bottom + 8, code, style.small_size, align="right")
