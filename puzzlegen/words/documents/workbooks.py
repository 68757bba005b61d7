"""The sheets of .xlsx, .xls and .ods workbooks, with each cell as the sheet shows it."""

import io
import re
import zipfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from typing import Any
from xml.etree.ElementTree import Element

from puzzlegen.errors import PuzzlegenError
from puzzlegen.text import counted, plain
from puzzlegen.words.documents.number_formats import shown
from puzzlegen.words.documents.table import WIDEST, Row, Table

_LAST_ROW = 100_000
_LAST_EMPTY_ROW = 2**20  # formatting can reach the last row that Excel has
_MOST_SHEETS = 20
_HIDDEN_ROW = re.compile(rb'<row (?=[^<>]*hidden="(?:1|true)")[^<>]*?\br="(\d+)"')
_FORMULA_WITHOUT_RESULT = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")
_ERROR_VALUE = re.compile(r"#(?:N/A|[A-Z/0]+[!?])")


def sheet_of(
    title: str, rows: Iterable[Row], hidden: Collection[int] = (), notes: Iterable[str] = ()
) -> Table:
    """The rows that hold anything and are not hidden. `notes` is read after them."""
    full = []
    for number, cells in rows:
        cells = [plain(cell).replace("_x000D_", "").strip() for cell in cells[:WIDEST]]
        if number > (_LAST_ROW if any(cells) else _LAST_EMPTY_ROW):
            raise PuzzlegenError(f"is over the limit of {_LAST_ROW:,} rows. Save it as .csv.")
        if any(cells := ["" if _ERROR_VALUE.fullmatch(cell) else cell for cell in cells]):
            full.append(Row(number, cells))
    notes = list(dict.fromkeys(notes))
    if unseen := [str(row.number) for row in full if row.number in hidden]:
        numbers = ", ".join(unseen[:10]) + "..." * (len(unseen) > 10)
        notes.append(f"left out {counted(len(unseen), 'hidden row')} ({numbers})")
    width = max((len(row.cells) for row in full), default=0)
    seen = [Row(n, cells + [""] * (width - len(cells))) for n, cells in full if n not in hidden]
    return Table(seen, "row", title=title, notes=tuple(notes))


def xlsx_sheets(data: bytes, archive: zipfile.ZipFile) -> Iterator[Table]:
    import openpyxl

    book: Any = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    for sheet in [each for each in book.worksheets if each.sheet_state == "visible"][:_MOST_SHEETS]:
        sheet.reset_dimensions()  # some programs write them wrong
        source = archive.read(sheet._worksheet_path)  # read-only, openpyxl gives only the cells
        notes: list[str] = []
        if count := len(_FORMULA_WITHOUT_RESULT.findall(source)):
            notes.append(
                f"read {counted(count, 'formula')} with no saved result as empty;"
                " open the file in a spreadsheet program and save it again"
            )
        rows = (
            Row(number, [shown(c.value, c.number_format, notes.append) for c in cells[:WIDEST]])
            for number, cells in enumerate(sheet.iter_rows(), 1)
        )
        yield sheet_of(sheet.title, rows, set(map(int, _HIDDEN_ROW.findall(source))), notes)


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

    for sheet in [each for each in book.sheets() if not each.visibility][:_MOST_SHEETS]:
        notes: list[str] = []
        cells = enumerate(sheet.get_rows(), 1)
        rows = (Row(number, [text(cell, notes) for cell in row]) for number, row in cells)
        hidden = {index + 1 for index, row in sheet.rowinfo_map.items() if row.hidden}
        yield sheet_of(sheet.name, rows, hidden, notes)


def ods_sheets(body: Element) -> Iterator[Table]:
    """OpenDocument saves the text that each cell shows, so no format has to be applied."""
    settings = ((style, each) for style in body.iterfind(".//{*}style") for each in style)
    unseen = {_attribute(s, "name") for s, x in settings if _attribute(x, "display") == "false"}
    sheets = [s for s in body.iterfind(".//{*}table") if _attribute(s, "style-name") not in unseen]
    for sheet in sheets[:_MOST_SHEETS]:
        hidden: set[int] = set()
        yield sheet_of(_attribute(sheet, "name"), _ods_rows(sheet, hidden), hidden)


def odf_text(node: Element) -> str:
    kind = node.tag.rpartition("}")[2]
    if kind in ("annotation", "note"):
        return ""
    inner = "".join(odf_text(child) + (child.tail or "") for child in node)
    return {"s": " ", "tab": "\t", "line-break": "\n"}.get(kind, (node.text or "") + inner)


def _ods_rows(sheet: Element, hidden: set[int]) -> Iterator[Row]:
    last = 0
    for row in sheet.iterfind(".//{*}table-row"):
        cells: list[str] = []
        for cell in row[:WIDEST]:
            repeats = min(int(_attribute(cell, "number-columns-repeated") or 1), WIDEST)
            cells += ["\n".join(map(odf_text, cell))] * repeats
        first, last = last + 1, last + int(_attribute(row, "number-rows-repeated") or 1)
        for number in range(first, last + 1) if any(cells) else ():
            if _attribute(row, "visibility") in ("collapse", "filter"):
                hidden.add(number)
            yield Row(number, cells[: max(i for i, cell in enumerate(cells) if cell) + 1])


def _attribute(node: Element, name: str) -> str:
    return next((value for key, value in node.items() if key.endswith("}" + name)), "")
