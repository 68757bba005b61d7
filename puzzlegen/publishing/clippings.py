"""For an editor: a document's puzzles as clippings, and last time's solution as an inset."""

from collections.abc import Iterator
from dataclasses import replace

from puzzlegen.document import Document
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kinds import kind_named
from puzzlegen.notices import Notice, Notify
from puzzlegen.options.page import PageOptions
from puzzlegen.printing.clipping import clipping
from puzzlegen.printing.paper import column_width
from puzzlegen.printing.style import Style
from puzzlegen.publishing.saved import from_json
from puzzlegen.publishing.views import title_of
from puzzlegen.view import Panel, Panels, Part, Text, View
from puzzlegen.view.keys import in_brief, short_key

_MOST_PREVIOUS = 6


class Clippings:
    """One for each puzzle, or for each solution. Only the user's own title is printed."""

    def __init__(self, document: Document, page: PageOptions, style: Style, *, keys: bool) -> None:
        style = replace(style, is_clipping=True, no_name_line=True, is_key=keys)
        width = column_width(page.clip_width) if page.clip_width else None
        self._title, self._lang, self._pieces = title_of(document, style), style.speaks, []
        for number, view in enumerate(_views(document, style)):
            if keys:
                view = View(title="", instructions="", parts=_solution(view))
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


def style_for(document: Document, page: PageOptions, notify: Notify) -> Style:
    """The page's style, with any previous solution as its inset."""
    style = page.style(document)
    if not page.previous:
        return style
    solutions = list(dict.fromkeys(map(_solution, _views(from_json(page.previous, notify), style))))
    if len(solutions) > _MOST_PREVIOUS:
        said = "{--previous} has room for {most} solutions, but {file} has {count}."
        fields = {"most": _MOST_PREVIOUS, "file": page.previous.name, "count": len(solutions)}
        raise PuzzlegenError(Notice("many-previous", said, **fields))
    caption, is_lone = style.say("previous_solution"), len(solutions) == 1
    panels = (Panel(caption + f" {n}" * (not is_lone), x) for n, x in enumerate(solutions, 1))
    return replace(style, inset=(Panels(tuple(panels)),))


def _views(document: Document, style: Style) -> Iterator[View]:
    for sheet in document.sheets:
        yield from (kind_named(sheet.kind).view_of(puzzle, style) for puzzle in sheet.puzzles)


def _solution(view: View) -> tuple[Part, ...]:
    return (Text(in_brief(view)),) if view.is_small else short_key(view)
