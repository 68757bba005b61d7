"""A section's word lists, each with its theme: from files, a folder, a pattern or one table."""

import glob
import os
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from puzzlegen.context import about
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kind import WordList
from puzzlegen.limits import LONGEST_TITLE, MOST_PUZZLES
from puzzlegen.notices import Notice, Notify
from puzzlegen.publishing.book.manifest import Section
from puzzlegen.publishing.output import Inputs
from puzzlegen.source import Source
from puzzlegen.text import quoted, tidy
from puzzlegen.words import ReadOptions
from puzzlegen.words.documents.formats import is_document, tables_in
from puzzlegen.words.documents.table import Row, Table
from puzzlegen.words.languages import without_accents
from puzzlegen.words.reading.columns import columns_of, find_column
from puzzlegen.words.reading.delimited import parse_delimited
from puzzlegen.words.reading.entries import words_of
from puzzlegen.words.reading.headers import divide
from puzzlegen.words.reading.model import Item
from puzzlegen.words.reading.reader import decode_words, parse_words
from puzzlegen.words.reading.tables import read_table

_WORD_FILE = re.compile(r"(?i)(?!readme\b).*\.(txt|md|[ct]sv|tab|jsonl?|xlsx?|od[st]|docx)")
_LITTER = re.compile(r"(?i)\..*|~\$.*|.*~|thumbs\.db|desktop\.ini")  # that programs leave
_PLACE_NUMBER = re.compile(r"\d+[.)]? (?=.)")


class Theme(NamedTuple):
    title: str
    words: WordList


def read_themes(section: Section, inputs: Inputs, notify: Notify) -> list[Theme]:
    """Any file that can't be read is one of the section's faults."""
    themes: list[Theme] = []
    reading, column, faults = section.options.reading(), section.lists.theme_column, section.faults
    for name in section.lists.words:
        with faults.noting():
            paths = _files(name, inputs.folder, notify)
            for path, title in zip(
                paths, _titles(paths, was_named=paths == [Path(name)]), strict=True
            ):
                if faults.are_too_many:
                    return themes
                with faults.noting():
                    file = inputs.open(path)
                    if column is None:
                        words = parse_words(file.data, file.name, reading, notify)
                        themes.append(Theme(title, WordList(file.name, words)))
                    else:
                        themes += _by_column(file, column, reading, notify)
    return themes


def _files(name: str, folder: Path, notify: Notify) -> list[Path]:
    """Relative to the folder, in natural order: 2 comes before 10."""
    is_folder, is_pattern = os.path.isdir(folder / name), re.search(r"[*?[]", name)  # noqa: PTH112
    if not is_folder and (not is_pattern or os.path.lexists(folder / name)):
        return [Path(name)]
    pattern = str(Path(glob.escape(name), "*")) if is_folder else name
    # Path.glob takes no absolute pattern, and enters hidden folders.
    found = map(Path, glob.iglob(pattern, root_dir=folder, recursive=True))  # noqa: PTH207
    files = (x for x in found if not _LITTER.fullmatch(x.name) and not (folder / x).is_dir())
    paths = sorted(islice(files, MOST_PUZZLES + 1), key=_natural)
    if len(paths) > MOST_PUZZLES:
        raise PuzzlegenError(f"{quoted(name)} has over {MOST_PUZZLES:,} files, the limit.")
    if is_folder and (others := [x.name for x in paths if not _WORD_FILE.fullmatch(x.name)]):
        text = "{name}: passed over what is not a word file: {files}."
        notify(Notice("not-word-files", text, name=name, files=others))
        paths = [path for path in paths if _WORD_FILE.fullmatch(path.name)]
    if not paths:
        raise PuzzlegenError(f"found no word file in {quoted(str(folder / name), 200)}.")
    return paths


def _natural(path: Path) -> tuple[list[list[str | int]], str]:
    def pieces(name: str) -> list[str | int]:
        split = re.split("([0-9]+)", without_accents(_spaced(name)).casefold())
        return [int(piece) if index % 2 else piece for index, piece in enumerate(split)]

    return list(map(pieces, path.with_suffix("").parts)), path.as_posix()


def _spaced(name: str) -> str:
    return tidy(re.sub("[-_]", " ", name))


def _titles(paths: list[Path], *, was_named: bool) -> list[str]:
    """Numbers that put a whole folder in order are no part of its titles."""
    names = [_spaced(path.stem) for path in paths]
    if not was_named and all(map(_PLACE_NUMBER.match, names)):
        names = [name.partition(" ")[2] for name in names]
    return [name[:1].upper() + name[1:] for name in names]


def _by_column(file: Source, column: str, options: ReadOptions, notify: Notify) -> Iterator[Theme]:
    """In the order in which they first appear."""
    with about(file.name):
        table, themes = _without_themes(file, column, options)
        reading = read_table(table, options)
    for note in reading.notes:
        notify(Notice("reading", "{name}: {note}.", name=file.name, note=note))
    groups: defaultdict[str, list[Item]] = defaultdict(list)
    for item in reading.items:
        groups[themes[item.number]].append(item)
    if not groups:
        raise PuzzlegenError(f"{file.name} has no usable word.")
    for title, items in groups.items():
        name = f"{file.name} ({quoted(title)})"
        words = words_of(replace(reading, items=items), name, options, notify)
        yield Theme(title, WordList(name, words))


def _without_themes(file: Source, name: str, options: ReadOptions) -> tuple[Table, dict[int, str]]:
    """The table with that column emptied, and each row's theme by its number."""
    if is_document(file.data):
        tables = tables_in(file.data, file.name) or [Table([])]
    else:
        tables = [
            parse_delimited(decode_words(file.data, file.name, options.lang, options.encoding))
        ]
    # The column's name tells which row is the header, and so which sheet is meant.
    naming = replace(options, answer_column=name, clue_column=options.answer_column)
    parted = [(table, *divide(table, naming)[1:]) for table in tables]
    table, header, body = max(parted, key=lambda each: each[1] is not None)
    index = find_column(columns_of(header, body), name, "theme_column").index

    def emptied(row: Row) -> Row:
        return Row(row.number, ["" if n == index else cell for n, cell in enumerate(row.cells)])

    themes, spellings, title = {}, dict[str, str](), ""
    for row in body:
        # Merged cells, or a theme that is written only once, leave the cells below it empty.
        title = tidy(row.cell(index)) or title
        if not 0 < len(title) <= LONGEST_TITLE:
            raise PuzzlegenError(
                f"{table.unit} {row.number} needs a theme, of up to {LONGEST_TITLE} characters."
            )
        themes[row.number] = spellings.setdefault(title.casefold(), title)
    rows = [row for row in map(emptied, body) if row.filled]
    if len(rows) == len(spellings) and options.read is None and not options.names_columns:
        # With one row for each theme, all that follows the theme is its words.
        cells = ((row.number, cell) for row in rows for cell in row.filled)
        rows = [Row(n, [word.strip()]) for n, cell in cells for word in re.split("[,;\n]", cell)]
        header = None
    return replace(table, rows=rows, header=emptied(header or Row(0, []))), themes
