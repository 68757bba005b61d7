from dataclasses import replace
from itertools import pairwise

import pytest

from puzzlegen.kinds.scramble.maker import LEVELS, Maker
from puzzlegen.kinds.scramble.puzzle import faults
from puzzlegen.words import Dictionary, english, hides_rude
from puzzlegen.words.message import numbers_of
from tests.kinds.lists import AWKWARD, common_words, english_matches, example, listed


def sheet(words, level="hard", message="", dictionary=None, **help):
    maker = Maker(words, english() if dictionary is None else dictionary, message)
    return next(maker.sheets([LEVELS[level]._replace(**help)], seed=1))


def entry_for(puzzle, answer):
    return next(entry for entry in puzzle.words if entry.answer == answer)


def solutions(puzzle, entry):
    """What a pupil could write, knowing only what the sheet shows."""
    answer, words = entry.answer, puzzle.words
    clue = entry.clue.lower().rstrip(".") if puzzle.shows_clues else ""
    if clue and [word.clue.lower().rstrip(".") for word in words].count(clue) == 1:
        return {answer}
    found = {word.answer for word in words}
    if not puzzle.bank:
        found |= english_matches(f"[{entry.scramble}]+", len(answer))
    found = {word for word in found if sorted(word) == sorted(entry.scramble)}
    return {word for word in found if all(word[n] == answer[n] for n in entry.given)}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", [*AWKWARD, "200 words"])
def test_every_word_is_scrambled_and_has_one_answer(name, level):
    words = AWKWARD.get(name) or common_words(200, seed=1)
    puzzle = sheet(words, level)
    assert sorted((x.as_listed() for x in puzzle.words), key=words.index) == words
    for entry in puzzle.words:
        answer = entry.answer
        assert solutions(puzzle, entry) == {answer}
        assert entry.scramble != answer or len(set(answer)) == 1
        assert len(entry.given) < len(answer)
        assert not hides_rude(entry.scramble)
    assert not list(faults(puzzle, english()))


def test_a_letter_is_given_only_where_nothing_else_settles_the_word():
    words = listed("medical: To do with doctors", "zebra", "rhythm")
    assert entry_for(sheet(words), "MEDICAL").given == (0,)
    assert entry_for(sheet(words), "RHYTHM").given == ()
    assert entry_for(sheet(words, bank=True), "MEDICAL").given == ()
    assert entry_for(sheet(words, clues=True), "MEDICAL").given == ()
    assert entry_for(sheet(words, dictionary=Dictionary()), "MEDICAL").given == ()


def test_a_rude_anagram_is_ruled_out_even_beside_a_bank():
    assert entry_for(sheet(listed("this", "zebra"), bank=True), "THIS").given


def test_each_level_helps_less_than_the_one_before():
    easy, medium, hard = (sheet(example("science.txt"), level) for level in LEVELS)
    assert [x.bank for x in (easy, medium, hard)] == [True, False, False]
    assert [x.shows_clues for x in (easy, medium, hard)] == [True, True, False]
    assert all(0 in entry.given for entry in easy.words + medium.words)
    assert sum(len(entry.given) for entry in hard.words) < 10
    assert entry_for(medium, "FOODCHAIN").is_word_by_word
    assert not entry_for(hard, "KINETICENERGY").is_word_by_word


def test_numbered_boxes_spell_the_message_and_lacking_letters_are_given():
    puzzle = sheet(listed("lemon", "bread", "wolf"), "medium", "WELL DONE, ZOE!")
    numbers = numbers_of(puzzle.message_boxes)
    spelled = [puzzle.words[x.word].answer[x.place] if x else "*" for x in puzzle.message_boxes]
    assert "".join(spelled) == "WELL*DONE***OE*"
    assert {source.word for source in numbers} == {0, 1, 2}
    assert list(map(int, numbers.values())) == list(range(1, len(numbers) + 1))
    given = [x for x in numbers if x.place in puzzle.words[x.word].given]
    assert [puzzle.words[x.word].answer for x in given] == ["WOLF"]  # the only W


def test_neighbours_differ_in_order_and_a_class_needs_few_orders():
    maker = Maker(example("beginners.txt"), english())
    sheets = list(maker.sheets([LEVELS["medium"]] * 28, seed=2))
    assert len(set(sheets)) == 28
    assert len({tuple(x.answer for x in each.words) for each in sheets}) == 4
    for left, right in pairwise(sheets):
        assert sum(a.answer == b.answer for a, b in zip(left.words, right.words, strict=True)) <= 1


def test_editing_a_clue_keeps_the_scrambles():
    plain, clued = listed("lemon", "bread", "wolf"), listed("lemon: Sour", "bread", "wolf: Howls")
    letters = [[x.scramble for x in sheet(words, "medium").words] for words in (plain, clued)]
    assert letters[0] == letters[1]


def test_the_proof_finds_what_an_edit_has_broken():
    puzzle = sheet(listed("medical"), message="LID")

    def faults_with(**changes):
        entries = (replace(puzzle.words[0], **changes),)
        return " ".join(faults(replace(puzzle, words=entries), english()))

    assert "as well as MEDICAL" in faults_with(given=())
    assert "not scrambled" in faults_with(scramble="MEDICAL")
    assert "does not have the letters" in faults_with(scramble="XEDICAL")
    assert "not LID" in faults_with(answer="DECIMAL")


def test_a_scramble_never_keeps_both_halves_of_its_word():
    for seed in range(20):
        [puzzle] = Maker(listed("komodo"), english()).sheets([LEVELS["hard"]], seed)
        assert puzzle.words[0].scramble not in "KOMODO" * 2
