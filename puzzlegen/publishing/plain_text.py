"""A document as plain text: its sheets, their keys, or both."""

from puzzlegen.document import Document
from puzzlegen.formats.text import Block, label, paragraphs, wrapped
from puzzlegen.kinds import kind_named
from puzzlegen.printing.style import Style


def document_text(document: Document, style: Style, *, sheets: bool, keys: bool) -> str:
    """A class set's keys follow all of its sheets, so that the sheets can be handed out."""
    first = document.sheets[0]
    kind = kind_named(first.kind)
    if sheets and keys and len(document.puzzles) == 1 and kind.texts.whole:
        blocks = [label(first, style), *kind.texts.whole(first.puzzles[0], kind.styled(style))]
        blocks.append(wrapped(style.footer or ""))
    else:
        blocks = _sheets(document, style) if sheets else []
        blocks += _keys(document, style) if keys else []
    return paragraphs(*blocks, [] if document.seed is None else [f"Seed: {document.seed}"])


def _sheets(document: Document, style: Style) -> list[Block]:
    blocks = []
    for sheet in document.sheets:
        kind = kind_named(sheet.kind)
        blocks += [label(sheet, style), *kind.texts.sheet(sheet, kind.styled(style))]
        blocks.append(wrapped(style.footer or ""))
    return blocks


def _keys(document: Document, style: Style) -> list[Block]:
    blocks: list[Block] = []
    for name, sheets in document.by_kind().items():
        kind = kind_named(name)
        blocks += kind.texts.keys(sheets, kind.styled(style))
    return blocks
