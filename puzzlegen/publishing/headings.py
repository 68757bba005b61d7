"""What a document, each of its sheets and its key are headed with, in any format."""

from dataclasses import replace
from typing import Any

from puzzlegen.document import Document, Sheet
from puzzlegen.kinds import kind_named
from puzzlegen.printing.style import Style


def title_of(document: Document, style: Style) -> str:
    own = style.say("pack_title") if document.is_pack else _own_title(document.sheets[0], style)
    return document.title or own


def style_for(document: Document, sheet: Sheet[Any], style: Style) -> Style:
    """The style for a sheet's kind. In a pack, its title also says which activity it is."""
    if document.is_pack:
        title = " · ".join(filter(None, [style.title, _own_title(sheet, style)]))
        style = replace(style, title=title)
    return kind_named(sheet.kind).styled(style)


def level_lines(document: Document, style: Style) -> list[str]:
    """Each pupil's level, for a pack's key: nowhere else is it written."""
    levels = {(x.code, x.name): style.say(x.difficulty) for x in document.sheets if x.difficulty}
    if len(set(levels.values())) == 1:
        return [f"{style.say('level')}: {levels.popitem()[1]}"]
    return [f"{' '.join(filter(None, pupil))}: {level}" for pupil, level in levels.items()]


def _own_title(sheet: Sheet[Any], style: Style) -> str:
    kind = kind_named(sheet.kind)
    return kind.pages.title(sheet.puzzles[0], kind.styled(style))
