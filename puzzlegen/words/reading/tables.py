"""From the rows of a table to its items."""

import re
from bisect import bisect
from collections.abc import Iterator
from dataclasses import replace

from puzzlegen.notices import Notice
from puzzlegen.text import counted, quoted, tidy
from puzzlegen.words.documents.table import WIDEST, Row, Table
from puzzlegen.words.reading import vocabulary
from puzzlegen.words.reading.cleaning import answer_words, clean_answer, clean_text, without_marker
from puzzlegen.words.reading.columns import Column, Roles, columns_of, roles_of
from puzzlegen.words.reading.headers import divide, is_known_header
from puzzlegen.words.reading.lists import cells_of, words_in
from puzzlegen.words.reading.model import (
    SAMPLE,
    ColumnRole,
    Item,
    LeftOut,
    Reading,
    ReadOptions,
    Role,
    advised,
    most,
    nearly_all,
)
from puzzlegen.words.reading.vocabulary import are_bare, are_pairs, is_number, is_prose


def read_table(table: Table, options: ReadOptions) -> Reading:
    is_plain = table.source in ("list", "rows")
    titles, header, body = ([], None, table.rows) if is_plain else divide(table, options)
    columns = columns_of(header, body)
    notes = [*table.notes, *_header_notes(table, header, options)]
    roles = roles_of(columns, options) if body and not is_plain else {}
    if is_plain and not options.read and table.source == "list" and _are_pairs(columns, 3):
        return read_table(replace(table, source="lines", is_cut=True, notes=()), options)
    given: dict[int, Role]
    if is_plain or not body or _are_all_words(table, columns, roles, options):
        group = roles.get("group")
        items = list(_every_cell(body, columns, group, table, options))
        given = {x.index: "group" if x is group else "word" for x in columns if x.has_words}
        if len(columns) > 1 and not options.read and (not is_plain or _is_two_wide(columns)):
            advice = "if a column holds clues, use {--read=table}"
            notes.append(advised("all-words", "read every cell as a word", advice))
    else:
        sets = [roles] if options.columns else _side_by_side(roles, columns)
        items = [item for each in sets for item in _items(table, header, body, each)]
        given = {x.index: role for each in sets for role, x in reversed(each.items())}
        notes.append(_described(sets, table.source == "lines" and len(columns) == 2))
    headings = sorted((x.number, " ".join(x.filled)) for x in (*table.headings, *titles))
    left_out = [LeftOut(*heading, "it is a heading") for heading in headings]
    left_out += [LeftOut(x.number, " ".join(x.filled), "it is no entry") for x in table.outside]
    return Reading(
        items=_grouped(items, [(x.number, x.filled[0]) for x in (*table.headings, *titles)]),
        unit=table.unit,
        columns=[
            ColumnRole(x.index + 1, x.name, given.get(x.index, ""), x.cells[:3]) for x in columns
        ],
        left_out=sorted(left_out),
        notes=(*notes, *_left_out_notes(headings, table, options)),
        is_plain=is_plain or options.read in ("list", "words"),
    )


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
    if len(body) == 1:
        clue = body[0].filled[-1]
        return is_prose(clue) and clue[0].isupper() if table.delimiter else " " in clue
    if not table.delimiter:  # as flashcards are exported
        return len(content) == 2 or not are_bare(cells)
    clued = [column for column in content if vocabulary.are_clues(column.cells)]
    answers = [column for column in content if most(map(answer_words, column.cells))]
    return any(one is not other for one in answers for other in clued) or _are_pairs(content, 3)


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
    roles = list(map(vocabulary.header_role, header.filled))
    if len(roles) < 2 or most(map(vocabulary.is_worksheet_word, cells)):
        return False
    stands_out = all(cell[0].isupper() for cell in header.filled) and any(map(str.islower, cells))
    named = stands_out or (all(roles) and (len(roles) == 2 or {"clue", "names"} & set(roles)))
    is_a_form = "aside" in roles and {"answer", "clue", "names"}.isdisjoint(roles)  # "name, date"
    is_over_all = most(len(row.cells) >= len(roles) for row in body)
    return bool(named) and is_known_header(header) and is_over_all and not is_a_form


