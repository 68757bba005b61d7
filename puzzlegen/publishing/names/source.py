"""A class list's bytes as rows of cells, whatever it was saved as."""

import re
from collections.abc import Iterable

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import decode_text
from puzzlegen.limits import MOST_COPIES
from puzzlegen.notices import Notice
from puzzlegen.publishing.names.cells import cell_text, is_heading, is_title, name_heading
from puzzlegen.publishing.names.layout import HEADER_ROWS, find_header
from puzzlegen.text import quoted
from puzzlegen.words.documents.formats import is_document, refuse_markup, refuse_pictures, tables_in
from puzzlegen.words.documents.markup import without_markup
from puzzlegen.words.documents.table import Row, Table
from puzzlegen.words.languages import code_pages
from puzzlegen.words.reading.delimited import parse_delimited

_MOST_ROWS = 40 * MOST_COPIES  # a gradebook may have a row for each pupil and assignment
_LONGEST_LINE = 50_000
_COLUMNS_READ = 200

# "Roe, Ann" can't be told from "Eva, Adopted", so a comma parts cells, unless a suffix follows.
_BETWEEN_CELLS = re.compile(r"\t|;|,(?! ?(?:Jr|Sr|II|III|IV)\b)|:\s| {3,}")


def read_rows(
    data: bytes, name: str, lang: str | None, encoding: str | None
) -> tuple[list[Row], list[str]]:
    """The rows that hold anything, and notes on what was passed over."""
    if is_document(data):
        tables = tables_in(data, name)
        for table in tables:
            _check_size([" ".join(row.cells) for row in table.rows], name)
        return _class_in(tables)
    refuse_pictures(data, name)
    text = decode_text(data, name, code_pages(lang), encoding)
    refuse_markup(text, name)
    _check_size(list(filter(None, text.split("\n"))), name)
    text = "\n".join(map(without_markup, text.split("\n")))  # the ; of &nbsp; parts no cells
    text = re.sub("\n{3,}", "\n\n", text.replace("\0", ""))
    return _text_rows(text, is_table=name.lower().endswith((".csv", ".tsv"))), []


def _check_size(lines: list[str], name: str) -> None:
    if len(lines) > _MOST_ROWS:
        raise PuzzlegenError(f"{name} has {len(lines):,} rows. The limit is {MOST_COPIES} names.")
    if max(map(len, lines), default=0) > _LONGEST_LINE:
        raise PuzzlegenError(f"{name} has a row over the limit of {_LONGEST_LINE:,} characters.")


def _class_in(tables: list[Table]) -> tuple[list[Row], list[str]]:
    """The first sheet or table with a column of names; or else the first."""
    if not tables:
        return [], []
    table = next((each for each in tables if _has_a_name_column(_rows_of(each))), tables[0])
    notes = list(table.notes)
    if others := [quoted(each.title) for each in tables if each.unit == "row" and each != table]:
        said = "read {sheet} and not {others}; to read another, save it by itself"
        notes.append(Notice("sheet", said, sheet=quoted(table.title), others=others))
    return _rows_of(table), notes


def _rows_of(table: Table) -> list[Row]:
    return _tidied(table.rows) if table.unit == "row" else _text_rows(table.text, is_table=False)


def _has_a_name_column(rows: list[Row]) -> bool:
    lone = (row.filled[0] for row in rows[:HEADER_ROWS] if len(row.filled) == 1)
    return find_header(rows) is not None or any(map(name_heading, lone))


def _text_rows(text: str, *, is_table: bool) -> list[Row]:
    lines = ["" if line.startswith("```") else line.strip(" ") for line in text.split("\n")]
    written = list(filter(None, lines))
    cells = re.split("[,;\t]", written[0]) if len(written) == 1 else []
    if len(cells) > 2 and sum(map(is_heading, cells)) < 2:
        return _tidied(Row(number, [cell]) for number, cell in enumerate(cells, 1))
    table = parse_delimited("\n".join(lines))
    rows = _tidied([*filter(None, [table.header]), *table.rows])
    if is_table or table.header or find_header(rows) is not None:
        return rows
    return _tidied(Row(number, _cells(line)) for number, line in enumerate(lines, 1))


def _cells(line: str) -> list[str]:
    """Of a list that was typed, and may have titles such as "Teacher: Ms One"."""
    if is_title(line.partition(" ")[0]) and is_heading(line.partition(" ")[0]):
        return [line]
    return _BETWEEN_CELLS.split(line)


def _tidied(rows: Iterable[Row]) -> list[Row]:
    tidied = (Row(row.number, list(map(cell_text, row.cells[:_COLUMNS_READ]))) for row in rows)
    return [row for row in tidied if any(row.cells)]
