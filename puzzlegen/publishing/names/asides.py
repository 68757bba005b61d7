"""The rows of a class list that are no pupil's: titles, subheadings, totals and footers."""

from collections.abc import Sequence

from puzzlegen.publishing.names.columns import most
from puzzlegen.publishing.names.wording import (
    has_a_word,
    has_digit,
    is_heading,
    is_one_of,
    is_prose,
    is_title,
    name_heading,
    split_remarks,
)
from puzzlegen.words.reading.model import Row


def body_of(rows: Sequence[Row]) -> list[Row]:
    """The rows that may be pupils'. Being set apart is not enough to make "Ann" a title."""
    is_numbered = most([has_digit(row.filled[0]) for row in rows])
    if not any(has_a_word(cell) for row in rows for cell in row.cells):
        return list(rows)
    if not (body := [row for row in rows if not _is_aside(row, is_numbered)]):
        return []
    first, *rest = body
    is_set_apart = bool(rest) and len(first.filled) == 1 and rest[0].number > first.number + 1
    return rest if is_set_apart and is_prose(first.filled[0]) else body


def _is_aside(row: Row, names_have_digits: bool) -> bool:
    first, *rest = row.filled
    if rest:
        return first.endswith(":") and (is_heading(first) or is_title(first))
    name, _ = split_remarks(first)
    heading = name_heading(name)
    return (
        is_title(name)
        or is_one_of(name, "summary")
        or (heading is not None and (not heading.could_be_a_name or " " not in name))
        or not has_a_word(name)
        or (first[0].isdigit() and not names_have_digits)
    )
