"""A document as plain text: its sheets, their keys, or both."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from puzzlegen.document import Document, Sheet
from puzzlegen.formats.text import Lines, as_text, paragraphs, underlined, wrapped
from puzzlegen.kind import Kind, OwnText
from puzzlegen.kinds import kind_named
from puzzlegen.printing.style import Style
from puzzlegen.publishing.views import key_parts, level_lines, own_title, sheet_code, sheet_views
from puzzlegen.text import printable
from puzzlegen.view import present


def document_text(document: Document, style: Style, *, sheets: bool, keys: bool) -> str:
    """A class set's keys follow all of its sheets, so that the sheets can be handed out."""
    first = document.sheets[0]
    own = None if document.is_pack else _own_text(kind_named(first.kind), style)
    if sheets and keys and own and len(document.puzzles) == 1:
        blocks = [
            _whose(first, style),
            *own(first.puzzles[0], style, "all"),
            wrapped(style.footer or ""),
        ]
    else:
        blocks = list(_sheets(document.for_pupils(), style)) if sheets else []
        blocks += _keys(document, style) if keys else []
    return paragraphs(
        *blocks, ["Made with puzzlegen" if document.seed is None else f"Seed: {document.seed}"]
    )


def _own_text(kind: Kind[Any, Any], style: Style) -> OwnText[Any] | None:
    """It has no numbers for its clues, and no place for an inset."""
    return None if style.numbered or style.inset else kind.text


def _whose(sheet: Sheet[Any], style: Style) -> Lines:
    name = sheet.name and style.label("name", sheet.name)
    return [printable(line) for line in (sheet_code(sheet, style), name) if line]


def _sheets(document: Document, style: Style) -> Iterator[Lines]:
    for sheet in document.sheets:
        kind = kind_named(sheet.kind)
        yield _whose(sheet, style)
        for puzzle, view in zip(sheet.puzzles, sheet_views(document, sheet, style), strict=False):
            if own := _own_text(kind, style):
                titled = replace(style, title=view.title) if document.is_pack else style
                yield from own(puzzle, titled, "sheets")
            else:
                yield from (underlined(view.title), wrapped(view.instructions))
                yield from as_text(present(view.legend, *view.parts), kind.styled(style))
        yield wrapped(style.footer or "")


def _keys(document: Document, style: Style) -> Iterator[Lines]:
    style = style.for_keys()
    if document.is_pack:
        yield [*underlined(style.say("solutions")), *map(printable, level_lines(document, style))]
    for name, sheets in document.by_kind().items():
        kind = kind_named(name)
        if document.is_pack:
            yield [printable(f"== {own_title(sheets[0], style)} ==")]
        if own := _own_text(kind, style):
            for sheet in sheets:
                yield _whose(sheet, style)
                yield from (x for puzzle in sheet.puzzles for x in own(puzzle, style, "keys"))
        else:
            yield [] if document.is_pack else underlined(style.say("solutions"))
            yield from as_text(key_parts(document, sheets, style), kind.styled(style))
