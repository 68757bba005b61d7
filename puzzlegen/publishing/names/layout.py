"""Finding a class list's header under its titles, and the layout that it gives."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import Literal, NamedTuple

from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Notice
from puzzlegen.publishing.names.asides import body_of
from puzzlegen.publishing.names.cells import (
    has_a_word,
    is_heading,
    words_of,
)
from puzzlegen.publishing.names.columns import (
    NameLayout,
    bare_layout,
    cells_of,
    group_column,
    group_columns,
    headed_names,
    looks_like_a_header,
    name_headings,
)
from puzzlegen.text import quoted
from puzzlegen.words.documents.table import Row

HEADER_ROWS = 50  # the header is among the first so many
_COLUMNS_LISTED = 40


class ClassColumn(NamedTuple):
    """A column, as it is offered to the user. `may_group`: its heading speaks of groups."""

    number: int
    heading: str
    cells: list[str]
    role: Literal["name", "group", ""]
    may_group: bool


class UnclearColumnsError(PuzzlegenError):
    """Only the user can say which columns hold the names."""

    columns: list[ClassColumn]


def find_header(rows: Sequence[Row]) -> int | None:
    """The row that heads a column of names; of several, the one with most known headings."""
    scores = {
        index: sum(map(is_heading, row.cells))
        for index, row in enumerate(rows[:HEADER_ROWS])
        if len(row.filled) > 1 and _heads_names(rows, index)
    }
    return max(scores, key=scores.__getitem__, default=None)


def _heads_names(rows: Sequence[Row], index: int) -> bool:
    row = rows[index]
    headings = name_headings(row, rows[index + 1 :])
    if sum(map(is_heading, row.cells)) > 1 or not all(x.could_be_a_name for x in headings.values()):
        return bool(headings)
    # "Child, Tuesday" is a header, and "Ann, Child" a pupil.
    is_first = not any(len(above.filled) >= len(row.filled) for above in rows[:index])
    return bool(headings) and is_first and not any(map(has_a_word, row.cells[: min(headings)]))


def headed_layout(header: Row, below: Sequence[Row]) -> NameLayout | None:
    parts = headed_names(name_headings(header, below))
    return NameLayout(parts, header, group_column(header, below)) if parts else None


def find_layout(rows: Sequence[Row], name: str, asked: Sequence[str]) -> NameLayout:
    """`asked` holds the user's own choice of columns, which is final."""
    index = find_header(rows)
    if not (body := body_of(rows)):
        raise PuzzlegenError(f"{name} has no name in it, only titles.")
    if index is None:
        wide = next((at for at, row in enumerate(body) if len(row.filled) > 1), None)
        if wide is not None and looks_like_a_header(body[wide], body[wide + 1 :]):
            index = rows.index(body[wide])
    header = None if index is None else rows[index]
    if asked:
        return _asked_layout(rows, header, name, asked)
    if index is not None:
        layout = headed_layout(rows[index], rows[index + 1 :])
        if layout is None and index + 1 == len(rows):
            raise PuzzlegenError(f"{name} has a header, but no name under it.")
    else:
        layout = bare_layout(body) or _lone_heading(rows, body)
    if layout is None:
        said = (
            "{name}: it is not clear which column has the pupils' names. The columns are {listing}."
            "\nChoose with {--name-column}, given twice for first and last names."
        )
        listing = _listing(header, body)
        raise UnclearColumnsError(Notice("unclear-names", said, name=name, listing=listing))
    return layout


def columns_of(rows: Sequence[Row], layout: NameLayout | None = None) -> list[ClassColumn]:
    index = find_header(rows)
    header = layout.header if layout else None if index is None else rows[index]
    below = rows[rows.index(header) + 1 :] if header else body_of(rows)
    roles: dict[int | None, Literal["name", "group", ""]] = {}
    if layout:
        roles = {layout.group: "group", **{x: "name" for choice in layout.name for x in choice}}
    grouping, headings = group_columns(header, below), header or Row(0, [])
    return [
        ClassColumn(x + 1, headings.cell(x), cells[:3], roles.get(x, ""), x in grouping)
        for x in range(min(max(len(row.cells) for row in rows), _COLUMNS_LISTED))
        if (cells := cells_of(below, x))
    ]


def _lone_heading(rows: Sequence[Row], body: Sequence[Row]) -> NameLayout | None:
    """As when "Name" heads the first column, and the remarks beside it have no heading."""
    for row in reversed(rows[: rows.index(body[0])]):
        if len(row.filled) == 1 and (layout := headed_layout(row, body)):
            return layout
    return None


def _asked_layout(
    rows: Sequence[Row], header: Row | None, name: str, asked: Sequence[str]
) -> NameLayout:
    def headed(row: Row, wanted: str) -> int | None:
        same = (at for at, cell in enumerate(row.cells) if words_of(cell) == words_of(wanted))
        return next(same, None) if words_of(wanted) else None

    if words := [each for each in asked if _place(each) is None]:
        candidates = [*filter(None, [header]), *rows[:HEADER_ROWS]]
        having = (row for row in candidates if all(headed(row, x) is not None for x in words))
        header = next(having, header)
    below = rows[rows.index(header) + 1 :] if header else rows
    parts = []
    for each in asked:
        column = headed(header, each) if header and not each.strip().isdecimal() else None
        column = _place(each) if column is None else column
        if column is None or not cells_of(below, column):
            listing = _listing(header, body_of(rows))
            raise UnclearColumnsError(
                f"{name} has no names in a column {quoted(each)}. The columns are {listing}."
            )
        parts.append((column,))
    return NameLayout(list(dict.fromkeys(parts)), header, header and group_column(header, below))


def _place(text: str) -> int | None:
    """A column given by its number or by its letter."""
    text = text.strip().upper()
    if text.isdecimal() and len(text) < 5 and int(text) > 0:
        return int(text) - 1
    return ascii_uppercase.index(text) if len(text) == 1 and text in ascii_uppercase else None


def _listing(header: Row | None, body: Sequence[Row]) -> str:
    """Each column by its number, with its heading or else a cell of it."""
    rows = [*filter(None, [header]), *body[:HEADER_ROWS]]
    width = min(max(len(row.cells) for row in rows), _COLUMNS_LISTED)
    found = {column: cells for column in range(width) if (cells := cells_of(rows, column))}
    return ", ".join(f"{column + 1} {quoted(cells[0])}" for column, cells in found.items())
