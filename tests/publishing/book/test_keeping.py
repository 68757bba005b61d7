"""Keeping a book, making some of it anew, and going on to the next volume."""

import json
import shutil
from pathlib import Path

import pytest

import puzzlegen
from puzzlegen import PuzzlegenError
from tests.publishing.book.desk import CROSSWORDS, DEDUCTIONS, DRAWN, SEARCHES
from tests.samples import answers, common_words

CLUES = {word: f"The clue for number {n}" for n, word in enumerate(common_words(64, 4, 7))}
SCRAMBLES = {"title": "Muddles", "kind": "scramble", "words": "clues.csv", "pick": 8, "count": 3}
CLUED = DRAWN | {"words": "clues.csv", "pick": 8}
THEMES = SEARCHES | {"words": "themes", "difficulty": ["easy", "medium", "hard"]}


def write_clues(desk, clues=CLUES):
    desk.write("clues.csv", "Word,Clue\n" + "".join(f"{x},{y}\n" for x, y in clues.items()))


def make(desk, *sections, keep="kept.json", redo=None, **top):
    return puzzlegen.make(
        "book", desk.manifest(*sections, **top), keep=desk.folder / keep, redo=redo
    )


def changed(before, after):
    pairs = enumerate(zip(before.puzzles, after.puzzles, strict=True), 1)
    return [number for number, (old, new) in pairs if old != new]


@pytest.fixture(autouse=True)
def _files(desk):
    write_clues(desk)
    for number in range(6):
        desk.write(f"themes/{number}-Theme {number}.txt", "\n".join(list(CLUES)[number::12]))


@pytest.mark.parametrize("section", [CLUED, SCRAMBLES])
def test_deleting_a_word_changes_only_its_puzzle(desk, section):
    first = make(desk, section)
    gone = answers(first.puzzles[1])[0]
    write_clues(desk, {word: clue for word, clue in CLUES.items() if word != gone})
    second = make(desk, section)
    assert changed(first, second) == [2] and "kept 2 puzzles, and made puzzle 2" in second.report
    assert len({x for puzzle in second.puzzles for x in answers(puzzle)} - {gone}) == 24


@pytest.mark.parametrize("section", [CLUED, SCRAMBLES])
def test_a_reworded_clue_changes_only_that_clue(desk, section):
    first = make(desk, section)
    word = answers(first.puzzles[1])[0]
    write_clues(desk, CLUES | {word: "Quite another"})
    expected = first.to_bytes("txt").decode().split()
    found = make(desk, section).to_bytes("txt").decode().split()
    assert " ".join(expected).replace(f"{CLUES[word]} ", "Quite another ") == " ".join(found)


def test_a_deleted_theme_leaves_the_others_with_their_levels_and_may_return(desk):
    first, theme = make(desk, THEMES), desk.folder / "themes" / "0-Theme 0.txt"
    theme.rename(desk.folder / "aside.txt")
    assert make(desk, THEMES).puzzles == first.puzzles[1:]
    (desk.folder / "aside.txt").rename(theme.with_name("9-Renamed.txt"))
    moved = make(desk, DEDUCTIONS | {"count": 2}, THEMES | {"title": "Other"}, title="New")
    assert moved.puzzles[2:] == first.puzzles[1:] + first.puzzles[:1]
    assert moved.report[0].endswith("made puzzles 1, 2; puzzle 8 came back from the spares")


def test_a_new_word_or_option_makes_only_its_puzzles_anew(desk):
    first = make(desk, THEMES, DEDUCTIONS)
    desk.write("themes/3-Theme 3.txt", "\n".join([*list(CLUES)[3::12], "zebra"]))
    assert changed(first, second := make(desk, THEMES, DEDUCTIONS)) == [4]
    assert changed(second, make(desk, THEMES, DEDUCTIONS | {"length": 6})) == list(range(7, 14))


