import doctest
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlegen.wordle import marks
from puzzlegen.wordle.marks import Row, feedback, fits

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


def test_the_examples_in_the_docstring():
    assert doctest.testmod(marks) == (0, 1)
