from datetime import date, timedelta
from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlegen.wordle.daily import daily_word
from puzzlegen.wordle.game import Game, GuessError, letter_marks
from puzzlegen.wordle.statistics import Statistics
from puzzlegen.words import english


def played(secret, guesses, **options):
    game = Game(secret, **options)
    for guess in guesses.split():
        game = game.guess(guess, english())
    return game


def test_a_win_on_the_last_attempt_is_a_win():
    game = played("THOSE", "geese those", attempts=2)
    assert (game.over, game.won_in, game.points) == (True, 2, 1)
    assert game.rows == (("GEESE", "///++"), ("THOSE", "+++++"))


def test_running_out_or_resigning_is_a_loss():
    for game in (played("THOSE", "geese crane", attempts=2), played("THOSE", "geese").resign()):
        assert (game.over, game.won_in, game.points) == (True, None, 0)


@pytest.mark.parametrize(
    ("guesses", "code"),
    [("cat", "wrong_length"), ("zzzzz", "unknown_word"), ("those crane", "game_over")],
)
def test_refused_guesses(guesses, code):
    with pytest.raises(GuessError) as refusal:
        played("THOSE", guesses)
    assert refusal.value.code == code


def test_the_secret_is_always_a_valid_guess():
    assert played("ZORBL", "zorbl").won


@pytest.mark.parametrize(
    ("secret", "guesses", "message"),
    [
        ("THOSE", "geese crane", "letter 4 must be S"),
        ("THOSE", "stamp drums", "must contain T"),
        ("DREAD", "added adore", "letter 5 must be D"),
        ("DREAD", "added bread", "must contain D 2 times"),
    ],
)
def test_hard_mode_names_the_ignored_hint(secret, guesses, message):
    with pytest.raises(GuessError, match=message):
        played(secret, guesses, hard=True)
    assert len(played(secret, guesses).guesses) == 2


@given(st.lists(st.text("ABC", min_size=4, max_size=4), min_size=2, max_size=6, unique=True))
def test_hard_mode_never_refuses_the_secret(words):
    secret, *guesses = words
    assert Game(secret, hard=True, guesses=tuple(guesses)).guess(secret, english()).won


def test_the_board_keeps_each_letters_best_mark():
    marks = letter_marks(played("THOSE", "geese steer").rows)
    assert marks == {"G": "/", "E": "+", "S": "+", "T": "|", "R": "/"}


@given(st.dates(max_value=date(9000, 1, 1)))
def test_no_daily_word_repeats_until_the_pool_is_used_up(start):
    pool = ["CRANE", "THOSE", "DREAD", "FLOAT", "TERSE", "MOIST", "BALSA"]
    week = [daily_word(pool, start + timedelta(days)) for days in range(len(pool))]
    assert sorted(week) == sorted(pool)
    assert daily_word(reversed(pool), start) == week[0]


def test_statistics():
    record = reduce(Statistics.after, [3, 3, 1, None, 4, None, None, 3], Statistics())
    assert record == Statistics(8, current_streak=1, longest_streak=3, distribution=(1, 0, 3, 1))
    assert (record.wins, record.percent_won, Statistics().percent_won) == (5, 63, 0)


def test_the_secret_may_be_in_lower_case():
    assert Game("those").guess("THOSE", english()).won
