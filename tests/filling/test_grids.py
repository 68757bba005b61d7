import random
from collections import Counter
from itertools import islice

import pytest

from puzzlegen.filling.filler import Filler, is_related
from puzzlegen.filling.grids import Setter
from puzzlegen.filling.lexicon import Lexicon
from puzzlegen.filling.patterns import loose_patterns, patterns, words_in
from puzzlegen.filling.vocabulary import english_stem
from puzzlegen.words import glossary
from tests.filling.rules import check_grid

PLENTY = dict.fromkeys(range(3, 16), 1_000)
SQUARE = ["...", "...", "..."]


def filled(words, stem=str, ranks=None):
    rng = random.Random(1)
    filler = Filler(SQUARE, Lexicon.ranked(ranks or dict.fromkeys(words, 0), rng), stem, rng)
    blank = filler.blank()
    return blank and filler.finish(blank, 10_000)


@pytest.mark.parametrize("size", [5, 7, 9, 11, 13, 15])
def test_every_pattern_keeps_a_newspapers_rules(size):
    drawn = list(islice(patterns(size, PLENTY, random.Random(size)), 60))
    lengths = Counter(len(word) for rows in drawn for word in check_grid(rows))
    assert len(drawn) == 60 and max(lengths) >= size - 2
    assert size < 11 or max(lengths.values()) < 0.3 * lengths.total()


@pytest.mark.parametrize("size", [7, 13, 15])
def test_a_loose_pattern_keeps_them_too(size):
    drawn = list(islice(loose_patterns(size, PLENTY, random.Random(size)), 60))
    assert len(drawn) == 60 and all(map(check_grid, drawn))


def test_a_pattern_has_only_the_lengths_that_there_are_words_for():
    drawn = list(islice(patterns(9, {4: 500, 9: 500}, random.Random(1)), 5))
    assert drawn and {len(word) for rows in drawn for word in words_in(rows)} <= {4, 9}
    assert not list(patterns(9, {}, random.Random(1)))


def test_the_only_fill_is_found_in_any_alphabet():
    words = ["ДОМ", "ЯЗЬ", "ЛУК", "ДЯЛ", "ОЗУ", "МЬК", "КОТ", "ЛЕС"]
    assert sorted(words_in(filled(words))) == sorted(words[:6])


def test_no_word_comes_twice_nor_two_of_one_stem():
    assert not filled(["CAT", "ARE", "TEN"])  # the same Across as Down
    words = ["ABC", "DEF", "GHI", "ADG", "BEH", "CFI"]
    assert filled(words) and not filled(words, stem=lambda word: word.replace("GHI", "ABC"))
    assert is_related("RAN", ["RUNNER"], english_stem) and is_related("RAINBOW", ["RAIN"], str)
    assert not is_related("TRAIN", ["RAIN"], english_stem)


def test_words_of_a_lower_rank_are_preferred():
    best, others = "ABC DEF GHI ADG BEH CFI", "JKL MNO PQR JMP KNQ LOR"
    ranks = dict.fromkeys(others.split(), 1) | dict.fromkeys(best.split(), 0)
    assert set(words_in(filled([], ranks=ranks))) == set(best.split())


def test_a_pangram_has_every_letter():
    letters = "QJZXVKWFBYGHMPUCDLONTRSIAE"
    setter = Setter(11, dict.fromkeys(glossary.headwords(), 0), str, random.Random(1))
    for rows in islice(setter.pangrams(letters), 3):
        assert set("".join(check_grid(rows))) == set(letters)
