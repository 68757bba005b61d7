"""A text that a kind takes in place of a word list, as its option `passage`."""

import re
from itertools import pairwise

from puzzlegen.errors import PuzzlegenError
from puzzlegen.limits import LONGEST_PROSE
from puzzlegen.source import Source
from puzzlegen.text import tidy
from puzzlegen.words.documents.formats import is_document, refuse_markup, refuse_pictures, tables_in
from puzzlegen.words.loading import READY
from puzzlegen.words.reading.reader import decode_words

PASSAGE = "passage"
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f]")
_WRAPPED = range(55, 133)  # characters in a line


def lines_of(file: Source, lang: str | None = None, encoding: str | None = None) -> list[str]:
    """All of them, the empty ones too. A document's table has a tab between its cells."""
    refuse_pictures(file.data, file.name)
    if is_document(file.data):
        tables = tables_in(file.data, file.name)
        return ["\t".join(row.filled) for table in tables for row in table.rows]
    text = decode_words(file.data, file.name, lang, encoding)
    refuse_markup(text, file.name)
    return _CONTROLS.sub("", text).split("\n")


def text_of(file: Source, lang: str | None = None, encoding: str | None = None) -> str:
    """A line for each paragraph or line of verse. Long lines that were wrapped are joined."""
    lines = [tidy(line) for line in lines_of(file, lang, encoding)]
    has_blank_lines, text = "" in lines[1:-1], ""
    for line, following in pairwise([*lines, ""]):
        is_open = following[:1].islower() or has_blank_lines
        is_wrapped = len(line) in _WRAPPED and following and is_open
        text += line and line + (" " if is_wrapped else "\n")
    if len(text) > LONGEST_PROSE:
        raise PuzzlegenError(f"{file.name} is over the limit of {LONGEST_PROSE:,} characters.")
    return text.strip()


def as_file(text: str, name: str = "the text") -> Source:
    return Source(name, text.encode("utf-8-sig", errors="replace"))


def ready_file(name: str) -> Source:
    """For an option that takes a file, and is given list:NAME."""
    from puzzlegen.words.ready import ready_list

    ready = ready_list(name[len(READY) :])
    return as_file("\n".join(row.written for row in ready.rows), READY + ready.name)
