"""Reading a file of quotations: one a line, perhaps with its author."""

import csv
import re
from typing import NamedTuple

from puzzlegen.source import Source
from puzzlegen.text import tidy
from puzzlegen.words.passages import lines_of

_HEADINGS = {"quote", "quotes", "quotation", "text", "saying", "line", "fact", "author", "source"}
_BULLET = re.compile(r"^(?:\d{1,4}[.)]|[-*•])\s+")
_IN_QUOTES = re.compile(r"[\"“„«]\s*([^\"“”„«»]+?)\s*[\"”“»](\.?)")
_CLOSED = r"(?<=[.!?…\"”“»])"
# From the surest mark to the least. A dash or a bracket may also stand within a sentence.
_BEFORE_THE_AUTHOR = [
    re.compile(r"(.+?)\s*[\t|~]\s*([^\t|]+).*"),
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
    lines = [line.strip() for line in lines_of(file, lang, encoding)]
    if file.name.lower().endswith(".csv"):
        lines = _with_tabs(lines)
    quotes: list[Quote] = []
    for number, line in enumerate(lines, 1):
        is_signature = line.startswith(("—", "–", "―", "--", "~")) and _is_name(
            line.strip("—–―-~ ")
        )
        if is_signature and quotes and not quotes[-1].author:
            quotes[-1] = quotes[-1]._replace(author=tidy(line.strip("—–―-~ ")))
        elif not _HEADINGS.issuperset(re.findall(r"\w+", line.lower())):  # nor is it empty
            text, author = parted(_BULLET.sub("", line))
            quotes.append(Quote(tidy(text), tidy(author), number))
    return quotes


def parted(line: str) -> tuple[str, str]:
    """The text, without the quotation marks round it, and its author."""
    author = ""
    for rank, mark in enumerate(_BEFORE_THE_AUTHOR if len(line) < 2_000 else ()):
        if (found := mark.fullmatch(line)) and (rank == 0 or _is_name(found[2])):
            line, author = found[1].strip(), found[2]
            break
    quoted = _IN_QUOTES.fullmatch(line)
    return "".join(quoted.groups()) if quoted else line, author


def _is_name(text: str) -> bool:
    return text[:1].isupper() and len(text.split()) <= _LONGEST_NAME


def _with_tabs(lines: list[str]) -> list[str]:
    """A spreadsheet's export has the same number of cells in each row."""
    for separator in ";,":
        try:
            rows = [next(csv.reader([line], delimiter=separator), []) for line in lines]
        except csv.Error:
            break
        if len(widths := {len(row) for row in rows if row}) == 1 and (separator, widths) != (
            ";",
            {1},
        ):
            return ["\t".join(row).strip() for row in rows]
    return lines
