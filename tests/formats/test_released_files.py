"""What d028df9 saved opens whole."""

import json
from pathlib import Path

import pytest

import puzzlegen

FILES = sorted((Path(__file__).parent / "fixtures").glob("released-*.json"))


def holds(new, old):
    """Whether every value that was saved is saved again."""
    if isinstance(old, dict):
        return all(holds(new[key], x) if key in new else not x for key, x in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_it_opens_whole_and_prints(path):
    opened = puzzlegen.load(path)
    assert not opened.notices
    assert holds(json.loads(opened.to_bytes("json")), json.loads(path.read_bytes()))
    assert opened.to_bytes("pdf").startswith(b"%PDF") and opened.to_bytes("txt")
