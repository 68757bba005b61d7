import random

import pytest

from puzzlegen.wordle.marks import feedback
from puzzlegen.wordle.word_table import WordTable, reply_code


@pytest.mark.parametrize("length", [4, 5, 6, 10, 11, 12])
@pytest.mark.parametrize("alphabet", ["AB", "ΑΒΓΔ", "ŻÓŁWAEKS"])
@pytest.mark.parametrize(("guesses", "secrets"), [(30, 9), (9, 30), (1, 30), (5, 0)])
def test_replies_follow_the_feedback_rule(length, alphabet, guesses, secrets):
    stream = random.Random(length)
    table = WordTable(("".join(stream.choices(alphabet, k=length)) for _ in range(60)), length)
    guessed, hidden = (stream.choices(table.words, k=n) for n in (guesses, secrets))
    replies = table.replies(table.numbers(guessed), table.numbers(hidden))
    assert replies.tolist() == [[reply_code(feedback(s, g)) for s in hidden] for g in guessed]


def test_words_of_other_lengths_are_left_out():
    assert WordTable(["PLUM", "APPLE", "KIWI", "PLUM"], 4).words == ["KIWI", "PLUM"]
    assert WordTable(["APPLE"], 4).words == []
