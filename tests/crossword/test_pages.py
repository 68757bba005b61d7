import io
import re
from collections import Counter

import pypdf
import pytest

from puzzlegen import PuzzlegenError
from puzzlegen.document import Document, Sheet
from puzzlegen.printing.paper import PAPERS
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
    assert all(f"{entry.clue} = {entry.answer}" in key for entry in animals.entries)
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
@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("words", [["CAT", "BAT"], ANIMALS, common_words(20, 12, 15)])
def test_a_worksheet_fits_one_page(words, paper, large_print):
    title = "A very long title " * (4 if large_print else 27)
    document = document_of(quick_crossword(words), title=title)
    pdf = pdf_of(document, paper, part="sheets", large_print=large_print)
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
    assert min(c["size"] for page in drawn_pages(pdf)[1:] for c in page.chars) >= 8.99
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
    ("title", "message"), [("猫 cats", '"猫".*--font FILE'), ("שלום", "right-to-left")]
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


def test_lowercase_and_large_print(animals):
    pdf = pdf_of(document_of(animals), lowercase=True, large_print=True)
    assert all(entry.clue.lower() in page_texts(pdf)[0] for entry in animals.entries)
    assert min(c["size"] for c in drawn_pages(pdf)[0].chars if c["text"].isalpha()) >= 14


def test_a_class_set_has_a_page_each_and_keys_several_to_a_page(animals):
    document = Document(
        "crossword",
        tuple(Sheet("crossword", (animals,), f"K{n:02}", f"Pupil {n} Żółć") for n in range(12)),
    )
    sheets, keys = (
        page_texts(pdf_of(document, part="sheets")),
        page_texts(pdf_of(document, part="keys")),
    )
    assert (len(sheets), len(keys)) == (12, 2)
    for n, text in enumerate(sheets):
        assert all(x in text and x in keys[n // 6] for x in (f"K{n:02}", f"Pupil {n} Żółć"))
