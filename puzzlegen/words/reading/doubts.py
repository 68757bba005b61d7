"""When a reading can't be trusted, and the question that settles it."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from puzzlegen.notices import Mention, Notice
from puzzlegen.text import quoted
from puzzlegen.words.documents.table import Table
from puzzlegen.words.reading.cleaning import answer_words
from puzzlegen.words.reading.lists import ROWS, are_rows
from puzzlegen.words.reading.model import SAMPLE, DoubtError, Reading, Rival, most, share
from puzzlegen.words.reading.sentences import is_passage, may_hold_clues
from puzzlegen.words.reading.vocabulary import are_bare, are_pairs, is_prose

_LARGE_SHARE = 0.4
_LONGEST_PHRASE = 8  # words
_ROWS_SHOWN = 3

Way = tuple[str, str, str]  # its label, and the option and value that choose it
_WORDS = ("each word by itself", "read", "words")
_PHRASES = ("each line or cell as one answer", "read", "list")
_CLUES = ("a word and its clue", "read", "clues")


class Doubt(NamedTuple):
    code: str
    question: str
    ways: list[Way]


def doubt_about(table: Table, reading: Reading) -> Doubt | None:
    rows, items = table.rows[:SAMPLE], reading.items[:SAMPLE]
    lines = [" ".join(row.filled) for row in rows]
    used = [column for column in reading.columns if column.role in ("word", "clue")]
    texts = [item.text for item in items if item.text or table.source in ("lines", "text")]
    lost = share(not _could_be_answer(text) for text in texts) * (len(texts) > 2)
    is_cut_up = table.delimiter and len(reading.columns) > 2 and most(" " in x for x in texts)
    is_cut_up = is_cut_up and not reading.columns[0].role and is_prose(rows[0].cells[0])
    if items and (reading.is_plain or lost > _LARGE_SHARE or is_cut_up) and is_passage(lines):
        question = "this reads as a passage. List the words that you want, one to a line"
        return Doubt("passage", question, [_WORDS, _PHRASES][: 1 + (lost < _LARGE_SHARE)])
    if table.source == "list" and may_hold_clues(lines):
        return Doubt("clues", "these lines may be phrases, or words with clues", [_PHRASES, _CLUES])
    if table.source == "rows" and are_rows(lines) is None:
        return Doubt(ROWS, "these lines may be rows of words, or phrases", [_WORDS, _PHRASES])
    if lost > _LARGE_SHARE and not reading.is_plain:
        return Doubt("lost", f"{lost:.0%} of the lines would be left out", [_CLUES, _PHRASES])
    if len(used) != 2 or any(column.name for column in used) or table.source == "rows":
        return None
    sides = [[row.cell(x.number - 1) for row in rows if len(row.filled) > 1] for x in used]
    if used[0].role == "clue" and most(answer_words(item.text) != 1 for item in items):
        ways = [(f"words in column {x.number}", "answer_column", str(x.number)) for x in used]
        if not most(item.clue.endswith((".", "?")) or item.text.isupper() for item in items):
            return Doubt("side", "either side may hold the words", ways)
    # A spreadsheet's columns usually differ in meaning, and a page's may only save space.
    odd = False if table.source == "sheet" else None
    is_guess = table.source != "lines" and not table.header and len(sides[0]) >= 0.75 * len(rows)
    is_guess = is_guess and len(sides[0]) > (3 if table.source == "list" else 2)
    if is_guess and are_bare(*sides) and are_pairs(*sides) is odd:
        ways = [(_CLUES[0], "read", "table"), ("all of them words", "read", "list")]
        return Doubt("pairs", "the second column may hold clues, or more words", ways)
    return None


def between_parts(*titles: str) -> Doubt:
    return Doubt("parts", "two parts of it hold words", [(x, "sheet", x) for x in titles])


def asked(doubt: Doubt, name: str, read: Callable[[dict[str, Any]], Reading]) -> DoubtError:
    rivals, offers = [], {}
    for index, (label, option, value) in enumerate(doubt.ways):
        pairs = [filter(None, x[1:3]) for x in read({option: value}).items[:SAMPLE] if x.text]
        rows = [" = ".join(quoted(side, 30) for side in pair) for pair in pairs[:_ROWS_SHOWN]]
        rivals.append(Rival(label, {option: value}, rows))
        choice, said = Mention(option, value), "\n  {choice} takes {label}: {rows}..."
        offers[f"way{index}"] = Notice("rival", said, choice=choice, label=label, rows=rows)
    template = "{name}: {question}. To go on, choose:" + "".join(f"{{{key}}}" for key in offers)
    error = DoubtError(Notice(doubt.code, template, name=name, question=doubt.question, **offers))
    error.question, error.rivals = doubt.question, rivals
    return error


def _could_be_answer(text: str) -> bool:
    has_its_clue = re.search(r"\w ?(?:: | [-–—=] )", text) and is_prose(text)
    return text.count(" ") < _LONGEST_PHRASE and any(map(str.isalpha, text)) and not has_its_clue
