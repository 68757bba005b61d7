import random
from itertools import combinations, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlegen.crossword import Options, generate
from puzzlegen.words import Dictionary, Level, Word, english, hides_rude
from puzzlegen.words.scramble import scramble
from tests.crossword.rules import count_fillings
from tests.samples import ANIMALS, QUICK, common_words, quick_crossword


def scrambled(answer, listed=(), seed=0, screen=hides_rude):
    rng = random.Random(seed)
    return scramble(answer, listed=Dictionary(listed), known=english(), screen=screen, rng=rng)


def in_place(clue, answer):
    return sum(a == b for a, b in zip(clue, answer, strict=True))


@given(st.text("ABCD", min_size=2, max_size=7), st.integers())
def test_a_scramble_leaves_the_fewest_letters_in_place(answer, seed):
    clue = scrambled(answer, seed=seed, screen=lambda clue: False)
    assert sorted(clue) == sorted(answer)
    assert clue != answer or len(set(answer)) == 1
    assert in_place(clue, answer) == min(in_place(each, answer) for each in permutations(answer))


def test_a_long_word_of_mostly_one_letter():
    assert in_place(scrambled("A" * 12 + "BCD"), "A" * 12 + "BCD") == 9


def test_avoiding_the_list_comes_before_moving_every_letter():
    assert scrambled("ATE", ["ATE", "TEA", "EAT"]) in {"AET", "ETA", "TAE"}


def test_differing_from_the_answer_comes_before_avoiding_the_list():
    assert scrambled("ON", ["ON", "NO"]) == "NO"


@pytest.mark.parametrize("answer", ["THIS", "CLASS", "GINGER", "TUNIC", "CARP"])
def test_no_scramble_is_rude(answer):
    assert not any(hides_rude(scrambled(answer, seed=seed)) for seed in range(150))


def check_fewest_hints(puzzle, known):
    assert count_fillings(puzzle, known, puzzle.hints) == 1
    if puzzle.hints:
        for fewer in combinations(puzzle.letters, len(puzzle.hints) - 1):
            assert count_fillings(puzzle, known, fewer) == 2


@pytest.mark.parametrize("clues", ["anagram", "bank"])
@pytest.mark.parametrize("layout", ["classic", "dense"])
@given(
    words=st.lists(st.text("ABC", min_size=2, max_size=3), min_size=1, max_size=6, unique=True),
    others=st.lists(st.text("ABC", min_size=2, max_size=3), max_size=15),
)
def test_hints_are_the_fewest_that_leave_one_filling(layout, clues, words, others):
    options = Options(layout=layout, clues=clues, effort=QUICK)
    puzzle = generate(words, options, seed=1, dictionary=Dictionary(others))
    check_fewest_hints(puzzle, {*words, *others})


@pytest.mark.parametrize("clues", ["anagram", "bank"])
@pytest.mark.parametrize("seed", range(4))
def test_real_words_have_one_filling(seed, clues):
    words = common_words(20, 4, 5, seed)
    known = {*words, *english().words(4, Level.KNOWN), *english().words(5, Level.KNOWN)}
    puzzle = quick_crossword(words, clues=clues)
    assert count_fillings(puzzle, known, puzzle.hints) == 1
    for hint in puzzle.hints:
        assert count_fillings(puzzle, known, set(puzzle.hints) - {hint}) == 2


def test_a_solver_that_runs_out_of_steps_still_leaves_one_filling(monkeypatch):
    monkeypatch.setattr("puzzlegen.crossword.fillings._STEPS_IN_ALL", -1)
    monkeypatch.setattr("puzzlegen.crossword.fillings._STEPS_WHEN_TIRED", 1)
    puzzle = quick_crossword(common_words(16, 4, 4), clues="bank")
    assert puzzle.hints and count_fillings(puzzle, (), puzzle.hints) == 1


def test_medical_is_told_from_decimal_and_claimed():
    assert len(quick_crossword(["medical"]).hints) == 1
    assert quick_crossword(["medical"], hints=False).hints == ()


def test_a_written_clue_is_settled_and_a_word_without_one_gets_an_anagram():
    puzzle = quick_crossword([Word("MEDICAL", "Of doctors"), Word("ZEBRA")])
    assert [(entry.style, entry.answer) for entry in puzzle.entries] == [
        ("written", "MEDICAL"),
        ("anagram", "ZEBRA"),
    ]
    assert puzzle.entries[0].clue == "Of doctors" and not puzzle.hints


def test_a_phrase_shows_its_pattern():
    (entry,) = quick_crossword([Word("ICECREAM", "Cold", "ICE CREAM")]).entries
    assert entry.full_clue == "Cold (3,5)"


def test_reveal_spreads_its_letters_and_keeps_the_needed_ones():
    plain, revealed = quick_crossword(), quick_crossword(reveal=12)
    assert len(revealed.hints) == 12 and set(plain.hints) <= set(revealed.hints)
    assert sum(not set(e.cells).isdisjoint(revealed.hints) for e in revealed.entries) >= 12
    assert set(quick_crossword(ANIMALS, reveal=999).hints) == set(plain.letters)
