"""Workbooks and word processors' documents as tables, and plain refusals for other formats."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import MEGABYTE
from puzzlegen.words.documents.table import Table

UNPACKED_LIMIT = 20 * MEGABYTE
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MARKUP_START = re.compile(r"\s*(?:<(?:\?xml|!doctype|html|table)|\{\\rtf)", re.IGNORECASE)
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:hei|mif|avif)", re.S
)
_ADVICE = "Save it as .xlsx, .docx, .csv or .txt."


def is_document(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def refuse_pictures(data: bytes, name: str) -> None:
    if data.startswith(b"%PDF-"):
        raise PuzzlegenError(
            f"{name} is a PDF. Open it, copy the list, and paste it into a text file;"
            " or use the document that it was made from."
        )
    if _PICTURE.match(data):
        raise PuzzlegenError(
            f"{name} is a photo or a picture. Type the list into a text file,"
            " or paste it there: most phones can copy the text in a photo."
        )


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
    from puzzlegen.words.documents import docx, opendocument, prose, workbooks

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
        return opendocument.tables_of_opendocument(archive)
    if main := next((x for x in members if re.fullmatch(r"word/document\d*\.xml", x)), None):
        return prose.tables_of(docx.blocks_of_docx(archive, main))
    if any(member.endswith(".iwa") for member in members):
        raise PuzzlegenError("is a Pages or Numbers file. Export it to Word, Excel or CSV.")
    raise PuzzlegenError(f"is an archive or a slide show, not a word file. {_ADVICE}")
