"""Words in JSON: an object of word: clue, a list, or either of them wrapped in other data."""

import json
from collections.abc import Iterator
from itertools import islice, zip_longest

from puzzlegen.errors import PuzzlegenError
from puzzlegen.validation import parse_json
from puzzlegen.words.reading.columns import WIDEST
from puzzlegen.words.reading.model import SAMPLE, Row, Table, share
from puzzlegen.words.reading.vocabulary import header_role, is_prose

Record = dict[str, str] | list[str]

_DEEPEST = 20
_MOST_FIELDS = 20


def parse_json_table(text: str, name: str) -> Table:
    document = _parse(text, name)
    if isinstance(document, dict) and {"format", "kind", "puzzles"} <= document.keys():
        raise PuzzlegenError(f"{name} is a saved puzzle, not a word list. Use puzzlegen render.")
    records = list(_records(document, depth=0))
    keyed = [record for record in records if isinstance(record, dict)]
    names = list(islice(dict.fromkeys(key for record in keyed for key in record), WIDEST))
    answers = next((i for i, key in enumerate(names) if header_role(key) == "answer"), 0)

    def cells(record: Record) -> list[str]:
        if isinstance(record, dict):
            return [record.get(key, "") for key in names]
        return [""] * answers + record

    rows = [Row(number, cells(record)) for number, record in enumerate(records, 1)]
    may_have_header = not keyed and any(len(row.cells) > 1 for row in rows[:SAMPLE])
    header = None if may_have_header else Row(0, names)
    return Table([row for row in rows if any(row.cells)], "item", header=header)


def _parse(text: str, name: str) -> object:
    try:
        return parse_json(text, name)
    except PuzzlegenError as error:
        try:  # JSON Lines
            return [json.loads(line) for line in text.split("\n") if line.strip()]
        except (ValueError, RecursionError):
            raise error from None


def _records(node: object, depth: int) -> Iterator[Record]:
    if depth > _DEEPEST:
        return
    if isinstance(node, dict):
        yield from _in_object(node, depth)
    elif isinstance(node, list):
        for each in node:
            if isinstance(each, list) and not any(map(_is_container, each)):
                yield [_text(cell) for cell in each]
            elif isinstance(each, dict) and len(each) > 1 and not _wraps_words(each):
                yield _fields(each)
            else:
                yield from _records(each, depth + 1)
    else:
        yield [_text(node)]


def _in_object(node: dict[str, object], depth: int) -> Iterator[Record]:
    containers = {key: value for key, value in node.items() if _is_container(value)}
    lists = {key: value for key, value in node.items() if isinstance(value, list)}
    if {"answer", "clue"} <= set(map(header_role, islice(lists, _MOST_FIELDS))) and _are_flat(
        lists
    ):
        for cells in zip_longest(*lists.values()):
            yield dict(zip(lists, map(_text, cells), strict=True))
    elif inner := _word_containers(node):
        for value in inner:
            yield from _records(value, depth + 1)
    elif depth and not containers and len(node) == 1 and _is_record(node):
        yield _fields(node)
    elif share(map(_describes_its_key, islice(node.values(), SAMPLE))) > 0.5 and _is_glossary(node):
        for key, value in node.items():
            yield {"key": key} | (
                _fields(value) if isinstance(value, dict) else {"value": _text(value)}
            )
    else:
        for value in containers.values():
            yield from _records(value, depth + 1)


def _word_containers(node: dict[str, object]) -> list[object]:
    """The lists and objects under keys such as "words" and "entries", in a small object."""
    if len(node) > _MOST_FIELDS:
        return []
    return [v for key, v in node.items() if _is_container(v) and header_role(key) == "answer"]


def _wraps_words(node: dict[str, object]) -> bool:
    """Whether an object in a list is a group of words, rather than one word's record."""
    return bool(_word_containers(node)) or not (_is_record(node) or _is_glossary(node))


def _describes_its_key(value: object) -> bool:
    """Whether a value is a clue, a list of clues or a record, rather than more words."""
    if isinstance(value, dict):
        return _is_record(value) and not _word_containers(value)
    if isinstance(value, list):
        return share(isinstance(each, str) and is_prose(each) for each in value[:SAMPLE]) > 0.5
    return True


def _is_record(node: dict[str, object]) -> bool:
    """Whether the keys are the names of fields, rather than words."""
    roles = [header_role(key) for key in islice(node, _MOST_FIELDS)]
    return share(roles) >= 0.5 and not {"answer", "clue"}.isdisjoint(roles)


def _is_glossary(node: dict[str, object]) -> bool:
    """Whether the object's own keys outnumber what it wraps, which would make them mere labels."""
    wrapped = (v for v in node.values() if isinstance(v, list | dict) and not _describes_its_key(v))
    return sum(map(len, wrapped)) < len(node)


def _fields(node: dict[str, object]) -> dict[str, str]:
    return {key: _text(value) for key, value in node.items()}


def _are_flat(lists: dict[str, list[object]]) -> bool:
    return not any(_is_container(each) for values in lists.values() for each in values[:SAMPLE])


def _is_container(value: object) -> bool:
    return isinstance(value, list | dict)


def _text(value: object) -> str:
    """A value as a cell. Of several clues for one word, the first is taken."""
    if isinstance(value, list):
        value = next((each for each in value if isinstance(each, str)), None)
    return "" if value is None or isinstance(value, bool | dict) else str(value).strip()
