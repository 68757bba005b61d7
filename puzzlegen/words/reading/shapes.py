"""Deciding what a text is: a list, a table, or lines of words and clues."""

from dataclasses import replace

from puzzlegen.text import quoted
from puzzlegen.words.reading.bare_words import are_separated_words
from puzzlegen.words.reading.cleaning import answer_words
from puzzlegen.words.reading.clue_lines import separated_clues, unseparated_clues
from puzzlegen.words.reading.columns import columns_of
from puzzlegen.words.reading.delimited import declares_table, parse_delimited
from puzzlegen.words.reading.headers import names_answer_and_clue
from puzzlegen.words.reading.headings import may_open_with_title, without_headings, without_labels
from puzzlegen.words.reading.hidden_tables import (
    cards_in,
    starts_with_answers,
    table_in,
    table_in_column,
)
from puzzlegen.words.reading.lines import numbered_lines, with_clues_joined, without_markers
from puzzlegen.words.reading.lists import read_list
from puzzlegen.words.reading.model import SAMPLE, Line, Reading, ReadOptions, Table, share
from puzzlegen.words.reading.tables import read_table


def read_text(text: str, options: ReadOptions) -> Reading:
    """Text of no stated shape. It is a list unless it shows that it holds clues."""
    if options.read == "table" or options.names_columns or declares_table(text):
        return read_rows(parse_delimited(text), options)
    lines = with_clues_joined(without_markers(numbered_lines(text)))
    if options.read == "list":
        return read_list(lines, options)
    if len(lines) == 1 and (cards := cards_in(lines[0])):
        return read_table(cards, options, from_lines=True)
    body, headings = without_headings(lines)
    if not options.read and are_separated_words(body):
        return read_list(body, options).adding(headings=headings)
    if not options.read and (labelled := without_labels(body)):
        return read_list(labelled[0], options).adding(headings=[*headings, *labelled[1]])

    if table := table_in(text, body, options):
        return read_table(table, options, guessed=True)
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
    bare = not options.read and all(row.cell(0).isalpha() for row in sample)
    if (narrow or split_by_chance) and not bare and not (table.header and table.header.cells):
        lines = [Line(row.number, (joint or "").join(row.filled)) for row in table.rows]
        body, headings = without_headings(without_markers([line for line in lines if line.text]))
        clues = separated_clues(body)
        if narrow and not clues:
            clues = table_in_column(body) or unseparated_clues(body, replace(options, phrases=True))
        if clues and (narrow or starts_with_answers(clues)):
            reading = read_table(replace(clues, unit=table.unit), options, from_lines=True)
            return reading.adding(headings=headings)
    return read_table(table, options)


def read_document(tables: list[Table], options: ReadOptions) -> Reading:
    """The first sheet or table that holds words, rather than a cover or instructions."""

    def holds_words(table: Table) -> bool:
        columns = columns_of(None, table.rows)
        listed = any(c.likeness > 0.65 and len(c.cells) > 2 for c in columns)
        return listed or any(map(names_answer_and_clue, table.rows[:15]))

    if not tables:
        return Reading(())
    table = max(tables, key=holds_words)
    notes = list(table.notes)
    if others := [quoted(each.title) for each in tables if each is not table]:
        notes.append(
            f"read the sheet {quoted(table.title)} and not {', '.join(others)};"
            " to read another, move it to the front"
        )
    return read_rows(table, options).adding(*notes)


def _clues_in(lines: list[Line], options: ReadOptions) -> Table | None:
    return separated_clues(lines) or unseparated_clues(lines, options)
