"""Telling a table's titles and header from its words."""

from itertools import pairwise

from puzzlegen.words.documents.table import WIDEST, Row, Table
from puzzlegen.words.options import CLEAN_HEADER, ReadOptions
from puzzlegen.words.reading import vocabulary
from puzzlegen.words.reading.cleaning import answer_words, letter_case
from puzzlegen.words.reading.model import SAMPLE, most, nearly_all
from puzzlegen.words.reading.vocabulary import (
    header_role,
    is_heading,
    is_number,
    is_prose,
    is_title,
)
from puzzlegen.words.written import ends_sentence

_TOP = 15  # the rows among which a header is looked for

Parts = tuple[list[Row], Row | None, list[Row]]  # the headings, the header and the body


def divide(table: Table, options: ReadOptions) -> Parts:
    # A header that was asked for has been set aside already, if the table was cut from lines.
    has_header = False if table.headings and options.header else options.header
    titles, header, rows = _top(table, options, has_header)
    is_final = options.is_final or bool(header and tuple(header.cells) == CLEAN_HEADER)
    full = [row for row in rows[:SAMPLE] if len(row.filled) > 1]
    clued = len(full) > len(rows[:SAMPLE]) / 2
    lower_case = clued and nearly_all(row.filled[0].islower() for row in full)

    def is_section(row: Row, above: Row) -> bool:
        """Whether the row only heads the next ones, sums them up, or repeats the header."""
        first, *others = row.filled or [""]
        if (first.isalpha() and first.islower()) or not all(map(is_number, others)):
            return bool(header and row.cells == header.cells)
        if is_final:
            return not others and vocabulary.is_sure_heading(first)
        set_apart = lower_case and first.istitle() and row.number > above.number + 1
        named = clued and vocabulary.is_section_name(first)
        return set_apart or named or is_heading(first) or vocabulary.is_sure_heading(first)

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
    unknown = [cell for cell, role in zip(cells, roles, strict=True) if not role]
    # `Solution,Homogeneous mixture` is an entry, and `Solution,Short form` a header.
    words = vocabulary.tokens(unknown[0])
    is_entry = len(cells) == 2 and len(words) > 1 and not any(map(header_role, words))
    return telling and not wholly and not is_entry and all(map(_could_be_name, unknown))


def _top(table: Table, options: ReadOptions, has_header: bool | None) -> Parts:
    rows, header = table.rows, table.header
    if has_header is False:
        return ([], None, [header, *rows]) if header and header.number else ([], header, rows)
    if header and (header.cells or not has_header):
        return [], header if header.cells else None, rows
    wide = not nearly_all(len(row.filled) < 2 for row in rows[:SAMPLE])
    # Among lines with clues, titles such as `Topic: Space` have been told from entries before.
    are_titles = (_may_be_title(row, wide, table.source == "lines") for row in rows[:_TOP])
    lead = next((index for index, is_one in enumerate(are_titles) if not is_one), 0)
    if (at := _header_place(table, lead, options)) is None and has_header and rows:
        at = next((i for i, row in enumerate(rows) if len(row.filled) > 1), 0) * wide
    if at is not None:
        return rows[:at], rows[at], rows[at + 1 :]
    titles = [x for x in rows[:lead] if not options.is_final and _is_title(x, rows[lead:SAMPLE])]
    return titles, None, [row for row in rows[:lead] if row not in titles] + rows[lead:]


