import random
from itertools import combinations

import pytest

from puzzlegen import PuzzlegenError
from puzzlegen.wordle.deduction import DeductionMaker
from puzzlegen.wordle.marks import Row, feedback, fits
from puzzlegen.wordle.pool import answer_pool
from puzzlegen.wordle.puzzle import Deduction, thresholds
from puzzlegen.words import Dictionary, english
from puzzlegen.words.school import is_easy, is_school_word

DIFFICULTIES = ["easy", "medium", "hard"]


@pytest.fixture(scope="module")
def maker():
    return DeductionMaker(english())


def check(puzzle, difficulty, words):
    answer, rows = puzzle.answer, puzzle.rows
    assert [word for word in words if fits(word, rows)] == [answer]
    assert 2 <= len({row.guess for row in rows}) == len(rows) <= 5
    assert all(guess != answer and marks == feedback(answer, guess) for guess, marks in rows)
    limits = thresholds(difficulty, len(answer))
    assert puzzle.placed in limits.placed
    assert puzzle.unseen in limits.unseen
    if difficulty != "easy":
        for others in combinations(rows, len(rows) - 1):
            assert any(word != answer and fits(word, others) for word in words)


def test_the_measures():
    puzzle = Deduction("THOSE", (Row("CRANE", "////+"), Row("MOIST", "/|/+|")))
    assert (puzzle.placed, puzzle.unseen) == (2, 1)


@pytest.mark.parametrize("length", range(4, 13))
def test_no_puzzle_has_two_difficulties(length):
    placed = [n for level in reversed(DIFFICULTIES) for n in thresholds(level, length).placed]
    assert placed == list(range(length))


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("length", range(4, 13))
def test_one_word_of_the_dictionary_fits(maker, length, difficulty):
    answers = random.Random(length).sample(answer_pool(english(), length), 10)
    puzzles = [puzzle for answer in answers if (puzzle := maker.make(answer, difficulty, 1))]
    assert len(puzzles) >= 9
    for puzzle in puzzles[:2]:
        check(puzzle, difficulty, english().words(length))
    guesses = [row.guess for puzzle in puzzles for row in puzzle.rows]
    assert all(map(is_school_word, guesses))


def test_easy_rows_are_harder_words_only_where_easy_ones_fail(maker):
    rows = [row for seed in range(30) for row in maker.make("PLANT", "easy", seed).rows]
    assert all(is_easy(row.guess) for row in rows)
    assert maker.make("CHRONOLOGICAL", "easy", 1, harder_words=False) is None
    assert not all(is_easy(row.guess) for row in maker.make("CHRONOLOGICAL", "easy", 1).rows)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_each_seed_gives_rows_of_its_own(maker, difficulty):
    assert len({maker.make("PLANT", difficulty, seed) for seed in range(28)} - {None}) == 28


def test_a_puzzle_does_not_depend_on_those_before_it(maker):
    maker.make("QWXYZ", "easy", 3)
    assert maker.make("RIVER", "hard", 3) == DeductionMaker(english()).make("RIVER", "hard", 3)


def test_the_answer_and_the_difficulty_may_be_in_either_case(maker):
    assert maker.make("those", "Hard", 1) == maker.make("THOSE", "hard", 1)
    with pytest.raises(PuzzlegenError, match='easy, medium or hard, not "tricky"'):
        maker.make("THOSE", "tricky", 1)
    with pytest.raises(PuzzlegenError, match="empty"):
        maker.make("", "easy", 1)


def test_the_users_answers_are_rivals_too():
    own = ["ZORBA", "ZORBO", "ZORBU", "KORBA", "JORBA", "QORBA"]
    maker = DeductionMaker(english(), own)
    for seed in range(3):
        check(maker.make("ZORBA", "medium", seed), "medium", [*english().words(5), *own])


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_another_alphabet(difficulty):
    stream = random.Random(1)
    dictionary = Dictionary("".join(stream.choices("ΑΒΓΔΕΖΗΘŻÓŁW", k=5)) for _ in range(2000))
    words = dictionary.words()
    check(DeductionMaker(dictionary).make(words[700], difficulty, 1), difficulty, words)


def test_rows_pass_the_screen():
    puzzle = DeductionMaker(english(), screen=lambda word: "E" in word).make("TRAIN", "easy", 1)
    assert not any("E" in row.guess for row in puzzle.rows)


@pytest.mark.parametrize("words", [[], ["APPLE"], ["APPLE", "AMPLE"], ["PEAR", "PLUM"]])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_too_few_words_give_no_puzzle(words, difficulty):
    assert DeductionMaker(Dictionary(words)).make("APPLE", difficulty, 1) is None
