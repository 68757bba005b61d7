"""Last time's solution, as an inset beside today's puzzle."""

from collections.abc import Iterator
from dataclasses import replace

from puzzlegen.document import Document
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kinds import kind_named
from puzzlegen.notices import Notice, Notify
from puzzlegen.options.page import PageOptions
from puzzlegen.printing.style import Style
from puzzlegen.view import Panel, Panels, Part, Text, View
from puzzlegen.view.keys import in_brief, short_key

_MOST_PREVIOUS = 6


def style_for(document: Document, page: PageOptions, notify: Notify) -> Style:
    """The page's style, with any previous solution as its inset."""
    style = page.style(document)
    if not page.previous:
        return style
    from puzzlegen.publishing.saved import from_json

    solutions = list(
        dict.fromkeys(map(solution_of, views_in(from_json(page.previous, notify), style)))
    )
    if len(solutions) > _MOST_PREVIOUS:
        said = "{--previous} has room for {most} solutions, but {file} has {count}."
        fields = {"most": _MOST_PREVIOUS, "file": page.previous.name, "count": len(solutions)}
        raise PuzzlegenError(Notice("many-previous", said, **fields))
    caption, is_lone = style.say("previous_solution"), len(solutions) == 1
    panels = (Panel(caption + f" {n}" * (not is_lone), x) for n, x in enumerate(solutions, 1))
    return replace(style, inset=(Panels(tuple(panels)),))


def views_in(document: Document, style: Style) -> Iterator[View]:
    for sheet in document.sheets:
        yield from (kind_named(sheet.kind).view_of(puzzle, style) for puzzle in sheet.puzzles)


def solution_of(view: View) -> tuple[Part, ...]:
    return (Text(in_brief(view)),) if view.is_small else short_key(view)
