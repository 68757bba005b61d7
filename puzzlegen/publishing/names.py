"""Reading a class list."""

import re
from pathlib import Path

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import decode_text, read_bytes
from puzzlegen.limits import LONGEST_NAME, MOST_COPIES
from puzzlegen.text import quoted, tidy
from puzzlegen.words import language
from puzzlegen.words.languages import language_codes
from puzzlegen.words.reading.delimited import parse_delimited
from puzzlegen.words.reading.spreadsheet import parse_workbook

_MARKER = re.compile(r"^(?:\d+[.)]|[-*•])\s+")
_NAME_HEADER = re.compile(
    r"(?:(?:first|given|last|family|full|student|pupil|child)(?:'s)?[ _]?)?(?:names?)?"
    r"|surname|forename|students|pupils|vorname|nachname|prénom|apellidos?|cognome"
)


def read_names(path: Path, lang: str | None = None) -> list[str]:
    """One name a line, or a row of a table. Two pupils may have the same name."""
    rows = [row for row in _rows(path, lang) if any(row)]
    for index, row in enumerate(rows[:3]):
        if wanted := [column for column, cell in enumerate(row) if _heads_names(cell)]:
            rows = [[row[c] for c in wanted if c < len(row)] for row in rows[index + 1 :]]
            break
    cells = ([cell for cell in row if cell and not cell.isdecimal()] for row in rows)
    names = [name for row in cells if (name := _MARKER.sub("", " ".join(row)))]
    if not names:
        raise PuzzlegenError(f"{path} has no name in it.")
    if len(names) > MOST_COPIES:
        raise PuzzlegenError(f"{path} has {len(names):,} names. The limit is {MOST_COPIES}.")
    if len(longest := max(names, key=len)) > LONGEST_NAME:
        raise PuzzlegenError(
            f"{path}: {quoted(longest)} is over {LONGEST_NAME} characters. Put one name on a line."
        )
    return names


def _rows(path: Path, lang: str | None) -> list[list[str]]:
    data = read_bytes(path)
    if path.suffix.lower() == ".xlsx":
        rows = [row.cells for row in parse_workbook(data, str(path))[0].rows]
    else:
        text = decode_text(data, str(path), language(lang or "en").code_page)
        if path.suffix.lower() in (".csv", ".tsv"):
            rows = [row.cells for row in parse_delimited(text).rows]
        else:
            rows = [line.split("\t") for line in text.split("\n")]
    return [[tidy(cell) for cell in row] for row in rows]


def _heads_names(cell: str) -> bool:
    words = {language(code).headings["name"].lower() for code in language_codes()}
    header = cell.lower().rstrip(":")
    return bool(header) and (header in words or bool(_NAME_HEADER.fullmatch(header)))
