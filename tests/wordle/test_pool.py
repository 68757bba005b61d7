import pytest

from puzzlegen.wordle.pool import answer_pool
from puzzlegen.words import Dictionary, english


@pytest.mark.parametrize(
    "word", ["BOOKS", "BOXES", "FLIES", "WIVES", "BAKED", "ASKED", "TRIED", "STOPPED", "QUIZZES"]
)
def test_plurals_and_past_tenses_are_valid_but_never_answers(word):
    assert word in english()
    assert word not in answer_pool(english(), len(word))


@pytest.mark.parametrize("word", ["CRANE", "BRASS", "FOCUS", "BASIS", "SPEED", "GREED", "EMBED"])
def test_words_that_only_look_inflected_stay(word):
    assert word in answer_pool(english(), 5)


def test_rude_and_rare_words_are_left_out():
    assert {"BITCH", "FUGAL"}.isdisjoint(answer_pool(english(), 5))


def test_every_word_of_a_users_dictionary_is_common():
    dictionary = Dictionary(["gato", "gatos", "perro", "zorro"])
    assert answer_pool(dictionary, 5, screen=lambda word: word == "ZORRO") == ["GATOS", "PERRO"]
