import random
from dataclasses import replace
from itertools import combinations, pairwise, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlegen.crossword import Options, generate
from puzzlegen.crossword.hints import has_one_answer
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


def kept_pairs(clue, answer):
    return sum(a + b in answer for a, b in pairwise(clue))


@given(st.text("ABCDE", min_size=2, max_size=6), st.integers())
def test_a_scramble_then_keeps_the_fewest_neighbours(answer, seed):
    def likeness(clue):
        return in_place(clue, answer), clue in english(), kept_pairs(clue, answer)

    clue = scrambled(answer, seed=seed, screen=lambda clue: False)
    assert likeness(clue) == min(likeness("".join(each)) for each in permutations(answer))


@pytest.mark.parametrize("answer", ["SNAKE", "ZEBRA", "HIPPOPOTAMUS", "INTERNATIONALIZATION"])
def test_a_scramble_gives_away_no_piece_of_its_word(answer):
    assert not any(kept_pairs(scrambled(answer, seed=seed), answer) for seed in range(10))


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
    firsts = set(puzzle.numbers)
    for others in combinations(puzzle.letters, len(puzzle.hints)):
        if len(firsts.intersection(others)) > len(firsts.intersection(puzzle.hints)):
            assert count_fillings(puzzle, known, others) == 2, "first letters would have done"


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


@pytest.mark.parametrize("bank", [False, True])
@given(
    clues=st.dictionaries(
        st.text("ABC", min_size=3, max_size=3),
        st.sampled_from(["Pet", "Food"]),
        min_size=1,
        max_size=6,
    ),
    style=st.sampled_from(["written", "anagram"]),
)
def test_equal_clues_and_a_bank_beside_them_get_the_fewest_hints(bank, clues, style):
    others = ["ABC", "CAB", "BAA"]
    options = Options(clues=style, bank=bank, effort=QUICK)
    puzzle = generate(clues, options, seed=1, dictionary=Dictionary(others))
    if bank or not puzzle.skipped:
        check_fewest_hints(puzzle, {*clues, *others})


@pytest.mark.parametrize(
    ("other", "hints"),
    [
        (Word("RAT", "A pet"), 1),
        (Word("RAT", "a  PET."), 1),
        (Word("RAT", "A pet ?!"), 1),
        (Word("RAT", "A pest"), 0),
        (Word("RAT", "A pet", "R AT"), 0),
        (Word("RATS", "A pet"), 0),
    ],
)
def test_clues_are_equal_as_a_pupil_reads_them(other, hints):
    puzzle = quick_crossword([Word("CAT", "A pet"), other])
    assert len(puzzle.entries) == 2 and len(puzzle.hints) == hints
    assert has_one_answer(replace(puzzle, hints=()), english()) == (not hints)


def test_an_unplaced_word_with_the_same_clue_is_ruled_out_unless_a_bank_does_it():
    words = [Word("CAT", "A pet"), Word("DOG", "A pet")]
    assert len(quick_crossword(words).hints) == 1
    assert not quick_crossword(words, bank=True).hints


def test_a_bank_rules_out_the_dictionary():
    puzzle = quick_crossword(["medical"], bank=True)
    assert puzzle.bank == {7: ["MEDICAL"]} and not puzzle.hints


def test_first_letters_come_before_the_proof():
    puzzle = quick_crossword(["medical"], first_letters=True)
    assert puzzle.hints == (puzzle.entries[0].start,)
    assert len(quick_crossword(["trail"], first_letters=True).hints) == 2  # or TRIAL


def test_reveal_begins_with_first_letters():
    some, more = (quick_crossword(reveal=count, hints=False) for count in (12, 25))
    assert set(some.hints) < set(some.numbers) < set(more.hints)


def test_the_layout_does_not_depend_on_the_clues():
    clued = [Word(word, "An animal") for word in ANIMALS]
    plain, helped = quick_crossword(), quick_crossword(clued, bank=True, first_letters=True)
    assert plain.letters == helped.letters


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
    puzzle = quick_crossword(
        ["BAT", "CAT", "HAT", "MAT", "PAT", "ATTEST", "TATTOO", "STATES"], clues="bank"
    )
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
