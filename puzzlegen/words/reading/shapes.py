"""Cutting text into rows and columns. Each shape proposes a table, and one score chooses.

A plain list is the shape to beat, so a proposal needs some sign that the file holds clues.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean

from puzzlegen.words.documents.table import WIDEST, Row, Table, as_text
from puzzlegen.words.options import ReadOptions
from puzzlegen.words.reading import records, sentences, separators
from puzzlegen.words.reading.cleaning import answer_words
from puzzlegen.words.reading.columns import columns_of
from puzzlegen.words.reading.delimited import declares_table, parse_delimited
from puzzlegen.words.reading.grids import shows_clues
from puzzlegen.words.reading.headings import may_open_with_title, without_headings
from puzzlegen.words.reading.lists import cells_of, list_table
from puzzlegen.words.reading.model import SAMPLE, Line, most, nearly_all
from puzzlegen.words.reading.vocabulary import are_pairs, is_prose, is_sentence
from puzzlegen.words.written import ends_sentence

# What a line is worth to a reading, by what explains it. A word alone on its line is worth 1.
_BY_ITS_FORM = 2.0  # labels, or two kinds of line in turn
_BY_ITS_SEPARATOR = 1.0
_BY_ANY_SEPARATOR = 0.9
_BY_A_WEAK_SEPARATOR = 0.8  # a hyphen, a full stop or a gap, with clues after it
_BY_ITS_LOOK = 0.7  # wording, place, or commas, which lists have too
_BY_A_FLAG = 0.3
_AS_A_ROW_OF_WORDS = 0.25
_AS_TWO_PHRASES = 0.1

Proposal = tuple[float, Callable[[list[Line]], Table]]  # its trust, and how to build it


def cut(text: str, options: ReadOptions) -> Table:
    """Text of no stated shape."""
    is_list = options.read in ("list", "words")
    if options.read == "table" or options.columns or declares_table(text):
        return recut(parse_delimited(text, "text"), options)
    numbered = ((n, line) for n, line in enumerate(text.split("\n"), 1) if line.strip())
    lines = [Line(n, line.strip(), indent=len(line) - len(line.lstrip())) for n, line in numbered]
    if not is_list and (glossary := records.glossary(lines)):
        return glossary
    # A cell in quotes may run over several lines by itself.
    is_as_typed = is_list or '\t"' in text
    entries, details = (lines, []) if is_as_typed else records.without_details(lines)
    if entries != lines:
        text = as_text({line.number: line.text for line in entries})
    lines, headings = without_headings(records.entry_lines(entries), options)
    if may_open_with_title(lines, options) and _best_table(lines[1:], options, text):
        headings.append(lines.pop(0))
    table = None if is_list else _best_table(lines, options, text)
    return _under(headings, table or list_table(lines, options), details)


def recut(table: Table, options: ReadOptions) -> Table:
    """A table's rows may yet be lines that hold a clue, in one cell or cut at their commas."""
    if options.read in ("list", "words"):
        return table
    narrow = all(len(row.filled) == 1 for row in table.rows[:SAMPLE])
    relaxed = replace(options, header=None if options.header is None else False)

    def as_lines(rows: list[Row]) -> Table | None:
        lines = [Line(row.number, f"{table.delimiter} ".join(row.filled)) for row in rows]
        lines, headings = without_headings(records.entry_lines(lines), relaxed)
        to_beat = None if narrow else _score(table, _BY_ITS_SEPARATOR, lines)
        best = _best_table(lines, relaxed, None, to_beat)
        return best and _under(headings, replace(best, unit=table.unit, notes=table.notes))

    is_declared = table.header and table.header.cells
    if (narrow or table.delimiter) and not is_declared and as_lines(table.rows[: 2 * SAMPLE]):
        return as_lines(table.rows) or table
    return _upright(table)


def _under(headings: list[Line], table: Table, details: Sequence[Line] = ()) -> Table:
    """A table that was parsed from the whole text has its headings among its rows."""
    own = {row.number for row in (*table.rows, *table.outside, table.header) if row}
    titles, rest = ([Row(x.number, [x.text]) for x in each] for each in (headings, details))
    titles = [row for row in titles if row.number not in own or table.source != "text"]
    return replace(table, headings=tuple(titles), outside=(*table.outside, *rest))


