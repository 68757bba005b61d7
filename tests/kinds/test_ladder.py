import json
import re
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

import puzzlegen
from puzzlegen.kinds import kind_named
from puzzlegen.kinds.ladder.rules import Ladder, faults
from puzzlegen.words import english
from puzzlegen.words.school import is_school_word


@cache
def near(word):
    pattern = "|".join(f"{word[:n]}[^{word[n]}\n]{word[n + 1 :]}" for n in range(len(word)))
    return re.findall(f"^(?:{pattern})$", "\n".join(english().words(len(word))), re.MULTILINE)


def fillings(shown):
    """By trying every step, with none of the maker's code."""
    ladders = [(shown[0],)]
    for left, pattern in enumerate(shown[1:], 2 - len(shown)):
        steps = ((*x, word) for x in ladders for word in near(x[-1]) if word not in x)
        fitting = (x for x in steps if re.fullmatch(pattern.replace("_", "."), x[-1]))
        ladders = [x for x in fitting if sum(map(str.__ne__, x[-1], shown[-1])) <= -left]
    return ladders


def saved(**options):
    return json.loads(puzzlegen.make("ladder", seed=1, **options).to_bytes("json"))["puzzles"]


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
@pytest.mark.parametrize("length", [3, 4, 5])
def test_one_ladder_of_school_words_fits(length, difficulty):
    for ladder in saved(length=length, difficulty=difficulty, count=2):
        assert fillings(ladder["shown"]) == [tuple(ladder["rungs"])]
        assert all(is_school_word(word) and len(word) == length for word in ladder["rungs"])


def test_no_letter_is_shown_that_is_not_needed_but_on_easy():
    for ladder in saved(count=4):
        shown = ladder["shown"]
        for row, word in enumerate(shown[1:-1], 1):
            for place in (place for place, letter in enumerate(word) if letter != "_"):
                fewer = [*shown[:row], f"{word[:place]}_{word[place + 1 :]}", *shown[row + 1 :]]
                assert len(fillings(fewer)) > 1
    assert all(word.strip("_") for x in saved(difficulty="easy") for word in x["shown"])


def test_a_class_has_no_ladder_twice():
    ends = [(x["rungs"][0], x["rungs"][-1]) for x in saved(copies=5)]
    assert len(ends) == 30 and all(a != b for a, b in combinations(ends, 2))


def test_the_proof_finds_a_second_ladder():
    rungs = "COLD", "CORD", "CARD", "WARD", "WARM"
    ladder = Ladder(rungs, rungs)
    assert not list(faults(ladder, english()))
    bare = replace(ladder, shown=("COLD", "____", "____", "____", "WARM"))
    assert "can also be" in next(faults(bare, english()))
    assert any(kind_named("ladder").faults([bare], english()))
