import doctest
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlegen import PuzzlegenError
from puzzlegen.wordle import marks
from puzzlegen.wordle.marks import Row, exact_feedback, feedback, fits

five_letters = st.text("ABC", min_size=5, max_size=5)


@pytest.mark.parametrize(
    ("secret", "guess", "expected"),
    [
        ("THOSE", "GEESE", "///++"),
        ("DREAD", "ADDED", "||/|+"),
        ("TERSE", "STEER", "|||||"),
        ("FLOAT", "BALSA", "/||//"),
        ("djPDi939-s__e-s", "gioSON-we2_w234", "/|////|/|/+//|/"),
        ("DIk834k249kaoe_", "48kDkkkf-saancd", "||+||/+////+///"),
    ],
)
def test_repeated_letters(secret, guess, expected):
    assert feedback(secret, guess) == expected


@given(five_letters, five_letters)
def test_each_shared_letter_earns_one_mark(secret, guess):
    earned = [g for g, mark in zip(guess, feedback(secret, guess), strict=True) if mark != "/"]
    assert Counter(earned) == Counter(secret) & Counter(guess)


def test_a_word_must_fit_every_row():
    rows = [Row("CRANE", "////+"), Row("MOIST", "/|/+|")]
    assert fits("THOSE", rows)
    assert fits("GEESE", rows[:1])
    assert not fits("GEESE", rows)


def test_words_may_be_in_either_case():
    assert feedback("those", "GEESE") == feedback("Those", "geese") == "///++"
    assert feedback("straße", "STRAßE") == "++++++"
    assert fits("those", [Row("GEESE", "///++")])
    assert exact_feedback("aB", "Ab") == "//"


def test_a_guess_of_another_length_is_refused_and_never_fits():
    with pytest.raises(PuzzlegenError, match="3 letters, but the word has 5"):
        feedback("THOSE", "THE")
    assert not fits("THE", [Row("GEESE", "///++")])


@pytest.mark.parametrize("wrong", ["xxxgg", "///+"])
def test_marks_that_cannot_be_read_are_refused(wrong):
    with pytest.raises(PuzzlegenError, match="one mark"):
        fits("THOSE", [Row("GEESE", wrong)])


def test_the_examples_in_the_docstring():
    assert doctest.testmod(marks) == (0, 1)


def test_a_code_of_mixed_case_is_compared_exactly():
    assert feedback("aBc", "abc") == "+/+"
