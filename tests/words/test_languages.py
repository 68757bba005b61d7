import re
from typing import get_args

import pytest

from puzzlegen.cli.options import Lang
from puzzlegen.errors import PuzzlegenError
from puzzlegen.words import language, spell
from puzzlegen.words.languages import language_codes

each_language = pytest.mark.parametrize("code", language_codes())


def test_the_flag_offers_every_language():
    flag = get_args(Lang)[1]
    assert sorted(re.findall(r"\b\w\w\b(?=[,.]| or)", flag.help)) == list(language_codes())


def test_an_unknown_code_is_an_error():
    with pytest.raises(PuzzlegenError, match="Choose from de, el"):
        language("../rude")


@pytest.mark.parametrize(
    ("code", "typed", "cells"),
    [
        ("en", "naïve café", "NAIVE CAFE"),
        ("es", "niño pingüino árbol", "NIÑO PINGUINO ARBOL"),
        ("es", "nin\u0303o", "NIÑO"),
        ("fr", "cœur Noël garçon", "COEUR NOEL GARCON"),
        ("de", "Straße STRAẞE Bär Öl süß", "STRASSE STRASSE BAER OEL SUESS"),
        ("it", "città perché", "CITTA PERCHE"),
        ("pt", "maçã avô", "MACA AVO"),
        ("nl", "ĳs ijs ideeën", "IJS IJS IDEEEN"),
        ("pl", "żółw gęś", "ŻÓŁW GĘŚ"),
        ("sv", "blåbär sjö idé", "BLÅBÄR SJÖ IDE"),
        ("uk", "ґанок їжак є", "ҐАНОК ЇЖАК Є"),
        ("el", "ήλιος πρωτεΐνη προϋπόθεση", "ΗΛΙΟΣ ΠΡΩΤΕΙΝΗ ΠΡΟΥΠΟΘΕΣΗ"),
        ("ru", "ёжик май молоко\u0301", "ЕЖИК МАЙ МОЛОКО"),
    ],
)
def test_crossword_conventions(code, typed, cells):
    assert spell(typed, code) == cells


@each_language
def test_every_letter_of_a_language_has_its_cells(code):
    rules = language(code)
    assert rules.spell(rules.lower(rules.alphabet)) == rules.alphabet
    assert set(rules.spell(rules.accented)) <= set(rules.alphabet)


@each_language
def test_a_file_in_the_old_windows_code_page(read, code):
    rules = language(code)
    word = rules.alphabet[-6:]
    assert read(word.lower().encode(rules.code_page), lang=code).answers == word


@each_language
def test_every_language_has_the_same_kinds_of_vocabulary(code):
    assert language(code).vocabulary.keys() == language("en").vocabulary.keys()


def test_the_turkish_dotted_and_dotless_i_stay_apart(read):
    result = read("ışık\nkişi\niki\nİzmir\nkır\nkir", lang="tr")
    assert result.answers == "IŞIK KİŞİ İKİ İZMİR KIR KİR"
    assert [language("tr").lower(word.answer) for word in result.words[:2]] == ["ışık", "kişi"]
