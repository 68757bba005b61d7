"""What a document's sheets and keys show, for every format to render."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from puzzlegen.document import Document, Sheet
from puzzlegen.kinds import kind_named
from puzzlegen.printing.style import Style
from puzzlegen.view import Part, View, gathered
from puzzlegen.view.keys import Handed, class_key, lone_key


def own_title(sheet: Sheet[Any], style: Style) -> str:
    return kind_named(sheet.kind).view_of(sheet.puzzles[0], style).title


def title_of(document: Document, style: Style) -> str:
    own = style.say("pack_title") if document.is_pack else own_title(document.sheets[0], style)
    return document.title or own


def sheet_code(sheet: Sheet[Any], style: Style) -> str:
    return f"{style.say('sheet')} {sheet.code}" if sheet.code else ""


def sheet_views(document: Document, sheet: Sheet[Any], style: Style) -> Iterator[View]:
    """One for each page or run of pages, under the heading that it is to have."""
    kind = kind_named(sheet.kind)
    views = [kind.view_of(puzzle, style) for puzzle in sheet.puzzles]
    if views[0].is_small:
        word = style.say("puzzle")
        captioned = ((f"{word} {n}" * (len(views) > 1), x) for n, x in enumerate(views, 1))
        views = [replace(views[0], parts=gathered(captioned))]
    level = f" ({style.say(sheet.difficulty)})" if kind.states_level and sheet.difficulty else ""
    if sheet.kind == document.sheets[0].kind:
        views[0] = replace(views[0], parts=(*views[0].parts, *style.inset))
    for view in views:
        titles = [style.title, view.title] if document.is_pack else [style.title or view.title]
        instructions = style.instructions or view.instructions + level
        yield replace(
            view, title=" · ".join(filter(None, [*titles, view.version])), instructions=instructions
        )


def is_lone(document: Document, style: Style) -> bool:
    """Whether it is one puzzle, whose key has a page like its own."""
    first = document.sheets[0]
    if document.is_pack or len(document.puzzles) > 1:
        return False
    return not kind_named(first.kind).view_of(first.puzzles[0], style).is_small


def key_parts(document: Document, sheets: Sequence[Sheet[Any]], style: Style) -> Sequence[Part]:
    """For all the sheets of one kind."""
    kind = kind_named(sheets[0].kind)
    if kind.class_key:
        return list(kind.class_key([kind.as_printed(x, style) for x in sheets], kind.styled(style)))
    shared = {id(x.puzzles): x.puzzles for x in sheets}  # a level's pupils may have the same
    seen = {key: [kind.view_of(x, style) for x in own] for key, own in shared.items()}
    handed = [Handed(x.code, x.name, seen[id(x.puzzles)]) for x in sheets]
    return (
        lone_key(handed[0].views[0]) if is_lone(document, style) else class_key(handed, style.say)
    )


def level_lines(document: Document, style: Style) -> list[str]:
    """Each pupil's level, for a pack's key: nowhere else is it written."""
    levels = {(x.code, x.name): style.say(x.difficulty) for x in document.sheets if x.difficulty}
    if len(set(levels.values())) == 1:
        return [style.label("level", levels.popitem()[1])]
    return [f"{' '.join(filter(None, pupil))}: {level}" for pupil, level in levels.items()]
