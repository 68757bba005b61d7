import pytest

from puzzlegen import PuzzlegenError
from puzzlegen.context import Context
from puzzlegen.publishing.book.project import BookProject
from tests.publishing.book.desk import CROSSWORDS, DEDUCTIONS, DRAWN, MATCHES, SEARCHES
from tests.samples import (
    drawn_pages,
)


@pytest.mark.parametrize(
    ("section", "message"),
    [
        (DRAWN | {"pik": 3}, 'unknown key "pik"'),
        (MATCHES | {"title": "Grids", "difficulty": "easy"}, "has no levels"),
        (DRAWN | {"count": "3"}, "count: should be a whole number"),
        (DRAWN | {"count": 0}, '"count" of at least 1'),
        (DRAWN | {"size": 99}, "size must be"),
        (DRAWN | {"pick": 46}, "the pool has 45 words"),
        (DRAWN | {"words": ["pool.txt", "gone.txt"]}, "gone.txt: no such file"),
        (DRAWN | {"kind": "sudoku"}, "sudoku"),
        (DRAWN | {"lang": "xx"}, "lang: should be one of"),
        (DRAWN | {"difficulty": ["easy", "brutal"]}, "difficulty 2: should be 'easy'"),
        (DRAWN | {"about": "Me"}, "belongs at the top of the file"),
        (CROSSWORDS | {"words": "none/*.txt"}, "found no word file"),
        (CROSSWORDS | {"words": "weather.csv", "theme_column": "Set"}, "_column .* no column"),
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


def test_all_errors_come_in_one_run_and_none_is_made_up(desk):
    with pytest.raises(PuzzlegenError) as error:
        desk.open(
            {"title": "A", "kind": "wordsearch", "wrods": "pets.txt", "size": 99, "lowercase": 1},
            CROSSWORDS | {"words": ["gone.txt", "pets.txt", "lost.txt"], "pick": "x", "count": 9},
            {"title": "C", "knid": "match"},
            DEDUCTIONS,
            {"kind": "match", "pattern": "ate"},
            subtitel="More",
            trim="big",
            isbn="978-0-306-40615-8",
            cover={"paper": "grey", "colour": "red", "image": "pets.txt"},
        )
    first, *lines = str(error.value).split("\n  ")
    expected = [
        'unknown key "subtitel". Did you mean "subtitle"?',
        "not a trim size",
        "isbn: the check digit",
        'cover: unknown key "colour". Did you mean "color"?',
        "cover: paper: should be 'white', 'cream'",
        "is not a whole JPEG",
        '("A"): lowercase: should be',
        '("A"): unknown key "wrods". Did you mean "words"?',
        '("A"): size: should be',
        '("Grids"): pick: should be',
        "gone.txt: no such file",
        "lost.txt: no such file",
        '("C"): unknown key "knid". Did you mean "kind"?',
        'section 5: "title" is missing',
    ]
    assert first.endswith("book.toml has 14 errors:") and "--" not in str(error.value)
    assert all(part in line for part, line in zip(expected, lines, strict=True)), lines


@pytest.mark.parametrize("isbn", ["978-0-306-40615-7", 9780306406157, "ISBN 0-8044-2957-x"])
def test_an_isbn_is_taken_unless_a_digit_is_wrong(desk, isbn):
    assert desk.open(SEARCHES, isbn=isbn).puzzle_count == 1
    with pytest.raises(PuzzlegenError, match="check digit"):
        desk.open(SEARCHES, isbn=str(isbn).replace("4", "5", 1))
    with pytest.raises(PuzzlegenError, match="should have 13 digits"):
        desk.open(SEARCHES, isbn=str(isbn)[:-1])


@pytest.mark.parametrize("name", ["variety", "large-print", "children"])
def test_a_new_book_needs_no_other_file_and_replaces_no_edits(name, run, tmp_path):
    run("book", "--new", name, "mine.toml")
    count = BookProject.read(tmp_path / "mine.toml", pytest.fail).puzzle_count
    assert count == (36 if name == "children" else 100)
    (tmp_path / "mine.toml").write_text('title = "Mine"')
    assert "won't replace" in run("book", "--new", name, "mine.toml").stderr


def test_the_command_writes_text_to_proofread_and_never_over_an_input(desk, run):
    desk.open(DRAWN, DEDUCTIONS)
    text = run("book", "book.toml", "-").stdout
    assert text.count("Crossword puzzle:") == text.count("Solution:") == 3 and "Puzzle 7" in text
    assert "is an input file" in run("book", "book.toml", "pool.txt").stderr


def test_the_command_writes_all_three_files_and_ends_with_its_report(desk, run):
    desk.manifest(SEARCHES, trim="9x12", cover={"paper": "cream"})
    said = run(
        "book", "book.toml", "in.pdf", "--cover", "c.pdf", "--cover-template", "t.pdf"
    ).stderr
    sizes = [drawn_pages(desk.folder / name)[0].width / 72 for name in ("in.pdf", "c.pdf", "t.pdf")]
    assert sizes == pytest.approx([9, 18.265, 18.265])
    assert "6 pages, trim 9 x 12 in, spine 0.015 in (0.4 mm) on cream paper" in said
    assert "warning: the trim is 9 x 12 in" in said and "at least 24" in said
    assert "twice" in run("book", "book.toml", "in.pdf", "--cover", "in.pdf").stderr
    assert "is a PDF" in run("book", "book.toml", "in.pdf", "--cover", "c.jpg").stderr


def test_a_manifests_encoding_can_be_named(tmp_path):
    text = 'title = "Café"\n[[section]]\nkind = "match"\ntitle = "Thé"\ncount = 1\n'
    (tmp_path / "book.toml").write_bytes(text.encode("cp850"))
    project = BookProject.read(tmp_path / "book.toml", print, seed=1, encoding="cp850")
    assert "Café" in project.make(Context()).text()


def test_every_section_that_cannot_be_made_is_named(desk):
    desk.write("long.txt", "cat\nhippopotamus\n")
    tight = {"words": ["long.txt", "pets.txt", "long.txt"], "size": 9, "require_all": True}
    with pytest.raises(
        PuzzlegenError, match=r"3 errors:\s+section 1 .*clues.*\s+section 3"
    ) as error:
        desk.chapters(SEARCHES | {"kind": "pairs", "suggest": False}, SEARCHES, SEARCHES | tight)
    assert str(error.value).count("long.txt: not every word") == 2 and desk.said("HIPPOPOTAMUS")
