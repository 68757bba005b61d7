"""A document as a Word file: a page for each sheet, and the key on its own."""

from collections.abc import Callable, Iterator, Sequence

from puzzlegen.document import Document
from puzzlegen.formats.docx.markup import Package, paragraph, run
from puzzlegen.formats.docx.parts import written
from puzzlegen.formats.docx.writer import Writer
from puzzlegen.kinds import kind_named
from puzzlegen.notices import Notify
from puzzlegen.options.page import PageOptions
from puzzlegen.printing.blocks import Size
from puzzlegen.printing.paper import paper_size
from puzzlegen.printing.parts.grids import extent
from puzzlegen.printing.style import Style
from puzzlegen.publishing import views
from puzzlegen.publishing.previous import style_for
from puzzlegen.view import Deck, Grid, Part, Rows, present

_MARGIN = 42
_GRID_SHARE, _LARGEST_CELL, _KEY_CELL = 0.48, 36, 16  # of the page's height; and in points
_ROOMY_LIST = 12  # rows

WriterFor = Callable[[Sequence[Part], Style], Writer]


def to_docx(
    document: Document, page: PageOptions, notify: Notify, *, sheets: bool, keys: bool
) -> bytes:
    style, paper = style_for(document, page, notify), paper_size(page.paper or "a4")
    package = Package()

    def writer(parts: Sequence[Part], style: Style) -> Writer:
        rows = max((len(part.rows) for part in parts if isinstance(part, Rows)), default=0)
        size = Size(26, 12) if rows <= _ROOMY_LIST and not style.is_key else Size(20, 10)
        size = Size(30, 16) if style.large_print else size
        cells = (paper[1] * _GRID_SHARE / extent(x)[1] for x in parts if isinstance(x, Grid))
        cell = min(min(cells, default=_KEY_CELL), _LARGEST_CELL)
        return Writer(package, style, paper[0] - 2 * _MARGIN, size, cell)

    pages = list(_sheets(document.for_pupils(), style, writer)) if sheets else []
    pages += [_keys(document, style.for_keys(), writer)] if keys else []
    body = paragraph(on_new_page=True).join(pages)
    font = "Andika" if page.font == "school" else style.looks.word_font
    return package.to_bytes(body, paper, _MARGIN, font, style.speaks)


def _title(title: str, subtitle: str, style: Style) -> str:
    runs = run(title, style.title_size * 0.9, bold=True)
    heading = paragraph(runs, "center", before=8, style="Heading1")
    return heading + paragraph(run(subtitle, style.body_size), "center", after=8)


def _sheets(document: Document, style: Style, writer: WriterFor) -> Iterator[str]:
    for sheet in document.sheets:
        name = style.label("name", sheet.name or "_" * 30)
        head = f"{name}      {style.label('date', '_' * 12)}" * (not style.no_name_line)
        foot = "   ".join(filter(None, [style.footer, views.sheet_code(sheet, style)]))
        for view in views.sheet_views(document, sheet, style):
            top = paragraph(run(head, style.body_size))
            top += _title(view.title, view.instructions, style)
            bottom = paragraph(run(foot, style.small_size) * bool(foot), "right")
            body = written(present(view.legend, *view.parts), writer(view.parts, style))
            is_two_sided = any(isinstance(x, Deck) and x.look == "flash" for x in view.parts)
            yield body + top + bottom if is_two_sided else top + body + bottom


def _keys(document: Document, style: Style, writer: WriterFor) -> str:
    said = views.level_lines(document, style) if document.is_pack else []
    said += [] if document.seed is None else [style.label("seed", document.seed)]
    body = _title(views.title_of(document, style), style.say("solutions"), style)
    for sheets in document.by_kind().values():
        parts = views.key_parts(document, sheets, style)
        own = writer(parts, kind_named(sheets[0].kind).styled(style))
        body += own.heading(views.own_title(sheets[0], style) * document.is_pack)
        body += written(parts, own)
    return body + paragraph(run(" · ".join(said), style.small_size), before=8)
