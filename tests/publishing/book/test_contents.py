"""What a section may have on its pages, and the files that a book gives."""

import io
import shutil
from collections import Counter
from pathlib import Path

import pypdf
import pytest
from PIL import Image

import puzzlegen
from puzzlegen import PuzzlegenError
from puzzlegen.printing import typeface
from puzzlegen.printing.book.rules import spine_width
from tests.publishing.book.desk import DEDUCTIONS, SEARCHES
from tests.samples import QUICK, answers, common_words, drawn_pages, page_texts

TWO = SEARCHES | {"words": ["pets.txt", "animals.txt"]}
LARGE = {"trim": "8.5x11", "large_print": True}


def puzzle_pages(pdf):
    return [page for page in drawn_pages(pdf) if "Solution on page" in page.extract_text()]


def grid_letters(page):
    (size, font), _ = Counter((round(x["size"]), x["fontname"]) for x in page.chars).most_common()[
        0
    ]
    return [x for x in page.chars if (round(x["size"]), x["fontname"]) == (size, font)]


def test_a_large_print_grid_fills_its_page(desk):
    section = SEARCHES | {"words": ["animals.txt"] * 8, "size": 15}
    letters = grid_letters(puzzle_pages(desk.pdf(section, **LARGE))[0])
    assert letters[0]["size"] >= 20
    assert max(x["x1"] for x in letters) - min(x["x0"] for x in letters) > 5.7 * 72


def test_letter_size_and_bold_set_a_grids_letters_or_the_report_says_why_not(desk):
    pdf = desk.pdf(SEARCHES | {"size": 12, "letter_size": 24}, bold=True, **LARGE)
    letter = grid_letters(puzzle_pages(pdf)[0])[0]
    assert letter["size"] == pytest.approx(24) and "Bold" in letter["fontname"]
    assert not desk.said("letter_size")
    desk.pdf(SEARCHES | {"size": 20, "letter_size": 30}, **LARGE)
    assert desk.said("letter_size is more than fits")


def test_a_font_finds_its_bold_and_the_headings_may_have_another(desk):
    for name in ("CharisSIL-Regular.ttf", "CharisSIL-Bold.ttf", "Quicksand-Bold.ttf"):
        shutil.copy(Path(typeface.__file__).parent / "fonts" / name, desk.folder)
    pdf = desk.pdf(TWO, font="CharisSIL-Regular.ttf", heading_font="Quicksand-Bold.ttf")
    fonts = {
        x["fontname"][7:] for page in drawn_pages(pdf) for x in page.chars if x["text"].isalpha()
    }
    assert fonts == {"CharisSIL", "CharisSIL-Bold", "Quicksand-Bold"}


@pytest.mark.parametrize(
    ("keys", "look", "line"),
    [
        ({}, "plain", "Directions:"),
        ({"instructions": "Ring them."}, "plain", "Ring them."),
        ({"instructions": False}, "playful", ""),
        ({}, "playful", "Find each word in the grid"),
    ],
)
def test_instructions_stand_in_place_of_the_lines_above_a_grid(desk, keys, look, line):
    for page in puzzle_pages(desk.pdf(TWO | keys, look=look)):
        text = page.extract_text()
        found = [
            x for x in ("Directions:", "Ring them.", "Find each word in the grid") if x in text
        ]
        assert "".join(found) == line


@pytest.mark.parametrize(
    "table",
    [
        None,
        "Theme,Word,Message,Shape,Picture,Text\nPets,cat,Purr,heart,🐈,Cats nap.\n,dog,,,,\n"
        "Sky,moon,Shine,star,🌙,It is far.\n,sun,,,,\n",
        'Theme,Message,Shape,Picture,Text,Words\nPets,Purr,heart,🐈,Cats nap.,"cat, dog"\n'
        'Sky,Shine,star,🌙,It is far.,"moon, sun"\n',
    ],
)
def test_each_puzzle_may_have_its_own_message_shape_picture_and_text(desk, table):
    keys = {"message": ["Purr", "Shine"], "shape": ["heart", "star"], "picture": ["🐈", "🌙"]}
    keys |= {"text": ["Cats nap.", "It is far."]}
    desk.write("all.csv", table or "Theme,Word\nPets,cat\nPets,dog\nSky,moon\nSky,sun\n")
    section = SEARCHES | {"words": "all.csv", "theme_column": "Theme"} | ({} if table else keys)
    (chapter,) = desk.chapters(section)
    own = [(x.puzzle.message, x.puzzle.shape, x.setting.picture) for x in chapter.puzzles]
    assert own == [("PURR", "heart", "🐈"), ("SHINE", "star", "🌙")]
    assert sorted(answers(chapter.puzzles[1].puzzle)) == ["MOON", "SUN"]
    assert "It is far." in puzzle_pages(desk.pdf(section))[1].extract_text()
    assert not desk.said("margins"), "a shape's frame is measured as it is drawn"


def test_messages_that_have_slipped_from_their_themes_are_refused(desk):
    with pytest.raises(PuzzlegenError, match='"message" has 3 items, for 2 puzzles'):
        desk.open(TWO | {"message": ["A", "B", "C"]})


