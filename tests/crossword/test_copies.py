import pytest

from puzzlegen.context import Context
from puzzlegen.crossword import Options
from puzzlegen.crossword.copies import crossword_copies
from puzzlegen.crossword.maker import Maker
from puzzlegen.publishing.workers import Workers
from puzzlegen.words import english
from tests.crossword import rules
from tests.samples import ANIMALS, answers, common_words


def copies_of(words, count, cores=1, **options):
    maker, notices = Maker(words, Options(effort=0.2, **options), english()), []
    first = maker.lay_out(1)
    with Workers(cores) as workers:
        return crossword_copies(
            maker, first, count, 1, Context(notify=notices.append, run=workers.run)
        ), notices


def grid(puzzle):
    return frozenset(puzzle.letters.items())


@pytest.mark.parametrize("layout", ["classic", "dense"])
def test_copies_have_the_same_words_in_different_grids(layout):
    puzzles, notices = copies_of(ANIMALS, 8, layout=layout)
    assert len(set(map(grid, puzzles))) == 8 and not notices
    for puzzle in puzzles:
        rules.check_valid((15, 15), rules.laid_words(puzzle))
        assert sorted(answers(puzzle)) == sorted(ANIMALS)
    assert len({e.clue for puzzle in puzzles for e in puzzle.entries if e.answer == "ELEPHANT"}) > 6


def test_when_not_all_fit_every_sheet_has_the_words_of_a_single_sheet():
    words = common_words(20, 5, 12)
    puzzles, notices = copies_of(words, 5)
    (subset,) = {frozenset(answers(puzzle)) for puzzle in puzzles}
    single = Maker(words, Options(effort=0.2), english()).make(1)
    assert set(answers(single)) == subset and len(subset) < 20
    assert len(set(map(grid, puzzles))) == 5 or "Found only" in notices[0]
    for puzzle in puzzles:
        rules.check_classic((15, 15), rules.laid_words(puzzle), subset)
        assert {each.word for each in puzzle.skipped} == set(words) - subset


def test_too_few_grids_are_admitted_and_kept_apart():
    puzzles, notices = copies_of(["HORSE", "RUSK"], 7)
    grids = list(map(grid, puzzles))
    assert "only 2 different grids" in notices[0]
    assert all(grids[n] != grids[n + 1] for n in range(6))
    assert all(len(puzzle.entries) == 2 for puzzle in puzzles)
    assert len({puzzle.entries[0].clue for puzzle in puzzles}) > 2


def test_the_number_of_cores_does_not_show():
    assert copies_of(ANIMALS, 4, cores=1) == copies_of(ANIMALS, 4, cores=2)
