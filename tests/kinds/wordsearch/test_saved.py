"""Files as a user might write or edit them, and what the proof says of them."""

import json

import pytest

import puzzlegen
from puzzlegen import PuzzlegenError
from puzzlegen.kinds.wordsearch.clues import clued
from puzzlegen.kinds.wordsearch.kind import KIND
from puzzlegen.printing.style import Style
from puzzlegen.words import Dictionary
from tests.kinds.wordsearch import rules

CAT = "CAT", 0, 0, "e"


@pytest.fixture
def load(tmp_path):
    def load(grid, *words, **more):
        keys = "answer", "column", "row", "direction"
        listed = [dict(zip(keys, word, strict=True)) for word in words]
        load.puzzle = {"grid": grid.split(), "words": listed} | more
        file = {"format": 1, "kind": "wordsearch", "puzzles": [load.puzzle]}
        (tmp_path / "saved.json").write_text(json.dumps(file))
        return puzzlegen.load(tmp_path / "saved.json")

    return load


@pytest.mark.parametrize(
    ("grid", "words"),
    [
        ("cat .qq", [CAT]),
        ("CLASS QQQQQ", [("CLASS", 0, 0, "e")]),
        ("LEVEL", [("LEVEL", 4, 0, "W")]),
        ("WAS QQQ SAW", [("WAS", 0, 0, "e"), ("SAW", 0, 2, "e")]),
        ("CATQ CATS", [CAT, ("CATS", 0, 1, "e")]),
        ("CATQ AS.S", [CAT]),
    ],
)
def test_a_fair_grid_opens_without_a_word(load, grid, words):
    assert not load(grid, *words).notices


@pytest.mark.parametrize(
    ("grid", "words", "more", "warning"),
    [
        ("CAT QAQ QQT", [CAT], {}, "CAT can be read a second time, near row 1, column 1"),
        ("CATX QQEQ QSQQ", [CAT], {}, "the rude word SEX"),
        ("CAT XÉS", [CAT], {}, "the rude word SEX"),
        ("CAT CON", [CAT], {"lang": "fr"}, "the rude word CON"),
        ("CLASSHOLE", [("CLASS", 0, 0, "e")], {}, "the rude word ASSHOLE"),
        ("CATS", [CAT, ("CATS", 0, 0, "e")], {}, "CAT has no place of its own"),
        ("CAT", [CAT], {"directions": ["s"]}, "arrows don't show"),
        ("CAT HOQ", [CAT], {"message": "Hi"}, 'don\'t spell the message "HI"'),
    ],
)
def test_an_unfair_grid_opens_with_a_warning_and_fails_the_slow_checker(
    load, grid, words, more, warning
):
    (notice,) = load(grid, *words, **more).notices
    assert warning in notice
    with pytest.raises(AssertionError):
        rules.check({"directions": ["e"], "lang": None, "message": ""} | load.puzzle)


@pytest.mark.parametrize(
    ("grid", "words", "complaint"),
    [
        ("CAT QQ", [CAT], "rows differ in length"),
        ("COT", [CAT], "CAT is not where the key says"),
        ("CAT", [("CAT", -1, 0, "e")], "CAT is not where the key says"),
        ("CAT", [CAT, CAT], "CAT is listed twice"),
        ("CAT", [("CAT", 0, 0, "up")], "direction"),
        ("CAT#", [CAT], "only letters, digits"),
    ],
)
def test_a_file_whose_key_would_be_wrong_is_refused(load, grid, words, complaint):
    with pytest.raises(PuzzlegenError, match=complaint):
        load(grid, *words)


@pytest.mark.parametrize(("grid", "ending"), [("CAT QQQ ACT", " (C…)"), ("CAT QQQ QQQ", "")])
def test_a_scramble_that_fits_another_word_of_the_grid_gets_its_first_letter(load, grid, ending):
    (puzzle,) = load(grid, CAT).puzzles
    puzzle = clued(puzzle, "anagram", Dictionary(["act", "tac"]), seed=1)
    [row] = KIND.view_of(puzzle, Style()).parts[-1].rows
    assert sorted(row.prompt[:3]) == list("ACT") and row.prompt[3:] == ending


def test_a_written_form_that_an_edit_left_behind_is_not_printed(load):
    word = {"answer": "CAT", "column": 0, "row": 0, "direction": "e", "written": "dog"}
    opened = load("CAT", words=[word])
    assert "does not spell CAT" in opened.notices[0] and b"[ ] CAT" in opened.to_bytes("txt")
