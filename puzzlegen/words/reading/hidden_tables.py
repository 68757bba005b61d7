"""Tables in text that nothing declares to be one: a .txt file, a pipe, a single column."""

import re

from puzzlegen.words.reading.cleaning import answer_words
from puzzlegen.words.reading.clue_lines import separated_clues
from puzzlegen.words.reading.columns import columns_of
from puzzlegen.words.reading.delimited import parse_delimited
from puzzlegen.words.reading.headers import divide, is_known_header, names_answer_and_clue
from puzzlegen.words.reading.model import SAMPLE, Line, ReadOptions, Row, Table, share
from puzzlegen.words.reading.tables import upright
from puzzlegen.words.reading.vocabulary import is_prose

# Quizlet can export a whole set as one line: term,definition;term,definition;...
_CARDS_ON_ONE_LINE = re.compile(r"(?:[^,;\t\n]{1,40}[,\t][^;\n]+;){2}")


def table_in(text: str, body: list[Line], options: ReadOptions) -> Table | None:
    """The text as a table, if a header or a column of clues shows that it is one."""
    if not any(re.search(r"[\t|,;]", line.text) for line in body[:SAMPLE]):
        return None
    start = parse_delimited("\n".join(line.text for line in body[:SAMPLE]))
    if not _is_table(upright(start), options):
        return None
    if start.delimiter and (clues := separated_clues(body[:SAMPLE])) and starts_with_answers(clues):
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
    if len(rows) > 1 and names_answer_and_clue(wide[0]):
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
    tabbed_columns = not table.delimiter and share(len(row.filled) > 2 for row in rows) > 0.5
    return tabbed_columns or _has_clue_column(table, options)


def _opens_with_header(rows: list[Row]) -> bool:
    return is_known_header(rows[0]) and not is_known_header(rows[1])


def _has_clue_column(table: Table, options: ReadOptions) -> bool:
    _, header, body = divide(table, options)
    columns = [column for column in columns_of(header, body) if column.coverage > 0.5]

    def holds_clues(cells: list[str]) -> bool:
        if len(cells) == 1:
            return (
                is_prose(cells[0]) and cells[0][0].isupper() if table.delimiter else " " in cells[0]
            )
        phrases = len(cells) > 2 and share(" " in cell for cell in cells) > 0.7
        return share(map(is_prose, cells)) > 0.5 or (phrases and not options.phrases)

    return any(
        clues is not answers and answers.likeness > 0.7 and holds_clues(clues.cells)
        for answers in columns[:10]
        for clues in columns[:10]
    )


def starts_with_answers(clues: Table) -> bool:
    """Whether the answers stand before the separator, so that any commas are in the clues."""
    return share(answer_words(row.cell(0)) for row in clues.rows[:SAMPLE]) > 0.5


def table_in_column(lines: list[Line]) -> Table | None:
    """The table in a column of cells that each hold a whole CSV line."""
    if share(re.search("[,;]", line.text) for line in lines[:SAMPLE]) < 0.8:
        return None
    table = parse_delimited("\n".join(_spaced_out(lines)))
    return table if any(c.likeness > 0.7 for c in columns_of(None, table.rows)) else None


def cards_in(line: Line) -> Table | None:
    if not _CARDS_ON_ONE_LINE.match(line.text):
        return None
    cards = [
        [side.strip() for side in re.split("[,\t]", card, maxsplit=1)]
        for card in line.text.split(";")
    ]
    clues = [card[-1] for card in cards[:SAMPLE]]
    if share(is_prose(clue) and "," not in clue[:15] for clue in clues) <= 0.5:
        return None
    return Table([Row(line.number, card) for card in cards if card[0]])


def _spaced_out(lines: list[Line]) -> list[str]:
    """The lines' texts, with blank ones between to keep their numbers."""
    texts = {line.number: line.text.replace("\n", " ") for line in lines}
    return [texts.get(number, "") for number in range(1, max(texts, default=0) + 1)]