def _upright(table: Table) -> Table:
    """A table with its words along one row and their clues along the next, turned."""
    if len(table.rows) != 2 or table.header or not 3 < len(table.rows[0].filled) <= WIDEST:
        return table
    top, bottom = table.rows
    if not (nearly_all(map(answer_words, top.filled)) and nearly_all(map(is_prose, bottom.filled))):
        return table
    rows = [Row(i + 1, [top.cell(i), bottom.cell(i)]) for i in range(len(top.cells))]
    return replace(table, rows=[row for row in rows if row.filled], unit="column", delimiter="")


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
        to_beat = 0 if options.read == "clues" else fmean(_worth_in_list(x.text) for x in sample)
    best = None
    for trust, build in _proposals(sample, options, text):
        trust = trust or _BY_A_FLAG * (options.read == "clues")
        if trust and (score := _score(build(sample), trust, sample)) > to_beat:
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
        weak = not separator.is_strong and _BY_A_WEAK_SEPARATOR * separator.parts_clues(texts)
        yield _BY_ITS_SEPARATOR if separator.is_strong else weak, separator.table
    clear = list(map(separators.split_clearly, texts))
    # Where many lines have a separator, sentences between them are examples and not entries.
    worded = nearly_all(not pair for pair in clear) and sentences.are_words_and_sentences(texts)
    ended = [text for text in texts if ends_sentence(text)]
    if not worded and (any(clear) or any(map(sentences.is_word_and_sentence, ended))):
        yield _BY_ANY_SEPARATOR, partial(separators.table_of, separators.split_clearly)
    capitals = most(word.istitle() for each in texts for word in each.split(maxsplit=2)[1:2])
    split = partial(separators.split_anyhow, at_capital=capitals)
    yield _BY_ITS_LOOK * worded, partial(separators.table_of, split)
    for shape in (records.indented, records.blocks, records.alternate):
        table = shape(lines)
        is_classic = shape is records.alternate and "".join(texts).isascii()
        is_sure = not is_classic and len(table.rows) > 4 and are_pairs(*records.sides(table.rows))
        rests = [" ".join(row.cells[1:]) for row in table.rows if shape is records.indented]
        is_in_turn = len(rests) > 2 and len(lines) == 2 * len(rests)
        is_sure = is_sure or is_in_turn or most(map(is_sentence, rests))
        yield _BY_ITS_FORM if is_sure else _BY_ITS_LOOK * records.shows_clues(table), shape


def _score(table: Table, trust: float, lines: list[Line]) -> float:
    """The mean worth of the table's rows, with the answers in the column that suits it best."""
    numbers = {line.number for line in lines}
    rows = [row for row in table.rows[:SAMPLE] if row.number in numbers or table.unit == "column"]
    full = [row for row in rows if len(row.filled) > 1]
    lone = sum(_worth_in_list("".join(r.cells)) == 1 for r in rows if len(r.filled) < 2)
    worth = [c.likeness * c.coverage * (1 if c.is_varied else 0.5) for c in columns_of(None, full)]
    worth.append(_AS_TWO_PHRASES * (trust == _BY_ITS_SEPARATOR))
    return (trust * max(worth) * len(full) + lone) / len(rows) if full else 0


def _worth_in_list(text: str) -> float:
    cells = cells_of(text[:400])
    if len(cells) == 1 and answer_words(text) == 1 and not is_prose(text) and text[-1] != ")":
        return 1
    return _AS_A_ROW_OF_WORDS * all(re.fullmatch(r"\W?\w+(?:['’ -]+\w+)*\W?", x) for x in cells)


def _delimited(text: str | None, sample: list[Line], lines: list[Line]) -> Table:
    """From the file's own text where it has one, for its quoted cells and its header's place."""
    if text is not None and not most(line.marked and "\t" not in line.text for line in sample):
        last = lines[-1].number
        return _upright(parse_delimited("\n".join(text.split("\n", last)[:last]), "text"))
    return parse_delimited(as_text({line.number: line.text for line in lines}), "lines")
