import pytest
from pydantic import BaseModel, ValidationError

from puzzlegen.errors import PuzzlegenError
from puzzlegen.validation import explain, read_json, read_toml


class Chapter(BaseModel, extra="forbid"):
    count: int


class Book(BaseModel, extra="forbid"):
    chapters: list[Chapter]


def test_files_saved_on_windows(tmp_path):
    (tmp_path / "a").write_bytes('title = "Été"\r\n'.encode("utf-8-sig"))
    (tmp_path / "b").write_bytes('{"title": "Été"}\r\n'.encode("utf-16"))
    assert read_toml(tmp_path / "a") == read_json(tmp_path / "b") == {"title": "Été"}


@pytest.mark.parametrize(
    ("reader", "text", "complaint"),
    [
        (read_toml, "a = 1\nb =", "not valid TOML"),
        (read_toml, "a = " + "[" * 5000, "nested too deeply"),
        (read_json, "{\n,}", "line 2: not valid JSON"),
        (read_json, "[" * 100_000, "nested too deeply"),
        (read_json, "9" * 10_000, "endless number"),
    ],
    ids=range(5),
)
def test_damaged_files(tmp_path, reader, text, complaint):
    (tmp_path / "file").write_text(text)
    with pytest.raises(PuzzlegenError, match=complaint):
        reader(tmp_path / "file")


@pytest.mark.parametrize(
    ("data", "explanation"),
    [
        ({}, '"chapters" is missing'),
        ({"chapters": [{"cuont": 1}]}, 'unknown key "chapters 1, cuont"'),
        ({"chapters": [3]}, 'chapters 1: should be a table of keys and values, not "3"'),
        ({"chapters": [{"count": []}]}, "chapters 1, count: should be a valid integer"),
    ],
)
def test_the_first_fault_in_plain_words(data, explanation):
    with pytest.raises(ValidationError) as caught:
        Book.model_validate(data)
    assert explain(caught.value) == explanation
