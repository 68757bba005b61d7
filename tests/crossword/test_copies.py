import pytest

from puzzlegen.context import Context
from puzzlegen.crossword import Options, copies
from puzzlegen.crossword.choices import CrosswordOptions
from puzzlegen.crossword.maker import Maker
from puzzlegen.crossword.sheets import make
from puzzlegen.kind import Order
from puzzlegen.publishing.workers import Workers
from puzzlegen.words import Word, english
from tests.crossword import rules
from tests.samples import ANIMALS, answers, common_words


def copies_of(words, count, cores=1, levels=(), effort=0.2, **options):
    notices = []
    chosen = CrosswordOptions(effort=effort, **options)
    order = Order(chosen, [Word(word) for word in words], 1, count, levels)
    with Workers(cores) as workers:
        sheets = make(order, Context(notify=notices.append, run=workers.run))
    return [puzzle for (puzzle,) in sheets], [x for x in notices if x.startswith("Found")]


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
    assert copies_of(ANIMALS, 10, cores=1) == copies_of(ANIMALS, 10, cores=2)


def test_searches_stop_once_they_add_no_grid(monkeypatch):
    searches = []
    monkeypatch.setattr(copies, "alternatives", lambda *given: searches.append(given) or [])
    puzzles, notices = copies_of(ANIMALS, 28)
    assert len(puzzles) == 28 and "only 1 different grid " in notices[0]
    assert 0 < len(searches) < 9


@pytest.mark.parametrize("layout", [None, "classic"])
@pytest.mark.parametrize("lengths", [(4, 5), (7, 11)])
def test_every_word_leaves_room_for_a_grid_on_every_sheet(lengths, layout):
    words = common_words(14, *lengths)
    puzzles, notices = copies_of(words, 12, effort=1, every_word=True, layout=layout)
    assert len(set(map(grid, puzzles))) == 12 and not notices
    for puzzle in puzzles:
        size, laid = (puzzle.width, puzzle.height), rules.laid_words(puzzle)
        assert sorted(answers(puzzle)) == sorted(words)
        rules.check_valid(size, laid)
        if layout:
            rules.check_classic(size, laid, words)


def test_a_level_adds_help_to_its_sheet():
    easy, medium, hard = copies_of(ANIMALS, 3, levels=["easy", "medium", "hard"])[0]
    assert [bool(each.bank) for each in (easy, medium, hard)] == [True, False, False]
    assert [set(x.numbers) <= set(x.hints) for x in (easy, medium, hard)] == [True, True, False]
