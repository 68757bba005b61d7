import random
from functools import cache

import pytest

from benchmarks.solver import split
from puzzlegen import PuzzlegenError
from puzzlegen.wordle import solver as solver_module
from puzzlegen.wordle import solver_search
from puzzlegen.wordle.game import Game
from puzzlegen.wordle.marks import Row, feedback, fits
from puzzlegen.wordle.pool import answer_pool
from puzzlegen.wordle.solver import Solver, Suggestion
from puzzlegen.words import Dictionary, english, is_rude, read_answers, read_dictionary

RHYMES = ["BILL", "FILL", "HILL", "MILL"]


def total_guesses(solver, secrets, rows=()):
    guess = solver.advise(rows).suggestions[0].guess
    groups = split(guess, secrets).items()
    return len(secrets) + sum(total_guesses(solver, group, (*rows, row)) for row, group in groups)


def least_total(answers, guesses):
    @cache
    def least(secrets):
        splits = (split(guess, secrets).values() for guess in guesses)
        useful = (groups for groups in splits if list(secrets) not in groups)
        return len(secrets) + min(sum(least(tuple(group)) for group in gs) for gs in useful)

    return least(tuple(answers))


@pytest.fixture(scope="module")
def solver():
    return Solver(answer_pool(english(), 5), english())


def test_the_remaining_words(solver):
    rows = [Row("CRANE", "////+"), Row("MOIST", "/|/||")]
    advice = solver.advise(rows)
    assert list(advice.remaining) == [w for w in answer_pool(english(), 5) if fits(w, rows)]
    assert "STOVE" in advice.remaining
    assert not advice.widened


def test_all_valid_words_are_tried_when_no_answer_fits():
    solver = Solver(["BILL"], Dictionary([*RHYMES, "TREE"]))
    advice = solver.advise([Row("BILL", "/+++")])
    assert (advice.remaining, advice.widened) == (("FILL", "HILL", "MILL"), True)
    assert solver.advise([Row("QUIZ", "++//")]).suggestions == ()


def test_a_word_that_cannot_win_may_be_the_best_guess():
    advice = Solver(RHYMES, Dictionary(["BFHX", "TREE"])).advise()
    assert advice.suggestions[0] == Suggestion("BFHX", groups=4, largest_group=1, could_win=False)
    assert "TREE" not in [each.guess for each in advice.suggestions]


def test_screened_words_are_neither_suggested_nor_listed():
    solver = Solver(RHYMES, Dictionary(["BFHX", "BFHY"]), screen=lambda word: word == "BFHX")
    assert "BFHX" not in [each.guess for each in solver.advise().suggestions]
    assert solver.advise([Row("BFHZ", "+++/")]).remaining == ("BFHY",)


def test_answers_must_have_one_length():
    with pytest.raises(PuzzlegenError, match="same length"):
        Solver(["PEAR", "APPLE"], english())


@pytest.mark.parametrize("marks", ["+///", "gyxxg", "+/?//"])
def test_rows_must_have_the_rules_own_marks(solver, marks):
    with pytest.raises(PuzzlegenError, match="needs one mark"):
        solver.advise([Row("CRANE", marks)])


@pytest.mark.parametrize("seed", range(8))
def test_small_games_are_played_perfectly(seed):
    stream = random.Random(seed)
    words = sorted({"".join(stream.choices("ΑΒΓΔΕΖΗΘ", k=2)) + "ΟΣ" for _ in range(16)})
    answers = words[:11]
    assert total_guesses(Solver(answers, Dictionary(words)), answers) == least_total(answers, words)


@pytest.mark.parametrize("length", [4, 8, 12])
def test_a_game_at_each_size(length):
    answers = answer_pool(english(), length)
    solver, secret, rows = Solver(answers, english()), answers[500], []
    while (guess := solver.advise(rows).suggestions[0].guess) != secret:
        assert not is_rude(guess)
        rows.append(Row(guess, feedback(secret, guess)))
        assert len(rows) < 6


@pytest.mark.parametrize("secret", ["GEESE", "WATCH", "FLOAT"])
def test_hard_mode_suggests_what_the_game_allows(secret):
    solver = Solver(answer_pool(english(), 5), english(), hard=True)
    game = Game(secret, attempts=10, hard=True).guess("EERIE", english())
    while not game.over:
        suggestions = solver.advise(game.rows).suggestions
        game, *_ = [game.guess(each.guess, english()) for each in suggestions]
    assert game.won


def test_it_still_solves_with_hardly_any_steps(monkeypatch):
    monkeypatch.setattr(solver_search, "_STEPS", 0)
    monkeypatch.setattr(solver_module, "_GRID_STEPS", 1_000_000)
    answers = answer_pool(english(), 5)[::20]
    assert total_guesses(Solver(answers, english()), answers) < 3 * len(answers)


def test_looking_ahead_saves_guesses_in_the_original_game(corpus, monkeypatch):
    answers = read_answers(corpus / "wordle" / "answers.txt")
    solver = Solver(answers, read_dictionary(corpus / "wordle" / "allowed.txt"))
    row = Row("SALET", "//||/")
    secrets = split("SALET", answers)[row]
    looking_ahead = total_guesses(solver, secrets, (row,))
    monkeypatch.setattr(solver_search, "_STEPS", 0)
    assert looking_ahead < total_guesses(solver, secrets, (row,))


def test_answers_and_guesses_may_be_in_lower_case():
    advice = Solver(["those", "crane"], Dictionary()).advise([Row("geese", "///++")])
    assert advice.remaining == ("THOSE",)