def test_deleting_a_quotation_changes_only_its_cryptogram(desk):
    lines = [f"The early bird catches the {x}." for x in ("worm", "train", "light", "cold")]
    desk.write("lines.txt", "\n".join(lines))
    section = {"title": "Codes", "kind": "cryptogram", "passage": "lines.txt", "count": 3}
    first = make(desk, section)
    desk.write("lines.txt", "\n".join(x for x in lines if x != first.puzzles[0].text))
    assert changed(first, make(desk, section)) == [1]


def test_redo_makes_those_anew_each_time_and_nothing_else(desk):
    sections = THEMES, CLUED, DEDUCTIONS
    first = make(desk, *sections)
    second = make(desk, *sections, redo="2,8,12")
    third = make(desk, *sections, redo=[2])
    assert changed(first, second) == [2, 8, 12] == changed(first, third)
    assert changed(second, third) == [2] and not changed(third, make(desk, *sections))
    with pytest.raises(PuzzlegenError, match="no puzzle 17"):
        make(desk, *sections, redo=17)


def test_the_next_volume_repeats_nothing_while_the_pool_has_others(desk):
    sections = CLUED | {"count": 2}, SCRAMBLES | {"count": 1}, THEMES | {"count": 1}
    first = make(desk, *sections)
    second = make(desk, *sections, keep="two.json", after=["kept.json"])
    old, new = ({x for each in book.puzzles[:3] for x in answers(each)} for book in (first, second))
    assert len(old) == len(new) == 24 and not old & new and changed(first, second)[-1] == 4
    assert "repeats: 0 clues within the book; 0 puzzles and 6 answers of kept.json" in second.report


def test_a_copied_manifest_with_a_new_title_has_other_puzzles(desk):
    assert desk.puzzles(DEDUCTIONS) != desk.puzzles(DEDUCTIONS, title="Volume 2")


def test_a_clue_is_in_two_sections_only_once_no_other_is_free(desk):
    assert "repeats: 0 clues within the book" in make(desk, SCRAMBLES | {"count": 5}, CLUED).report
    full = make(desk, SCRAMBLES | {"count": 5}, SCRAMBLES | {"count": 4}, keep="other.json")
    assert "repeats: 8 clues within the book" in full.report


def test_a_slip_costs_no_kept_book_and_no_other_file(desk, run):
    make(desk, SEARCHES)
    before = (desk.folder / "kept.json").read_bytes()
    assert "won't replace" in run("scramble", "pets.txt", "kept.json").stderr
    with pytest.raises(PuzzlegenError, match="keeps another book"):
        make(desk, DEDUCTIONS, title="Another")
    with pytest.raises(PuzzlegenError, match="is an input file"):
        make(desk, SEARCHES, after="kept.json")
    assert (desk.folder / "kept.json").read_bytes() == before
    desk.write("mine.json", '["cat"]')
    assert "not a kept book" in run("book", "book.toml", "b.pdf", "--keep", "mine.json").stderr
    assert "--redo needs --keep" in run("book", "book.toml", "b.pdf", "--redo", "1").stderr


def test_a_puzzle_that_was_edited_in_its_file_is_proved_again(desk):
    make(desk, CROSSWORDS | {"words": "pets.txt"}, DEDUCTIONS | {"count": 1})
    content = json.loads((desk.folder / "kept.json").read_text())
    del content["puzzles"][1]["puzzle"]["rows"][1:]
    desk.write("kept.json", json.dumps(content))
    book = make(desk, CROSSWORDS | {"words": "pets.txt"}, DEDUCTIONS | {"count": 1})
    assert "no longer fair" in book.notices[0] and book.report[0].endswith("made puzzle 2")


def test_a_book_kept_in_format_1_prints_again_with_no_search(tmp_path):
    shutil.copytree(Path(__file__).parent / "kept-format-1", tmp_path, dirs_exist_ok=True)
    stored = json.loads((tmp_path / "kept.json").read_text("utf-8"))["puzzles"]
    book = puzzlegen.make("book", tmp_path / "book.toml", keep=tmp_path / "kept.json")
    assert book.report[0] == f"kept {len(stored)} puzzles, and made none"
    assert list(book.puzzles[0].grid) == stored[0]["puzzle"]["grid"]
