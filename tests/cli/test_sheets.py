import json

import pytest

from puzzlegen.wordle import Row, fits
from puzzlegen.words import english
from tests.samples import page_texts


@pytest.fixture
def saved(run, tmp_path):
    def saved(*arguments):
        result = run(*arguments[:2], "out.json", "--seed", 1, *arguments[2:])
        assert result.returncode == 0, result.stderr
        return json.loads((tmp_path / "out.json").read_text("utf-8"))["puzzles"], result.stderr

    return saved


def by_sheet(puzzles):
    codes = dict.fromkeys(puzzle["code"] for puzzle in puzzles)
    return [[puzzle for puzzle in puzzles if puzzle["code"] == code] for code in codes]


def test_each_deduction_has_one_answer_and_none_repeats(saved):
    puzzles, _ = saved("wordle", "sheet", "--count", 60, "--length", 4, "--difficulty", "hard")
    assert len({puzzle["answer"] for puzzle in puzzles}) == 60
    for puzzle in puzzles[::6]:
        rows = [Row(**row) for row in puzzle["rows"]]
        assert [word for word in english().words(4) if fits(word, rows)] == [puzzle["answer"]]


def test_an_answer_that_can_not_be_made_unique_is_named(saved, tmp_path):
    (tmp_path / "answers.txt").write_text("planet\nhouse\nżżżżź\nżżżżć\n", "utf-8")
    puzzles, notices = saved("wordle", "sheet", "--answers", "answers.txt", "--count", 4)
    assert {puzzle["answer"] for puzzle in puzzles} == {"PLANET", "HOUSE"}
    assert "ŻŻŻŻŹ" in notices and "2 of the 4" in notices


def test_deduction_copies_share_answers_but_not_rows_or_order(saved):
    sheets = by_sheet(saved("wordle", "sheet", "--copies", 5, "--count", 4)[0])
    orders = [tuple(puzzle["answer"] for puzzle in sheet) for sheet in sheets]
    assert len(set(orders)) == 5 and len(set(map(frozenset, orders))) == 1
    assert len({str(puzzle["rows"]) for sheet in sheets for puzzle in sheet}) == 20


def test_match_copies_share_their_patterns(saved):
    puzzles, _ = saved("match", "sheet", "--copies", 3, "--count", 2, "--pattern", "ous")
    (patterns,) = {frozenset(each["pattern"] for each in sheet) for sheet in by_sheet(puzzles)}
    assert len(puzzles) == 6 and len(patterns) == 2 and "OUS" in patterns


@pytest.mark.parametrize("game", ["wordle", "match"])
def test_a_saved_sheet_prints_just_as_the_first_time(run, saved, tmp_path, game):
    puzzles, _ = saved(game, "sheet")
    secret = puzzles[0]["answer"] if game == "wordle" else puzzles[0]["words"][-1]
    text = run(game, "sheet", "-", "--seed", 1).stdout
    assert secret in text and run("render", "out.json", "-").stdout == text
    assert secret not in run("render", "out.json", "-", "--no-key").stdout
    run("render", "out.json", "out.pdf")
    assert secret in page_texts(tmp_path / "out.pdf")[-1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["match", "sheet", "o.pdf", "--pattern", "at"], "exactly three letters"),
        (["match", "sheet", "o.pdf", "--pattern", "qqq"], "Choose another pattern"),
        (["wordle", "sheet", "o.pdf", "--count", 100, "--copies", 100], "The limit is 5,000"),
    ],
)
def test_refusals(run, tmp_path, arguments, message):
    result = run(*arguments)
    assert result.returncode == 1 and message in result.stderr and not list(tmp_path.iterdir())


def test_a_match_class_set_lists_the_common_words_once(run, saved, tmp_path):
    puzzles, _ = saved("match", "sheet", "--copies", 4, "--pattern", "awl")
    word = next(x for x in puzzles[0]["words"] if all(x not in p["examples"] for p in puzzles))
    run("render", "out.json", "out.pdf")
    for text in (run("render", "out.json", "-").stdout, " ".join(page_texts(tmp_path / "out.pdf"))):
        assert text.split().count(word) == 1
