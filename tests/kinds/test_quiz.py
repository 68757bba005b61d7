import re
from dataclasses import replace

import pytest

import puzzlegen
from puzzlegen.kinds import kind_named
from puzzlegen.kinds.quiz.rules import faults
from puzzlegen.words import Dictionary

PETS = {
    "kitten": "A young cat",
    "cat": "It purrs",
    "puppy": "A young dog",
    "dog": "It barks",
    "big": "large, huge",
    "great": "large",
    "hen": "It clucks",
    "cow": "It moos",
    "sheep": "It has wool",
}


def sheet(made):
    return made.to_bytes("txt", no_key=True, lowercase=True).decode()


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("direction", ["word", "clue", "both"])
def test_no_answer_to_be_written_is_on_the_sheet(seed, direction):
    made = puzzlegen.make("quiz", PETS, direction=direction, seed=seed)
    [quiz], text = made.puzzles, sheet(made)
    for word in quiz.words:
        if word.asks != "choose" and word.wanted == "word":
            assert not re.search(rf"\b{word.written}\b", text)
    left_out = PETS.keys() - {word.written for word in quiz.words}
    assert len(left_out) <= 2 and all(word in " ".join(made.notices) for word in left_out)
    assert f"/ {len(quiz.words)}" in text and not list(faults(quiz, Dictionary()))


def test_wrong_choices_are_from_the_list_and_never_also_right():
    for seed in range(10):
        [quiz] = puzzlegen.make("quiz", PETS, questions="choose", seed=seed).puzzles
        for word in quiz.words:
            choices = [quiz.words[place].written for place in word.choices]
            assert len(set(choices)) == 4 and word.written in choices
            assert not (word.written in ("big", "great") and {"big", "great"} <= set(choices))


def test_a_gap_that_other_words_might_fill_gets_a_first_letter():
    words = ["bread", "cheese", "apple"]
    [quiz] = puzzlegen.make("quiz", words, questions="gap", difficulty="hard", seed=1).puzzles
    assert all(word.asks == "gap" and word.begins for word in quiz.words)
    bare = replace(quiz, words=tuple(replace(word, begins=0) for word in quiz.words))
    assert "another word" in next(faults(bare, Dictionary()))
    assert any(kind_named("quiz").faults([bare], Dictionary()))


def test_versions_differ_and_a_class_takes_turns():
    first, second = puzzlegen.make("quiz", "list:farm", versions=2, seed=1).puzzles
    assert (first.version, second.version) == ("A", "B") and first.words != second.words
    made = puzzlegen.make("quiz", "list:farm", versions=2, copies=4, seed=1)
    assert [quiz.version for quiz in made.puzzles] == list("ABAB")


def test_a_list_with_no_meanings_is_refused():
    with pytest.raises(puzzlegen.PuzzlegenError, match="needs a clue"):
        puzzlegen.make("quiz", ["chat", "pain"], lang="fr")


@pytest.mark.parametrize("seed", range(3))
def test_versions_ask_every_word_and_the_clue_of_a_gap_gives_none_away(seed):
    made = puzzlegen.make("quiz", "list:farm", versions=2, seed=seed)
    one, other = ({word.written for word in quiz.words} for quiz in made.puzzles)
    assert one == other and not any("Left out" in notice for notice in made.notices)
    made = puzzlegen.make("quiz", "list:farm", questions=["gap"], seed=seed)
    text = sheet(made)
    assert not [x for x in made.puzzles[0].words if re.search(rf"\b{x.written}s?\b", text)]


@pytest.mark.parametrize("difficulty", ["easy", "medium"])
def test_the_choices_differ_from_question_to_question(difficulty):
    [quiz] = puzzlegen.make(
        "quiz", "list:farm", max_words=12, difficulty=difficulty, seed=1
    ).puzzles
    assert len({frozenset(x.choices) for x in quiz.words if x.choices}) > 3
    assert {x.asks for x in quiz.words} == {"choose", "write", "gap"}


@pytest.mark.parametrize("seed", range(4))
def test_a_word_whose_clue_names_another_is_asked_by_its_sentence(seed):
    made = puzzlegen.make("quiz", "list:farm", seed=seed)
    assert len(made.puzzles[0].words) == 22
    assert not re.search("from cows|gives milk|from milk", sheet(made))


@pytest.mark.parametrize("direction", ["word", "clue"])
@pytest.mark.parametrize(
    "pair",
    [
        {"milk": "It comes from goats", "goat": "It gives milk"},
        {"cub": "A small lion that roars", "lion": "It roars"},
    ],
)
def test_a_choice_is_not_named_beside_its_clue(pair, direction):
    made = puzzlegen.make("quiz", PETS | pair, questions="choose", direction=direction, seed=1)
    asked = {word.written for word in made.puzzles[0].words}
    assert asked >= PETS.keys() and len(asked & pair.keys()) == 1
    assert any("Left out" in notice for notice in made.notices)
