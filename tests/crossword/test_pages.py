import io
import re
from collections import Counter
from dataclasses import replace

import pypdf
import pytest

import puzzlegen
from puzzlegen import PuzzlegenError
from puzzlegen.crossword import Crossword, Direction, Entry
from puzzlegen.crossword.view import grid_of
from puzzlegen.document import Document, Sheet
from puzzlegen.printing.page import Page, Writing
from puzzlegen.printing.paper import PAPERS
from puzzlegen.printing.parts import grids
from puzzlegen.printing.style import Style
from puzzlegen.printing.typeface import Typeface
from puzzlegen.source import Source
from puzzlegen.words import Word
from tests.samples import (
    ANIMALS,
    ROOT,
    answers,
    check_margins,
    common_words,
    document_of,
    drawn_pages,
    page_texts,
    pdf_of,
    quick_crossword,
)


@pytest.fixture(scope="module")
def animals():
    return quick_crossword([*ANIMALS[:19], "JJJ"])


def test_page_one_has_the_clues_and_no_answer(animals):
    sheet, key = page_texts(pdf_of(document_of(animals, title="Zoo", seed=77)))
    assert all(word in sheet for word in ("Zoo", "Name", "Date", "Across", "Down", "Unscramble"))
    assert all(entry.clue in sheet for entry in animals.entries)
    assert not any(answer in re.sub(r"\s", "", sheet) for answer in answers(animals))
    assert all(re.search(rf"{entry.answer} *{entry.clue}", key) for entry in animals.entries)
    assert "Words not placed: JJJ" in key and "Seed: 77" in key


def test_only_used_cells_are_drawn_large_and_centred(animals):
    page = drawn_pages(pdf_of(document_of(animals)))[0]
    cells = page.rects
    assert len(cells) == len(animals.letters) and not any(cell["fill"] for cell in cells)
    assert min(cell["width"] for cell in cells) >= 28
    left, right = min(cell["x0"] for cell in cells), max(cell["x1"] for cell in cells)
    assert left == pytest.approx(page.width - right, abs=0.1)


def test_numbers_and_starter_letters_stand_in_their_cells():
    puzzle = quick_crossword(reveal=4)
    page = drawn_pages(pdf_of(document_of(puzzle)))[0]
    side = page.rects[0]["width"]
    left, top = min(cell["x0"] for cell in page.rects), min(cell["top"] for cell in page.rects)
    columns, rows = puzzle.used_area
    for cell, letter in puzzle.letters.items():
        x, y = left + (cell.column - columns.start) * side, top + (cell.row - rows.start) * side
        inside = [c for c in page.chars if x < c["x0"] < x + side and y < c["bottom"] < y + side]
        expected = f"{puzzle.numbers.get(cell, '')}{letter if cell in puzzle.hints else ''}"
        assert "".join(c["text"] for c in inside) == expected


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("words", [["CAT", "BAT"], ANIMALS, common_words(20, 12, 15)])
def test_a_worksheet_fits_one_page(words, paper):
    title = "A very long title " * 27
    pdf = pdf_of(document_of(quick_crossword(words), title=title), paper, part="sheets")
    (page,) = drawn_pages(pdf)
    assert (page.width, page.height) == pytest.approx(PAPERS[paper], abs=0.01)
    assert " ".join(page_texts(pdf)[0].split()).count("A very long title") == title.count("A ")
    check_margins(pdf)


def test_long_clues_run_on_and_nothing_is_cut():
    words = [Word(word, f"start{n} {'filler ' * 60} end{n}.") for n, word in enumerate(ANIMALS)]
    words[0] = Word(ANIMALS[0], f"start0 {'filler ' * 1500} {'x' * 300} end0.")
    pdf = pdf_of(document_of(quick_crossword(words)), part="sheets")
    pages = page_texts(pdf)
    found = Counter(" ".join(pages).split())
    assert len(pages) > 1 and "(continued)" in pages[1]
    assert found["filler"] == 19 * 60 + 1500 and all(found[f"end{n}."] for n in range(20))
    assert min(c["size"] for page in drawn_pages(pdf) for c in page.chars if c["text"] == "f") >= 9
    check_margins(pdf)


def test_a_big_board_and_a_big_bank_stay_on_the_paper():
    puzzle = quick_crossword(common_words(120, 5, 12), size=36, clues="bank", hints=False)
    pdf = pdf_of(document_of(puzzle))
    assert set(answers(puzzle)) <= set(
        " ".join(page_texts(pdf_of(document_of(puzzle), part="sheets"))).split()
    )
    check_margins(pdf)


def test_user_text_is_never_markup():
    text = 'x<y AT&T <img src="a.png"/> {0} (\\)'
    sheet = page_texts(pdf_of(document_of(quick_crossword([Word("CAT", text)]), title=text)))[0]
    assert sheet.count(text) == 2


