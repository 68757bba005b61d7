import pickle
from collections import Counter

import openpyxl
import pytest

from puzzlegen import PuzzlegenError
from puzzlegen.context import Context, run_here
from puzzlegen.publishing.saved import to_json
from puzzlegen.wordle import Deduction, Row
from puzzlegen.words import Level, english
from puzzlegen.words.ready import ready_list
from tests.crossword import rules
from tests.publishing.book.desk import CROSSWORDS, DEDUCTIONS, DRAWN, MATCHES, SEARCHES
from tests.samples import (
    answers,
    common_words,
    document_of,
    quick_crossword,
)


def test_drawn_crosswords_keep_the_rules_and_repeat_no_answer(desk):
    (puzzles,) = desk.puzzles(DRAWN | {"count": 4})
    assert len({answer for puzzle in puzzles for answer in answers(puzzle)}) == 40
    assert not desk.notices
    known = [word for n in range(4, 8) for word in english().words(n, Level.KNOWN)]
    for puzzle in puzzles:
        rules.check_classic((15, 15), rules.laid_words(puzzle), answers(puzzle))
    assert rules.count_fillings(puzzles[0], known, puzzles[0].hints) == 1


def test_answers_repeat_only_once_the_pool_is_used_up(desk):
    (puzzles,) = desk.puzzles(DRAWN | {"count": 7})
    assert [len(puzzle.entries) for puzzle in puzzles] == [10] * 7
    assert len({answer for puzzle in puzzles[:5] for answer in answers(puzzle)}) == 45
    assert desk.said("repeat from puzzle 5")


def test_long_words_that_were_passed_over_get_their_turn(desk):
    pool = common_words(30, 4, 5) + common_words(20, 10, 12)
    (desk.folder / "pool.txt").write_text("\n".join(pool))
    (puzzles,) = desk.puzzles(DRAWN | {"pick": 16, "count": 8})
    assert [len(puzzle.entries) for puzzle in puzzles] == [16] * 8
    assert {answer for puzzle in puzzles for answer in answers(puzzle)} == set(pool)


def test_deductions_repeat_only_once_the_answers_are_used_up(desk):
    (desk.folder / "few.txt").write_text("house\nplanet\nbread\n")
    (puzzles,) = desk.puzzles(DEDUCTIONS | {"answers": "few.txt", "count": 6})
    assert len({puzzle.answer for puzzle in puzzles[:3]}) == 3
    assert set(Counter(puzzle.answer for puzzle in puzzles).values()) == {2}
    assert desk.said("used up after 3 puzzles")


def test_themed_files_give_a_puzzle_each_without_repeats(desk):
    ((first, second),) = desk.puzzles(CROSSWORDS | {"words": ["animals.txt", "pets.txt"]})
    assert len(first.entries) == 20 and sorted(answers(second)) == ["HAMSTER", "PARROT"]
    assert desk.said("left out RABBIT")


def test_changing_adding_or_moving_a_section_leaves_the_others(desk):
    grids, rows = desk.puzzles(DRAWN, DEDUCTIONS)
    assert desk.puzzles(DRAWN | {"pick": 8}, DEDUCTIONS)[1] == rows
    assert desk.puzzles(MATCHES, DEDUCTIONS | {"count": 2}, DRAWN)[2] == grids
    assert desk.puzzles(DRAWN, DEDUCTIONS, seed=2)[0] != grids
    twins = desk.puzzles(DEDUCTIONS, DEDUCTIONS)
    assert twins[0] == rows != twins[1]


def test_a_saved_crossword_keeps_its_grid_and_gets_one_answer(desk):
    unfair = quick_crossword(["medical"], hints=False)
    (desk.folder / "old.json").write_bytes(to_json(document_of(unfair)))
    ((puzzle, _),) = desk.puzzles(DRAWN | {"saved": "old.json", "count": 1})
    assert puzzle.entries == unfair.entries and len(puzzle.hints) == 1
    assert desk.said("second answer")


def test_saved_puzzles_of_another_kind_or_with_two_answers_are_refused(desk):
    loose = Deduction("THOSE", (Row("GEESE", "///++"),))
    (desk.folder / "old.json").write_bytes(to_json(document_of(loose, kind="wordle")))
    with pytest.raises(PuzzlegenError, match="THOSE also fits"):
        desk.open(DEDUCTIONS | {"saved": ["old.json"]})
    with pytest.raises(PuzzlegenError, match="holds wordle puzzles"):
        desk.open(CROSSWORDS | {"saved": "old.json"})


def themes(desk, **keys):
    (chapter,) = desk.chapters(SEARCHES | keys)
    return [(each.setting.theme, sorted(answers(each.puzzle))) for each in chapter.puzzles]


@pytest.mark.parametrize("words", ["themes", "themes/", "themes/*.txt", "**/[Ww]eek*.txt"])
def test_a_folder_or_a_pattern_gives_its_files_in_natural_order(desk, words):
    for name in ("week-10.txt", "Week-2.txt", "week_1.txt", ".week.txt", "~$week.txt", "art.png"):
        desk.write(f"themes/{name}", "apple\npear\n")
    assert themes(desk, words=words) == [(f"Week {n}", ["APPLE", "PEAR"]) for n in (1, 2, 10)]
    assert desk.said("not a word file: art.png") == ("*" not in words)


