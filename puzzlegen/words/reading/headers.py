"""Telling a table's titles and header from its words."""

from dataclasses import replace
from itertools import compress, pairwise

from puzzlegen.words.documents.table import WIDEST, Row, Table
from puzzlegen.words.reading import vocabulary
from puzzlegen.words.reading.cleaning import answer_words, letter_case
from puzzlegen.words.reading.model import SAMPLE, ReadOptions, most, nearly_all
from puzzlegen.words.reading.records import is_unfinished
from puzzlegen.words.reading.vocabulary import (
    header_role,
    is_heading,
    is_number,
    is_prose,
    is_sure_heading,
    is_title,
)

CLEAN_HEADER = ("word", "clue", "sentence", "picture", "group")
_TOP = 15  # the rows among which a header is looked for

Parts = tuple[list[Row], Row | None, list[Row]]  # the headings, the header and the body


def divide(table: Table, options: ReadOptions) -> Parts:
    if table.is_cut and options.header and table.headings:
        options = replace(options, header=False)  # it is among the headings
    titles, header, rows = _top(table, options)
    if table.source in ("text", "lines"):
        rows = _unwrapped(rows, by_tabs=table.source == "text" and not table.delimiter)
    if header:
        titles = [*titles, *(row for row in rows if row.cells == header.cells)]
        rows = [row for row in rows if row.cells != header.cells]
    # In the lists that we write ourselves, every row is a word.
    is_final = options.is_final or bool(header and tuple(header.cells) == CLEAN_HEADER)
    full = [row for row in rows[:SAMPLE] if len(row.filled) > 1]
    clued = most(len(row.filled) > 1 for row in rows[:SAMPLE])
    lower_case = clued and nearly_all(row.filled[0].islower() for row in full)

    def is_section(row: Row, above: Row) -> bool:
        """Whether the row only heads the next ones, or sums them up."""
        first, *others = row.filled or [""]
        if (first.isalpha() and first.islower()) or not all(map(is_number, others)):
            return False
        if is_final:
            return not others and is_sure_heading(first)
        set_apart = lower_case and first.istitle() and row.number > above.number + 1
        named = clued and vocabulary.is_section_name(first)
        return set_apart or named or is_heading(first) or first.startswith("# ")

    body = rows[: options.header is False]
    for above, row in list(pairwise([*rows[:1], *rows]))[len(body) :]:
        (titles if is_section(row, above) else body).append(row)
    return titles, header, body


def is_known_header(row: Row, *, wholly: bool = False) -> bool:
    """Whether the cells are names that we know; or some are, and the others could be names."""
    cells = row.filled[:WIDEST]
    roles = [header_role(cell) for cell in cells]
    if len(cells) == 1:
        return roles == ["answer"]
    telling = "answer" in roles or "clue" in roles or roles.count("names") > 1
    if all(roles) or {"answer", "clue"} <= set(roles):
        return telling or not (wholly and any(" " in cell for cell in cells))
    if wholly or not telling:
        return False
    unknown = [cell for cell, role in zip(cells, roles, strict=True) if not role]
    # `Solution,Homogeneous mixture` is an entry, and `Solution,Short form` a header.
    words = vocabulary.tokens(unknown[0])
    is_entry = len(cells) == 2 and len(words) > 1 and not any(map(header_role, words))
    return all(map(_could_be_name, unknown)) and not is_entry


def _unwrapped(rows: list[Row], *, by_tabs: bool) -> list[Row]:
    """A line with no word of its own may go on with the clue above it, or be its example."""
    whole = rows[:1]
    for above, row in pairwise(rows):
        text, last = row.cell(0), whole[-1]
        is_loose = len(row.cells) == 1 < len(last.cells) and row.number == above.number + 1
        if not is_loose or not (is_prose(text) or text.endswith(".")) or is_heading(text):
            whole.append(row)
        elif vocabulary.ends_sentence(text) and f" {last.cell(0).lower()}" in f" {text.lower()}":
            whole[-1] = Row(last.number, [*last.cells, text])
        elif by_tabs or (is_unfinished(last.cells[-1]) and text[0].islower()):
            whole[-1] = Row(last.number, [*last.cells[:-1], f"{last.cells[-1]} {text}"])
        else:
            whole.append(row)
    return whole


