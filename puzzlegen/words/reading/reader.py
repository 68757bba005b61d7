"""Reading a word file: from its bytes to its words, and the messages along the way."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import decode_text, read_bytes
from puzzlegen.text import counted, plain, quoted
from puzzlegen.words.languages import code_pages
from puzzlegen.words.reading.delimited import parse_delimited
from puzzlegen.words.reading.intake import Intake, UnusableError
from puzzlegen.words.reading.json_words import parse_json_table
from puzzlegen.words.reading.model import SAMPLE, Item, Notify, Reading, ReadOptions, Table
from puzzlegen.words.reading.shapes import read_rows, read_text
from puzzlegen.words.word import Word

_MOST_MESSAGES = 30
_STOP_LINE = re.compile(r"^[ \t]*\.[ \t,;]*$", re.MULTILINE)
_LONE_DOT = re.compile(r"\.(?<![^\s,;]\.)(?![^\s,;])")
_ONLY_WORDS = re.compile(r"[\w\s,;'’-]*")
_CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".xlsx", ".xls")
_JSON_START = re.compile(r"""\s*(?:\{\s*"|\[\s*["\[{])""")
_MARKUP_START = re.compile(r"\s*(?:<(?:\?xml|!doctype|html|table)|\{\\rtf)", re.IGNORECASE)


def read_words(path: Path | str, options: ReadOptions, notify: Notify) -> list[Word]:
    """The usable words of a list, a table or a file of clues, in the file's order."""
    return parse_words(read_bytes(Path(path)), str(path), options, notify)


def parse_words(
    data: bytes, name: str, options: ReadOptions, notify: Notify, rules: type[Intake] = Intake
) -> list[Word]:
    reading = _reading(data, name, options)
    for note in (*reading.notes, *_heading_notes(reading)):
        notify(f"{name}: {note}.")
    items = iter(reading.items)
    first = list(islice(items, SAMPLE))
    options = replace(options, phrases=options.phrases or reading.phrases)
    intake = rules(options, (text[:200] for item in first for text in (item.text, item.clue)))
    items = chain(first, items)
    _take(items, intake, f"{name}, {reading.unit}", notify)
    words = list(intake.words.values())
    if not words:
        raise PuzzlegenError(f"{name} has no usable word.")
    if left_out := _count_usable(items, intake):
        notify(
            f"{name}: took the first {counted(len(words), 'word')} and left out {left_out:,} more"
            " (--max-words takes more, and --pick draws from them all)."
        )
    return words


def find_stop(text: str) -> re.Match[str] | None:
    """The "." that ends a list: alone on its line, or after nothing but words."""
    first, second, *_ = *islice(_LONE_DOT.finditer(text), 2), None, None
    # Some people put a space before the full stop of every clue.
    if first and not second and _ONLY_WORDS.fullmatch(text, 0, first.start()):
        return first
    return _STOP_LINE.search(text)


def is_binary_document(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def decode_words(data: bytes, name: str, lang: str | None) -> str:
    text = decode_text(data, name, code_pages(lang))
    return _CODE_FENCE.sub("", plain(text))


def _reading(data: bytes, name: str, options: ReadOptions) -> Reading:
    source, notes = _source(data, name, options)
    try:
        if isinstance(source, Table):
            return read_rows(source, options).adding(*notes)
        return read_text(source, options).adding(*notes)
    except PuzzlegenError as error:
        raise PuzzlegenError(f"{name}: {error}") from None


def _source(data: bytes, name: str, options: ReadOptions) -> tuple[Table | str, list[str]]:
    """The file's rows if its format makes it a table, or else its text; and notes about it."""
    if data.startswith(_OLD_OFFICE):
        raise PuzzlegenError(
            f"{name} is a binary Office file (.xls, .doc, or one with a password)."
            " Save it as .xlsx, .csv or .txt."
        )
    if data.startswith(_ZIP):
        from puzzlegen.words.reading.spreadsheet import parse_workbook

        return parse_workbook(data, name)
    text, notes = _until_stop(decode_words(data, name, options.lang))
    if _MARKUP_START.match(text):
        raise PuzzlegenError(f"{name} is HTML, XML or RTF. Save it as .txt, .csv or .xlsx.")
    if name.lower().endswith((".json", ".jsonl")):
        return parse_json_table(text, name), notes
    if _JSON_START.match(text):
        with suppress(PuzzlegenError):
            return parse_json_table(text, name), notes
    if name.lower().endswith(_TABLE_SUFFIXES) and options.read != "list":
        return parse_delimited(text), notes
    return text, notes


def _until_stop(text: str) -> tuple[str, list[str]]:
    if not (stop := find_stop(text)):
        return text, []
    line = text.count("\n", 0, stop.end()) + 1
    note = f'stopped at the "." on line {line}, and left out what follows it'
    return text[: stop.start()], [note] if text[stop.end() :].strip() else []


def _heading_notes(reading: Reading) -> list[str]:
    if not reading.headings:
        return []
    shown = [f"{quoted(line.text)} ({reading.unit} {line.number})" for line in reading.headings[:3]]
    if more := len(reading.headings) - len(shown):
        shown[-1] += f" and {more:,} more"
    kind = "a heading" if len(reading.headings) == 1 else "headings"
    return [f"skipped {', '.join(shown)} as {kind} (--read list reads every word)"]


def _take(items: Iterator[Item], intake: Intake, place: str, notify: Notify) -> None:
    """Offer the items until the intake is full, and report the first few that it ignores."""
    ignored = remarked = 0
    refused: set[str] = set()
    for item in items:
        if item.remark and (remarked := remarked + 1) <= _MOST_MESSAGES:
            notify(f"{place} {item.number}: {item.remark}.")
        if ignored >= _MOST_MESSAGES and item.text in refused:
            ignored += 1
            continue
        try:
            intake.add(item.text, item.clue)
        except UnusableError as reason:
            refused.add(item.text)
            if (ignored := ignored + 1) <= _MOST_MESSAGES:
                notify(
                    f"{place} {item.number}: ignored {quoted(item.text or item.clue)}: {reason}."
                )
        if intake.is_full:
            break
    if ignored > _MOST_MESSAGES:
        notify(f"...and {counted(ignored - _MOST_MESSAGES, 'more word')} ignored.")


def _count_usable(items: Iterator[Item], intake: Intake) -> int:
    """How many more words the items would add."""
    answers = set()
    for text in {item.text for item in items}:
        with suppress(UnusableError):
            answers.add(intake.spelled(text)[0])
    return len(answers - intake.words.keys())
