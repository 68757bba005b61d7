"""Reading a file of quotations: one a line, perhaps with its author."""

import csv
import re
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from puzzlegen.kinds.cryptogram.puzzle import LONGEST_TEXT
from puzzlegen.source import Source
from puzzlegen.text import tidy
from puzzlegen.words.passages import lines_of

_HEADINGS = (
    ("quote", "quotes", "quotation", "quotations", "text", "saying", "fact", "facts"),
    ("author", "name", "by", "source"),
)
_LATEST_HEADER = 10  # rows
_DASHES = "—", "–", "―", "--", "~"
_BULLET = re.compile(r"^(?:\d{1,4}[.)]|[-*•])\s+")
_IN_QUOTES = re.compile(r"[\"“„«]\s*([^\"“”„«»]+?)\s*[\"”“»](\.?)")
_CLOSED = r"(?<=[.!?…\"”“»])"
# From the surest mark to the least. A dash or a bracket may also stand within a sentence.
_BEFORE_THE_AUTHOR = [
    re.compile(r"(.+?) ?[|~] ?([^|]+).*"),
    re.compile(r"([\"“„«].+[\"”“»]\.?)[\s,;–—―-]+(\w[^\"”“»]*)"),
    re.compile(rf"(.+){_CLOSED}\s*(?:[–—―]|--?)\s*(\w.*)"),
    re.compile(rf"(.+){_CLOSED}\s*\(([^()]+)\)"),
    re.compile(r"(.+)(?:\s[–-]\s|—|―|--)\s*([^.!?]+|.*\b\w\.[^!?]*\w)"),
]
_LONGEST_NAME = 8  # words


class Quote(NamedTuple):
    text: str
    author: str = ""
    line: int = 0


def quotes_in(file: Source, lang: str | None, encoding: str | None) -> list[Quote]:
    rows = _rows(lines_of(file, lang, encoding), file.name.lower().endswith(".csv"))
    start, columns = _columns(rows)
    quotes: list[Quote] = []
    for number, row in enumerate(rows[start:], start + 1):
        line, author = (dict(enumerate(row)).get(column, "") for column in columns)
        signature = line.lstrip("—–―-~ ")
        if line.startswith(_DASHES) and _is_name(signature) and quotes and not quotes[-1].author:
            quotes[-1] = quotes[-1]._replace(author=signature)
        elif line:
            text, own = parted(_BULLET.sub("", line), may_have_author=not author)
            quotes.append(Quote(text, author or own, number))
    return quotes


def parted(line: str, *, may_have_author: bool) -> tuple[str, str]:
    """The text, without the quotation marks round it, and its author."""
    author = ""
    for rank, mark in enumerate(
        _BEFORE_THE_AUTHOR if may_have_author and len(line) <= 2 * LONGEST_TEXT else ()
    ):
        if (found := mark.fullmatch(line)) and (rank == 0 or _is_name(found[2])):
            line, author = found[1].strip(), found[2]
            break
    quoted = _IN_QUOTES.fullmatch(line)
    return "".join(quoted.groups()) if quoted else line, author


def _is_name(text: str) -> bool:
    return text[:1].isupper() and len(text.split()) <= _LONGEST_NAME


def _rows(lines: list[str], is_csv: bool) -> list[list[str]]:
    """Most rows of a spreadsheet's export have as many cells as each other."""
    rows = [line.strip(" ").split("\t") for line in lines]
    for separator in ";," * (is_csv and max(map(len, rows), default=0) == 1):
        with suppress(csv.Error):
            cut = list(csv.reader((f"{line}\n" for line in lines), delimiter=separator))
            widths = [len(row) for row in cut if row] or [0]
            usual = max(widths, key=Counter(widths).__getitem__)
            if widths.count(usual) > len(widths) / 2 and (separator, usual) != (";", 1):
                rows = cut
                break
    return [list(map(tidy, row)) for row in rows]


def _columns(rows: list[list[str]]) -> tuple[int, tuple[int, int]]:
    """The first row of quotations, and the columns of the text and the author, or -1 for none."""
    for number, row in enumerate(rows[:_LATEST_HEADER], 1):
        heads = [cell.lower() for cell in row]
        text, author = (
            next((heads.index(x) for x in names if x in heads), -1) for names in _HEADINGS
        )
        if text >= 0:
            return number, (text, author)
    letters = Counter[int]()
    for row in rows:
        letters.update({n: sum(map(str.isalpha, cell)) for n, cell in enumerate(row)})
    text = max(letters, key=letters.__getitem__, default=0)
    return 0, (text, next((n for n in letters if n != text and letters[n]), -1))
