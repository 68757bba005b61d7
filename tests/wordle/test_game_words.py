import pickle

import pytest

from puzzlegen import PuzzlegenError
from puzzlegen.source import Source
from puzzlegen.wordle.game_words import load_game_words
from puzzlegen.words import Level


@pytest.fixture
def load():
    def saved(name, words):
        if words is None:
            return None
        return Source(name, "\n".join(words.split()).encode())

    def load(answers=None, dictionary=None, length=None, lang=None):
        return load_game_words(
            answers=saved("answers.txt", answers),
            dictionary=saved("dictionary.txt", dictionary),
            length=length,
            lang=lang,
            notify=load.notices.append,
        )

    load.notices = []
    return load


def test_the_default_is_five_letter_english(load):
    words = load()
    assert {len(word) for word in words.answers} == {5}
    assert "BOOKS" in words.dictionary


def test_answers_play_at_their_own_length_and_are_valid_guesses(load):
    words = pickle.loads(pickle.dumps(load(answers="cat zorblax crane")))
    assert words.answers == ("CAT", "ZORBLAX", "CRANE")
    assert "ZORBLAX" in words.dictionary
    assert {"ZORBLAX", "PICTURE"} <= set(words.dictionary.words(7))
    assert words.dictionary.has("PICTURE", Level.COMMON)
    assert not words.dictionary.has("FUGAL", Level.COMMON)


def test_a_length_picks_from_the_answers_and_names_the_rest(load):
    assert load(answers="cat crane", length=5).answers == ("CRANE",)
    assert "CAT" in load.notices[0]


def test_a_dictionary_replaces_ours(load):
    words = load(dictionary="gatos perro sol", lang="es")
    assert words.answers == ("GATOS", "PERRO")
    assert "CRANE" not in words.dictionary


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"answers": "cat", "length": 5}, "no word of 5 letters"),
        ({"dictionary": "cat dog"}, "no usable word of 5 letters"),
        ({"lang": "es"}, "--dictionary"),
    ],
)
def test_no_words_is_a_clear_error(load, options, message):
    with pytest.raises(PuzzlegenError, match=message):
        load(**options)