def _header_place(table: Table, lead: int, options: ReadOptions) -> int | None:
    rows, body = table.rows, table.rows[lead + 1 : SAMPLE]
    names = [x for x in options.columns.values() if x and not x.isdigit() and x.lower() != "none"]
    for index, row in enumerate(rows[:_TOP]):
        is_asked = any(vocabulary.same_name(cell, name) for name in names for cell in row.cells)
        roles = set(map(header_role, row.cells[:WIDEST])) if index < lead + 3 else set()
        are_weeks = len(row.filled) > 1 and all(is_heading(x) and x[-1] != ":" for x in row.filled)
        if is_asked or are_weeks or {"answer", "clue"} <= roles:
            return index
    # Among lines such as `big - large`, a first one of `answer - reply` is one more.
    cases = [list(map(letter_case, row.cells)) for row in rows[lead:SAMPLE]]
    are_alike = table.source == "lines" and most(each == cases[0] for each in cases[1:])
    is_sure = options.is_final or are_alike
    if body and is_known_header(rows[lead], wholly=is_sure):
        return lead
    # A first line such as `St Mary's - Our school` differs from the rest only by its capitals.
    is_sure |= table.source == "lines" and any(
        " " in x for row in rows[lead:][:1] for x in row.cells
    )
    return lead if body and not is_sure and _stands_out(rows[lead], body) else None


def _could_be_name(cell: str) -> bool:
    words = vocabulary.tokens(cell)
    opens_clue = len(words) > 1 and vocabulary.small_words_in(words[0])
    is_entry = "," in cell or ends_sentence(cell) or is_number(cell)
    return len(words) <= 3 and not (opens_clue or is_entry)


def _may_be_title(row: Row, wide: bool, is_cut: bool) -> bool:
    first, *others = row.filled or [""]
    if not others:
        return wide or is_heading(first) or (is_title(first) and not header_role(first))
    is_label = first.endswith(":") or is_title(f"{first}: {others[0]}")
    numbered = any(is_heading(cell) and not cell.endswith(":") for cell in row.filled[:2])
    titled = first.startswith("# ") or (is_title(first) and answer_words(others[0]) != 1)
    is_one = numbered or titled or (is_label and vocabulary.is_section_name(first))
    return is_one and not is_cut and not is_known_header(row)


def _is_title(row: Row, body: list[Row]) -> bool:
    """Whether a row above the first full one is a title, or only a word without a clue."""
    text, *others = row.filled or [""]
    is_named = is_title(text) or vocabulary.is_section_name(text) or header_role(text) == "answer"
    if others or is_named or not answer_words(text):
        return True
    if letter_case(text) == "lower" or not nearly_all(len(each.filled) > 1 for each in body):
        return False
    below = [each.cell(row.cells.index(text)) for each in body]
    alike = most(answer_words(cell) and letter_case(cell) == letter_case(text) for cell in below)
    return not alike or " " in text or len(row.cells) == 1 or body[0].number > row.number + 1


def _stands_out(row: Row, body: list[Row]) -> bool:
    """Whether a row of names that we don't know differs in kind from the rows under it."""

    def differs(column: int, cell: str) -> bool:
        below = [each.cell(column) for each in body if each.cell(column)]
        if len(below) < 3 or all(map(is_number, below)):
            return len(below) > 2 and bool(cell or column == 0)
        if not cell:  # as a data frame is saved, with no name over its first column
            return column == 0 and all(map(header_role, row.filled))
        cases = set(map(letter_case, below))
        unlike = len(cases) == 1 and cases not in ({"title"}, {letter_case(cell)})
        wordy = len(below) > 4 and all(each.count(" ") > 1 for each in below) and " " not in cell
        return all(each[0].isupper() for each in row.filled) and (unlike or wordy)

    def is_a_clue(column: int, cell: str) -> bool:
        """As beside a name, whose capital is its own: `London`, `Capital city`."""
        below = [each.cell(column) for each in body]
        is_alike = most(is_prose(x) and letter_case(x) == letter_case(cell) for x in below)
        is_named = header_role(names[1 - column]) or "clue" in map(header_role, cell.split())
        return " " in cell and is_alike and not is_named

    names = row.cells[:WIDEST]
    if len(names) == 2 and any(map(is_a_clue, range(2), names)):
        return False
    return all(map(_could_be_name, names)) and any(map(differs, range(WIDEST), names))
