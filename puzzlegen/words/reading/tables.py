"""From the rows of a table to its answers and clues."""

import re
from collections.abc import Iterator
from dataclasses import replace

from puzzlegen.text import quoted
from puzzlegen.words.documents.table import WIDEST, Row, Table
from puzzlegen.words.reading import vocabulary
from puzzlegen.words.reading.cleaning import answer_words, clean_answer, without_markup
from puzzlegen.words.reading.columns import Column, choose_columns, columns_of
from puzzlegen.words.reading.headers import divide, is_known_header
from puzzlegen.words.reading.model import SAMPLE, Item, Line, Reading, ReadOptions, most, nearly_all
from puzzlegen.words.reading.vocabulary import are_clues, header_role, is_number, is_prose

Pair = tuple[Column, Column | None]


def read_table(table: Table, options: ReadOptions, *, guessed: bool = False) -> Reading:
    """`guessed`: nothing but its look says that it is a table."""
    table = upright(table)
    skipped, header, body = divide(table, options)
    headings = tuple(sorted(Line(row.number, " ".join(row.filled)) for row in skipped))
    columns = columns_of(header, body)
    if not body:
        return Reading((), unit=table.unit, headings=headings)
    two_sides = table.from_lines and len(columns) == 2
    if not (options.is_final or table.from_lines) and _is_grid(columns, body):
        cells = ((row.number, cell) for row in body for cell in row.filled if not is_number(cell))
        items: Iterator[Item] = (Item(number, clean_answer(cell)) for number, cell in cells)
        note = "read every cell as a word; if a column holds clues, use --read table"
    else:
        pair = choose_columns(columns, options)
        if two_sides and options.clue_column is None:
            pair = pair[0], columns[1 - pair[0].index]
        pairs = [pair] if options.names_columns else _side_by_side(pair, columns)
        widths = [len(row.cells) for row in ([header] if header else body[:SAMPLE])]
        width = min((each for each in widths if each > 1), default=0) if table.delimiter else 0
        items = (item for pair in pairs for item in _items(body, pair, width, table.delimiter))
        note = _describe(pairs, len(columns), two_sides)
    if guessed and not two_sides:
        note += "; if it is no table, use --read list"
    if header and header.number:
        shown = quoted(", ".join(header.filled))
        note = f"took {table.unit} {header.number} ({shown}) as a header; {note}"
        if options.header is None and not is_known_header(header, wholly=True):
            note += "; if that is an entry, use --no-header"
    return Reading(items, (*table.notes, note), table.unit, phrases=True, headings=headings)


def shows_clues(table: Table, options: ReadOptions) -> bool:
    """Whether text with commas or tabs is a table, and not words set out in rows."""
    _, header, body = divide(table, replace(options, header=None))
    if table.header or (options.header and len({len(row.cells) for row in body}) == 1):
        return True
    columns = [column for column in columns_of(header, body) if column.coverage > 0.5]
    content = [column for column in columns if column.is_content]
    cells = [cell for column in content for cell in column.cells]
    if header and _names_columns(header, body, cells):
        return True
    if content and any(len(column.cells) > 2 and not column.is_varied for column in columns):
        return True  # a list doesn't repeat itself, as `Hund, dog, noun` does
    if len(content) < 2:
        return False
    if not table.delimiter and len(body) > 1:
        # As flashcards are exported: a word and its translation, or more than bare words.
        return len(content) == 2 or not nearly_all(answer_words(cell) == 1 for cell in cells)
    if len(body) == 1:
        clue = body[0].filled[-1]
        return is_prose(clue) and clue[0].isupper() if table.delimiter else " " in clue
    if len({most(cell < "\u0370" for cell in column.cells) for column in content}) > 1:
        return True  # a column in Latin letters, and one in Greek or Cyrillic
    if len(content) == 2 and vocabulary.differ_in_kind(content[0].cells, content[1].cells):
        return True
    clued = [c for c in content if are_clues(c.cells, phrases=options.takes_phrases)]
    answers = [column for column in content if most(map(answer_words, column.cells))]
    return any(one is not other for one in answers for other in clued)


def upright(table: Table) -> Table:
    """A table with its words along one row and their clues along the next, turned."""
    if len(table.rows) != 2 or table.header or not 3 < len(table.rows[0].filled) <= WIDEST:
        return table
    top, bottom = table.rows
    if not (nearly_all(map(answer_words, top.filled)) and nearly_all(map(is_prose, bottom.filled))):
        return table
    rows = [Row(i + 1, [top.cell(i), bottom.cell(i)]) for i in range(len(top.cells))]
    return replace(table, rows=[row for row in rows if row.filled], unit="column", delimiter="")


def _names_columns(header: Row, body: list[Row], cells: list[str]) -> bool:
    """Whether names that we know stand over columns, and are not just more of the same words."""
    roles = [header_role(cell) for cell in header.filled]
    if (
        len(roles) < 2
        or not is_known_header(header)
        or most(map(vocabulary.is_worksheet_word, cells))
    ):
        return False
    if "aside" in roles and {"answer", "clue", "names"}.isdisjoint(roles):
        return False  # "name, date"
    stands_out = all(cell[0].isupper() for cell in header.filled) and any(map(str.islower, cells))
    named = stands_out or (all(roles) and (len(roles) == 2 or {"clue", "names"} & set(roles)))
    return bool(named) and most(len(row.cells) >= len(roles) for row in body)


def _items(body: list[Row], pair: Pair, width: int, delimiter: str) -> Iterator[Item]:
    answers, clues = pair
    for row in body:
        if clues and clues.index < width < len(row.cells):
            row = _rejoined(row, clues.index, width, delimiter)
        answer, clue = row.cell(answers.index), row.cell(clues.index if clues else None)
        if not answer and len(row.cells) == 1 and answer_words(clue) == 1:
            answer, clue = clue, ""  # a line with one side only
        if answer:
            yield Item(row.number, clean_answer(answer), clue and without_markup(clue).strip())
        elif rest := clue or " ".join(cell for cell in row.filled if not is_number(cell)):
            yield Item(row.number, "", rest)


def _rejoined(row: Row, clue: int, width: int, delimiter: str) -> Row:
    """The row with its clue whole again, as in `cat,A small, furry pet`."""
    end = clue + 1 + len(row.cells) - width
    text = f"{delimiter} ".join(filter(None, row.cells[clue:end]))
    text = re.sub(r"(?<=\d), (?=\d{3}\b|\d+\))", ",", text)
    return Row(row.number, [*row.cells[:clue], text, *row.cells[end:]])


def _is_grid(columns: list[Column], body: list[Row]) -> bool:
    """Whether the cells are all different words, set out in rows only to save space."""
    content = [column for column in columns if column.is_content]
    cells = [cell for column in content for cell in column.cells]
    enough = len(content) > 2 or (len(body) == 1 and len(content) == 2)
    named = any(column.role for column in content)
    repeats = len(set(cells)) < len(cells) - len(body) / 2
    return enough and not named and not repeats and nearly_all(answer_words(c) == 1 for c in cells)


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


def _describe(pairs: list[Pair], width: int, two_sides: bool) -> str:
    if two_sides:
        order = "a clue and its word" if pairs[0][0].index else "a word and its clue"
        return f"read each entry as {order} (--read list or --answer-column changes that)"
    answers = " and ".join(str(column) for column, _ in pairs)
    clues = " and ".join(str(column) for _, column in pairs if column)
    if width == 1:
        return "read as a table of one column (--read list reads every word by itself)"
    with_clues = f"clues from {clues}" if clues else "no clues"
    return f"answers from {answers}, {with_clues} (--answer-column and --clue-column change that)"
