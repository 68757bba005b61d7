import pytest

from puzzlegen.words import Dictionary, english
from puzzlegen.words.school import is_easy, is_school_word, is_unsuitable, school_words
from scripts import check_school_words

UNSUITABLE = """NAKED ABUSE ABUSED FASCIST BOMBING STUPID STUPIDEST ABORTION KILLS DRUNKEN CANCERS
    CORPSES DYING HATED VODKA SLAVES"""
OBSCURE = "TRIPOS PENDED YESSED DINNERED"
REGIONAL = "COLOR COLOURS CENTRE CHECK CHEQUE TIRE TYRES METER METRE PRACTISE PRACTICE GREY"


@pytest.mark.parametrize("words", [UNSUITABLE, OBSCURE, REGIONAL])
def test_what_a_teacher_would_not_write_is_left_out(words):
    assert all(word in english() for word in words.split())
    assert set(words.split()).isdisjoint(school_words(english()))


def test_easy_words_are_some_of_the_school_words():
    assert all(map(is_easy, ["APPLE", "JUMPED", "BIGGER", "CHILDREN"]))
    assert is_school_word("ABUNDANT")
    assert not is_easy("ABUNDANT")
    assert 1000 < sum(map(is_easy, school_words(english(), 5))) < len(school_words(english(), 5))


def test_of_a_users_dictionary_only_rude_words_are_left_out():
    dictionary = Dictionary(["colour", "tripos", "war", "bitch"])
    assert school_words(dictionary) == ("COLOUR", "TRIPOS", "WAR")


def test_the_unsuitable_words_have_their_inflections():
    assert all(map(is_unsuitable, UNSUITABLE.split()))


@pytest.mark.skipif(not check_school_words.SCOWL.exists(), reason="needs Debian's scowl")
def test_the_lists_keep_their_rules():
    assert check_school_words.faults() == []