def _are_pairs(columns: list[Column], fewest_rows: int) -> bool:
    first, *others = [x.cells for x in columns if x.is_content and x.coverage >= 0.75] or [[]]
    return len(first) >= fewest_rows and any(are_pairs(first, other) for other in others[:5])


def _is_two_wide(columns: list[Column]) -> bool:
    return len(columns) == 2 and len(columns[1].cells) > 1 and columns[1].coverage >= 0.75


def _are_all_words(table: Table, columns: list[Column], roles: Roles, options: ReadOptions) -> bool:
    """Whether the cells are all different words, set out in columns only to save space."""
    content = [column for column in columns if column.is_content and column != roles.get("group")]
    cells = [cell for column in content for cell in column.cells]
    if options.is_final or options.read or table.source == "lines" or not content:
        return options.read in ("list", "words")
    if any(x.role == "clue" for x in columns) or {"article", "picture"} & roles.keys():
        return False
    listed = [cells_of(cell.replace("\n", ",")) for cell in cells]
    group = roles.get("group")
    if group and len(set(group.cells)) == len(group.values):  # Week 1 | cat, dog, owl
        return most(answer_words(word) == 1 for each in listed for word in each)
    if len(content) == 1:
        return most(len(each) > 2 for each in listed)
    are_days = all(x.name and vocabulary.is_heading(x.name) for x in content)
    if are_days or nearly_all(cell[0].isdigit() and without_marker(cell) != cell for cell in cells):
        return most(answer_words(word) for each in listed for word in each)
    rows = max(len(column.cells) for column in content)
    repeats = len(set(cells)) < len(cells) - rows / 2
    if any(column.role for column in content) or repeats or not are_bare(cells):
        return False
    if len(content) > 2 or rows == 1:
        return not _are_pairs(content, 3)
    sides = [column.cells for column in content]
    is_named = table.source == "sheet" or any(column.name for column in content)
    return not is_named and are_bare(*sides) and are_pairs(*sides) is False


def _every_cell(
    body: list[Row], columns: list[Column], group: Column | None, table: Table, options: ReadOptions
) -> Iterator[Item]:
    if table.source in ("list", "rows"):
        yield from (Item(row.number, cell) for row in body for cell in row.cells)
        return
    cells = [(row, x) for row in body for x in columns if x is not group and row.cell(x.index)]
    numbers = [re.match(r"\d{1,5}\b", row.cell(x.index)) for row, x in cells]
    if len({int(each[0]) for each in numbers if each}) == len(cells):  # numbered down the columns
        cells.sort(key=lambda each: int(re.findall(r"\d+", each[0].cell(each[1].index))[0]))
    for row, column in cells:
        title = row.cell(group.index) if group else column.name * (not column.role)
        for part in cells_of(row.cell(column.index).replace("\n", ",")):
            words = (
                words_in(clean_answer(part)) if options.read == "words" else [clean_answer(part)]
            )
            yield from (Item(row.number, x, group=title) for x in words if not is_number(x))


def _items(table: Table, header: Row | None, body: list[Row], roles: Roles) -> Iterator[Item]:
    places = {role: column.index for role, column in roles.items()}
    widths = [len(row.cells) for row in ([header] if header else body[:SAMPLE])]
    width = min((each for each in widths if each > 1), default=0) if table.delimiter else 0
    clues = places.get("clue")
    group = ""
    for row in body:
        if clues is not None and clues < width < len(row.cells):
            row = _rejoined(row, clues, width, table.delimiter)
        word, clue = row.cell(places["word"]), clean_text(row.cell(clues))
        sentence, picture = (
            clean_text(row.cell(places.get("sentence"))),
            row.cell(places.get("picture")),
        )
        group = tidy(clean_text(row.cell(places.get("group")))) or group  # as merged cells leave it
        if not word and len(row.cells) == 1 and answer_words(clue) == 1:
            word, clue = clue, ""  # a line with one side only
        if word:
            article = row.cell(places.get("article"))
            gap = " " * (vocabulary.is_article(article) and article[-1] not in "'’")
            word = article * vocabulary.is_article(article) + gap + clean_answer(word)
            yield Item(row.number, word, clue, sentence, picture, group)
        elif rest := clue or " ".join(x for x in row.filled if not is_number(x) and x != group):
            yield Item(row.number, "", rest, group=group)


