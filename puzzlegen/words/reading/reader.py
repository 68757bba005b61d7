"""From a file's bytes to its reading."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from puzzlegen.context import about
from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import decode_text, encoding_of
from puzzlegen.limits import LONGEST_LINE
from puzzlegen.notices import Notice, advised
from puzzlegen.source import Source
from puzzlegen.text import plain, quoted
from puzzlegen.words.documents.formats import is_document, refuse_markup, refuse_pictures, tables_in
from puzzlegen.words.documents.table import Table
from puzzlegen.words.languages import code_pages, language
from puzzlegen.words.options import ReadOptions
from puzzlegen.words.reading import doubts
from puzzlegen.words.reading.cleaning import answer_words
from puzzlegen.words.reading.delimited import parse_delimited
from puzzlegen.words.reading.json_words import parse_json_table
from puzzlegen.words.reading.lists import LONE_DOT
from puzzlegen.words.reading.model import SAMPLE, LeftOut, Reading, most
from puzzlegen.words.reading.shapes import cut, recut
from puzzlegen.words.reading.tables import read_table
from puzzlegen.words.reading.vocabulary import same_name

_STOP_LINE = re.compile(r"^[ \t]*\.[ \t,;]*$", re.MULTILINE)
_ONLY_WORDS = re.compile(r"[\w\s,;'’-]*")
_LONG_LINE = re.compile(rf"^.{{{LONGEST_LINE + 1}}}", re.MULTILINE)
# Markdown's fences, and the settings that may open a note.
_FRAME = re.compile(r"(?m)^```\w*[ \t]*$|\A---\n(?=title:|layout:|tags:|date:)(?:.*\n){1,30}?---$")
_JSON_START = re.compile(r"""\s*(?:\{\s*"|\[\s*["\[{])""")


def read_file(file: Source, options: ReadOptions) -> Reading:
    """If the reading is in doubt, it comes with its rivals."""
    refuse_pictures(file.data, file.name)
    read = _read_document if is_document(file.data) else _read_text
    reading, doubt = read(file, options)
    error = doubt and doubts.asked(doubt, file.name, lambda x: read(file, replace(options, **x))[0])
    return replace(reading, name=file.name, doubt=error)


def find_stop(text: str) -> re.Match[str] | None:
    """The "." that ends a list: alone on its line, or after nothing but words."""
    first, second, *_ = *islice(LONE_DOT.finditer(text), 2), None, None
    # Some people put a space before the full stop of every clue.
    if first and not second and _ONLY_WORDS.fullmatch(text, 0, first.start()):
        return first
    return _STOP_LINE.search(text)


def decode_words(data: bytes, name: str, lang: str | None, encoding: str | None = None) -> str:
    text = plain(decode_text(data, name, code_pages(lang), encoding))
    return _FRAME.sub(lambda frame: "\n" * frame[0].count("\n"), text)


def _read_text(file: Source, options: ReadOptions) -> tuple[Reading, doubts.Doubt | None]:
    notes, after = [], []
    encoding = options.encoding or encoding_of(file.data, file.name, code_pages(options.lang))
    expected = ("ascii", "utf", language(options.lang or "en").code_page)
    if not options.encoding and not encoding.startswith(expected):
        said = "read as {encoding}; if accents look wrong, give {--lang} or {--encoding}"
        notes.append(Notice("encoding", said, encoding=encoding))
    text = decode_words(file.data, file.name, options.lang, encoding)
    if stop := find_stop(text):
        line = text.count("\n", 0, stop.end()) + 1
        rest = enumerate(map(str.strip, text[stop.end() :].split("\n")), line)
        if after := [LeftOut(number, each, 'it follows the "."') for number, each in rest if each]:
            said = 'stopped at the "." on line {line}, and left out what follows it'
            notes.append(Notice("stopped", said, line=line))
        text = text[: stop.start()]
    refuse_markup(text, file.name)
    table = _declared_table(text, file.name, options)
    with about(file.name):
        reading, doubt = _read(table or text, options)
    left_out = [*reading.left_out, *after]
    return replace(reading, notes=(*notes, *reading.notes), left_out=left_out), doubt


def _declared_table(text: str, name: str, options: ReadOptions) -> Table | None:
    if name.lower().endswith((".json", ".jsonl")):
        return parse_json_table(text, name)
    if _JSON_START.match(text):
        with suppress(PuzzlegenError):
            return parse_json_table(text, name)
    if long := _LONG_LINE.search(text):
        line = text.count("\n", 0, long.start()) + 1
        raise PuzzlegenError(
            f"{name}, line {line} is over the limit of {LONGEST_LINE:,} characters."
            " Put each word on its own line."
        )
    is_table = name.lower().endswith((".csv", ".tsv", ".tab", ".xlsx", ".xls"))
    return parse_delimited(text) if is_table else None


def _read_document(file: Source, options: ReadOptions) -> tuple[Reading, doubts.Doubt | None]:
    """Of a workbook, the first sheet that holds words. Of a document, the part with most."""

    def read(table: Table) -> tuple[Reading, doubts.Doubt | None]:
        return _read(table if table.unit == "row" else table.text, options)

    def promise(table: Table) -> int:
        with suppress(PuzzlegenError):
            reading, _ = read(replace(table, rows=table.rows[:SAMPLE]))
            items = [item for item in reading.items if item.text]
            size = sum(1 + bool(item.clue) for item in items)
            size = min(len(items), 3) if table.source == "sheet" else size
            return size * most(answer_words(item.text) for item in items)
        return -1

    tables = tables_in(file.data, file.name) or [Table([])]
    sheets = [table.title for table in tables]
    with about(file.name):
        if options.sheet is not None:
            tables = [_named_sheet(tables, options.sheet)]
        table, *others = sorted(tables, key=promise, reverse=True) if tables[1:] else tables
        reading, doubt = read(table)
    if others:
        said, rest = "read {sheet} and not {rest}", [quoted(x) for x in sheets if x != table.title]
        note = advised("sheet", said, "{--sheet} chooses", sheet=quoted(table.title), rest=rest)
        reading = replace(reading, notes=(note, *reading.notes))
        if table.source == "document" and promise(others[0]) > max(3, promise(table) / 2):
            doubt = doubts.between_parts(table.title, others[0].title)
    return replace(reading, sheets=sheets, sheet=table.title), doubt


def _named_sheet(tables: list[Table], wanted: str) -> Table:
    named = (table for table in tables if same_name(table.title, wanted))
    for table in (*named, *(x for n, x in enumerate(tables, 1) if str(n) == wanted)):
        return table
    said = "{--sheet} {wanted} matches no sheet with anything in it. There are {sheets}."
    sheets = [quoted(table.title) for table in tables]
    raise PuzzlegenError(Notice("no-sheet", said, wanted=quoted(wanted), sheets=sheets))


def _read(source: Table | str, options: ReadOptions) -> tuple[Reading, doubts.Doubt | None]:
    table = cut(source, options) if isinstance(source, str) else recut(source, options)
    reading = read_table(table, options)
    return reading, None if options.is_final or options.read else doubts.doubt_about(table, reading)
