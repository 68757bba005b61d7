"""`puzzlegen words`: how a file is read, or the same words as a clean list."""

import shutil
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from textwrap import wrap
from typing import Annotated, Any

import typer

from puzzlegen.cli.console import notice
from puzzlegen.cli.flags import command_from, parameter
from puzzlegen.cli.options import Force, output_file
from puzzlegen.cli.replacing import Guard
from puzzlegen.cli.typed_words import asking, piped
from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import STANDARD_STREAM, check_outputs, write_files
from puzzlegen.files.writing import refuse_other_formats
from puzzlegen.notices import about_file
from puzzlegen.options.declaring import parse
from puzzlegen.options.puzzle import READING, ReadingOptions
from puzzlegen.source import Source
from puzzlegen.text import counted, printable, quoted, tidy
from puzzlegen.words import ReadOptions
from puzzlegen.words.clean_list import Account, account_of, clean_list, loses_nothing
from puzzlegen.words.key_words import rarest, word_at
from puzzlegen.words.listed import as_listed
from puzzlegen.words.loading import Given, reading_of
from puzzlegen.words.passages import text_of
from puzzlegen.words.reading.model import Reading

File = Annotated[Path, typer.Argument(metavar="FILE", help='A word file, list:NAME or "-".')]
Out = Annotated[
    Path,
    typer.Argument(metavar="OUT", parser=output_file, help="A .csv file for the clean list."),
]

KeyWords = Annotated[
    bool,
    typer.Option(
        "--key-words", help="FILE is a passage: list its rarest words, with their sentences."
    ),
]
_SIGN_OFF = "\nMade with puzzlegen\n"  # by which a later run knows that it may replace the file
_FIELDS = ("clue", "sentence", "picture", "group")
_NARROWEST = 16


def command(summary: str) -> Any:
    arguments = [parameter("file", File), parameter("out", Out, STANDARD_STREAM)]
    arguments += [parameter("key_words", KeyWords, False), parameter("force", Force, False)]
    help = f"{summary}\n\nExample: puzzlegen words term.xlsx week3.csv --only 'Week 3' --suggest"
    return command_from(_run, help, arguments, READING.values())


def _run(values: dict[str, object], file: Path, out: Path, key_words: bool, force: bool) -> None:
    options = parse(ReadingOptions, values).reading()
    is_csv = out.suffix.lower() == ".csv"
    if out != STANDARD_STREAM:
        if not is_csv:
            refuse_other_formats(out, "Name a .csv file, or a .txt file for the report.")
        check_outputs([out], [file, Path("/dev/stdin")])
    given: Given = piped(options) if file == STANDARD_STREAM else file
    if key_words:
        text = text_of(
            given if isinstance(given, Source) else Source.read(file),
            options.lang,
            options.encoding,
        )
        given = [word_at(text, span, options.lang) for span in rarest(text, options.lang)]

    def read(chosen: ReadOptions) -> Reading:
        reading = reading_of(given, chosen)
        if reading.doubt:
            raise reading.doubt
        return reading

    reading = asking(read, options)
    account = account_of(reading, options, notice)
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else 200
    if out == STANDARD_STREAM:
        print(_report(reading, account, width), end="")
    if not account.words:
        raise PuzzlegenError(f"{reading.name} has no usable word.")
    if out != STANDARD_STREAM:
        _save(reading, account, out, force, is_csv=is_csv)


def _save(reading: Reading, account: Account, out: Path, force: bool, *, is_csv: bool) -> None:
    if is_csv:
        data = clean_list(account.words.values())
        Guard(force, lambda path: loses_nothing(path.read_bytes(), data))([out])
        for note in reading.notes:
            notice(about_file(reading.name, note))
        for number, text, reason in account.left_out:
            notice(f"{reading.name}, {reading.unit} {number}: left out {quoted(text)}: {reason}.")
    else:
        data = (_report(reading, account, 200) + _SIGN_OFF).encode()
        Guard(force)([out])
    write_files({out: data})
    notice(f"wrote {out} ({counted(len(account.words), 'word')})")


def _report(reading: Reading, account: Account, width: int) -> str:
    unit, words = reading.unit.capitalize(), account.words
    lines = [f"{reading.name}: {counted(len(words), 'word')}"]
    if len(reading.sheets) > 1:
        sheets = (f"{each} (read)" if each == reading.sheet else each for each in reading.sheets)
        lines.append(f"Sheets: {', '.join(sheets)}")
    lines += [f"{note[0].upper()}{note[1:]}." for note in reading.notes]
    columns = [
        (str(number), name, role or "not used", tidy(", ".join(cells))[:60])
        for number, name, role, cells in reading.columns
        if name or cells
    ]
    lines += _table(("Column", "Header", "Role", "First cells"), columns, width)
    rows = []
    for (number, _), word in words.items():
        word = replace(word, picture="(image)") if word.picture.startswith("data:") else word
        fields = (getattr(word, name) + " *" * (name in word.suggested) for name in _FIELDS)
        rows.append((str(number), as_listed(word), *fields))
    lines += _table((unit, "Word", *map(str.capitalize, _FIELDS)), rows, width)
    lines += ["* suggested by puzzlegen"] * any(word.suggested for word in words.values())
    for title, found in (("Changed", account.changed), ("Left out", account.left_out)):
        lines += _table(
            (unit, title, "Why"), [(str(n), x[:200], why) for n, x, why in found], width
        )
    return "".join(f"{printable(line)}\n" for line in lines)


def _table(names: Sequence[str], rows: Iterable[Sequence[str]], width: int) -> list[str]:
    """Without its empty columns, and with the widest ones wrapped to fit."""
    columns = [column for column in zip(names, *rows, strict=True) if any(column[1:])]
    sizes = [min(max(map(len, column)), width) for column in columns]
    while sum(sizes) + 2 * len(sizes) > width and max(sizes) > _NARROWEST:
        sizes[sizes.index(max(sizes))] -= 1
    lines = []
    for row in zip(*columns, strict=True):
        cells = (
            [x] if len(x) <= size else wrap(x, size) for x, size in zip(row, sizes, strict=True)
        )
        for pieces in zip_longest(*cells, fillvalue=""):
            lines.append("  ".join(map(str.ljust, pieces, sizes)).rstrip())
    return lines and ["", lines[0], "  ".join("-" * size for size in sizes), *lines[1:]]