def test_fonts_are_embedded_and_the_bytes_repeat(animals):
    pdf = pdf_of(document_of(animals, title="Zoo"))
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    fonts = [font for page in reader.pages for font in page["/Resources"]["/Font"].values()]
    assert fonts and all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
    assert reader.metadata.title == "Zoo" and b"anonymous" not in pdf and b"Helvetica" not in pdf
    assert pdf == pdf_of(document_of(animals, title="Zoo"))


@pytest.mark.parametrize(
    ("title", "message"), [("猫 cats", '"猫".*--font'), ("שלום", "right-to-left")]
)
def test_text_that_can_not_be_printed_is_refused(animals, title, message):
    with pytest.raises(PuzzlegenError, match=message):
        pdf_of(document_of(animals, title=title))


def test_another_font_is_used_and_a_false_one_is_refused(animals):
    bold = ROOT / "puzzlegen" / "printing" / "fonts" / "DejaVuSans-Bold.ttf"
    page = drawn_pages(pdf_of(document_of(animals), font=Source.read(bold)))[0]
    assert all("Bold" in character["fontname"] for character in page.chars)
    with pytest.raises(PuzzlegenError, match="not a TrueType font"):
        pdf_of(document_of(animals), font=Source.read(ROOT / "LICENSE"))


def test_lowercase(animals):
    pdf = pdf_of(document_of(animals), lowercase=True)
    assert all(entry.clue.lower() in page_texts(pdf)[0] for entry in animals.entries)


