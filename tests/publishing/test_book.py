import io
import json
import re
import shutil
from collections import Counter

import pypdf
import pytest

from puzzlegen import PuzzlegenError
from puzzlegen.context import Context
from puzzlegen.printing.book.rules import gutter
from puzzlegen.printing.paper import trim_size
from puzzlegen.publishing.book import BookProject
from puzzlegen.publishing.saved import to_json
from puzzlegen.wordle import Deduction, Row
from puzzlegen.words import Level, english
from tests.crossword import rules
from tests.samples import (
    EXAMPLES,
    QUICK,
    answers,
    common_words,
    document_of,
    drawn_pages,
    page_texts,
    quick_crossword,
    stray_marks,
)

CROSSWORDS = {"title": "Grids", "kind": "crossword", "effort": QUICK}
DRAWN = CROSSWORDS | {"words": "pool.txt", "pick": 10, "count": 3}
DEDUCTIONS = {"title": "Rows", "kind": "wordle", "count": 7}
MATCHES = {"title": "Patterns", "kind": "match", "pattern": "oun"}


class Desk:
    """A folder with word files, in which a manifest is written and its book is made."""

    def __init__(self, folder):
        self.folder, self.notices = folder, []
        shutil.copytree(EXAMPLES / "words", folder, dirs_exist_ok=True)
        (folder / "pool.txt").write_text("\n".join(common_words(45, 4, 7)))

    def open(self, *sections, **top):
        def lines(table):
            return "".join(f"{key} = {json.dumps(value)}\n" for key, value in table.items())

        text = lines({"title": "A Book", "seed": 1} | top)
        text += "".join(f"[[section]]\n{lines(section)}" for section in sections)
        (self.folder / "book.toml").write_text(text)
        return BookProject(self.folder / "book.toml", self.notices.append)

    def puzzles(self, *sections, **top):
        chapters = self.open(*sections, **top).chapters(Context())
        return [[each.puzzle for each in chapter.puzzles] for chapter in chapters]

    def pdf(self, *sections, **top):
        project = self.open(*sections, **top)
        with project.edition(project.chapters(Context())) as edition:
            self.notices += edition.report()
            return edition.interior

    def said(self, text):
        return any(text in notice for notice in self.notices)


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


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
    assert desk.said("repeat from its puzzle 5")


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
    (desk.folder / "pets.txt").write_text("rabbit\nhamster\nparrot\n")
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


@pytest.mark.parametrize(
    ("section", "message"),
    [
        (DRAWN | {"pik": 3}, 'unknown key "pik"'),
        (DRAWN | {"difficulty": "easy"}, 'unknown key "difficulty"'),
        (DRAWN | {"count": "3"}, "count: should be a valid integer"),
        (DRAWN | {"count": 0}, '"count" of at least 1'),
        (DRAWN | {"size": 99}, "size must be"),
        (DRAWN | {"pick": 46}, "the pool has 45 words"),
        (DRAWN | {"words": ["pool.txt", "gone.txt"]}, "gone.txt: no such file"),
        (DRAWN | {"kind": "sudoku"}, "sudoku"),
        (DRAWN | {"lang": "xx"}, "lang: should be one of"),
        (CROSSWORDS, '"words" is missing'),
        (CROSSWORDS | {"words": "pool.txt", "count": 2}, 'needs "pick"'),
        (CROSSWORDS | {"words": "pool.txt", "themes": ["A", "B"]}, "one for each file"),
        (CROSSWORDS | {"words": "pool.txt", "themes": "猫"}, r"has it \(font\)"),
        (DEDUCTIONS | {"title": "Grids", "difficulty": "brutal"}, "brutal"),
        (MATCHES | {"title": "Grids", "pattern": "qqq"}, "Choose another pattern"),
    ],
)
def test_a_fault_is_named_with_its_section_before_any_work(desk, section, message):
    with pytest.raises(PuzzlegenError, match=rf'section 2 \("Grids"\): .*{message}'):
        desk.open(DEDUCTIONS, section)


