"""Keys, as parts of a view: made from the answers that the puzzles' own parts carry."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from puzzlegen.view import (
    Columns,
    Grid,
    Matching,
    Panel,
    Panels,
    Part,
    Passage,
    Place,
    Row,
    Rows,
    Sorting,
    Strip,
    Table,
    Text,
    View,
)
from puzzlegen.words.languages import without_accents

Say = Callable[[str], str]


class Handed(NamedTuple):
    """One pupil's puzzles of one kind."""

    code: str
    name: str
    views: Sequence[View]


def answer_row(label: str, answer: str, note: str = "") -> Row:
    return Row(label, (Text(answer),), clue=note)


def answers(view: View) -> list[Rows]:
    """A list for each of the view's lists that has anything to fill in."""
    found = [
        Rows(tuple(answer_row(x.label, x.answer, x.note) for x in rows.rows if x.answer), heading)
        for rows in view.lists()
        for heading in [rows.heading]
    ]
    for part in view.parts:
        if isinstance(part, Matching):
            pairs = [pair for group in part.groups for pair in group]
            clues = {pair.number: pair.clue for pair in pairs}
            own = (
                answer_row(" / ".join(x.right), x.word, clues[x.right[0]]) for x in pairs if x.word
            )
            found.append(Rows(tuple(own)))
        if isinstance(part, Passage):
            found.append(Rows(tuple(_numbered(gap.answer for gap in part.gaps))))
        if isinstance(part, Sorting):
            under = (
                sorted(x.text for x in part.words if n in x.right)
                for n in range(len(part.headings))
            )
            found.append(Rows(tuple(map(answer_row, part.headings, map(", ".join, under)))))
        if isinstance(part, Strip) and part.answer and not view.is_small:
            found.append(Rows((answer_row("", part.answer),), part.name))
    return [rows for rows in found if rows.rows]


def in_brief(view: View) -> str:
    """All the answers of a small puzzle, on one line."""
    return " – ".join(x.answer for x in view.parts if isinstance(x, Strip) and x.answer)


def solved(grid: Grid) -> Grid:
    return replace(grid, is_solved=True)


def lone_key(view: View) -> tuple[Part, ...]:
    """For a puzzle that has a page to itself."""
    lists, notes = _apart(answers(view))
    if not view.grid:
        return *lists, *notes, *view.key
    if len(lists) == 1:
        return solved(view.grid), replace(lists[0], look="centred"), *notes, *view.key
    return solved(view.grid), *([Columns(tuple(lists))] if lists else []), *notes, *view.key


def short_key(view: View) -> tuple[Part, ...]:
    """For a book, where a solved grid speaks for itself."""
    lists, notes = _apart(answers(view))
    if view.grid:
        return solved(view.grid), *notes
    return *map(_without_notes, lists), *notes, *view.key


def class_key(sheets: Sequence[Handed], say: Say) -> list[Part]:
    """What sheets have in common stands once, under all their codes."""
    owned = [(sheet, view) for sheet in sheets for view in sheet.views]
    if owned[0][1].is_small:
        briefs = ((x, Rows(tuple(_numbered(map(in_brief, x.views))))) for x in sheets)
        return list(_merged(briefs, sheets, say))
    lists, notes = list[tuple[Handed, Rows]](), list[Part]()
    for sheet, view in owned:
        own, said = _apart(answers(view))
        lists += ((sheet, replace(x, heading=_joined(view.version, x.heading))) for x in own)
        notes += (*said, *view.key)
    parts: list[Part]
    if owned[0][1].grid:
        parts = [_grids(sheets, say), *_marking_list([view for _, view in owned], say)]
    else:
        parts = _as_table(lists, sheets, say) or list(_merged(lists, sheets, say))
    return [*parts, *dict.fromkeys(notes)]


def _joined(*texts: str) -> str:
    return " · ".join(filter(None, texts))


def _numbered(texts: Iterable[str]) -> Iterator[Row]:
    return (answer_row(str(number), text) for number, text in enumerate(texts, 1))


def _apart(lists: list[Rows]) -> tuple[list[Rows], list[Text]]:
    """A list of one answer with no number, such as a secret message, becomes a line of text."""
    lone = [x for x in lists if x.heading and len(x.rows) == 1 and not x.rows[0].label]
    notes = [Text(f"{x.heading}: {x.rows[0].prompt}", "note") for x in lone]
    return [x for x in lists if x not in lone], notes


