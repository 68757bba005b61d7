import pytest
from pydantic import BaseModel, ValidationError

from puzzlegen.errors import PuzzlegenError
from puzzlegen.validation import explain, parse_json, read_toml


def read_json(path):
    return parse_json(path.read_bytes(), str(path))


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
        (read_json, '[\n"a \\ud83d"]', r"line 2: \\ud83d is only half"),
        (read_json, '{"\\\\\\uDE00\\ud83d": 1}', r"\\uDE00 is only half"),
        (read_toml, 'a = """\n"""\n' + "a." * 20_000 + "a = 1", "line 3 has a key of over 20"),
        (read_toml, "[" + "'=' . \",\"." * 11 + "a]", "over 20 parts"),
        (read_toml, "a = {b = '#', " + "c." * 20 + "c = 1}", "over 20 parts"),
        (read_toml, "seed = 0x" + "f" * 5000, "number of over 1,000"),
        (read_toml, "#" * 2_000_001, "limit of 2 MB"),
    ],
    ids=range(12),
)
def test_damaged_files(tmp_path, reader, text, complaint):
    (tmp_path / "file").write_text(text)
    with pytest.raises(PuzzlegenError, match=complaint):
        reader(tmp_path / "file")


def test_dots_and_backslashes_in_text_are_no_fault(tmp_path):
    dots = "a." * 30
    lines = [f'a = "\\"{dots}" # {dots}', f"b = '''\n{dots}'''", f"c = {[0.5] * 30}"]
    (tmp_path / "a").write_text("\n".join(lines))
    assert read_toml(tmp_path / "a") == {"a": f'"{dots}', "b": dots, "c": [0.5] * 30}
    (tmp_path / "b").write_text(r'"\ud83d\ude00 \\ud83d"')
    assert read_json(tmp_path / "b") == "\U0001f600 \\ud83d"


@pytest.mark.parametrize(
    ("data", "explanation"),
    [
        ({}, '"chapters" is missing'),
        ({"chapters": [{"cuont": 1}]}, 'unknown key "chapters 1, cuont"'),
        ({"chapters": [3]}, 'chapters 1: should be a table of keys and values, not "3"'),
        ({"chapters": [{"count": []}]}, "chapters 1, count: should be a whole number"),
    ],
)
def test_the_first_fault_in_plain_words(data, explanation):
    with pytest.raises(ValidationError) as caught:
        Book.model_validate(data)
    assert explain(caught.value) == explanation
