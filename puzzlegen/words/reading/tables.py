"""From the rows of a table to its answers and clues."""

import re
from collections.abc import Iterator
from dataclasses import replace

from puzzlegen.text import quoted
from puzzlegen.words.reading.cleaning import answer_words, clean_answer, letter_case, without_markup
from puzzlegen.words.reading.columns import WIDEST, Column, choose_columns, columns_of
from puzzlegen.words.reading.headers import Parts, divide, is_number, without_sections
from puzzlegen.words.reading.model import (
    SAMPLE,
    Item,
    Line,
    Reading,
    ReadOptions,
    Row,
    Table,
    share,
)
from puzzlegen.words.reading.vocabulary import header_role, is_prose

Pair = tuple[Column, Column | None]


def read_table(
    table: Table, options: ReadOptions, *, from_lines: bool = False, guessed: bool = False
) -> Reading:
    """`from_lines`: the cells are the two sides of text lines. `guessed`: it may be a list."""
    if not table.rows:
        return Reading(())
    table = upright(table)
    titles, header, body = divide(table, options)
    if from_lines and header and not options.names_columns and _is_entry(header, body):
        body = [header, *body]
        header = None
    body, sections = without_sections(body)
    headings = tuple(Line(row.number, " ".join(row.filled)) for row in [*titles, *sections])
    columns = columns_of(header, body)
    if not body:
        return Reading((), unit=table.unit, headings=headings)

    if not (options.read or options.names_columns or from_lines) and _is_grid(columns, body):
        cells = ((row.number, cell) for row in body for cell in row.filled if not is_number(cell))
        items: Iterator[Item] = (Item(number, clean_answer(cell)) for number, cell in cells)
        note = "read every cell as a word; if a column holds clues, use --read table"
    else:
        pair = choose_columns(columns, options)
        if from_lines and len(columns) == 2 and options.clue_column is None:
            pair = pair[0], columns[1 - pair[0].index]
        pairs = [pair] if options.names_columns else _side_by_side(pair, columns)
        width = _true_width(Parts(titles, header, body)) if table.delimiter else 0
        items = (item for pair in pairs for item in _items(body, pair, width, table.delimiter))
        note = _describe_lines(pair) if from_lines else _describe(pairs, len(columns))
    if guessed:
        note += "; if it is no table, use --read list"
    if header and header.number:
        note = f"took {table.unit} {header.number} ({_shown(header)}) as a header; {note}"
    return Reading(items, (note,), table.unit, phrases=True, headings=headings)


def _is_entry(header: Row, body: list[Row]) -> bool:
    """Whether a first line such as `answer - reply` only happens to hold a header's word."""
    cases = list(map(letter_case, header.cells))
    alike = share(list(map(letter_case, row.cells)) == cases for row in body[:SAMPLE]) > 0.5
    return bool(header.number) and alike and not all(map(header_role, header.filled))


def _items(body: list[Row], pair: Pair, width: int, delimiter: str) -> Iterator[Item]:
    answers, clues = pair
    for row in body:
        if clues and 1 < width < len(row.cells) and clues.index < width:
            row = _rejoined(row, clues.index, width, delimiter)
        answer, clue = row.cell(answers.index), row.cell(clues.index if clues else None)
        if not answer and len(row.cells) == 1 and answer_words(clue) == 1:
            answer, clue = clue, ""  # a line with one side only
        if answer:
            yield Item(row.number, clean_answer(answer), clue and without_markup(clue).strip())
        elif clue:
            yield Item(row.number, "", clue)


def _true_width(parts: Parts) -> int:
    """The number of cells in a row whose clue has not spilled."""
    if parts.header:
        return len(parts.header.cells)
    return min((len(row.cells) for row in parts.body[:SAMPLE] if len(row.cells) > 1), default=0)


def _rejoined(row: Row, clue: int, width: int, delimiter: str) -> Row:
    """The row with its clue whole again, as in `cat,A small, furry pet`."""
    end = clue + 1 + len(row.cells) - width
    text = f"{delimiter} ".join(filter(None, row.cells[clue:end]))
    text = re.sub(r"(?<=\d), (?=\d{3}\b|\d+\))", ",", text)
    return Row(row.number, [*row.cells[:clue], text, *row.cells[end:]])


def upright(table: Table) -> Table:
    """A table with its words along one row and their clues along the next, turned."""
    if len(table.rows) != 2 or table.header or not 3 < len(table.rows[0].filled) <= WIDEST:
        return table
    top, bottom = table.rows
    if (
        share(answer_words(c) == 1 for c in top.filled) < 0.7
        or share(map(is_prose, bottom.filled)) < 0.7
    ):
        return table
    rows = [Row(i + 1, [top.cell(i), bottom.cell(i)]) for i in range(len(top.cells))]
    return replace(table, rows=[row for row in rows if row.filled], unit="column", delimiter="")


def _is_grid(columns: list[Column], body: list[Row]) -> bool:
    """Whether the cells are all words, set out in rows only to save space."""
    content = [column for column in columns if column.is_content]
    if any(column.role for column in content):
        return False
    cells = [cell for column in content for cell in column.cells]
    enough = len(content) > 2 or (len(body) == 1 and len(content) == 2)
    return enough and share(answer_words(cell) == 1 for cell in cells) >= 0.8


def _side_by_side(pair: Pair, columns: list[Column]) -> list[Pair]:
    """The pair, and any others under the same two headers."""
    answers, clues = pair
    repeats = [column for column in columns if answers.name and column.name == answers.name]
    if len(repeats) < 2:
        return [pair]
    if not clues:
        return [(column, None) for column in repeats]
    partners = [column for column in columns if column.name == clues.name]
    return list(zip(repeats, partners, strict=True)) if len(repeats) == len(partners) else [pair]


def _describe(pairs: list[Pair], width: int) -> str:
    answers = " and ".join(str(column) for column, _ in pairs)
    clues = " and ".join(str(column) for _, column in pairs if column)
    if width == 1:
        return "read as a table of one column (--read list reads every word by itself)"
    with_clues = f"clues from {clues}" if clues else "no clues"
    return f"answers from {answers}, {with_clues} (--answer-column and --clue-column change that)"


def _describe_lines(pair: Pair) -> str:
    order = "a clue and its word" if pair[0].index else "a word and its clue"
    return f"read each line as {order} (--read list or --answer-column changes that)"


def _shown(header: Row) -> str:
    return quoted(", ".join(header.filled))
