"""Reading a word file: from its bytes to its words, and the messages along the way."""

import re
from contextlib import suppress
from itertools import islice
from pathlib import Path

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import decode_text, encoding_of, read_bytes
from puzzlegen.limits import LONGEST_LINE
from puzzlegen.text import plain, quoted
from puzzlegen.words.documents.formats import is_document, refuse_markup, tables_in
from puzzlegen.words.documents.table import Table
from puzzlegen.words.languages import code_pages, language
from puzzlegen.words.reading.delimited import parse_delimited
from puzzlegen.words.reading.entries import Checked, check_entries, words_of
from puzzlegen.words.reading.intake import Intake
from puzzlegen.words.reading.json_words import parse_json_table
from puzzlegen.words.reading.model import Notify, Reading, ReadOptions
from puzzlegen.words.reading.shapes import read_document, read_rows, read_text
from puzzlegen.words.word import Word

_STOP_LINE = re.compile(r"^[ \t]*\.[ \t,;]*$", re.MULTILINE)
_LONE_DOT = re.compile(r"\.(?<![^\s,;]\.)(?![^\s,;])")
_ONLY_WORDS = re.compile(r"[\w\s,;'’-]*")
_LONG_LINE = re.compile(rf"^.{{{LONGEST_LINE + 1}}}", re.MULTILINE)
_CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".xlsx", ".xls")
_JSON_START = re.compile(r"""\s*(?:\{\s*"|\[\s*["\[{])""")


def read_words(path: Path | str, options: ReadOptions, notify: Notify) -> list[Word]:
    """The usable words of a list, a table or a file of clues, in the file's order."""
    return parse_words(read_bytes(Path(path)), str(path), options, notify)


def parse_words(
    data: bytes, name: str, options: ReadOptions, notify: Notify, rules: type[Intake] = Intake
) -> list[Word]:
    return words_of(_announced(data, name, options, notify), name, options, notify, rules)


def parse_entries(
    data: bytes, name: str, options: ReadOptions, notify: Notify, limit: int | None = None
) -> list[Checked]:
    """The file's entries, usable or not, as `check_entries` finds them: all, or the first few."""
    items = islice(_announced(data, name, options, notify).items, limit)
    return check_entries(((item.text, item.clue) for item in items), options)


def find_stop(text: str) -> re.Match[str] | None:
    """The "." that ends a list: alone on its line, or after nothing but words."""
    first, second, *_ = *islice(_LONE_DOT.finditer(text), 2), None, None
    # Some people put a space before the full stop of every clue.
    if first and not second and _ONLY_WORDS.fullmatch(text, 0, first.start()):
        return first
    return _STOP_LINE.search(text)


def decode_words(data: bytes, name: str, lang: str | None, encoding: str | None = None) -> str:
    return _CODE_FENCE.sub("", plain(decode_text(data, name, code_pages(lang), encoding)))


def _announced(data: bytes, name: str, options: ReadOptions, notify: Notify) -> Reading:
    source, notes = (tables_in(data, name), []) if is_document(data) else _text(data, name, options)
    try:
        if isinstance(source, str):
            reading = read_text(source, options)
        elif isinstance(source, Table):
            reading = read_rows(source, options)
        else:
            reading = read_document(source, options)
    except PuzzlegenError as error:
        raise PuzzlegenError(f"{name}: {error}") from None
    for note in (*notes, *reading.notes, *_heading_notes(reading, options)):
        notify(f"{name}: {note}.")
    return reading


def _text(data: bytes, name: str, options: ReadOptions) -> tuple[Table | str, list[str]]:
    """The file's rows if its format makes it a table, or else its text; and notes about it."""
    notes = []
    encoding = options.encoding or encoding_of(data, name, code_pages(options.lang))
    expected = ("ascii", "utf", language(options.lang or "en").code_page)
    if not options.encoding and not encoding.startswith(expected):
        notes.append(f"read as {encoding}; if accents look wrong, give --lang or --encoding")
    text = decode_words(data, name, options.lang, encoding)
    if stop := find_stop(text):
        line = text.count("\n", 0, stop.end()) + 1
        if text[stop.end() :].strip():
            notes.append(f'stopped at the "." on line {line}, and left out what follows it')
        text = text[: stop.start()]
    refuse_markup(text, name)
    if name.lower().endswith((".json", ".jsonl")):
        return parse_json_table(text, name), notes
    if _JSON_START.match(text):
        with suppress(PuzzlegenError):
            return parse_json_table(text, name), notes
    if long := _LONG_LINE.search(text):
        line = text.count("\n", 0, long.start()) + 1
        raise PuzzlegenError(
            f"{name}, line {line} is over the limit of {LONGEST_LINE:,} characters."
            " Put each word on its own line."
        )
    if name.lower().endswith(_TABLE_SUFFIXES) and options.read != "list":
        return parse_delimited(text), notes
    return text, notes


def _heading_notes(reading: Reading, options: ReadOptions) -> list[str]:
    if not reading.headings:
        return []
    shown = [f"{quoted(line.text)} ({reading.unit} {line.number})" for line in reading.headings[:5]]
    if more := len(reading.headings) - len(shown):
        shown[-1] += f" and {more:,} more"
    kind = "a heading" if len(reading.headings) == 1 else "headings"
    shape = "table" if reading.phrases else "list"
    are_comments = all(line.text.startswith("#") for line in reading.headings)
    is_sure = options.is_final or options.header or (reading.phrases and are_comments)
    advice = "" if is_sure else f" (if that loses a word, use --read {shape})"
    return [f"skipped {', '.join(shown)} as {kind}{advice}"]
