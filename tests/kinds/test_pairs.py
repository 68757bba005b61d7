import random
from itertools import pairwise

import pytest

from puzzlegen.errors import PuzzlegenError
from puzzlegen.kinds.pairs.maker import sheets
from puzzlegen.kinds.pairs.puzzle import Paired, Pairs, faults
from puzzlegen.kinds.pairs.view import view
from puzzlegen.printing.style import Style
from puzzlegen.words import Dictionary
from tests.kinds.lists import LEVELS, example, listed


def solution(puzzle):
    [matching] = view(puzzle, Style(phrases="kinds/pairs")).parts
    return [list(map(int, x.right)) for group in matching.groups for x in group if x.word]


def listed_in(puzzle):
    return [word.as_listed() for word in puzzle.words]


def test_no_word_faces_its_clue_however_many_are_equal():
    rng = random.Random(1)
    for seed in range(150):
        clues = [
            "One",
            "Two",
            *rng.choices(["One", "one.", "Two", *"ABCDEFGH"[: seed % 9]], k=seed % 31),
        ]
        words = listed(*(f"w{number}: {clue}" for number, clue in enumerate(clues)))
        for puzzle in sheets(words, LEVELS, seed):
            rows = [row for group in puzzle.blocks() for row in group]
            assert sorted(listed_in(puzzle), key=words.index) == words
            printed = {x.number: x.right.clue.lower().rstrip(".") for x in rows if x.right}
            assert list(printed) == list(range(1, len(words) + 1))
            for word, row, numbers in zip(puzzle.words, rows, solution(puzzle), strict=False):
                assert {printed[n] for n in numbers} == {word.clue.lower().rstrip(".")}
                assert not row.right or printed[row.number] != printed[numbers[0]]
            assert not list(faults(puzzle, Dictionary()))


def test_the_key_accepts_either_of_two_equal_clues():
    [puzzle] = sheets(listed("cat: A pet", "rat: A pet", "toad: It hops"), ["hard"], 1)
    counts = {x.answer: len(y) for x, y in zip(puzzle.words, solution(puzzle), strict=True)}
    assert counts == {"CAT": 2, "RAT": 2, "TOAD": 1}


def test_lower_levels_choose_among_fewer_clues():
    puzzles = list(sheets(example("science.txt")[:20], LEVELS, 1))
    sizes = [[len(rows) for rows in puzzle.blocks()] for puzzle in puzzles]
    assert sizes == [[4] * 5, [7, 7, 6], [20]]
    assert listed_in(puzzles[0]) == listed_in(puzzles[1]) == listed_in(puzzles[2])


def test_a_word_without_a_clue_is_matched_with_its_anagram():
    [puzzle] = sheets(listed("cat: A pet", "zebra", "toad: It hops"), ["easy"], 1)
    [anagram] = [entry.anagram for entry in puzzle.words if entry.anagram]
    assert sorted(anagram) == sorted("ZEBRA") and anagram != "ZEBRA"


def test_neighbours_differ_even_with_three_words():
    assert len(set(sheets(example("science.txt")[:10], ["easy"] * 28, 1))) == 28
    tiny = sheets(example("science.txt")[:3], ["easy"] * 28, 1)
    assert all(left != right for left, right in pairwise(tiny))


@pytest.mark.parametrize(
    ("lines", "error"),
    [
        (["cat", "dog"], "this list has none"),
        (["cat: A pet"], "two words with different clues"),
        (["cat: A pet", "dog: A pet"], "two words with different clues"),
    ],
)
def test_a_list_with_nothing_to_match_is_refused(lines, error):
    with pytest.raises(PuzzlegenError, match=error):
        list(sheets(listed(*lines), ["medium"], 1))


def test_the_proof_finds_a_word_beside_an_equal_clue():
    entries = listed("cat: A pet", "rat: a pet", "toad: It hops")
    assert list(
        faults(
            Pairs(tuple(Paired.of(x, clue_row=(n - 1) % 3) for n, x in enumerate(entries))),
            Dictionary(),
        )
    ) == ["CAT faces its own clue"]
