import pickle

import pytest

from puzzlegen.errors import PuzzlegenError
from puzzlegen.words import Dictionary, Level, english, read_answers, read_dictionary, spell


def test_both_spellings_but_no_names():
    assert all(word in english() for word in ("COLOR", "COLOUR", "CENTRE", "CENTER", "CAFE"))
    assert not any(word in english() for word in ("LONDON", "CAT'S", "cat", "QZX", "", "A" * 99))


def test_each_level_holds_the_one_before():
    everyday, common, known, valid = (set(english().words(5, level)) for level in Level)
    assert everyday < common < known < valid
    assert english().has("HOUSE", Level.EVERYDAY)
    assert not any(english().has(word, Level.KNOWN) for word in valid - known)


def test_anagrams():
    assert english().anagrams("LACIDEM")[:3] == ["CLAIMED", "DECIMAL", "DECLAIM"]
    assert english().anagrams("QZX") == []


def test_every_word_of_a_users_dictionary_is_common():
    dictionary = Dictionary(["tea", "eat", "Żółw"])
    assert dictionary.words(level=Level.EVERYDAY) == ["EAT", "TEA", "ŻÓŁW"]
    assert dictionary.anagrams("ATE") == ["EAT", "TEA"]


def test_the_shipped_dictionary_is_not_copied_to_a_worker():
    assert pickle.loads(pickle.dumps(english())) is english()


def test_with_no_language_a_game_word_keeps_its_letters():
    assert [spell(" nin\u0303o "), spell("café"), spell("café", "fr")] == ["NIÑO", "CAFÉ", "CAFE"]


def test_answers_come_from_any_shape_of_file_but_are_never_phrases(tmp_path):
    path = tmp_path / "answers.csv"
    path.write_text("Word,Clue\ncafé,A drink\nice cream,Cold\nniño,A boy\n", encoding="utf-8")
    messages = []
    assert read_answers(path, None, messages.append) == ["CAFÉ", "NIÑO"]
    assert read_answers(path, "es") == ["CAFE", "NIÑO"]
    assert "ice cream" in messages[-1]
    assert "--" not in "".join(messages)


@pytest.mark.parametrize("form", ["{}", "{}/SM", "{} 1024", "{}\t0.5"])
def test_a_large_dictionary(tmp_path, form):
    words = english().words(4)
    lines = [form.format(word.lower()) for word in [*words, "cat's", "Größe", "x"]]
    (tmp_path / "big.txt").write_text("\n".join(lines), encoding="cp1252")
    assert read_dictionary(tmp_path / "big.txt", "de").words() == sorted([*words, "GROESSE"])


def test_a_small_dictionary_is_read_like_any_word_file(tmp_path):
    (tmp_path / "small.txt").write_text("cat: A pet that purrs\nowl: A bird\n")
    assert read_dictionary(tmp_path / "small.txt").words() == ["CAT", "OWL"]


def test_a_dictionary_of_the_wrong_alphabet_is_an_error(tmp_path):
    (tmp_path / "big.txt").write_text("\n".join(english().words(4)))
    with pytest.raises(PuzzlegenError, match="no usable word"):
        read_dictionary(tmp_path / "big.txt", "ru")