def test_kinds_take_turns_under_each_theme(desk):
    section = TWO | {"kind": ["wordsearch", "scramble"], "max_words": 6, "wordsearch.size": 12}
    (chapter,) = desk.chapters(section)
    kinds = [(x.setting.theme, x.setting.kind) for x in chapter.puzzles]
    assert kinds == [(x, y) for x in ("Pets", "Animals") for y in ("wordsearch", "scramble")]
    assert len(chapter.puzzles[2].puzzle.grid) == 12
    assert "".join(page_texts(desk.pdf(section))).count("Puzzle on page") == 4


def test_a_kind_that_takes_no_words_has_a_turn_for_each_theme(desk):
    pages = puzzle_pages(desk.pdf(TWO | {"kind": ["wordsearch", "ladder"]}))
    assert ["Change one letter" in page.extract_text() for page in pages] == [False, True] * 2


def test_a_drawn_word_that_finds_no_place_gives_way_to_another(desk):
    desk.write("few.txt", "tea\neat\nseat\nstate\nmmm\n")
    section = {
        "title": "T",
        "kind": "crossword",
        "words": ["few.txt"] * 3,
        "pick": 4,
        "effort": QUICK,
    }
    assert [(len(x.entries), x.skipped) for x in desk.puzzles(section)[0]] == [(4, ())] * 3


def test_pick_draws_only_words_that_fit_and_notices_have_the_books_numbers(desk):
    desk.write("pool.txt", "\n".join(common_words(12, 4, 5) + common_words(30, 11, 12)))
    levels = {"difficulty": ["easy", "hard"], "count": 4, "pick": 4, "size": 8}
    _, puzzles = desk.puzzles(DEDUCTIONS, SEARCHES | {"words": "pool.txt"} | levels)
    assert [(len(x.words), x.skipped) for x in puzzles] == [(4, ())] * 4
    assert desk.said("repeat from puzzle 11 on")


def test_a_section_may_be_whole_pages_of_images(desk):
    (desk.folder / "art").mkdir()
    Image.new("RGB", (1600, 2400), "red").save(desk.folder / "art" / "1.png")
    Image.new("RGB", (400, 600), "red").save(desk.folder / "art" / "2.jpg")
    pdf = desk.pdf(SEARCHES, {"title": "Colour In", "images": "art"})
    first, second = [image for page in drawn_pages(pdf) for image in page.images]
    assert first["width"] == pytest.approx(second["width"]) and first["width"] > 4.7 * 72
    assert (
        desk.said("2.jpg prints at 82 dpi") and not desk.said("1.png") and not desk.said("margins")
    )


@pytest.mark.parametrize(("pixels", "has_back"), [((600, 900), True), ((1250, 925), False)])
def test_a_cover_image_can_stand_alone(desk, pixels, has_back):
    Image.new("RGB", pixels, "red").save(desk.folder / "art.png")
    (page,) = drawn_pages(desk.cover(SEARCHES, cover={"image": "art.png", "image_alone": True}))
    assert len(page.images) == 1 and bool(page.chars) == has_back
    assert all(mark["x0"] < page.width / 2 for mark in page.chars + page.curves)


def test_a_colour_book_has_colour_papers_spine_and_limits(desk):
    desk.pdf(DEDUCTIONS | {"color": True})
    assert desk.said("on premium-color paper")
    assert spine_width(200, "premium-color") / 72 == pytest.approx(0.4694)
    desk.pdf(DEDUCTIONS, color=True, cover={"paper": "standard-color"})
    assert desk.said("at least 72")


@pytest.mark.parametrize("look", ["plain", "classic", "playful"])
def test_every_look_meets_the_print_rules_in_any_script(desk, look):
    greek = SEARCHES | {"words": "el-fysi.txt", "lang": "el", "title": "Φύση"}
    pdf = desk.pdf(TWO, greek, DEDUCTIONS, look=look, part=lambda x: x.cover() and x.interior)
    assert [x for x in desk.notices if "warning" in x and "at least 24" not in x] == []
    assert "Φύση" in "".join(page_texts(pdf))
    fills = {x["non_stroking_color"] for page in drawn_pages(pdf) for x in page.curves if x["fill"]}
    assert not [
        fill for fill in fills if 0.9 < min(fill if isinstance(fill, tuple) else [fill]) < 1
    ]


def test_a_proof_has_the_books_own_pages_and_pictures_have_their_numbers(desk, run):
    whole = page_texts(desk.pdf(TWO))
    run("book", "book.toml", "proof.pdf", "--pages", "5-6")
    assert page_texts((desk.folder / "proof.pdf").read_bytes()) == whole[4:6]
    run("book", "book.toml", "shop.png", "--pages", "1,5", "--dpi", "20", "--cover", "c.png")
    assert sorted(x.name for x in desk.folder.glob("*.png")) == [
        "c.png",
        "shop-1.png",
        "shop-5.png",
    ]
    assert "no page 99" in run("book", "book.toml", "proof.pdf", "--pages", "99").stderr


def test_a_program_may_give_the_manifest_as_a_mapping(tmp_path):
    manifest = {"title": "Mine", "section": [SEARCHES | {"words": "list:farm", "pick": 5}]}
    book = puzzlegen.make("book", manifest, seed=3, look="classic")
    paths = book.save(tmp_path / "in.pdf", cover=tmp_path / "cover.pdf")
    assert [x.read_bytes() for x in paths] == [book.to_bytes(), book.to_bytes(part="cover")]
    assert pypdf.PdfReader(io.BytesIO(book.to_bytes())).metadata.title == "Mine" and book.seed == 3
    assert Image.open(io.BytesIO(book.to_bytes("png", page=5, dpi=20))).size == (120, 180)
