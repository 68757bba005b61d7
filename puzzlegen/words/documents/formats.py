"""Workbooks and word processors' documents as tables, and plain refusals for other formats."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import count
from xml.etree.ElementTree import Element, fromstring

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import MEGABYTE
from puzzlegen.words.documents import workbooks
from puzzlegen.words.documents.table import Row, Table

UNPACKED_LIMIT = 20 * MEGABYTE
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MARKUP_START = re.compile(r"\s*(?:<(?:\?xml|!doctype|html|table)|\{\\rtf)", re.IGNORECASE)
_ADVICE = "Save it as .xlsx, .docx, .csv or .txt."


def is_document(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def refuse_markup(text: str, name: str) -> None:
    if _MARKUP_START.match(text):
        raise PuzzlegenError(f"{name} is HTML, XML or RTF. {_ADVICE}")


def tables_in(data: bytes, name: str) -> list[Table]:
    """Each visible sheet or table that holds anything; then any paragraphs, as a table of lines."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which we don't read
            return [table for table in _tables(data) if table.rows or table.notes]
    except PuzzlegenError as error:
        raise PuzzlegenError(f"{name} {error}") from None
    except Exception:  # a damaged file can fail anywhere in zipfile, a parser or a library
        old = data.startswith(_OLD_OFFICE)
        fault = "is an old Word file, has a password or is damaged" if old else "is damaged"
        raise PuzzlegenError(f"{name} {fault}. {_ADVICE}") from None


def _tables(data: bytes) -> Iterable[Table]:
    if data.startswith(_OLD_OFFICE):
        return workbooks.xls_sheets(data)
    archive = zipfile.ZipFile(io.BytesIO(data))
    members = archive.namelist()
    if sum(member.file_size for member in archive.infolist()) > UNPACKED_LIMIT:
        limit = UNPACKED_LIMIT // MEGABYTE
        raise PuzzlegenError(f"unpacks to over the limit of {limit} MB. Save it as .csv.")
    if "xl/workbook.xml" in members:
        return workbooks.xlsx_sheets(data, archive)
    if "content.xml" in members:
        body = fromstring(archive.read("content.xml"))
        return [*workbooks.ods_sheets(body), _lines(_odt_paragraphs(body))]
    if any(member.startswith("word/document") for member in members):
        return _docx_tables(data)
    raise PuzzlegenError(f"is a binary archive, not a word file. {_ADVICE}")


def _docx_tables(data: bytes) -> Iterator[Table]:
    import docx

    document = docx.Document(io.BytesIO(data))
    for index, table in enumerate(document.tables, 1):
        # A cell that spans columns comes once for each of them.
        cells = ([cell.text for cell in dict.fromkeys(row.cells)] for row in table.rows)
        yield workbooks.sheet_of(f"table {index}", map(Row, count(1), cells))
    paragraphs = document.paragraphs
    # Looking a style up is slow, and there are few of them.
    styles = {paragraph._p.style: paragraph for paragraph in paragraphs}
    names = {key: (each.style.name or "") if each.style else "" for key, each in styles.items()}
    headings = {key for key, name in names.items() if re.match("Title|Subtitle|Heading", name)}
    yield _lines(("# " if p._p.style in headings and p.text else "") + p.text for p in paragraphs)


def _odt_paragraphs(body: Element) -> Iterator[str]:
    for block in body.iterfind("{*}body/{*}text/*"):
        if block.tag.endswith("}h"):
            yield f"# {workbooks.odf_text(block)}"
        elif block.tag.endswith(("}p", "}list", "}section")):
            yield from map(workbooks.odf_text, block.findall(".//{*}p") or [block])


def _lines(paragraphs: Iterable[str]) -> Table:
    lines = enumerate("\n".join(paragraphs).split("\n"), 1)
    return Table([Row(n, [line.strip()]) for n, line in lines if line.strip()], title="the text")
