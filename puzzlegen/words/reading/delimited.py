"""Text with a delimiter between its cells: CSV, TSV, Markdown tables and flashcard exports."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from math import fsum

from puzzlegen.words.documents.table import Origin, Row, Table
from puzzlegen.words.reading.cleaning import answer_words
from puzzlegen.words.reading.model import SAMPLE

_DELIMITERS = "\t;|,"  # of two that fit equally, the one that clues use less
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*(?=\n)', re.IGNORECASE)
_ANKI_SETTING = re.compile(r"^#(separator|html|tags|columns|deck|notetype|\w+ column):(.*)", re.M)
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]+)(?:::[^{}]*)?\}\}")
_ANKI_DELIMITERS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}


def declares_table(text: str) -> bool:
    return bool(_EXCEL_HINT.match(text) or _ANKI_SETTING.match(text))


def parse_delimited(text: str, source: Origin = "sheet") -> Table:
    """The text as a table: of one column, if no delimiter fits."""
    if hint := _EXCEL_HINT.match(text):
        return _table(text[hint.end() :], hint[1])
    table = _anki_table(text) if _ANKI_SETTING.match(text) else _table(text, _delimiter(text))
    return replace(table, source=source)


def _delimiter(text: str) -> str:
    start = "\n".join(text[:100_000].lstrip().split("\n", SAMPLE)[:SAMPLE])

    def fit(delimiter: str) -> float:
        """How well the rows part into cells, with one column of answers."""
        rows = [row for row in _table(start, delimiter).rows if len(row.cells) > 1]
        columns = ([answer_words(row.cell(index)) for row in rows] for index in range(10))
        first, *others = (fsum(1 / words for words in each if words) for each in columns)
        return max(first, 0.9 * max(others)) + len(rows) / 2

    return max(_DELIMITERS, key=lambda each: fit(each) if each in start else 0)


def _table(text: str, delimiter: str) -> Table:
    if delimiter == "|":
        return _markdown_table(text)
    try:
        rows = list(_quoted_rows(text, delimiter))
    except csv.Error:
        # A stray quote would swallow the rows after it, so take each line by itself.
        rows = [Row(n, _cells(line, delimiter)) for n, line in enumerate(text.split("\n"), 1)]
    for row in rows:
        row.cells[:] = map(str.strip, row.cells)
    return Table([row for row in rows if any(row.cells)], delimiter=delimiter * (delimiter in ",;"))


def _quoted_rows(text: str, delimiter: str) -> Iterator[Row]:
    text = re.sub(rf'" +(?={re.escape(delimiter)}|$)', '"', text, flags=re.MULTILINE)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    number = 1
    for cells in reader:
        if cells:
            yield Row(number, cells)
        number = reader.line_num + 1


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return next(_quoted_rows(line, delimiter)).cells if '"' in line else line.split(delimiter)
    except csv.Error:
        return line.split(delimiter)


def _markdown_table(text: str) -> Table:
    """Cells between bars. The row above a rule is a header, and the text around is left out."""
    rows: list[Row] = []
    numbers: set[int] = set()  # of the rows with bars
    header = None
    for number, line in enumerate(text.split("\n"), 1):
        inner = line.strip().removeprefix("|").removesuffix("|")
        row = Row(number, [c.strip().replace(r"\|", "|") for c in re.split(r"(?<!\\)\|", inner)])
        if "|" in line and all(re.fullmatch(":?-+:?", cell) for cell in row.cells):
            if number - 1 in numbers:
                header, _ = header or rows[-1], rows.pop()
        elif row.filled:
            rows.append(row)
            numbers.update([number] * ("|" in line))
    if not header:
        return Table(rows, header=header)
    numbers.update(row.number for row in rows if re.match("#+ ", row.cells[0]))  # for their groups
    outside = tuple(row for row in rows if row.number not in numbers)
    return Table([row for row in rows if row.number in numbers], header=header, outside=outside)


def _anki_table(text: str) -> Table:
    """Anki's export opens with settings, which say what the cells hold."""
    settings = {name: value.strip() for name, value in _ANKI_SETTING.findall(text)}
    text = _ANKI_SETTING.sub("", text)
    delimiter = _ANKI_DELIMITERS.get(settings.get("separator", "").lower()) or _delimiter(text)
    own_columns = {value for name, value in settings.items() if name.endswith(" column")}
    table = _table(text, delimiter)
    for _, cells in table.rows:
        cells[:] = ("" if str(n) in own_columns else cell for n, cell in enumerate(cells, 1))
        if gaps := _CLOZE.findall(note := " ".join(cells)):
            cells[:] = gaps[0], _CLOZE.sub(r"\1", next(filter(_CLOZE.search, cells), note))
    names = settings["columns"].split(delimiter) if "columns" in settings else []
    return replace(table, header=Row(0, names))
