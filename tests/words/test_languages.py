import re
from collections import Counter
from typing import get_args

import pytest

from puzzlegen.cli.options import Lang
from puzzlegen.errors import PuzzlegenError
from puzzlegen.wordle.marks import ABSENT, feedback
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
        ("el", "ήλιος πρωτεΐνη προϋπόθεση", "ΗΛΙΟΣ ΠΡΩΤΕΙΝΗ ΠΡΟΥΠΟΘΕΣΗ"),
        ("ru", "ёжик май молоко\u0301", "ЕЖИК МАЙ МОЛОКО"),
    ],
)
def test_crossword_conventions(code, typed, cells):
    assert spell(typed, code) == cells


@each_language
def test_every_letter_of_a_language_has_its_cells(code):
    rules = language(code)
    assert rules.spell(rules.alphabet.lower()) == rules.alphabet
    assert set(rules.spell(rules.accented)) <= set(rules.alphabet)


@each_language
def test_a_file_in_the_old_windows_code_page(read, code):
    rules = language(code)
    word = rules.alphabet[-6:]
    assert read(word.lower().encode(rules.code_page), lang=code).answers == word


@each_language
def test_headings_match_the_english_ones(code):
    def placeholders(headings):
        return {key: set(re.findall(r"\{\w+\}", text)) for key, text in headings.items()}

    headings = language(code).headings
    assert placeholders(headings) == placeholders(language("en").headings)
    assert language(code).vocabulary.keys() == language("en").vocabulary.keys()
    for key in ("anagram", "written", "bank", "wordle", "match"):
        assert 3 <= headings[f"how_to_{key}"].count(".") <= 5


@each_language
def test_the_worked_example_shows_every_mark_and_a_spare_letter(code):
    rules = language(code)
    answer, guess = (rules.headings[f"wordle_example_{part}"] for part in ("answer", "guess"))
    assert len(answer) == len(guess) == 5
    assert set(answer + guess) <= set(rules.alphabet)
    marks = feedback(answer, guess)
    assert set(marks) == set("+|/")
    [letter] = [letter for letter, count in Counter(guess).items() if count > 1]
    assert (guess.count(letter), answer.count(letter)) == (2, 1)
    assert list(zip(guess, marks, strict=True)).count((letter, ABSENT)) == 1
