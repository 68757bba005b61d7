"""Deciding what a text is: a list, a table, or lines of words and clues."""

import re
from dataclasses import replace

from puzzlegen.words.reading.cleaning import answer_words
from puzzlegen.words.reading.clue_lines import separated_clues, unseparated_clues
from puzzlegen.words.reading.columns import columns_of
from puzzlegen.words.reading.delimited import declares_table, parse_delimited
from puzzlegen.words.reading.headers import divide, is_known_header, names_answer_and_clue
from puzzlegen.words.reading.lines import (
    may_open_with_title,
    numbered_lines,
    with_clues_joined,
    without_headings,
    without_labels,
    without_markers,
)
from puzzlegen.words.reading.lists import read_list
from puzzlegen.words.reading.model import SAMPLE, Line, Reading, ReadOptions, Row, Table, share
from puzzlegen.words.reading.tables import read_table, upright
from puzzlegen.words.reading.vocabulary import is_prose

# Quizlet can export a whole set as one line: term,definition;term,definition;...
_CARDS_ON_ONE_LINE = re.compile(r"(?:[^,;\t\n]{1,40}[,\t][^;\n]+;){2}")


def read_text(text: str, options: ReadOptions) -> Reading:
    """Text of no stated shape. It is a list unless it shows that it holds clues."""
    if options.read == "table" or options.names_columns or declares_table(text):
        return read_rows(parse_delimited(text), options)
    lines = with_clues_joined(without_markers(numbered_lines(text)))
    if options.read == "list":
        return read_list(lines, options)
    if len(lines) == 1 and _are_cards(lines[0].text):
        cards = [re.split("[,\t]", card.strip(), maxsplit=1) for card in text.split(";")]
        return read_table(Table([Row(lines[0].number, card) for card in cards if card[0]]), options)
    body, headings = without_headings(lines)
    if not options.read and all(line.text.isalpha() for line in body[:SAMPLE]):
        return read_list(body, options).adding(headings=headings)
    if not options.read and (labelled := without_labels(body)):
        return read_list(labelled[0], options).adding(headings=[*headings, *labelled[1]])

    if table := _table_in(text, body, options):
        return read_table(table, options).adding("read as a table (--read list changes that)")
    if may_open_with_title(body) and (clues := _clues_in(body[1:], options)):
        return read_table(clues, options, from_lines=True).adding(headings=[*headings, body[0]])
    if clues := _clues_in(body, options):
        return read_table(clues, options, from_lines=True).adding(headings=headings)
    return read_list(body, options).adding(headings=headings)


def read_rows(table: Table, options: ReadOptions) -> Reading:
    """A table. With one column, its cells may be lines that hold a clue too."""
    if options.read == "list":
        lines = [Line(row.number, ",".join(row.filled)) for row in table.rows]
        return replace(read_list(without_markers(lines), options), unit=table.unit)
    joint = f"{table.delimiter} " if table.delimiter else None
    sample = table.rows[:SAMPLE]
    narrow = all(len(row.filled) == 1 for row in sample)
    split_by_chance = joint and share(answer_words(row.cell(0)) for row in sample) < 0.5
    if (narrow or split_by_chance) and not (table.header and table.header.cells):
        lines = [Line(row.number, (joint or "").join(row.filled)) for row in table.rows]
        body, headings = without_headings(without_markers([line for line in lines if line.text]))
        clues = separated_clues(body)
        if narrow and not clues:
            clues = _cells_within(body) or unseparated_clues(body, replace(options, phrases=True))
        if clues and (narrow or _starts_cleanly(clues)):
            reading = read_table(replace(clues, unit=table.unit), options, from_lines=True)
            return reading.adding(headings=headings)
    return read_table(table, options)


def _clues_in(lines: list[Line], options: ReadOptions) -> Table | None:
    return separated_clues(lines) or unseparated_clues(lines, options)


def _table_in(text: str, body: list[Line], options: ReadOptions) -> Table | None:
    """The text as a table, if a header or a column of clues shows that it is one."""
    delimited = [line.text for line in body[:SAMPLE] if re.search(r"[\t|,;]", line.text)]
    if not delimited:
        return None
    start = parse_delimited("\n".join(line.text for line in body[:SAMPLE]))
    if not _is_table(upright(start), options):
        return None
    if start.delimiter and (clues := separated_clues(body[:SAMPLE])) and _starts_cleanly(clues):
        return None
    if any(line.marked for line in body[:SAMPLE]) and not start.header and start.delimiter:
        text = "\n".join(_spaced_out(body))
    return parse_delimited(text)


def _is_table(table: Table, options: ReadOptions) -> bool:
    rows = table.rows
    wide = [row for row in rows if len(row.filled) > 1]
    if table.header or not wide:
        return bool(table.header)
    widths = {len(row.cells) for row in wide}
    if len(rows) > 1 and names_answer_and_clue(wide[0]) and len(wide[0].cells) <= max(widths):
        return len(wide[0].cells) == 2 or len(widths) == 1 or _has_clue_column(table, options)
    if len(wide) <= len(rows) / 2:
        return False
    if options.read == "clues":
        return any(column.likeness > 0.8 for column in columns_of(None, wide))
    if widths == {2} and len(wide) > 2 and _opens_with_header(wide):
        return True
    tabbed_pairs = not table.delimiter and {len(row.filled) for row in wide} == {2}
    if tabbed_pairs and len(wide) > 1 and len(wide) >= 0.7 * len(rows):
        return True
    return _has_clue_column(table, options)


def _opens_with_header(rows: list[Row]) -> bool:
    return is_known_header(rows[0]) and not is_known_header(rows[1])


def _has_clue_column(table: Table, options: ReadOptions) -> bool:
    _, header, body = divide(table, options)
    columns = [column for column in columns_of(header, body) if column.coverage > 0.5]

    def holds_clues(cells: list[str]) -> bool:
        if len(cells) == 1:
            return _is_sentence(cells[0]) if table.delimiter else " " in cells[0]
        phrases = len(cells) > 2 and share(" " in cell for cell in cells) > 0.7
        return share(map(is_prose, cells)) > 0.5 or (phrases and not options.phrases)

    return any(
        clues is not answers and answers.likeness > 0.7 and holds_clues(clues.cells)
        for answers in columns[:10]
        for clues in columns[:10]
    )


def _is_sentence(text: str) -> bool:
    return is_prose(text) and text[0].isupper() and text[1:].islower()


def _starts_cleanly(clues: Table) -> bool:
    """Whether the answers stand before the separator, so that any commas are in the clues."""
    return share(answer_words(row.cell(0)) for row in clues.rows[:SAMPLE]) > 0.5


def _cells_within(lines: list[Line]) -> Table | None:
    """The table in a column of cells that each hold a whole CSV line."""
    if share(re.search("[,;]", line.text) for line in lines[:SAMPLE]) < 0.8:
        return None
    table = parse_delimited("\n".join(_spaced_out(lines)))
    return table if any(c.likeness > 0.7 for c in columns_of(None, table.rows)) else None


def _are_cards(text: str) -> bool:
    clues = [re.split("[,\t]", card, maxsplit=1)[-1].strip() for card in text.split(";", SAMPLE)]
    wordy = share(is_prose(clue) and "," not in clue[:15] for clue in clues) > 0.5
    return bool(_CARDS_ON_ONE_LINE.match(text)) and wordy


def _spaced_out(lines: list[Line]) -> list[str]:
    """The lines' texts, with blank ones between to keep their numbers."""
    texts = {line.number: line.text.replace("\n", " ") for line in lines}
    return [texts.get(number, "") for number in range(1, max(texts, default=0) + 1)]
