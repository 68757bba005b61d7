from pathlib import Path

import pytest

from puzzlegen.words import ReadOptions, read_words

EXAMPLES = sorted((Path(__file__).parents[2] / "examples" / "words").iterdir())


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.name)
def test_every_line_of_an_example_gives_a_word(path):
    code, dash, _ = path.name.partition("-")
    words = read_words(path, ReadOptions(lang=code if dash else None, max_words=None), print)
    header = path.suffix == ".csv"
    assert len(words) == len(path.read_text(encoding="utf-8").splitlines()) - header
    assert len({bool(word.clue) for word in words}) == 1
