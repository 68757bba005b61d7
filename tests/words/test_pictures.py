import pytest

from puzzlegen.notices import unheard
from puzzlegen.printing.art import has_emoji
from puzzlegen.words.languages import language_codes
from puzzlegen.words.loading import load_words
from puzzlegen.words.options import ReadOptions
from puzzlegen.words.pictures import pictures


def pictured(words, notify=unheard, **options):
    options = ReadOptions(pictures=True, phrases=True, **options)
    return [word.picture for word in load_words(words, options, notify)]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["cat", "Tractor", "the moon", "because"], ["🐈", "🚜", "🌙", ""]),
        (["le chat", "le pain", "l'arbre"], ["🐈", "🍞", "🌳"]),
        (["la fleur", "le train", "le lion"], ["🌼", "🚂", "🦁"]),
        (["der Hund", "der Apfel", "das Buch"], ["🐕", "🍏", "📖"]),
        (["chat", "pain", "cat", "dog"], ["", "", "🐈", "🐕"]),
        (["cats", "to watch"], ["", ""]),
    ],
)
def test_a_word_gets_its_picture_in_the_lists_language(words, expected):
    assert pictured(words) == expected


def test_no_picture_has_two_answers():
    assert pictured(["boat", "yacht"]) == ["⛵", ""]


def test_a_homograph_with_the_teachers_clue_gets_no_picture():
    assert pictured([("bat", "It hits a ball"), ("cow", "It moos")]) == ["", "🐄"]
    assert pictured(["bat", "cow"], suggest=True) == ["🦇", "🐄"]


def test_a_list_with_no_picture_is_told_so():
    notices = []
    pictured(["because", "although"], notices.append)
    assert [notice.code for notice in notices] == ["no-pictures"]


@pytest.mark.parametrize("code", language_codes())
def test_every_picture_can_be_drawn(code):
    assert len(pictures(code)) >= (600 if code == "en" else 400)
    assert all(map(has_emoji, pictures(code).values()))
