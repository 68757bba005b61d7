"""The rows of a class list that are no pupil's: titles, subheadings, totals and footers."""

from collections.abc import Sequence
from itertools import dropwhile

from puzzlegen.publishing.names.cells import (
    has_a_word,
    has_digit,
    is_heading,
    is_one_of,
    is_prose,
    is_summary,
    is_title,
    name_heading,
    split_remarks,
)
from puzzlegen.publishing.names.columns import most
from puzzlegen.words.documents.table import Row


def body_of(rows: Sequence[Row], *, is_headed: bool = False) -> list[Row]:
    """The rows that may be pupils'. Being set apart is not enough to make "Ann" a title."""
    if not any(has_a_word(cell) for row in rows for cell in row.cells):
        return list(rows)
    firsts = [row.filled[0] for row in rows]
    are_numbered = most([has_digit(cell) for cell in firsts])
    are_adults = most([_is_an_adult(cell) for cell in firsts])
    is_wide = most([len(row.filled) > 1 for row in rows])

    def is_aside(row: Row) -> bool:
        first, *rest = row.filled
        if rest:
            return first.endswith(":") and (is_heading(first) or is_one_of(first, "label"))
        is_set_apart = row is rows[0] and len(rows) > 1 and rows[1].number > row.number + 1
        return (
            _is_no_name(first)
            or (first[0].isdigit() and not are_numbered)
            or (_is_an_adult(first) and not are_adults)
            or ((is_wide or is_set_apart) and _is_a_sentence(first))
        )

    body = [row for row in rows if not is_aside(row)]
    return body if is_headed else list(dropwhile(_is_a_labelled_fact, body))


def _is_no_name(cell: str) -> bool:
    name, _ = split_remarks(cell)
    heading = name_heading(name)
    return (
        not has_a_word(name)
        or is_title(name)
        or is_summary(name)
        or (":" in cell and is_one_of(name, "label"))
        or (heading is not None and (not heading.could_be_a_name or " " not in name))
    )


def _is_an_adult(cell: str) -> bool:
    name, remarks = split_remarks(cell)
    first, _, rest = name.partition(" ")
    return bool(rest and is_one_of(first, "honorific")) or any(
        is_one_of(remark, "staff") and is_title(remark) for remark in remarks
    )


def _is_a_sentence(cell: str) -> bool:
    """Unlike a name with a remark after it."""
    name, _ = split_remarks(cell)
    return is_prose(name) and not all(word[0].isupper() for word in name.split()[:2])


def _is_a_labelled_fact(row: Row) -> bool:
    """As in "Teacher, Ms One" and "Room, 12"."""
    if len(row.filled) != 2 or has_digit(label := row.filled[0]):
        return False
    return is_one_of(label, "title") or (is_one_of(label, "label") and has_digit(row.filled[1]))