@pytest.mark.parametrize(
    ("top", "message"),
    [({"trim": "2x3"}, "not a trim size"), ({"autor": "X"}, "autor"), ({"author": "猫"}, "font")],
)
def test_a_fault_at_the_top_is_named(desk, top, message):
    with pytest.raises(PuzzlegenError, match=message):
        desk.open(DEDUCTIONS, **top)


def test_keys_may_be_spelt_like_the_flags(desk):
    ((puzzle,),) = desk.puzzles(CROSSWORDS | {"words": "animals.txt", "max-words": 5})
    assert len(puzzle.entries) == 5


def test_trim_sizes_and_gutters():
    assert trim_size("8.5 x 11") == (612, 792)
    assert trim_size("127x203.2mm") == pytest.approx(trim_size("5x8in"))
    inches = [gutter(pages) / 72 for pages in (150, 151, 300, 301, 501, 701)]
    assert inches == [0.375, 0.5, 0.5, 0.625, 0.75, 0.875]


@pytest.mark.parametrize(
    "top",
    [
        {"trim": "6x9"},
        {"trim": "a5", "lang": "en", "author": "The Editors"},
        {"trim": "6x9", "large_print": True},
        {"trim": "8.5x11", "large_print": True},
    ],
)
def test_a_book_follows_the_print_rules_and_its_references_are_true(desk, top):
    clued = CROSSWORDS | {"title": "Clues", "words": ["weather.csv", "geography.txt"]}
    pdf = desk.pdf(DRAWN, clued, DEDUCTIONS, MATCHES, **top)
    pages = page_texts(pdf)
    assert len(pages) % 2 == 0 and desk.said("at least 24") == (len(pages) < 24)

    contents = re.findall(r"^(\S.*?)\s+(\d+)$", pages[2].replace(" .", ""), re.MULTILINE)
    titles = ["How to play", "Grids", "Clues", "Rows", "Patterns", "Solutions"]
    assert [title.strip() for title, _ in contents] == titles
    assert all(title.strip() in pages[int(n) - 1].splitlines() for title, n in contents)

    def references(label):
        found = ((n, re.findall(rf"{label} on page (\d+)", x)) for n, x in enumerate(pages, 1))
        return [(n, int(target)) for n, targets in found for target in targets]

    assert len(references("Solution")) == 13
    assert references("Solution") == [(to, at) for at, to in references("Puzzle")]

    for number, page in enumerate(drawn_pages(pdf), 1):
        inner, outer = 0.625 * 72, 0.5 * 72
        assert not stray_marks(page, *((inner, outer) if number % 2 else (outer, inner)), 18)
        assert all(character["size"] >= 6.99 for character in page.chars)
        if re.search("^(Across|Down)", pages[number - 1], re.MULTILINE) and not page.rects:
            assert number % 2 or desk.said("past the facing page"), "clues must face their grid"
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    assert not reader.outline and not any("/Annots" in page for page in reader.pages)


def test_the_gutter_follows_the_page_count(desk):
    (desk.folder / "one.json").write_bytes(to_json(document_of(quick_crossword(["cat"]))))
    pdf = desk.pdf(CROSSWORDS | {"saved": ["one.json"] * 145})
    pages = drawn_pages(pdf)
    assert len(pages) > 150
    assert min(line["x0"] for line in pages[2].lines) == pytest.approx(0.75 * 72)


def test_a_board_too_fine_for_the_trim_gets_a_warning(desk):
    desk.pdf(CROSSWORDS | {"words": "everyday.txt", "max_words": 100, "size": 34})
    assert desk.said("type under 7 pt")


def test_the_command_writes_text_to_proofread_and_never_over_an_input(desk, run):
    desk.open(DRAWN, DEDUCTIONS)
    text = run("book", "book.toml", "-").stdout
    assert text.count("Crossword puzzle:") == text.count("Solution:") == 3 and "Puzzle 7" in text
    assert "is an input file" in run("book", "book.toml", "pool.txt").stderr
