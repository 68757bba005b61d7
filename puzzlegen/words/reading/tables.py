"""From the rows of a table to its reading."""

import re
from bisect import bisect
from collections.abc import Iterator
from dataclasses import replace

from puzzlegen.notices import Notice, advised
from puzzlegen.text import counted, quoted, tidy
from puzzlegen.words.documents.table import Row, Table
from puzzlegen.words.languages import is_article
from puzzlegen.words.options import ReadOptions, Role
from puzzlegen.words.reading import grids, lists, model, vocabulary
from puzzlegen.words.reading.cleaning import answer_words, clean_answer, clean_text, without_marker
from puzzlegen.words.reading.columns import Column, Roles, columns_of, roles_of
from puzzlegen.words.reading.headers import divide, is_known_header
from puzzlegen.words.reading.model import SAMPLE, Item, Reading, most
from puzzlegen.words.reading.vocabulary import is_number

_TEXTS: tuple[Role, ...] = ("clue", "sentence", "group")
_EXAMPLE = re.compile(r"(?:[\w. ]{1,20}: )?[\"“]?(.* .*[.?!])[\"”]?")  # Example: "It ran."


def read_table(table: Table, options: ReadOptions) -> Reading:
    is_typed, as_list = table.source in ("list", "rows"), options.read in ("list", "words")
    titles, header, body = ([], None, table.rows) if is_typed else divide(table, options)
    header, body, set_aside = _without_asides(header, body, options.aside_columns)
    columns = columns_of(header, body)
    if table.source == "list" and not options.read and grids.has_pairs(columns):
        return read_table(replace(table, source="lines", notes=()), options)
    roles = roles_of(columns, options) if body and not is_typed else {}
    notes, used = list(table.notes), dict[int, Role]()
    if header and header.number and not (options.header or is_known_header(header, wholly=True)):
        said, cells = f"took {table.unit} {header.number} ({{cells}}) as a header", header.filled
        advice = "if that is an entry, use {--header=false}"
        notes.append(advised("header", said, advice, cells=quoted(", ".join(cells))))
    is_grid = roles and not options.is_final and grids.are_all_words(table, columns, roles)
    if not roles or as_list or is_grid:
        group = roles.get("group")
        items = [Item(row.number, cell) for row in body * is_typed for cell in row.cells]
        items = items or list(_every_cell(body, columns, group, options))
        wordy = (column for column in columns if not all(map(is_number, column.cells)))
        used = {column.index: "group" if column is group else "word" for column in wordy}
        are_two = len(used) == 2 and len(body) > 1 and columns[1].coverage >= 0.75
        if (are_two if is_typed else used) and not options.read:
            advice = "if a column holds clues, use {--read=table}"
            notes.append(advised("all-words", "read every cell as a word", advice))
    else:
        two_sides = table.source == "lines" and len(columns) == 2
        if two_sides and len(roles) == 1 and "clue" not in options.columns:
            roles["clue"] = columns[1 - roles["word"].index]
        sets = [roles] if options.columns else _side_by_side(roles, columns)
        items = [item for each in sets for item in _items(table, header, body, each)]
        used = {x.index: role for each in sets for role, x in reversed(each.items())}
        notes.append(_described(sets, two_sides))
    headings, outside = sorted([*table.headings, *titles]), _without_examples(items, table.outside)
    asides = {"it is a heading": headings, "it is no entry": outside}
    left = [model.LeftOut(x.number, " ".join(x.filled), why) for why in asides for x in asides[why]]
    shown = [(x.index + 1, x.name, used.get(x.index, ""), x.cells[:3]) for x in columns]
    return Reading(
        items=_grouped(items, headings),
        unit=table.unit,
        columns=[model.ColumnRole(*each) for each in shown],
        left_out=sorted(left),
        asides=set_aside,
        notes=(*notes, *_left_out_notes(headings, outside, table, options)),
        is_plain=is_typed or as_list,
    )


def _without_asides(
    header: Row | None, body: list[Row], headings: tuple[str, ...]
) -> tuple[Row | None, list[Row], list[model.Aside]]:
    """Their cells are left empty, so that the other columns keep their numbers."""
    cells = enumerate(header.cells if header else ())
    places = {n: x for n, cell in cells for x in headings if vocabulary.same_name(cell, x)}
    if not header or not places:
        return header, body, []
    asides = [
        model.Aside(row.number, heading, row.cell(place))
        for row in body
        for place, heading in places.items()
        if row.cell(place)
    ]
    header, *body = (
        Row(row.number, [cell * (n not in places) for n, cell in enumerate(row.cells)])
        for row in (header, *body)
    )
    return header, body, asides


