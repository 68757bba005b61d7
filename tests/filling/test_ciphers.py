import random
from itertools import islice

from puzzlegen.filling.ciphers import Cipher, whole
from puzzlegen.words import Dictionary, english
from tests.filling.rules import readings


def test_the_proof_agrees_with_a_slow_search():
    rng, verdicts = random.Random(1), set()
    for _ in range(150):
        known = ["".join(rng.choices("ABCDEFG", k=rng.randint(2, 5))) for _ in range(40)]
        words, dictionary = rng.sample(known, 3), Dictionary(known)
        given = rng.sample(sorted(set("".join(words))), rng.randint(0, 2))
        has_one = len(list(islice(readings(words, given, dictionary), 2))) == 1
        assert has_one == (not Cipher(words, whole(dictionary)).doubtful(given))
        verdicts.add(has_one)
    assert verdicts == {True, False}


def test_an_unknown_word_settles_nothing():
    cipher = Cipher(["ASSESSES", "ZESSA"], whole(english()))
    assert cipher.unknown == ["ZESSA"]
    assert cipher.doubtful("AES") == "Z" and not cipher.doubtful("AESZ")


def test_the_level_follows_the_reasoning_that_is_needed():
    # With AB given, the third letter is C or D by one word, and C or E by the other.
    lexicon = whole(Dictionary(["ABC", "ABD", "BAC", "BAE"]))
    assert Cipher(["ABC", "BAC"], lexicon).difficulty("AB") == "medium"
    assert Cipher(["ABC", "BAC"], lexicon).difficulty("AC") == "easy"
    assert Cipher(["ABC", "BAC"], lexicon).difficulty("") == "hard"
