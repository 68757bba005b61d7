"""Telling a table's titles and header from its words."""

import re
from itertools import pairwise
from typing import NamedTuple

from puzzlegen.words.reading.cleaning import answer_words, letter_case
from puzzlegen.words.reading.model import SAMPLE, ReadOptions, Row, Table, share
from puzzlegen.words.reading.vocabulary import (
    ends_sentence,
    header_role,
    is_heading,
    is_section_name,
    is_title,
    small_words_in,
    tokens,
)

_TOP = 15  # the rows among which a header is looked for
_WIDEST = 50
_NUMBER = re.compile(r"[#(]?[-+]?\d[\d.,:/ -]*[%)]?")


class Parts(NamedTuple):
    titles: list[Row]
    header: Row | None
    body: list[Row]


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def same_name(cell: str, name: str) -> bool:
    return cell.casefold().strip(" :*") == name.casefold().strip(" :*")


def divide(table: Table, options: ReadOptions) -> Parts:
    rows = table.rows
    if table.header is not None:
        return Parts([], table.header if table.header.cells else None, rows)
    wide = share(len(row.filled) > 1 for row in rows[:SAMPLE]) > 0.3
    lead = next((i for i, row in enumerate(rows[:_TOP]) if not _may_be_title(row, wide)), 0)
    at = _named_row(rows, options)
    if at is None:
        at = next((i for i, row in enumerate(rows[:_TOP]) if names_answer_and_clue(row)), None)
    if at is None and len(rows) > lead + 1:
        is_header = is_known_header(rows[lead]) or _stands_out(rows[lead], rows[lead + 1 : SAMPLE])
        at = lead if is_header else None
    if at is not None:
        header = rows[at]
        return Parts(rows[:at], header, [r for r in rows[at + 1 :] if r.cells != header.cells])
    titles = [row for row in rows[:lead] if _is_title(row, rows[lead:SAMPLE])]
    return Parts(titles, None, [row for row in rows[:lead] if row not in titles] + rows[lead:])


def names_answer_and_clue(row: Row) -> bool:
    return {"answer", "clue"} <= set(map(header_role, row.cells[:_WIDEST]))


def is_known_header(row: Row) -> bool:
    cells = row.filled[:_WIDEST]
    roles = [header_role(cell) for cell in cells]
    if len(cells) == 1:
        return roles == ["answer"]
    unknown = [cell for cell, role in zip(cells, roles, strict=True) if not role]
    if "answer" in roles or "clue" in roles or roles.count("names") > 1:
        return all(_could_be_name(cell) for cell in unknown)
    return not unknown


def without_sections(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """The rows of words, and those among them that only head the next ones or sum them up."""
    full = [row for row in rows[:SAMPLE] if len(row.filled) > 1]
    clued = len(full) > 0.6 * len(rows[:SAMPLE])
    lower_case = clued and share(row.filled[0].islower() for row in full) > 0.8

    def is_section(row: Row, above: Row) -> bool:
        first, *others = row.filled or [""]
        if (first.isalpha() and first.islower()) or not all(map(is_number, others)):
            return False
        set_apart = lower_case and first.istitle() and row.number > above.number + 1
        named = clued and is_section_name(first)
        return set_apart or named or is_heading(first) or first.startswith("# ")

    body: list[Row] = []
    sections: list[Row] = []
    for above, row in pairwise([*rows[:1], *rows]):
        (sections if is_section(row, above) else body).append(row)
    return body, sections


def _named_row(rows: list[Row], options: ReadOptions) -> int | None:
    """The row that holds the column names that the user gave."""
    given = (options.answer_column, options.clue_column)
    names = [name for name in given if name and not name.isdigit() and name.lower() != "none"]
    for index, row in enumerate(rows[:_TOP] if names else []):
        if any(same_name(cell, name) for name in names for cell in row.cells):
            return index
    return None


def _could_be_name(cell: str) -> bool:
    words = tokens(cell)
    opens_clue = len(words) > 1 and small_words_in(words[0])
    return len(words) <= 3 and not (opens_clue or ends_sentence(cell) or is_number(cell))


def _may_be_title(row: Row, wide: bool) -> bool:
    first, *others = row.filled or [""]
    if not others:
        return wide or is_heading(first) or (is_title(first) and not header_role(first))
    label = is_section_name(first) and (first.endswith(":") or is_title(f"{first}: {others[0]}"))
    numbered = any(is_heading(cell) and not cell.endswith(":") for cell in row.filled[:2])
    titled = first.startswith("# ") or (is_title(first) and answer_words(others[0]) != 1)
    return (label or numbered or titled) and not is_known_header(row)


def _is_title(row: Row, body: list[Row]) -> bool:
    """Whether a row above the first full one is a title, or only a word without a clue."""
    text = row.filled[0] if row.filled else ""
    if len(row.filled) != 1 or not answer_words(text) or header_role(text) == "answer":
        return True
    if is_title(text) or is_section_name(text):
        return True
    if share(len(each.filled) > 1 for each in body) < 0.8 or letter_case(text) == "lower":
        return False
    column = row.cells.index(text)
    unlike = share(letter_case(each.cell(column)) == letter_case(text) for each in body) < 0.5
    unlike = unlike or share(answer_words(each.cell(column)) for each in body) < 0.5
    return unlike or " " in text or len(row.cells) == 1 or body[0].number > row.number + 1


def _stands_out(row: Row, body: list[Row]) -> bool:
    """Whether a row of names that we don't know differs in kind from the rows under it."""
    if not all(map(_could_be_name, row.filled[:_WIDEST])) or len(body) < 3:
        return False
    capitalised = all(cell[0].isupper() for cell in row.filled)
    for column, cell in enumerate(row.cells[:_WIDEST]):
        below = [each.cell(column) for each in body if each.cell(column)]
        if len(below) < 3:
            continue
        if all(map(is_number, below)) and (cell or column == 0):
            return True
        cases = set(map(letter_case, below))
        if (
            capitalised
            and cell
            and len(cases) == 1
            and cases not in ({"title"}, {letter_case(cell)})
        ):
            return True
        wordy = len(below) > 4 and all(len(each.split(maxsplit=3)) > 2 for each in below)
        if capitalised and wordy and answer_words(cell) == 1:
            return True
    return False