def _rejoined(row: Row, clue: int, width: int, delimiter: str) -> Row:
    """The row with its clue whole again, as in `cat,A small, furry pet`."""
    end = clue + 1 + len(row.cells) - width
    text = f"{delimiter} ".join(filter(None, row.cells[clue:end]))
    text = re.sub(r"(?<=\d), (?=\d{3}\b|\d+\))", ",", text)
    return Row(row.number, [*row.cells[:clue], text, *row.cells[end:]])


def _side_by_side(roles: Roles, columns: list[Column]) -> list[Roles]:
    """The columns, and any other sets of them under the same headers."""
    alike = {role: [x for x in columns if x.name == each.name] for role, each in roles.items()}
    sets = len(alike["word"]) if roles["word"].name else 1
    repeated = {role: each for role, each in alike.items() if len(each) == sets > 1}
    if "word" not in repeated:
        return [roles]
    return [roles | {role: each[n] for role, each in repeated.items()} for n in range(sets)]


def _grouped(items: list[Item], headings: list[tuple[int, str]]) -> list[Item]:
    """A heading names the group of the words under it. A lone title names the whole list."""
    names = {n: name for n, text in sorted(headings) if (name := vocabulary.group_name(text))}
    starts = list(names)
    is_title = not starts or (items and starts[-1] <= items[0].number)
    if any(x.group for x in items) or (
        is_title and not any(map(vocabulary.is_heading, names.values()))
    ):
        return items
    groups = ["", *names.values()]
    return [item._replace(group=groups[bisect(starts, item.number)]) for item in items]


def _described(sets: list[Roles], two_sides: bool) -> Notice:
    if two_sides and "clue" in sets[0]:
        order = "a clue and its word" if sets[0]["word"].index else "a word and its clue"
        advice = "{--read=list} or {--answer-column} changes that"
        return advised("columns", "read each entry as {order}", advice, order=order)
    names = {role: " and ".join(dict.fromkeys(str(x[role]) for x in sets)) for role in sets[0]}
    parts = [f"answers from {names.pop('word')}", *(f"{x}s from {y}" for x, y in names.items())]
    advice = "{--answer-column}, {--clue-column} or {--read} changes that"
    return advised("columns", "{parts}", advice, parts=parts + ["no clues"] * ("clue" not in names))


def _header_notes(table: Table, header: Row | None, options: ReadOptions) -> Iterator[Notice]:
    if header and header.number and not (options.header or is_known_header(header, wholly=True)):
        said, cells = f"took {table.unit} {header.number} ({{cells}}) as a header", header.filled
        advice = "if that is an entry, use {--header=false}"
        yield advised("header", said, advice, cells=quoted(", ".join(cells)))


def _left_out_notes(
    headings: list[tuple[int, str]], table: Table, options: ReadOptions
) -> Iterator[Notice]:
    if table.outside:
        lines = counted(len(table.outside), "line")
        yield Notice("outside", "left out {lines} of text around the table", lines=lines)
    if headings:
        shown = [f"{quoted(text)} ({table.unit} {number})" for number, text in headings[:5]]
        shown[-1] += f" and {len(headings) - 5:,} more" * (len(headings) > 5)
        said = "skipped {lines} as " + ("headings" if headings[1:] else "a heading")
        shape = "list" if table.source in ("list", "rows") else "table"
        note = advised(
            "headings", said, f"if that loses a word, use {{--read={shape}}}", lines=shown
        )
        yield note.fields["what"] if options.is_final or options.header else note
