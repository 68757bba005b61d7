"""Text with a delimiter between its cells: CSV, TSV, Markdown tables and flashcard exports."""

import csv
import html
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from math import fsum

from puzzlegen.words.reading.cleaning import answer_words
from puzzlegen.words.reading.model import SAMPLE, Row, Table

_DELIMITERS = "\t;|,"  # of two that fit equally, the one that clues use less
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*(?=\n)', re.IGNORECASE)
_ANKI_SETTING = re.compile(r"#(separator|html|tags|columns|deck|notetype|\w+ column):(.*)")
_ANKI_DELIMITERS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}
_MARKDOWN_RULE = re.compile(r":?-+:?")


def declares_table(text: str) -> bool:
    return bool(_EXCEL_HINT.match(text) or _ANKI_SETTING.match(text))


def parse_delimited(text: str) -> Table:
    """The text as a table: of one column, if no delimiter fits."""
    if hint := _EXCEL_HINT.match(text):
        return _table(text[hint.end() :], hint[1])
    if _ANKI_SETTING.match(text):
        return _anki_table(text)
    return _table(text, _delimiter(text))


def _delimiter(text: str) -> str:
    start = "\n".join(text[:100_000].lstrip().split("\n", SAMPLE)[:SAMPLE])
    fits = {each: _fit(_table(start, each)) for each in _DELIMITERS if each in start}
    best = max(fits, key=fits.__getitem__, default="\t")
    return best if fits.get(best) else "\t"


def _fit(table: Table) -> float:
    """How well the rows part into cells, with one column of answers."""
    rows = [row for row in table.rows if len(row.cells) > 1]
    width = min(max((len(row.cells) for row in rows), default=0), 10)
    scores = [
        fsum(1 / words for row in rows if (words := answer_words(row.cell(column))))
        * (1 if column == 0 else 0.9)
        for column in range(width)
    ]
    return max(scores, default=0) + len(rows) / 2


def _table(text: str, delimiter: str) -> Table:
    if delimiter == "|":
        return _markdown_table(text)
    try:
        rows = list(_quoted_rows(text, delimiter))
    except csv.Error:
        # A stray quote would swallow the rows after it, so take each line by itself.
        lines = enumerate(text.split("\n"), 1)
        rows = [Row(number, _cells(line, delimiter)) for number, line in lines]
    for row in rows:
        row.cells[:] = map(str.strip, row.cells)
    spills = delimiter if delimiter in ",;" else ""
    return Table([row for row in rows if any(row.cells)], delimiter=spills)


def _quoted_rows(text: str, delimiter: str) -> Iterator[Row]:
    text = re.sub(rf'" +(?={re.escape(delimiter)}|$)', '"', text, flags=re.MULTILINE)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    number = 1
    for cells in reader:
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
    header = None
    for number, line in enumerate(text.split("\n"), 1):
        inner = line.strip().removeprefix("|").removesuffix("|")
        cells = [cell.strip().replace(r"\|", "|") for cell in re.split(r"(?<!\\)\|", inner)]
        if "|" in line and all(map(_MARKDOWN_RULE.fullmatch, cells)):
            if rows and rows[-1].number == number - 1:
                above = rows.pop()
                header = header or above
        elif any(cells):
            rows.append(Row(number, cells))
    if header:
        barred = {number for number, line in enumerate(text.split("\n"), 1) if "|" in line}
        rows = [row for row in rows if row.number in barred]
    return Table(rows, header=header)


def _anki_table(text: str) -> Table:
    """Anki's export opens with settings, which say what the cells hold."""
    lines = text.split("\n")
    settings = {}
    for index, line in enumerate(lines):
        if not (setting := _ANKI_SETTING.match(line)):
            break
        settings[setting[1]], lines[index] = setting[2].strip(), ""
    text = "\n".join(lines)
    named = settings.get("separator", "").lower()
    delimiter = _ANKI_DELIMITERS.get(named) or _delimiter(text)
    own_columns = {value for name, value in settings.items() if name.endswith(" column")}

    def content(column: int, cell: str) -> str:
        if str(column) in own_columns:
            return ""
        cell = re.sub(r"\[sound:[^\[\]]*\]", "", cell)
        if settings.get("html") == "true":
            cell = re.sub(r"</?(?:br|div|p|li)\b[^<>]*>", " ", cell)
            cell = html.unescape(re.sub(r"<[^<>]*>", "", cell))
        return cell.strip()

    table = _table(text, delimiter)
    rows = [Row(n, [content(*each) for each in enumerate(cells, 1)]) for n, cells in table.rows]
    names = settings["columns"].split(delimiter) if "columns" in settings else []
    return replace(table, rows=rows, header=Row(0, names))
