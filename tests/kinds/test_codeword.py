import json
from itertools import islice
from string import ascii_uppercase

import pytest

import puzzlegen
from puzzlegen.errors import PuzzlegenError
from puzzlegen.filling.ciphers import Cipher, whole
from puzzlegen.words import english
from tests.filling.rules import check_grid, readings


@pytest.mark.parametrize(("level", "size"), [("easy", 15), ("medium", 13), ("hard", 11)])
def test_it_has_every_letter_and_its_level(level, size):
    made = puzzlegen.make("codeword", difficulty=level, size=size, count=3, seed=1)
    used = []
    for puzzle in json.loads(made.to_bytes("json"))["puzzles"]:
        used += (words := check_grid(puzzle["grid"]))
        assert set("".join(words)) == set(puzzle["numbers"]) == set(ascii_uppercase)
        assert sorted(puzzle["numbers"].values()) == list(range(1, 27))
        assert 2 <= len(puzzle["given"]) <= 4
        assert Cipher(words, whole(english())).difficulty(puzzle["given"]) == level
    assert len(set(used)) == len(used)


def test_a_slow_search_of_the_whole_dictionary_finds_one_solution():
    (puzzle,) = puzzlegen.make("codeword", size=11, seed=2).puzzles
    assert len(list(islice(readings(puzzle.words, puzzle.given, english()), 2))) == 1


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"grid": ["AB", "A"]}, "differ in length"),
        ({"numbers": {"A": 1}}, "numbers should be for the letters"),
        ({"given": ["é"]}, "given letter"),
    ],
)
def test_a_damaged_file_is_refused(change, said):
    saved = json.loads(puzzlegen.make("codeword", size=11, seed=1).to_bytes("json"))
    saved["puzzles"][0] |= change
    with pytest.raises(PuzzlegenError, match=said):
        puzzlegen.load(saved)


def test_a_saved_one_with_two_solutions_gets_a_warning():
    puzzle = {"grid": ["CAT"], "numbers": {"C": 1, "A": 2, "T": 3}, "given": ["A", "T"]}
    loaded = puzzlegen.load({"format": 1, "kind": "codeword", "puzzles": [puzzle]})
    assert "don't settle the number of C" in loaded.notices[0]