def _every_cell(
    body: list[Row], columns: list[Column], group: Column | None, options: ReadOptions
) -> Iterator[Item]:
    """Row by row; or by their numbers, which may run down the columns."""
    cells = [(row, x) for row in body for x in columns if x is not group and row.cell(x.index)]
    numbers = [int(n) for row, x in cells for n in re.findall(r"^\d{1,5}\b", row.cell(x.index))]
    if len(set(numbers)) == len(cells):
        cells = [cell for _, cell in sorted(zip(numbers, cells, strict=True))]
    for row, column in cells:
        title = row.cell(group.index) if group else column.name * (not column.role)
        for text in map(clean_answer, lists.cells_of(row.cell(column.index))):
            words = lists.words_in(text) if options.read == "words" else [text]
            yield from (Item(row.number, x, group=title) for x in words if not is_number(x))


def _items(table: Table, header: Row | None, body: list[Row], roles: Roles) -> Iterator[Item]:
    places = {role: column.index for role, column in roles.items()}
    widths = [len(row.cells) for row in ([header] if header else body[:SAMPLE])]
    width = min((each for each in widths if each > 1), default=0) if table.delimiter else 0
    has_remarks = table.source in ("lines", "text") and most(map(answer_words, roles["word"].cells))
    group = ""
    for row in body:
        if places.get("clue", width) < width < len(row.cells):
            row = _rejoined(row, places["clue"], width, table.delimiter)
        word, article = row.cell(places["word"]), row.cell(places.get("article"))
        clue, sentence, title = (clean_text(row.cell(places.get(x))) for x in _TEXTS)
        group = tidy(title).removesuffix(".0") or group  # merged cells leave it empty
        if len(row.filled) == 1 and has_remarks and word.count(" ") > 4:
            word = ""
        elif len(row.cells) == 1 and answer_words(clue) == 1:
            word, clue = clue, ""  # a line with one side only
        if word:
            start = re.sub(r"(?<=\w)$", " ", article) if is_article(article) else ""
            picture = row.cell(places.get("picture"))
            yield Item(row.number, start + clean_answer(word), clue, sentence, picture, group)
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
    return [roles | {role: each[n] for role, each in repeated.items()} for n in range(sets)]


def _without_examples(items: list[Item], lines: tuple[Row, ...]) -> list[Row]:
    """The lines that are left, once each that uses the word above it has become its sentence."""
    numbers, rest = [item.number for item in items], []
    for line in lines:
        found = _EXAMPLE.fullmatch(clean_text(without_marker(line.cell(0)[:400])))
        item = items[at] if (at := bisect(numbers, line.number) - 1) >= 0 else Item(0, "")
        if found and not item.sentence and " " != f" {item.text.lower()}" in f" {found[1].lower()}":
            items[at] = item._replace(sentence=found[1])
        else:
            rest.append(line)
    return rest


def _grouped(items: list[Item], headings: list[Row]) -> list[Item]:
    """Numbered headings name groups. Without them others do, unless one heads the whole list."""
    last = max((item.number for item in items), default=0)
    names = {x.number: vocabulary.group_name(x.filled[0]) for x in headings if x.number <= last}
    numbered = {number: name for number, name in names.items() if vocabulary.is_heading(name)}
    names = numbered or {number: name for number, name in names.items() if name}
    is_title = not numbered and all(x.number >= max(names, default=0) for x in items[:1])
    if is_title or any(item.group for item in items):
        return items
    starts, groups = list(names), ["", *names.values()]
    return [item._replace(group=groups[bisect(starts, item.number)]) for item in items]


def _described(sets: list[Roles], two_sides: bool) -> Notice:
    names = {role: " and ".join(dict.fromkeys(str(x[role]) for x in sets)) for role in sets[0]}
    parts = [f"answers from {names.pop('word')}", *(f"{x}s from {y}" for x, y in names.items())]
    if two_sides and "clue" in names:
        order = "a clue and its word" if sets[0]["word"].index else "a word and its clue"
        parts = [f"read each entry as {order}"]
    advice = "{--answer-column}, {--clue-column} or {--read} changes that"
    return advised("columns", "{parts}", advice, parts=parts + ["no clues"] * ("clue" not in names))


def _left_out_notes(
    headings: list[Row], outside: list[Row], table: Table, options: ReadOptions
) -> Iterator[Notice]:
    if outside:
        lines = counted(len(outside), "line")
        yield Notice("outside", "left out {lines} of text around the entries", lines=lines)
    if shown := [f"{quoted(' '.join(x.filled))} ({table.unit} {x.number})" for x in headings[:5]]:
        shown[-1] += f" and {len(headings) - 5:,} more" * (len(headings) > 5)
        said = "skipped {lines} as " + ("headings" if headings[1:] else "a heading")
        shape = "list" if table.source in ("list", "rows") else "table"
        advice = f"if that loses a word, use {{--read={shape}}}"
        note = advised("headings", said, advice, lines=shown)
        yield note.fields["what"] if options.is_final or options.header else note
