import tomllib
from importlib.resources import files

import pytest

from puzzlegen.words import Level, english, hides_rude, is_rude, spell

RUDE = "shit shitty bullshitting arses pissed raping pussies lewdly fagots wenches honkies"
INNOCENT = """class assess assist butter cocktail peacock grape therapist analysis title hello
spices shiitake debugger snigger document raccoon homonym scrap basement cucumber nutter"""


@pytest.mark.parametrize("word", RUDE.upper().split())
def test_rude_words_and_their_inflections(word):
    assert is_rude(word)


@pytest.mark.parametrize("word", INNOCENT.upper().split())
def test_innocent_words_pass(word):
    assert not is_rude(word)


def test_few_everyday_words_are_screened():
    words = english().words(level=Level.EVERYDAY)
    assert sum(map(is_rude, words)) < len(words) / 200


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "fuck cunt nigger"),
        ("es", "mierda coño gilipollas maricón"),
        ("fr", "merde putain enculé salope"),
        ("de", "Scheiße Arschloch Fotze Wichser"),
        ("it", "cazzo stronzo vaffanculo puttana"),
        ("pt", "caralho foder buceta merda"),
        ("nl", "klootzak godverdomme neuken"),
        ("pl", "kurwa chuj pierdolić gówno"),
        ("sv", "fitta knulla jävla"),
        ("el", "μαλάκας πουτάνα γαμώ μουνί"),
        ("ru", "хуй пизда блядь ёбаный"),
    ],
)
def test_the_worst_words_of_each_language(lang, words):
    for word in spell(words, lang).split():
        assert is_rude(word)
        assert hides_rude(f"QZ{word}ZQ")


def test_a_scramble_is_screened_more_strictly_than_a_word():
    assert hides_rude("LCASS")
    assert not hides_rude("SLSCA")


def test_no_foreign_stem_catches_an_english_word():
    lists = tomllib.loads((files("puzzlegen.words") / "data" / "rude.toml").read_text("utf-8"))
    stems = tuple(lists["foreign"].upper().split())
    caught = [word for word in english().words() if word.startswith(stems)]
    assert caught == []
