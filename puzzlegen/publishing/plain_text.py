"""A document as plain text: its sheets, their keys, or both."""

from collections.abc import Iterator

from puzzlegen.document import Document
from puzzlegen.formats.text import Block, label, paragraphs, underlined, wrapped
from puzzlegen.kinds import kind_named
from puzzlegen.printing.style import Style
from puzzlegen.publishing.headings import level_lines, style_for
from puzzlegen.text import printable


def document_text(document: Document, style: Style, *, sheets: bool, keys: bool) -> str:
    """A class set's keys follow all of its sheets, so that the sheets can be handed out."""
    first = document.sheets[0]
    whole = None if document.is_pack else kind_named(first.kind).texts.whole
    if sheets and keys and whole and len(document.puzzles) == 1:
        blocks = [label(first, style), *whole(first.puzzles[0], style_for(document, first, style))]
        blocks.append(wrapped(style.footer or ""))
    else:
        blocks = list(_sheets(document.for_pupils(), style)) if sheets else []
        blocks += _keys(document, style) if keys else []
    return paragraphs(*blocks, [] if document.seed is None else [f"Seed: {document.seed}"])


def _sheets(document: Document, style: Style) -> Iterator[Block]:
    for sheet in document.sheets:
        yield label(sheet, style)
        yield from kind_named(sheet.kind).texts.sheet(sheet, style_for(document, sheet, style))
        yield wrapped(style.footer or "")


def _keys(document: Document, style: Style) -> Iterator[Block]:
    if document.is_pack:
        yield [*underlined(style.say("solutions")), *map(printable, level_lines(document, style))]
    for name, sheets in document.by_kind().items():
        own_style = style_for(document, sheets[0], style)
        if document.is_pack:
            yield [printable(f"== {own_style.title} ==")]
        yield from kind_named(name).texts.keys(sheets, own_style)
