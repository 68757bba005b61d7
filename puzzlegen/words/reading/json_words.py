"""Words in JSON: an object of word: clue, a list, or either of them wrapped in other data."""

import json
from collections.abc import Iterator
from itertools import islice, zip_longest

from puzzlegen.errors import PuzzlegenError
from puzzlegen.validation import parse_json
from puzzlegen.words.documents.table import WIDEST, Row, Table
from puzzlegen.words.reading.model import SAMPLE, most
from puzzlegen.words.reading.vocabulary import header_role, is_prose

Record = dict[str, object] | list[object]

_DEEPEST = 20
_MOST_FIELDS = 20


def parse_json_table(text: str, name: str) -> Table:
    try:
        document = parse_json(text, name)
    except PuzzlegenError as error:
        try:  # JSON Lines
            document = [json.loads(line) for line in text.split("\n") if line.strip()]
        except (ValueError, RecursionError):
            raise error from None
    if isinstance(document, dict) and {"format", "kind", "puzzles"} <= document.keys():
        raise PuzzlegenError(f"{name} is a saved puzzle, not a word list. Use puzzlegen render.")
    records = list(_records(document, depth=0))
    keys = (key for record in records if isinstance(record, dict) for key in record)
    names = list(islice(dict.fromkeys(keys), WIDEST))
    answers = next((i for i, key in enumerate(names) if header_role(key) == "answer"), 0)
    values = (map(r.get, names) if isinstance(r, dict) else [*[""] * answers, *r] for r in records)
    rows = [Row(number, list(map(_text, each))) for number, each in enumerate(values, 1)]
    may_have_header = not names and any(len(row.cells) > 1 for row in rows[:SAMPLE])
    header = None if may_have_header else Row(0, names)
    return Table([row for row in rows if any(row.cells)], "item", header=header)


def _records(node: object, depth: int) -> Iterator[Record]:
    if isinstance(node, dict) and depth < _DEEPEST:
        yield from _in_object(node, depth + 1)
    elif isinstance(node, list) and depth < _DEEPEST:
        for each in node:
            yield from [each] if _is_entry(each) else _records(each, depth + 1)
    else:
        yield [node]


def _in_object(node: dict[str, object], depth: int) -> Iterator[Record]:
    containers = [value for value in node.values() if isinstance(value, list | dict)]
    lists = {k: v for k, v in node.items() if isinstance(v, list) and _is_entry(v)}
    named = _word_containers(node)
    if {"answer", "clue"} <= set(map(header_role, islice(lists, _MOST_FIELDS))):
        yield from (dict(zip(lists, cells, strict=True)) for cells in zip_longest(*lists.values()))
    elif depth > 1 and not containers and len(node) == 1 and _is_record(node):
        yield node
    elif not named and _is_glossary(node) and most(map(_describes, islice(node.values(), SAMPLE))):
        for key, value in node.items():
            yield {"key": key, **(value if isinstance(value, dict) else {"value": value})}
    else:
        yield from (record for value in named or containers for record in _records(value, depth))


def _word_containers(node: dict[str, object]) -> list[object]:
    """The lists and objects under keys such as "words" and "entries", in a small object."""
    fields = node.items() if len(node) <= _MOST_FIELDS else ()
    return [v for key, v in fields if isinstance(v, list | dict) and header_role(key) == "answer"]


def _is_entry(node: object) -> bool:
    """Whether a value in a list is one word's record, rather than a group of words."""
    if not isinstance(node, dict) or len(node) < 2 or _word_containers(node):
        return isinstance(node, list) and not any(isinstance(x, list | dict) for x in node)
    return _is_record(node) or _is_glossary(node)


def _describes(value: object) -> bool:
    """Whether a value is a clue, a list of clues or a record for its key, and not more words."""
    if isinstance(value, list):
        return most(isinstance(each, str) and is_prose(each) for each in value[:SAMPLE])
    return not isinstance(value, dict) or (_is_record(value) and not _word_containers(value))


def _is_record(node: dict[str, object]) -> bool:
    """Whether the keys are the names of fields, rather than words."""
    roles = [header_role(key) for key in islice(node, _MOST_FIELDS)]
    return not most(role is None for role in roles) and not {"answer", "clue"}.isdisjoint(roles)


def _is_glossary(node: dict[str, object]) -> bool:
    """Whether the object's own keys outnumber what it wraps, which would make them mere labels."""
    wrapped = (v for v in node.values() if isinstance(v, list | dict) and not _describes(v))
    return sum(map(len, wrapped)) < len(node)


def _text(value: object) -> str:
    """A value as a cell. Of several clues for one word, the first is taken."""
    if isinstance(value, list):
        value = next((each for each in value if isinstance(each, str)), None)
    return "" if value is None or isinstance(value, bool | dict) else str(value).strip()
