"""For an editor: a document's puzzles as clippings."""

from dataclasses import replace

from puzzlegen.document import Document
from puzzlegen.options.page import PageOptions
from puzzlegen.printing.clipping import clipping
from puzzlegen.printing.paper import column_width
from puzzlegen.printing.style import Style
from puzzlegen.publishing.previous import solution_of, views_in
from puzzlegen.publishing.views import title_of
from puzzlegen.view import View


class Clippings:
    """One for each puzzle, or for each solution. Only the user's own title is printed."""

    def __init__(self, document: Document, page: PageOptions, style: Style, *, keys: bool) -> None:
        style = replace(style, is_clipping=True, no_name_line=True, is_key=keys)
        width = column_width(page.clip_width) if page.clip_width else None
        self._title, self._lang, self._pieces = title_of(document, style), style.speaks, []
        for number, view in enumerate(views_in(document, style)):
            if keys:
                view = View(title="", instructions="", parts=solution_of(view))
            else:
                title, said = style.title or "", style.instructions or ""
                parts = (*view.parts, *style.inset * (number == 0))
                view = replace(view, title=title, instructions=said, parts=parts)
            self._pieces.append(clipping(view, width, style))

    def to_pdf(self) -> bytes:
        from puzzlegen.printing.pdf import cropped_pdf

        return cropped_pdf(self._pieces, title=self._title, lang=self._lang)

    def to_svgs(self) -> list[bytes]:
        from puzzlegen.printing.svg import to_svg

        return [to_svg(page, size, (0, 0), self._title) for page, size in self._pieces]
