"""Whether columns hold words and their clues, or only words that are set out to save space."""

from dataclasses import replace

from puzzlegen.words.documents.table import Row, Table
from puzzlegen.words.options import ReadOptions
from puzzlegen.words.reading import vocabulary
from puzzlegen.words.reading.cleaning import answer_words, without_marker
from puzzlegen.words.reading.columns import Column, Roles, columns_of
from puzzlegen.words.reading.headers import divide, is_known_header
from puzzlegen.words.reading.lists import cells_of
from puzzlegen.words.reading.model import most, nearly_all
from puzzlegen.words.reading.vocabulary import are_bare, are_pairs, is_prose


def shows_clues(table: Table, options: ReadOptions) -> bool:
    """Of text with commas or tabs, which is a list unless something shows a table."""
    _, header, body = divide(table, replace(options, header=None))
    columns = [column for column in columns_of(header, body) if column.coverage > 0.5]
    content = [column for column in columns if column.is_content]
    cells = [cell for column in content for cell in column.cells]
    is_even = len({len(row.cells) for row in body}) == 1
    if table.header or (options.header and is_even) or (header and _names(header, body, cells)):
        return True
    if content and any(len(column.cells) > 2 and not column.is_varied for column in columns):
        return True  # a list doesn't repeat itself, as `Hund, dog, noun` does
    if len(content) < 2:
        return False
    if len(body) == 1:
        clue = body[0].filled[-1]
        return is_prose(clue) and clue[0].isupper() if table.delimiter else " " in clue
    if not table.delimiter:  # as flashcards are exported
        return len(content) == 2 or not are_bare(cells)
    clued = [column for column in content if most(map(is_prose, column.cells))]
    answers = [column for column in content if most(map(answer_words, column.cells))]
    return any(one is not other for one in answers for other in clued) or has_pairs(content)


def are_all_words(table: Table, columns: list[Column], roles: Roles) -> bool:
    """Of a table, which has clues unless its cells are all different words."""
    group = roles.get("group")
    content = [column for column in columns if column.is_content and column is not group]
    cells = [cell for column in content for cell in column.cells]
    has_roles = any(x.role == "clue" for x in columns) or {"article", "picture"} & roles.keys()
    if table.source == "lines" or has_roles or not content:
        return False
    listed = list(map(cells_of, cells))
    is_by_week = all(vocabulary.is_heading(column.name) for column in content)
    is_by_week = is_by_week or bool(group and len(set(group.cells)) == len(group.values))
    is_numbered = len(content) > 1 and nearly_all(without_marker(x) != x < ":" for x in cells)
    if is_by_week or is_numbered or (len(content) == 1 and most(x[2:] for x in listed)):
        return most(answer_words(word) == 1 for each in listed for word in each)
    sides = [column.cells for column in content]
    rows = max(map(len, sides))
    repeats = len(set(cells)) < len(cells) - rows / 2
    if len(sides) < 2 or any(column.role for column in content) or repeats or not are_bare(*sides):
        return False
    if len(sides) > 2 or rows == 1:
        return not has_pairs(content, fewest=3)
    return table.source != "sheet" and not content[0].name and are_pairs(*sides) is False


def has_pairs(columns: list[Column], fewest: int = 0) -> bool:
    """In rows of a list, a few odd words fall into one column by chance."""
    first, *others = [x.cells for x in columns if x.is_content and x.coverage >= 0.75] or [[]]
    is_enough = len(first) >= (fewest or (5 if columns[2:] else 3))
    return is_enough and any(are_pairs(first, other) for other in others[:5])


def _names(header: Row, body: list[Row], cells: list[str]) -> bool:
    """Whether names that we know stand over columns, and are not just more of the same words."""
    roles = list(map(vocabulary.header_role, header.filled))
    stands_out = all(cell[0].isupper() for cell in header.filled) and any(map(str.islower, cells))
    is_named = stands_out or (all(roles) and (len(roles) == 2 or {"clue", "names"} & set(roles)))
    is_a_form = "aside" in roles and {"answer", "clue", "names"}.isdisjoint(roles)  # "name, date"
    if not is_named or is_a_form or most(map(vocabulary.is_worksheet_word, cells)):
        return False
    return is_known_header(header) and most(len(row.cells) >= len(roles) > 1 for row in body)
