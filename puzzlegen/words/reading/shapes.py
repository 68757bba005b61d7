"""Deciding what a file is. Each shape proposes a table, and one score chooses among them.

A plain list is the shape to beat, so a proposal needs some sign that the file holds clues.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from statistics import fmean

from puzzlegen.errors import PuzzlegenError
from puzzlegen.words.documents.table import Row, Table, as_text
from puzzlegen.words.reading import records, separators, wording
from puzzlegen.words.reading.cleaning import answer_words, unwrapped
from puzzlegen.words.reading.columns import columns_of
from puzzlegen.words.reading.delimited import declares_table, parse_delimited
from puzzlegen.words.reading.headings import may_open_with_title, without_headings
from puzzlegen.words.reading.lines import entry_lines
from puzzlegen.words.reading.lists import read_list
from puzzlegen.words.reading.model import SAMPLE, Line, Reading, ReadOptions, most, nearly_all
from puzzlegen.words.reading.tables import read_table, shows_clues, upright
from puzzlegen.words.reading.vocabulary import differ_in_kind, is_prose

# What a line is worth to a reading, by what explains it. A word alone on its line is worth 1.
_BY_ITS_FORM = 2.0  # labels, or two kinds of line in turn
_BY_ITS_SEPARATOR = 1.0
_BY_ANY_SEPARATOR = 0.9
_BY_A_WEAK_SEPARATOR = 0.8  # a hyphen, a full stop or a gap, with clues after it
_BY_ITS_LOOK = 0.7  # wording, place, or commas, which lists have too
_BY_A_FLAG = 0.3
_AS_A_ROW_OF_WORDS = 0.25

Proposal = tuple[float, Callable[[list[Line]], Table]]  # its trust, and how to build it


def read_text(text: str, options: ReadOptions) -> Reading:
    """Text of no stated shape."""
    if options.read == "table" or options.names_columns or declares_table(text):
        return read_rows(parse_delimited(text), options)
    lines = [Line(n, line) for n, line in enumerate(map(str.strip, text.split("\n")), 1) if line]
    if options.read != "list" and (glossary := records.glossary(lines)):
        return read_table(glossary, options)
    lines, headings = without_headings(entry_lines(lines), options)
    if may_open_with_title(lines, options) and _best_table(lines[1:], options, text):
        headings.append(lines.pop(0))
    if options.read == "list" or not (table := _best_table(lines, options, text)):
        return read_list(lines, options).adding(headings=headings)
    if table.from_lines and options.header:
        options = replace(options, header=False)  # it is among the headings
    return read_table(table, options, guessed=True).adding(headings=headings * table.from_lines)


def read_rows(table: Table, options: ReadOptions) -> Reading:
    """A table. Its rows may yet be lines that hold a clue, in one cell or cut at their commas."""
    if options.read == "list":
        lines = [Line(row.number, ",".join(row.filled)) for row in table.rows]
        lines, headings = without_headings(entry_lines(lines), options)
        return replace(read_list(lines, options), unit=table.unit).adding(headings=headings)
    narrow = all(len(row.filled) == 1 for row in table.rows[:SAMPLE])
    relaxed = replace(options, phrases=True, header=None if options.header is None else False)

    def as_lines(rows: list[Row]) -> tuple[Table | None, list[Line]]:
        lines = [Line(row.number, f"{table.delimiter} ".join(row.filled)) for row in rows]
        lines, headings = without_headings(entry_lines(lines), relaxed)
        to_beat = None if narrow else _score(table, _BY_ITS_SEPARATOR, lines, relaxed)
        return _best_table(lines, relaxed, None, to_beat), headings

    is_declared = table.header and table.header.cells
    if (narrow or table.delimiter) and not is_declared and as_lines(table.rows[: 2 * SAMPLE])[0]:
        clues, headings = as_lines(table.rows)
        if clues:
            return read_table(replace(clues, unit=table.unit), options).adding(headings=headings)
    return read_table(table, options)


def read_document(tables: list[Table], options: ReadOptions) -> Reading:
    """The first sheet or table that holds words, rather than a cover or instructions."""

    def read(table: Table) -> Reading:
        return read_rows(table, options) if table.unit == "row" else read_text(table.text, options)

    def promise(table: Table) -> int:
        with suppress(PuzzlegenError):
            items = islice(read(replace(table, rows=table.rows[:SAMPLE])).items, SAMPLE)
            answers = [item.text for item in items]
            return min(len(answers), 3) if most(map(answer_words, answers)) else 0
        return -1

    if not tables:
        return Reading(())
    table = max(tables, key=promise)
    others = ", ".join(f'"{each.title}"' for each in tables if each is not table)
    notes = [f'read "{table.title}" and not {others}'] if others else []
    return read(replace(table, notes=())).adding(*table.notes, *notes)


def _best_table(
    lines: list[Line], options: ReadOptions, text: str | None, to_beat: float | None = None
) -> Table | None:
    """The proposal that explains the lines best, if any does better than a list would."""
    if len(lines) == 1 and (cards := records.cards_in(lines[0])):
        table = _best_table(cards, options, "\n".join(card.text for card in cards))
        if table and most(len(row.filled) > 1 for row in table.rows):
            return replace(table, unit="item")
    if not (sample := lines[:SAMPLE]):
        return None
    if to_beat is None:
        listed = fmean(_worth_in_list(line.text, options) for line in sample)
        to_beat = 0 if options.read == "clues" else listed
    best = None
    for trust, build in _proposals(sample, options, text):
        trust = trust or _BY_A_FLAG * (options.read == "clues")
        if trust and (score := _score(build(sample), trust, sample, options)) > to_beat:
            best, to_beat = build, score
    return best(lines) if best else None


def _proposals(lines: list[Line], options: ReadOptions, text: str | None) -> Iterator[Proposal]:
    """Every shape that the lines may have, with no trust if nothing shows that they have it."""
    texts = [line.text for line in lines]
    if labels := records.labels_in(texts):
        yield _BY_ITS_FORM, partial(records.labelled, labels)
    if most(re.search(r"[\t|,;]", each) for each in texts) or any("|-" in x for x in texts):
        build = partial(_delimited, text, lines)
        table = build(lines)
        trust = {",": _BY_ITS_LOOK, ";": _BY_ANY_SEPARATOR}.get(table.delimiter, _BY_ITS_SEPARATOR)
        yield trust * (text is None or shows_clues(table, options)), build
    for separator in separators.candidates(texts):
        build = partial(separators.table_of, separator.split)
        weak = not separator.is_strong and _BY_A_WEAK_SEPARATOR * separator.parts_clues(texts)
        yield _BY_ITS_SEPARATOR if separator.is_strong else weak, build
    clear = list(map(separators.split_clearly, texts))
    # Where many lines have a separator, sentences between them are examples and not entries.
    worded = nearly_all(not pair for pair in clear)
    worded = worded and wording.are_words_and_sentences(texts, phrases=options.phrases)
    if not worded and (any(clear) or not wording.are_rows_of_words(texts)):
        yield _BY_ANY_SEPARATOR, partial(separators.table_of, separators.split_clearly)
    capitals = most(word.istitle() for each in texts for word in each.split(maxsplit=2)[1:2])
    split = partial(separators.split_anyhow, at_capital=capitals)
    yield _BY_ITS_LOOK * worded, partial(separators.table_of, split)
    for shape in (records.blocks, records.alternate):
        table = shape(lines)
        is_classic = shape is records.alternate and "".join(texts).isascii()
        beyond_doubt = not is_classic and differ_in_kind(*records.sides(table.rows))
        yield _BY_ITS_FORM * beyond_doubt or _BY_ITS_LOOK * records.shows_clues(table), shape


def _score(table: Table, trust: float, lines: list[Line], options: ReadOptions) -> float:
    """The mean worth of the table's rows, with the answers in the column that suits it best."""
    numbers = {line.number for line in lines}
    rows = [row for row in table.rows[:SAMPLE] if row.number in numbers or table.unit == "column"]
    full = [row for row in rows if len(row.filled) > 1]
    lone = sum(_worth_in_list("".join(r.cells), options) == 1 for r in rows if len(r.filled) < 2)
    worth = (c.likeness * c.coverage * (1 if c.is_varied else 0.5) for c in columns_of(None, full))
    return (trust * max(worth) * len(full) + lone) / len(rows) if full else 0


def _worth_in_list(text: str, options: ReadOptions) -> float:
    parts = re.split(r" *[,;\t][,;\t ]*" if options.takes_phrases else r"[,;\s]+", text[:400])
    words = [unwrapped(part.strip("[]")) for part in parts if part]
    are_words = all(re.fullmatch(r"\w+(?:['’ -]\w+)*", word) for word in words)
    is_alone = len(words) == 1 and not is_prose(words[0])
    return are_words * (bool(answer_words(words[0])) if is_alone else _AS_A_ROW_OF_WORDS)


def _delimited(text: str | None, sample: list[Line], lines: list[Line]) -> Table:
    """From the file's own text where it has one, for its quoted cells and its header's place."""
    if text is not None and not most(line.marked and "\t" not in line.text for line in sample):
        last = lines[-1].number
        return upright(parse_delimited("\n".join(text.split("\n", last)[:last])))
    return replace(parse_delimited(as_text({x.number: x.text for x in lines})), source="lines")
