import subprocess
import sys
from dataclasses import replace
from itertools import repeat

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlegen import PuzzlegenError
from puzzlegen.crossword import Options, generate, to_text
from puzzlegen.crossword.beam import BeamSearch
from puzzlegen.crossword.layout import Size
from puzzlegen.crossword.search import WIDEST, widths_for
from puzzlegen.crossword.weights import FOR_ROOM
from puzzlegen.progress import silent
from tests.crossword import rules
from tests.samples import ANIMALS, QUICK, answers, common_words, quick_crossword


def word_lists(longest):
    alphabets = st.sampled_from(["AB", "ABCDE", "ETAOINSHRDLU", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"])
    return alphabets.flatmap(
        lambda letters: st.lists(
            st.text(letters, min_size=2, max_size=longest), min_size=1, max_size=20, unique=True
        )
    )


def check(puzzle, words, layout="classic"):
    size, laid = (puzzle.width, puzzle.height), rules.laid_words(puzzle)
    assert sorted(answers(puzzle) + [each.word for each in puzzle.skipped]) == sorted(words)
    assert rules.check_valid(size, laid) == puzzle.crossings
    if layout == "classic":
        rules.check_classic(size, laid, words)


@given(word_lists(15), st.integers())
def test_any_list_keeps_the_classic_rules(words, seed):
    check(quick_crossword(words, seed, hints=False), words)


@given(word_lists(15), st.integers())
def test_any_list_makes_a_valid_dense_grid(words, seed):
    check(quick_crossword(words, seed, layout="dense", hints=False), words, "dense")


@settings(max_examples=10)
@pytest.mark.parametrize("layout", ["classic", "dense"])
@pytest.mark.parametrize("size", [(6, 2), (6, 9), (16, 16), (17, 7), (32, 33), (50, 50)])
@given(word_lists(6))
def test_boards_on_both_sides_of_each_mask_width(layout, size, words):
    puzzle = quick_crossword(words, layout=layout, size=size, hints=False)
    assert (puzzle.width, puzzle.height) == size
    check(puzzle, words, layout)


@pytest.mark.parametrize("layout", ["classic", "dense"])
@pytest.mark.parametrize(
    "text",
    [
        "ARIZONA NEWYORK ATHENS PARIS AGRA",
        "PLANT ANT LEVEL",
        "TIN PLATINUM",
        "CAT BAT DOG LOG",
        "GITHUB GOOGLE",
        "AA",
        "CHARACTERISTICS CAT",
    ],
)
def test_lists_that_trip_other_makers(text, layout):
    check(quick_crossword(text.split(), layout=layout), text.split(), layout)


@pytest.mark.parametrize("side", [16, 32, 50])
def test_a_word_may_run_from_edge_to_edge(side):
    words = ["AB" * (side // 2), "B" * side, "CAB"]
    puzzle = quick_crossword(words, size=side, hints=False)
    check(puzzle, words)
    assert len(puzzle.entries) >= 2


def test_the_checker_catches_broken_rules():
    cat = rules.Laid("CAT", 6, 7, True)
    for laid, words in [
        ([cat, rules.Laid("DOG", 0, 0, True)], ["CAT", "DOG"]),
        ([cat, rules.Laid("AT", 6, 8, True)], ["CAT", "AT"]),
        ([cat], ["CAT", "TOE"]),
        ([cat._replace(x=5)], ["CAT"]),
    ]:
        with pytest.raises(AssertionError):
            rules.check_classic((15, 15), laid, words)


def test_each_skipped_word_has_its_reason():
    puzzle = quick_crossword(["kitten", "box", "ink", "kittenish"], size=(6, 2))
    assert {each.word: each.reason for each in puzzle.skipped} == {
        "BOX": "it shares no letter with the board",
        "INK": "no legal place is left for it",
        "KITTENISH": "it is longer than the board",
    }


def test_of_two_longest_words_the_one_that_connects_opens():
    assert answers(quick_crossword(["MUMMY", "STONE", "NOTE"])) == ["STONE", "NOTE"]


def test_dense_may_leave_out_a_longest_word_that_connects_to_nothing():
    puzzle = quick_crossword(["MUMMUMMY", "STONE", "NOTE"], layout="dense")
    assert sorted(answers(puzzle)) == ["NOTE", "STONE"]


def test_dense_lays_a_word_down_if_only_the_height_takes_it():
    puzzle = quick_crossword(["ELEPHANT", "ANT", "PEN"], layout="dense", size="4x8")
    check(puzzle, ["ELEPHANT", "ANT", "PEN"], "dense")
    assert not puzzle.skipped


def test_dense_crosses_more_than_classic():
    classic, dense = quick_crossword(), quick_crossword(layout="dense")
    assert not classic.skipped and not dense.skipped
    assert dense.crossings > classic.crossings == 19


def test_dense_is_not_starved_by_short_words():
    words = common_words(20, 3, 3, seed=4)
    classic, dense = (quick_crossword(words, layout=name) for name in ("classic", "dense"))
    assert len(dense.entries) >= len(classic.entries) - 1


def test_seeds_repeat_and_differ():
    assert quick_crossword(seed=1) == quick_crossword(seed=1)
    grids = {frozenset(quick_crossword(seed=seed).letters.items()) for seed in range(5)}
    assert len(grids) == 5


def test_more_effort_buys_a_longer_search():
    totals = [sum(widths_for("classic", effort)) for effort in (QUICK, 1, 1.5, 9)]
    assert totals == sorted(set(totals))
    assert max(widths_for("classic", 100)) < 30_000  # for the sake of memory


def widest_beam(monkeypatch, finishers, effort=1):
    """For a list that never fits, when that many boards of each pass take its last word."""
    weighed, run = [], BeamSearch.run

    def watched(beam, width, *more):
        weighed.append(width)
        return repeat(next(run(beam, min(width, 60), *more)), finishers)

    monkeypatch.setattr(BeamSearch, "run", watched)
    generate(common_words(20, 9, 12), Options(effort=effort), seed=1)
    return max(weighed)


def test_a_wide_beam_really_weighs_that_many_boards(monkeypatch):
    """A cap anywhere between the effort and the beam would quietly cost words."""
    assert widest_beam(monkeypatch, finishers=500) == max(widths_for("classic", 1)) >= 8_000


def test_the_widest_beam_is_spared_when_the_last_word_was_a_fluke(monkeypatch):
    assert widest_beam(monkeypatch, finishers=10) == WIDEST


def test_more_effort_goes_on_with_less_hope(monkeypatch):
    assert widest_beam(monkeypatch, finishers=10, effort=4) > WIDEST


def test_a_wide_beam_keeps_many_boards_and_each_of_them_once():
    weights = replace(FOR_ROOM["dense"], width=(100, 100))
    beam = BeamSearch(ANIMALS[:8], Size(15, 15), "dense", weights, seed=1)
    boards = [frozenset(layout.placements) for layout in beam.run(2_000, silent)]
    assert len(boards) == len(set(boards)) > 1_000


def test_a_wider_beam_places_more_words():
    lists = [common_words(20, 5, 10, seed) for seed in range(4)]

    def placed(effort):
        return sum(len(generate(x, Options(effort=effort), seed=1).entries) for x in lists)

    assert placed(QUICK) < placed(0.4)


@pytest.mark.parametrize("layout", ["classic", "dense"])
def test_auto_size_takes_every_word_that_connects(layout):
    words = [*ANIMALS[:12], "JJJ"]
    puzzle = quick_crossword(words, layout=layout, size="auto")
    check(puzzle, words, layout)
    assert [each.word for each in puzzle.skipped] == ["JJJ"]
    assert puzzle.width == puzzle.height < 15


def test_auto_size_stops_growing_when_room_is_not_the_trouble():
    puzzle = quick_crossword(["AB", "AC", "AD", "AE"], layout="dense", size="auto")
    assert (len(puzzle.entries), puzzle.width) == (2, 2)


@pytest.mark.parametrize("size", [15, "auto"])
def test_pick_replaces_the_words_that_do_not_fit(size):
    pool = [*common_words(300, 3, 12), "JJJ", "QQQ"]
    puzzle = quick_crossword(pool, pick=20, size=size)
    assert len(puzzle.entries) == 20 and set(answers(puzzle)) < set(pool)
    check(puzzle, answers(puzzle))


def test_a_pick_that_can_never_fit_names_what_is_missing():
    puzzle = quick_crossword(common_words(80, 5, 7), pick=40, size=9)
    assert len(puzzle.entries) + len(puzzle.skipped) == 40
    check(puzzle, answers(puzzle) + [each.word for each in puzzle.skipped])


def test_progress_only_rises():
    shares = []
    generate(common_words(20, 8, 10), Options(effort=QUICK), seed=1, progress=shares.append)
    assert shares and shares == sorted(shares) and shares[0] > 0 and shares[-1] <= 1


@pytest.mark.parametrize("words", [[], ["A"], ["X-RAY"], ["A" * 16], common_words(201, 4, 6)])
def test_words_that_make_no_puzzle_are_refused(words):
    with pytest.raises(PuzzlegenError):
        generate(words, seed=1)


@pytest.mark.parametrize(
    "bad",
    [{"size": s} for s in (1, 51, "9x", "3x4x5", "big")]
    + [{"effort": 0}, {"effort": float("nan")}, {"layout": "x"}, {"clues": "x"}, {"pick": 201}],
)
def test_bad_options_are_named(bad):
    with pytest.raises(PuzzlegenError, match=next(iter(bad))):
        Options(**bad)


@pytest.mark.parametrize("layout", ["classic", "dense"])
def test_real_lists_pass_the_outside_checker(corpus, tmp_path, layout):
    for path in sorted((corpus / "wordlists").glob("*.txt"))[::15]:
        words = [word for word in path.read_text().upper().split() if word != "."]
        puzzle = quick_crossword(words, layout=layout)
        check(puzzle, words, layout)
        (tmp_path / "out.txt").write_text(to_text(puzzle))
        checker = [sys.executable, corpus / "check_crossword.py", path, tmp_path / "out.txt"]
        assert subprocess.run([*checker, f"--{layout}"]).returncode == 0
