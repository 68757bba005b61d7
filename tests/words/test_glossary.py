import pytest

from puzzlegen.words.glossary import Definition, entries, headwords, meaning, stem
from puzzlegen.words.school import is_unsuitable
from scripts import check_glossary


def test_every_entry_and_list_keeps_the_rules():
    assert check_glossary.faults() == []
    assert sum(1 for _ in entries()) >= 8000


@pytest.mark.parametrize(
    ("clue", "sentence", "fault"),
    [
        ("What a runner does", "I run to school every day.", "gives the word away"),
        ("Ran, but today", "I run to school every day.", "gives the word away"),
        ("To go very fast " * 5 + "on foot", "I run to school every day.", "too long"),
        ("To go fast", "I run and run every day.", "once"),
        ("To go fast", "She is running to school today.", "once"),
        ("To go damn fast", "I run to school every day.", "rude"),
    ],
)
def test_the_check_finds_a_bad_entry(clue, sentence, fault):
    (found,) = check_glossary.entry_faults(Definition("run", "v", clue, sentence))
    assert fault in found


def test_case_matters_only_between_two_entries():
    assert meaning("COW") == meaning("Cow") == meaning("cow")
    assert meaning("monday") == meaning("Monday")
    assert "month" in meaning("May").clue
    assert "month" not in meaning("may").clue


def test_a_curly_apostrophe_is_an_apostrophe():
    assert "we're" in meaning("we’re").sentence


@pytest.mark.parametrize(
    ("word", "base", "label"),
    [
        ("foxes", "fox", "plural"),
        ("babies", "baby", "plural"),
        ("hopped", "hop", "past tense"),
        ("hoped", "hope", "past tense"),
        ("carried", "carry", "past tense"),
        ("hoping", "hope", "-ing form"),
        ("swimming", "swim", "-ing form"),
        ("happier", "happy", "comparative"),
        ("biggest", "big", "superlative"),
        ("humbly", "humble", "adverb"),
    ],
)
def test_an_inflection_borrows_its_clue_and_says_so(word, base, label):
    assert meaning(word) == (f"{meaning(base).clue} ({label})", "")


def test_an_inflection_borrows_from_its_own_part_of_speech():
    assert "swings" in meaning("parks").clue
    assert meaning("parked").clue == "To leave a car somewhere (past tense)"


@pytest.mark.parametrize("word", ["evening", "news", "corner", "seed", "singing", "hardly"])
def test_a_word_that_only_looks_inflected_has_its_own_entry(word):
    assert word in meaning(word).sentence


@pytest.mark.parametrize(
    ("word", "sense"),
    [("chips", "potato"), ("scales", "weigh"), ("woods", "forest"), ("crowded", "people")],
)
def test_an_inflection_that_is_a_word_in_its_own_right_has_that_sense(word, sense):
    assert sense in meaning(word).clue


@pytest.mark.parametrize("word", ["", "7", "été", "runned", "hoppped", "childs", "../a", "zzz"])
def test_what_is_no_english_word_has_no_meaning(word):
    assert meaning(word) is None


def test_each_spelling_has_its_own_clue_and_sentence():
    assert meaning("colour").clue.endswith("(UK spelling)")
    assert meaning("colors").clue.endswith("(US spelling, plural)")
    assert meaning("color").sentence == meaning("colour").sentence.replace("colour", "color")


@pytest.mark.parametrize(
    "family",
    ["RUN RAN RUNS RUNNER", "COLOR COLOUR COLORFUL", "HAPPY UNHAPPY HAPPINESS", "MATH MATHS"],
)
def test_a_family_has_one_stem(family):
    assert len(set(map(stem, family.split()))) == 1


def test_other_words_have_other_stems():
    words = ["BE", "BED", "RED", "RING", "HOP", "HOPE"]
    assert len(set(map(stem, words))) == len(words)


def test_headwords_are_fit_for_a_grid():
    assert {"MONDAY", "QUIZ", "OX"} <= set(headwords())
    assert all(word.isalpha() and word.isupper() for word in headwords())
    assert not any(map(is_unsuitable, headwords()))
