"""Excel workbooks, and plain refusals for the documents that we can't read."""

import io
import re
import warnings
import zipfile
from typing import Any

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import MEGABYTE
from puzzlegen.text import counted, quoted
from puzzlegen.words.reading.columns import WIDEST, columns_of
from puzzlegen.words.reading.headers import names_answer_and_clue
from puzzlegen.words.reading.model import Row, Table

UNPACKED_LIMIT = 20 * MEGABYTE
_LAST_ROW = 100_000
_LAST_EMPTY_ROW = 2**20  # formatting can reach the last row that Excel has
_MOST_SHEETS = 20
_OTHER_DOCUMENTS = {
    "word/document.xml": "a Word document. Save it as plain text (.txt)",
    "content.xml": "an OpenDocument file. Save it as .xlsx, .csv or .txt",
    "Index/Document.iwa": "a Numbers or Pages file. Export it as .xlsx, .csv or .txt",
}
_FORMULA_WITHOUT_RESULT = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")


def parse_workbook(data: bytes, name: str) -> tuple[Table, list[str]]:
    """The first sheet that holds words, and notes on what was passed over."""
    try:
        uncalculated = _inspect(data, name)
        sheets = _sheets(data, name)
    except PuzzlegenError:
        raise
    except Exception:  # a damaged file can fail anywhere in zipfile, the XML parser or openpyxl
        raise PuzzlegenError(f"{name} is damaged. Open it and save it again as .xlsx.") from None
    if not sheets:
        return Table([]), _formula_notes(uncalculated)
    title = max(sheets, key=lambda each: _promise(sheets[each]))
    notes = _formula_notes(uncalculated)
    if others := [quoted(each) for each in sheets if each != title]:
        notes.append(
            f"read the sheet {quoted(title)} and not {', '.join(others)};"
            " to read another, move it to the front"
        )
    return Table(sheets[title], "row"), notes


def _inspect(data: bytes, name: str) -> int:
    """Refuse what is no workbook or too large, and count the formulas with no saved result."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.namelist()
        if "xl/workbook.xml" not in members:
            known = (advice for member, advice in _OTHER_DOCUMENTS.items() if member in members)
            what = next(known, "a binary archive, not a word file. Use .txt, .csv or .xlsx")
            raise PuzzlegenError(f"{name} is {what}.")
        if sum(member.file_size for member in archive.infolist()) > UNPACKED_LIMIT:
            limit = UNPACKED_LIMIT // MEGABYTE
            raise PuzzlegenError(
                f"{name} unpacks to over the limit of {limit} MB. Save it as .csv."
            )
        sheets = (archive.read(each) for each in members if each.startswith("xl/worksheets/s"))
        return sum(len(_FORMULA_WITHOUT_RESULT.findall(sheet)) for sheet in sheets)


def _sheets(data: bytes, name: str) -> dict[str, list[Row]]:
    import openpyxl

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which we don't read
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        return {
            sheet.title: rows for sheet in visible[:_MOST_SHEETS] if (rows := _rows(sheet, name))
        }


def _rows(sheet: Any, name: str) -> list[Row]:
    sheet.reset_dimensions()  # some programs write them wrong
    rows = []
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        cells = [_text(value) for value in values[:WIDEST]]
        if any(cells):
            rows.append(Row(number, cells))
        if number > (_LAST_ROW if any(cells) else _LAST_EMPTY_ROW):
            raise PuzzlegenError(
                f"{name} is over the limit of {_LAST_ROW:,} rows. Save it as .csv."
            )
    width = max((len(row.cells) for row in rows), default=0)
    return [Row(number, cells + [""] * (width - len(cells))) for number, cells in rows]


def _text(value: object) -> str:
    text = "" if value is None else str(value).replace("_x000D_", "").strip()
    return "" if re.fullmatch(r"#(?:N/A|[A-Z/0]+[!?])", text) else text


def _promise(rows: list[Row]) -> bool:
    """Whether a sheet holds words, rather than a cover or instructions."""
    listed = any(c.likeness > 0.65 and len(c.cells) > 2 for c in columns_of(None, rows))
    return listed or any(map(names_answer_and_clue, rows[:15]))


def _formula_notes(count: int) -> list[str]:
    note = (
        f"read {counted(count, 'formula')} with no saved result as empty;"
        " open the file in a spreadsheet program and save it again"
    )
    return [note] if count else []
