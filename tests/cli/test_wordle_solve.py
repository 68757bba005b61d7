import pytest


@pytest.fixture
def solve(run):
    return lambda *arguments, **options: run("wordle", "solve", *arguments, **options)


def test_both_notations_give_the_same_advice_whatever_the_hash_seed(solve):
    result = solve("crane=xxxxg", "moist=xyxyy", env={"PYTHONHASHSEED": "1"})
    assert result.returncode == 0
    assert "STOVE" in result.stdout
    assert "Best next guesses:" in result.stdout
    assert solve("CRANE=XXXX+", "moist=X?X??", env={"PYTHONHASHSEED": "2"}).stdout == result.stdout


def test_a_word_that_is_not_an_answer_is_still_found(solve):
    result = solve("cars=ggxg", "bats=xggg")
    assert "No common word fits" in result.stdout
    assert "CATS" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["crane=gxxxx", "moist=gxxxx"], "CRANE=gxxxx and MOIST=gxxxx contradict each other"),
        (["crane=ggggg", "moist=gxxxx"], "contradict each other"),
        (["qzxjv=ggggx"], "no word fits QZXJV=ggggx"),
        (["crane"], "Give a guess and marks"),
        (["cat=xxx"], "4 to 12"),
        (["crane=xxxxx", "--length", "6"], "the word has 6"),
    ],
)
def test_errors(solve, arguments, message):
    result = solve(*arguments)
    assert (result.returncode, result.stdout) == (1, "")
    assert message in result.stderr


def test_turn_by_turn(solve):
    typed = "xxxxx\nundo\ncrane\nxxxxg\nthose xxxxy\nmoist=xyxyy\nlist\nstove ggggg\nnever read\n"
    result = solve(stdin=typed)
    assert result.returncode == 0
    assert result.stdout.count("STOVE") >= 3
    assert result.stdout.endswith("Solved: the word is STOVE.\n")
    assert "Took back" in result.stderr
    assert result.stderr.count("Not counted") == 1


def test_answers_of_several_lengths(solve, tmp_path):
    (tmp_path / "list.txt").write_text("zorba\nplanet\ncomets\n", encoding="utf-8")
    assert "1 word remains:\n  PLANET" in solve("plants=ggggyx", "--answers", "list.txt").stdout
    assert "--length" in solve("--answers", "list.txt").stderr


def test_another_language(solve, tmp_path):
    (tmp_path / "el.txt").write_text("ήλιος\nλόγος\nτόπος\nχώρος\n", encoding="utf-8")
    result = solve("λόγος=xgxgg", "--dictionary", "el.txt", "--lang", "el")
    assert "1 word remains:\n  ΤΟΠΟΣ" in result.stdout


def test_turns_may_be_separated_as_people_write_them(solve):
    assert "3 words remain" in solve("crane", "xxxxg,moist:xyxyy").stdout


def test_undo_takes_back_a_mistyped_guess_and_not_the_turn_before_it(solve):
    result = solve(stdin="crane xxxxg\nmoust\nundo\nhelp\nmoist\nxyxyy\n")
    assert "3 words remain" in result.stdout
    assert "Took back MOUST." in result.stderr
    assert result.stderr.count("Commands:") == 2
