"""The sheets of .xlsx and .xls workbooks, with each cell as the sheet shows it."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from puzzlegen.notices import Notice
from puzzlegen.text import counted
from puzzlegen.words.documents.number_formats import shown
from puzzlegen.words.documents.prose import shifted
from puzzlegen.words.documents.table import MOST_SHEETS, WIDEST, Row, Table, table_of

_HIDDEN = rb"""(?=[^<>]*hidden=["'](?:1|true))"""
_HIDDEN_ROW = re.compile(rb'<(?:\w+:)?row %s[^<>]*?\br="(\d+)"' % _HIDDEN)
_HIDDEN_COLUMNS = re.compile(rb'<(?:\w+:)?col %s(?=[^<>]*min="(\d+))[^<>]*max="(\d+)' % _HIDDEN)
_FORMULA_WITHOUT_RESULT = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")


def xlsx_sheets(data: bytes, archive: zipfile.ZipFile) -> Iterator[Table]:
    import openpyxl

    file = io.BytesIO(data)
    book: Any = openpyxl.load_workbook(file, read_only=True, data_only=True, rich_text=True)
    for sheet in [each for each in book.worksheets if each.sheet_state == "visible"][:MOST_SHEETS]:
        sheet.reset_dimensions()  # some programs write them wrong
        source = archive.read(sheet._worksheet_path)  # read-only, openpyxl gives only the cells
        notes: list[str] = []
        if count := len(_FORMULA_WITHOUT_RESULT.findall(source)):
            said = (
                "read {count} with no saved result as empty;"
                " open the file in a spreadsheet program and save it again"
            )
            notes.append(Notice("no-result", said, count=counted(count, "formula")))
        rows = (
            Row(number, [_xlsx_text(cell, notes) for cell in cells[:WIDEST]])
            for number, cells in enumerate(sheet.iter_rows(), 1)
        )
        spans = ((int(first), int(last)) for first, last in _HIDDEN_COLUMNS.findall(source))
        columns = {index for first, last in spans for index in range(first - 1, min(last, WIDEST))}
        yield table_of(
            sheet.title, rows, set(map(int, _HIDDEN_ROW.findall(source))), columns, notes
        )


def _xlsx_text(cell: Any, notes: list[str]) -> str:
    if not isinstance(cell.value, list):
        return shown(cell.value, cell.number_format, notes.append)
    runs = (x if isinstance(x, str) else shifted(x.text, x.font.vertAlign) for x in cell.value)
    return "".join(runs)


def xls_sheets(data: bytes) -> Iterator[Table]:
    import xlrd

    book: Any = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )

    def text(cell: Any, notes: list[str]) -> str:
        value: object = "" if cell.ctype == xlrd.XL_CELL_ERROR else cell.value
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            value = bool(value)
        elif cell.ctype == xlrd.XL_CELL_DATE:
            with suppress(OverflowError):
                value = xlrd.xldate_as_datetime(cell.value, book.datemode)
        style = book.format_map.get(book.xf_list[cell.xf_index].format_key)
        return shown(value, style and style.format_str, notes.append)

    for sheet in [each for each in book.sheets() if not each.visibility][:MOST_SHEETS]:
        notes: list[str] = []
        cells = enumerate(sheet.get_rows(), 1)
        rows = (Row(number, [text(cell, notes) for cell in row]) for number, row in cells)
        hidden = {index + 1 for index, row in sheet.rowinfo_map.items() if row.hidden}
        columns = {index for index, column in sheet.colinfo_map.items() if column.hidden}
        yield table_of(sheet.name, rows, hidden, columns, notes)