def test_a_class_set_has_a_page_each_and_keys_several_to_a_page():
    document = Document(
        "crossword",
        tuple(
            Sheet("crossword", (quick_crossword(seed=n),), f"K{n:02}", f"Pupil {n} Żółć")
            for n in range(12)
        ),
    )
    sheets, keys = (
        page_texts(pdf_of(document, part="sheets")),
        page_texts(pdf_of(document, part="keys")),
    )
    assert len(sheets) == 12 and len(keys) <= 3
    for n, text in enumerate(sheets):
        assert all(x in text and x in keys[n // 6] for x in (f"K{n:02}", f"Pupil {n} Żółć"))


def clued(words, length):
    return [Word(word, f"Clue {'and so on ' * length}no{n}.") for n, word in enumerate(words)]


def cell_side(page):
    return Counter(round(cell["width"], 1) for cell in page.rects).most_common(1)[0][0]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    ("words", "size"), [(ANIMALS, 15), (clued(ANIMALS, 3), 15), (clued(ANIMALS[:9], 6), "8x20")]
)
def test_large_print_is_larger_in_every_way(words, size, paper):
    document = document_of(quick_crossword(words, size=size, layout="dense", reveal=2), seed=1)
    ordinary = drawn_pages(pdf_of(document, paper, part="sheets"))
    pdf = pdf_of(document, paper, part="sheets", large_print=True, footer="Room 4")
    pages, keys = drawn_pages(pdf), drawn_pages(pdf_of(document, part="keys", large_print=True))
    assert cell_side(pages[0]) >= cell_side(ordinary[0])
    for some, least in ((pages, 16), (keys, 14)):
        for char in (char for page in some for char in page.chars):
            assert char["size"] >= (10 if char["text"].isdigit() else least) - 0.01
    check_margins(pdf)


def test_clues_run_up_beside_a_narrow_grid_to_stay_on_one_page():
    puzzle = quick_crossword(clued(ANIMALS[:16], 8), size="9x26", layout="dense")
    pdf = pdf_of(document_of(puzzle), part="sheets")
    (page,), (text,) = drawn_pages(pdf), page_texts(pdf)
    right, bottom = max(x["x1"] for x in page.rects), max(x["bottom"] for x in page.rects)
    assert any(
        x["text"] == "Clue" and x["x0"] > right and x["top"] < bottom for x in page.extract_words()
    )
    assert all(entry.clue.split()[-1] in text for entry in puzzle.entries)
    check_margins(pdf)


def test_a_page_that_runs_on_says_so_and_the_next_has_the_title_and_the_name():
    sheet = Sheet("crossword", (quick_crossword(clued(ANIMALS, 20)),), "K01", "Pupil One")
    document = Document("crossword", (sheet,), title="Zoo", footer="Room 4")
    first, *_, last = page_texts(pdf_of(document, part="sheets"))
    assert "Continued on the next page" in first and "next page" not in last
    assert all(x in last for x in ("Zoo (continued)", "Pupil One", "K01", "Room 4"))


def ring(style="written"):
    """Four words round a gap of two cells by two."""
    across, down = Direction
    words = [
        ("ABCD", 0, 0, across),
        ("AEFG", 0, 0, down),
        ("DHIJ", 3, 0, down),
        ("GKLJ", 0, 3, across),
    ]
    clue = "" if style == "bank" else "A clue"
    first, *rest = (Entry(word, clue, x, y, way, style) for word, x, y, way in words)
    return Crossword(4, 4, (replace(first, phrase="AB CD"), *rest))


def test_an_enclosed_gap_is_hatched_and_a_phrase_has_a_bar_between_its_words():
    assert ring().holes == [(1, 1), (2, 1), (1, 2), (2, 2)]
    page = drawn_pages(pdf_of(document_of(ring())))[0]
    left, side = min(cell["x0"] for cell in page.rects), cell_side(page)
    slanted = [line for line in page.lines if line["width"] and line["height"]]
    assert max(x["x1"] for x in slanted) - min(x["x0"] for x in slanted) == pytest.approx(2 * side)
    (bar,) = [line for line in page.lines if line["linewidth"] > side / 12]
    assert bar["x0"] == bar["x1"] == pytest.approx(left + 2 * side, abs=0.1)


def test_a_fill_in_has_no_numbers_and_no_bars():
    page = drawn_pages(pdf_of(document_of(ring("bank"))))[0]
    bottom = max(cell["bottom"] for cell in page.rects)
    assert not [char for char in page.chars if char["text"].isdigit() and char["top"] < bottom]
    assert all(line["linewidth"] < cell_side(page) / 12 for line in page.lines)


def test_a_class_key_lists_the_answers_once():
    puzzle = quick_crossword([Word("KITTEN", "A young cat"), "INK"])
    sheets = tuple(Sheet("crossword", (puzzle,), f"K0{n}") for n in range(3))
    (key,) = page_texts(pdf_of(Document("crossword", sheets), part="keys"))
    assert key.count("A young cat") == 1


@pytest.mark.parametrize("copies", [2, 5])
def test_a_class_key_fills_in_a_shared_grid_once(copies):
    puzzle = quick_crossword(["ZEBRA", "BEAR"])
    sheets = tuple(Sheet("crossword", (puzzle,), f"K0{n}") for n in range(copies))
    (key,) = page_texts(pdf_of(Document("crossword", sheets), part="keys"))
    assert key.count("Z") == 2  # once in the grid, and once in the list for marking
    assert all(sheet.code in key for sheet in sheets)


def test_the_school_font_is_andika(animals):
    page = drawn_pages(pdf_of(document_of(animals), font="school"))[0]
    assert {char["fontname"].split("+")[1] for char in page.chars} == {"Andika", "Andika-Bold"}


@pytest.mark.parametrize("large_print", [False, True])
def test_a_bank_stands_beside_the_clues(large_print):
    puzzle = quick_crossword(clued(ANIMALS, 1), bank=True)
    pdf = pdf_of(document_of(puzzle), part="sheets", large_print=large_print)
    words = " ".join(page_texts(pdf)).split()
    assert all(x.answer in words and x.clue.split()[-1] in words for x in puzzle.entries)
    assert large_print or len(page_texts(pdf)) == 1
    check_margins(pdf)


@pytest.mark.parametrize("text", ["the sofa (le …) (5,1)", "Qui est-ce ? « Moi » !"])
def test_no_line_starts_or_ends_with_stray_punctuation(text):
    for width in range(70, 130, 3):
        lines = Typeface().wrap(text, width, 12)
        assert " ".join(lines) == text
        assert not any(line[0] in "…?!»" or line[-1] == "«" for line in lines)


@pytest.mark.parametrize("solved", [True, False])
@pytest.mark.parametrize("side", [18, 21, 28])
def test_large_print_letters_stay_clear_of_the_numbers(animals, side, solved):
    style = Style(large_print=True, is_key=solved)
    page, puzzle = Page(style.face), replace(animals, hints=frozenset(animals.numbers))
    grids.block(replace(grid_of(puzzle, style), is_solved=solved), side, style).draw(page, 0, 0)
    texts = [mark for mark in page.marks if isinstance(mark, Writing)]
    numbers = [(x, base) for x, base, text, *_ in texts if text.isdigit()]
    assert numbers or (solved and side < 28)
    for x, base, text, _, size, _ in texts:
        above = [y for left, y in numbers if 0 < x - left < side / 2 and 0 < base - y < side * 0.7]
        assert text.isdigit() or all(y <= base - size * 0.72 for y in above)


def test_a_large_print_solution_takes_smaller_cells_sooner_than_a_second_page(tmp_path):
    words = ROOT / "examples" / "words" / "pl-zwierzeta.txt"
    made = puzzlegen.make("crossword", words, lang="pl", every_word=True, seed=1)
    key = tmp_path / "key.pdf"
    made.save(tmp_path / "sheet.pdf", key=key, large_print=True, paper="letter", footer="Class 4")
    [page] = drawn_pages(key.read_bytes())
    assert min(round(char["size"]) for char in page.chars if char["text"].isalpha()) >= 14