def _top(table: Table, options: ReadOptions) -> Parts:
    rows, header = table.rows, table.header
    if header and header.number and options.header is False:
        return [], None, [header, *rows]
    if (header and header.cells) or options.header is False or (header and not options.header):
        return [], header if header and header.cells else None, rows
    wide = not nearly_all(len(row.filled) < 2 for row in rows[:SAMPLE])
    # Among lines with clues, titles such as `Topic: Space` have been told from entries before.
    entries = (
        (table.source == "lines" and len(row.filled) > 1) or not _may_be_title(row, wide)
        for row in rows
    )
    lead = next(compress(range(_TOP), entries), 0)
    if (at := _header_place(table, lead, options)) is None and options.header and rows:
        at = next((i for i, row in enumerate(rows) if len(row.filled) > 1), 0) * wide
    if at is not None:
        return rows[:at], rows[at], rows[at + 1 :]
    body = rows[lead:SAMPLE]
    titles = [row for row in rows[:lead] if not options.is_final and _is_title(row, body)]
    return titles, None, [row for row in rows[:lead] if row not in titles] + rows[lead:]


def _header_place(table: Table, lead: int, options: ReadOptions) -> int | None:
    rows = table.rows
    given = options.columns.values()
    names = [name for name in given if name and not name.isdigit() and name.lower() != "none"]
    for index, row in enumerate(rows[:_TOP]):
        if any(vocabulary.same_name(cell, name) for name in names for cell in row.cells):
            return index
    for index, row in enumerate(rows[: lead + 3]):
        if {"answer", "clue"} <= set(map(header_role, row.cells[:WIDEST])):
            return index
    if not (body := rows[lead + 1 : SAMPLE]):
        return None
    cases = list(map(letter_case, rows[lead].cells))
    # Among lines such as `big - large`, a first one of `answer - reply` is one more.
    alike = table.source == "lines" and most(
        list(map(letter_case, row.cells)) == cases for row in body
    )
    if is_known_header(rows[lead], wholly=options.is_final or alike):
        return lead
    return lead if not (options.is_final or alike) and _stands_out(rows[lead], body) else None


def _could_be_name(cell: str) -> bool:
    words = vocabulary.tokens(cell)
    opens_clue = len(words) > 1 and vocabulary.small_words_in(words[0])
    is_entry = "," in cell or vocabulary.ends_sentence(cell) or is_number(cell)
    return len(words) <= 3 and not (opens_clue or is_entry)


def _may_be_title(row: Row, wide: bool) -> bool:
    first, *others = row.filled or [""]
    if not others:
        return wide or is_heading(first) or (is_title(first) and not header_role(first))
    label = vocabulary.is_section_name(first) and (
        first.endswith(":") or is_title(f"{first}: {others[0]}")
    )
    numbered = any(is_heading(cell) and not cell.endswith(":") for cell in row.filled[:2])
    titled = first.startswith("# ") or (is_title(first) and answer_words(others[0]) != 1)
    return (label or numbered or titled) and not is_known_header(row)


def _is_title(row: Row, body: list[Row]) -> bool:
    """Whether a row above the first full one is a title, or only a word without a clue."""
    text = row.filled[0] if row.filled else ""
    if len(row.filled) != 1 or not answer_words(text) or header_role(text) == "answer":
        return True
    if is_title(text) or vocabulary.is_section_name(text):
        return True
    if letter_case(text) == "lower" or not nearly_all(len(each.filled) > 1 for each in body):
        return False
    below = [each.cell(row.cells.index(text)) for each in body]
    alike = most(answer_words(cell) and letter_case(cell) == letter_case(text) for cell in below)
    return not alike or " " in text or len(row.cells) == 1 or body[0].number > row.number + 1


def _stands_out(row: Row, body: list[Row]) -> bool:
    """Whether a row of names that we don't know differs in kind from the rows under it."""
    if not all(map(_could_be_name, row.filled[:WIDEST])):
        return False
    capitalised = all(cell[0].isupper() for cell in row.filled)

    def differs(column: int, cell: str) -> bool:
        below = [each.cell(column) for each in body if each.cell(column)]
        if len(below) < 3 or all(map(is_number, below)):
            return len(below) > 2 and bool(cell or column == 0)
        if not cell:  # as a data frame is saved, with no name over its first column
            return column == 0 and all(map(header_role, row.filled))
        cases = set(map(letter_case, below))
        unlike = len(cases) == 1 and cases not in ({"title"}, {letter_case(cell)})
        wordy = len(below) > 4 and all(each.count(" ") > 1 for each in below) and " " not in cell
        return capitalised and (unlike or wordy)

    return any(differs(column, cell) for column, cell in enumerate(row.cells[:WIDEST]))
