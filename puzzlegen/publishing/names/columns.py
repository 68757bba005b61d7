"""Which columns of a table hold the pupils' names. When that is not clear, none does."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlegen.publishing.names.cells import (
    NameHeading,
    Part,
    has_a_word,
    heads,
    is_heading,
    is_more_than_a_name,
    is_one_of,
    is_teaching_group,
    mentions,
    mentions_grouping,
    name_heading,
    split_remarks,
    words_of,
)
from puzzlegen.words.documents.table import Row

_SAMPLE = 40  # rows, to judge a column by

Choice = tuple[int, ...]  # columns for one part of a name: the first with a filled cell is used


class NameLayout(NamedTuple):
    name: list[Choice]
    header: Row | None = None
    group: int | None = None

    def columns(self, kind: str) -> list[int]:
        cells = self.header.cells if self.header else []
        return [column for column, cell in enumerate(cells) if heads(cell, kind)]


def cells_of(rows: Sequence[Row], column: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(column))]


def most(verdicts: Sequence[object]) -> bool:
    return 2 * sum(map(bool, verdicts)) > len(verdicts)


def name_headings(header: Row, below: Sequence[Row]) -> dict[int, NameHeading]:
    """Those with names under them: "Student" may also head a column of numbers, or be a role."""

    def holds_names(column: int) -> bool:
        cells = cells_of(below[:_SAMPLE], column)
        names = [cell for cell in cells if has_a_word(cell) and cell != header.cell(column)]
        return bool(names) and 2 * len(names) >= len(cells)

    headings = {column: name_heading(cell) for column, cell in enumerate(header.cells)}
    return {column: each for column, each in headings.items() if each and holds_names(column)}


def headed_names(headings: dict[int, NameHeading]) -> list[Choice] | None:
    """The parts of the name in the order that they are printed."""

    def choice(*parts: Part) -> Choice | None:
        """None if two columns are headed alike: one of them may be a parent's."""
        ranks = {column: each.rank for column, each in headings.items() if each.part in parts}
        is_tied = list(ranks.values()).count(min(ranks.values(), default=(0, False))) > 1
        return None if is_tied else tuple(sorted(ranks, key=ranks.__getitem__))

    given, family, whole = choice(Part.GIVEN), choice(Part.FAMILY), choice(Part.WHOLE)
    unsaid = choice(Part.UNSAID)
    if given != () and family != ():
        parts = [given, choice(Part.PREFIX), family, choice(Part.SECOND_FAMILY)]
    elif whole != ():
        parts = [whole]
    elif family != ():
        parts = [unsaid or None, choice(Part.PREFIX), family, choice(Part.SECOND_FAMILY)]
    else:
        parts = [given, unsaid]
    return None if None in parts else [part for part in parts if part] or None


def group_columns(header: Row | None, below: Sequence[Row]) -> list[int]:
    """Those that may give levels, the likeliest first: a Group may only be where a pupil sits."""
    cells = header.cells if header else []
    ranks = {
        column: (not heads(cell, "level"), not heads(cell, "group"), not is_teaching_group(cell))
        for column, cell in enumerate(cells)
        if mentions_grouping(cell) and cells_of(below, column)
    }
    return sorted(ranks, key=ranks.__getitem__)


def group_column(header: Row, below: Sequence[Row]) -> int | None:
    """One such as "Year group" or "Reading level" counts only when it is asked for."""
    for column in group_columns(header, below)[:1]:
        cell = header.cell(column)
        if heads(cell, "level") or heads(cell, "group") or is_teaching_group(cell):
            return column
    return None


def with_groups(layout: NameLayout, rows: Sequence[Row], groups: Sequence[str]) -> NameLayout:
    """Of several columns of groups, the one that has those which the user has named."""
    named = [set(words) for group in groups if (words := words_of(group))]
    for column in group_columns(layout.header, rows):
        if any(each <= set(words_of(cell)) for cell in cells_of(rows, column) for each in named):
            return layout._replace(group=column)
    return layout


def looks_like_a_header(row: Row, below: Sequence[Row]) -> bool:
    """By its own words, or because it has a word where the other rows have numbers."""

    def tops_codes(column: int) -> bool:
        cells = cells_of(below[:_SAMPLE], column)
        return has_a_word(row.cell(column)) and bool(cells) and not any(map(has_a_word, cells))

    def is_known(column: int) -> bool:
        cell = row.cell(column)
        could_be_a_name = (heading := name_heading(cell)) and heading.could_be_a_name
        is_unique = cell not in cells_of(below[:_SAMPLE], column)
        return is_heading(cell) and is_unique and not could_be_a_name

    columns = range(len(row.cells))
    is_all_words = all(has_a_word(cell) and not mentions(cell, "remark") for cell in row.filled)
    return any(map(is_known, columns)) or (is_all_words and any(map(tops_codes, columns)))


def bare_layout(rows: Sequence[Row]) -> NameLayout | None:
    """With no header, all but numbers, flags and levels must plainly be one column of names.

    Nothing can tell family names from private notes such as "Adopted", so two are unclear.
    """
    wordy, levels = [], None
    for column in range(max((len(row.cells) for row in rows), default=0)):
        cells = _bare_cells(rows, column)
        if cells and all(is_one_of(cell, "level") for cell in cells):
            levels = column
        elif any(has_a_word(cell) and not is_one_of(cell, "flag") for cell in cells):
            wordy.append(column)
    if not wordy and all(len(row.cells) == 1 for row in rows):
        return NameLayout([(0,)])  # pupils who go by numbers
    if len(wordy) != 1 or any(map(is_more_than_a_name, _bare_cells(rows, wordy[0]))):
        return None
    return NameLayout([(wordy[0],)], group=levels)


def _bare_cells(rows: Sequence[Row], column: int) -> list[str]:
    return [split_remarks(cell)[0] for cell in cells_of(rows, column)]