def _without_notes(rows: Rows) -> Rows:
    return replace(rows, rows=tuple(replace(row, clue="") for row in rows.rows))


def _codes(sheets: Sequence[Handed], say: Say) -> str:
    codes = ", ".join(dict.fromkeys(sheet.code for sheet in sheets if sheet.code))
    return f"{say('sheet')} {codes}" if codes else ""


def _names(sheets: Sequence[Handed]) -> str:
    named = [sheet for sheet in sheets if sheet.name]
    if len(sheets) == 1:
        return sheets[0].name
    return " · ".join(dict.fromkeys(f"{x.code} {x.name}".strip() for x in named))


def _merged(
    lists: Iterable[tuple[Handed, Rows]], everyone: Sequence[Handed], say: Say
) -> Iterator[Part]:
    alike: dict[Rows, list[tuple[Handed, Rows]]] = {}
    for sheet, rows in lists:
        alike.setdefault(_without_notes(rows), []).append((sheet, rows))
    for plain, group in alike.items():
        owners, versions = [sheet for sheet, _ in group], {rows for _, rows in group}
        is_for_all = len(owners) >= len(everyone)
        rows = versions.pop() if is_for_all and len(versions) == 1 else plain
        if not is_for_all or len(everyone) == 1:
            name = _names(owners) * (len(owners) == 1)
            rows = replace(rows, heading=_joined(_codes(owners, say), name, rows.heading))
        yield rows
    is_shared = any(1 < len(group) < len(everyone) for group in alike.values())
    if is_shared and (names := _names(everyone)):
        yield Text(names, "note")


def _as_table(lists: list[tuple[Handed, Rows]], sheets: Sequence[Handed], say: Say) -> list[Part]:
    """Where only the numbers differ, a column for each sheet is shorter than a list for each."""
    words = {tuple(row.prompt for row in rows.rows) for _, rows in lists}
    columns = [(sheet.code, *(row.label for row in rows.rows)) for sheet, rows in lists]
    if (
        len(words) != 1
        or len(sheets) < 2
        or len({column[1:] for column in columns}) <= len(columns) / 2 + 0.5
    ):
        return []
    table = Table(tuple(zip((say("sheet"), *words.pop()), *columns, strict=True)))
    return [table, Text(names, "note")] if (names := _names(sheets)) else [table]


def _grids(sheets: Sequence[Handed], say: Say) -> Panels:
    """Starter letters differ by level, but sheets with one solution share a key."""
    owners: dict[object, tuple[Grid, list[Handed], str]] = {}
    for sheet in sheets:
        for number, view in enumerate(sheet.views, 1):
            assert view.grid
            own = f"{say('puzzle')} {number}" if sheet.views[1:] else ""
            letters = tuple((cell, x.letter) for cell, x in view.grid.squares().items())
            owners.setdefault((letters, own), (solved(view.grid), [], own))[1].append(sheet)
    return Panels(
        tuple(
            Panel(_joined(_codes(own, say), number), (grid,), _names(own))
            for grid, own, number in owners.values()
        )
    )


def _marking_list(views: Sequence[View], say: Say) -> list[Part]:
    """The answers that the sheets don't show, once, with the clue if all sheets have the same."""
    each_sheet = [
        [row for rows in view.lists() for row in rows.rows if _is_sought(row)] for view in views
    ]
    if not each_sheet[0] or {x.answer for x in each_sheet[0]} != {x.answer for x in each_sheet[-1]}:
        return []
    numbered = {tuple((row.label, row.answer) for row in rows) for rows in each_sheet}
    if len(numbered) == 1 and len(list(views[0].lists())) == 1:  # the grid won't tell the numbers
        return [Rows(tuple(answer_row(*each) for each in numbered.pop()), say("answers"))]
    clues: dict[str, set[str]] = {}
    for row in (row for rows in each_sheet for row in rows):
        clues.setdefault(row.answer, set()).add("" if row.note else row.prompt)
    ordered = sorted(clues.items(), key=lambda item: without_accents(item[0]).casefold())
    rows = (answer_row("", answer, min(own) if len(own) == 1 else "") for answer, own in ordered)
    return [Rows(tuple(rows), say("answers"))]


def _is_sought(row: Row) -> bool:
    return bool(row.label) and any(isinstance(part, Place) for part in row.parts)
