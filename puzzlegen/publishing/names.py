"""Reading a class list: one name a line, or a table."""

import re
from collections.abc import Callable
from pathlib import Path

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import decode_text, read_bytes
from puzzlegen.limits import LONGEST_NAME, MOST_COPIES
from puzzlegen.text import counted, quoted, tidy
from puzzlegen.words import language
from puzzlegen.words.languages import code_pages, language_codes
from puzzlegen.words.reading.delimited import parse_delimited
from puzzlegen.words.reading.spreadsheet import parse_workbook

_MARKER = re.compile(r"^(?:\d+[.)]|[-*•])\s+")
_DELIMITER = re.compile("[,;\t]")
_FAMILY_NAME = re.compile(
    r"(?:last|family)[ _]?name|surname|nachname|apellidos?|cognome|achternaam|efternamn|nazwisko"
    r"|nom de famille|sobrenome|επώνυμο|фамилия"
)
_OTHER_NAME = re.compile(
    r"(?:(?:first|given|full|student|pupil|child)(?:'s)?[ _]?)?names?|forename|students?|pupils?"
    r"|vorname|schüler(?:in)?|prénom|élèves?|alumn[oa]s?|alunn[oi]|alunos?|voornaam|leerling"
    r"|förnamn|elev|imię|uczeń|μαθητής|ученик"
)
_NO_PART_OF_A_NAME = re.compile(r".*[\d@].*|[FM]")  # a number, a class, an address or a sex
_HEADER_ROWS = 3  # a table's header may stand under a title

Rows = list[list[str]]


def read_names(path: Path, lang: str | None, notify: Callable[[str], None]) -> list[str]:
    """Two pupils may have the same name. A notice shows what was read, since some is guessed."""
    rows = _name_columns(_rows(path, lang))
    names = [name for row in rows if (name := _MARKER.sub("", tidy(" ".join(row))))]
    if not names:
        raise PuzzlegenError(f"{path} has no name in it.")
    if len(names) > MOST_COPIES:
        raise PuzzlegenError(f"{path} has {len(names):,} names. The limit is {MOST_COPIES}.")
    if len(longest := max(names, key=len)) > LONGEST_NAME:
        raise PuzzlegenError(
            f"{path}: {quoted(longest)} is over {LONGEST_NAME} characters. Put one name on a line."
        )
    span = " to ".join(map(quoted, [names[0], *names[1:][-1:]]))
    notify(f"{path}: {counted(len(names), 'name')}, {span}.")
    return names


def _rows(path: Path, lang: str | None) -> Rows:
    data = read_bytes(path)
    if path.suffix.lower() == ".xlsx":
        rows = [row.cells for row in parse_workbook(data, str(path))[0].rows]
    else:
        text = decode_text(data, str(path), code_pages(lang))
        rows = _text_rows(text, is_table=path.suffix.lower() in (".csv", ".tsv"))
    return [cells for row in rows if any(cells := [tidy(cell) for cell in row])]


def _text_rows(text: str, *, is_table: bool) -> Rows:
    lines = "\n".join(x.strip(" ") for x in text.split("\n") if not x.startswith("```")).strip()
    first, _, rest = lines.partition("\n")
    cells = _DELIMITER.split(first)
    if not rest and len(cells) > 2:
        return [[name] for name in cells]
    if is_table or (len(cells) > 1 and any(_heads_names(tidy(cell)) for cell in cells)):
        return [row.cells for row in parse_delimited(lines).rows]
    is_set_apart = rest.startswith("\n") and "\n\n" not in rest.strip() and "\n" in rest.strip()
    has_title = first.endswith(":") or is_set_apart
    return [line.split("\t") for line in (rest if has_title else lines).split("\n")]


def _name_columns(rows: Rows) -> Rows:
    """Those that the header names, with the family name last; or else whatever could be a name."""
    is_wide = any(len(row) > 1 for row in rows)
    for index, header in enumerate(rows[: _HEADER_ROWS if is_wide else 1]):
        if columns := [column for column, cell in enumerate(header) if _heads_names(cell)]:
            columns.sort(key=lambda column: bool(_FAMILY_NAME.fullmatch(header[column].lower())))
            return [[row[x] for x in columns if x < len(row)] for row in rows[index + 1 :]]
    if not is_wide:
        return rows
    return [[cell for cell in row if not _NO_PART_OF_A_NAME.fullmatch(cell)] for row in rows]


def _heads_names(cell: str) -> bool:
    header = cell.lower().rstrip(":")
    known = any(header == language(code).headings["name"].lower() for code in language_codes())
    return known or bool(_FAMILY_NAME.fullmatch(header) or _OTHER_NAME.fullmatch(header))
