"""Setting the keys of loose sheets."""

from itertools import count

from puzzlegen.document import Document
from puzzlegen.printing import fitting
from puzzlegen.printing import sheet_matter as matter
from puzzlegen.printing.blocks import heading, space, stack
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.keys import pour_keys
from puzzlegen.printing.page import Page, Point
from puzzlegen.printing.style import Style
from puzzlegen.publishing import views
from puzzlegen.view import Grid, Rows, Text
from puzzlegen.view.keys import answer_row


def key_pages(document: Document, title: str, paper: Point, style: Style) -> list[Page]:
    flow, numbers = Flow(style.face, matter.frame_of(paper, style)), count(2)
    flow.new_page()
    matter.draw_foot(flow, "", style)
    flow.on_new_page = lambda: matter.draw_foot(
        flow, f"{style.say('solutions')} · {next(numbers)}", style
    )
    seed = [] if document.seed is None else [style.label("seed", document.seed)]
    (_of_a_pack if document.is_pack else _of_one_kind)(flow, document, title, seed, style)
    return flow.pages


def _of_a_pack(flow: Flow, document: Document, title: str, seed: list[str], style: Style) -> None:
    matter.draw_title(flow, title, style.say("solutions"), style)
    lines = [answer_row("", line) for line in views.level_lines(document, style) + seed]
    pour_keys(flow, [Rows(tuple(lines))] if lines else [], style)
    for sheets in document.by_kind().values():
        name = views.own_title(sheets[0], style)
        head = heading(name, style.heading_size * 1.2, flow.frame.width, style)
        head = stack(space(style.small_size), head, space(style.small_size / 2), gap=0)
        pour_keys(flow, views.key_parts(document, sheets, style), style, head)


def _of_one_kind(flow: Flow, document: Document, title: str, seed: list[str], style: Style) -> None:
    sheets, notes = document.sheets, [Text(line, "note") for line in seed]
    parts, said = views.key_parts(document, sheets, style), [style.say("solutions")]
    if views.is_lone(document, style):
        said = [style.say("solution"), views.sheet_code(sheets[0], style), sheets[0].name]
    matter.draw_title(flow, title, " · ".join(filter(None, said)), style)
    if isinstance(parts[0], Grid):
        fitting.draw(flow, [*parts, *notes], style)
    else:
        pour_keys(flow, [*notes, *parts], style)