def test_numbers_that_order_a_folder_are_not_in_its_titles(desk):
    for name in ("a/1-Zoo.txt", "a/02 farm.txt", "b/50 states.txt", "b/rivers.txt", "c[1].txt"):
        desk.write(name, "apple\npear\n")
    titles = [title for title, _ in themes(desk, words=["a", "b", "c[1].txt"])]
    assert titles == ["Zoo", "Farm", "50 states", "Rivers", "C[1]"]


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("Topic,Word\nPets,cat\nFruit,pear\npets,dog\nFruit,plum\n", "topic"),
        (
            "My book\n\nWord;Clue;Set\ncat;It purrs;Pets\ndog;It barks;\npear;;Fruit\nplum;;\n",
            "Set",
        ),
        ("Pets,cat\nPets,dog\nFruit,pear\nFruit,plum\n", 1),
        ("Theme,Word\nPets,cat\nPets,dog\nFruit,pear\nFruit,plum\n", 1),
        ("Theme,Word\nPets,\n,cat\n,dog\nFruit,\n,pear\n,plum\n", "Theme"),
        ('Theme,Words\nPets,"cat, dog"\nFruit,"pear, plum"\n', "Theme"),
        ("Pets,cat,dog\nFruit,pear,plum\n", "A"),
    ],
)
def test_a_table_gives_a_puzzle_for_each_theme(desk, text, column):
    desk.write("all.csv", text)
    found = themes(desk, words="all.csv", theme_column=column)
    assert found == [("Pets", ["CAT", "DOG"]), ("Fruit", ["PEAR", "PLUM"])]


def test_each_theme_of_a_workbook_has_its_own_clues_and_its_own_limit(desk):
    book, words = openpyxl.Workbook(), common_words(12, 5, 6)
    book.active.append(["Read me first"])
    sheet = book.create_sheet()
    sheet.append(["Theme", "Word", "Clue"])
    for n, word in enumerate(words):
        sheet.append([1950 + n // 6, word, f"The clue for number {n}"])
    book.save(desk.folder / "all.xlsx")
    keys = {"words": "all.xlsx", "theme_column": "Theme", "max_words": 4}
    assert themes(desk, **keys) == [("1950", sorted(words[:4])), ("1951", sorted(words[6:10]))]
    ((_, second),) = desk.puzzles(CROSSWORDS | keys)
    assert all(x.clue == f"The clue for number {words.index(x.answer)}" for x in second.entries)


def test_pick_with_no_count_draws_from_each_theme(desk):
    found = themes(desk, words=["animals.txt", "kitchen.txt"], pick=5)
    assert [(title, len(words)) for title, words in found] == [("Animals", 5), ("Kitchen", 5)]
    assert set(found[1][1]) < set((desk.folder / "kitchen.txt").read_text().upper().split())


def test_difficulty_rises_through_a_section_in_even_shares(desk):
    levels = {"difficulty": ["easy", "Medium", "hard"]}
    searches, grids, rows = desk.chapters(
        SEARCHES | levels | {"words": "pool.txt", "pick": 7, "count": 6},
        DRAWN | levels,
        DEDUCTIONS | levels,
    )
    assert [len(each.puzzle.directions) for each in searches.puzzles] == [2, 2, 4, 4, 8, 8]
    assert len({answer for each in searches.puzzles for answer in answers(each.puzzle)}) == 42
    given = [(x.puzzle.has_bank, len(x.puzzle.hints) >= 5) for x in grids.puzzles]
    assert given == [(True, True), (False, True), (False, False)]
    assert [each.setting.level for each in rows.puzzles] == ["easy"] * 3 + ["medium"] * 2 + [
        "hard"
    ] * 2
    assert len({each.puzzle.answer for each in rows.puzzles}) == 7


def test_many_small_sections_are_shared_out_as_one_batch_with_the_same_result(desk):
    desk.write("long.txt", "cat\nhippopotamus\n")
    sections = [SEARCHES | {"title": f"Part {n}"} for n in range(23)]
    sections.append(SEARCHES | {"words": "long.txt", "size": 6})
    batches = []

    def elsewhere(tasks, progress, is_brief=False):
        batches.append(len(tasks))
        return run_here(pickle.loads(pickle.dumps(tasks)))

    chapters = desk.open(*sections).make(Context(run=elsewhere)).book.chapters
    assert batches == [24] and desk.said('section 24 ("Searches")') and desk.said("HIPPOPOTAMUS")
    assert chapters[5].puzzles[0].puzzle == desk.puzzles(sections[5])[0][0]


def test_a_ready_list_is_a_theme_with_its_title(desk):
    [(title, words)] = themes(desk, words="list:farm")
    assert title == ready_list("farm").title and "TRACTOR" in words
