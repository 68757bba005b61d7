from collections import Counter

import pytest

import puzzlegen
from puzzlegen.printing import fitting
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.page import Box
from puzzlegen.printing.paper import PAPERS
from puzzlegen.printing.style import Style
from puzzlegen.view import gathered
from puzzlegen.wordle import Deduction, DeductionMaker, Row
from puzzlegen.wordle.kind import KIND
from puzzlegen.words import english
from tests.one_section import book_of
from tests.samples import check_margins, common_words, document_of, drawn_pages, page_texts, pdf_of


@pytest.fixture(scope="module")
def deductions():
    maker = DeductionMaker(english())
    made = (maker.make(word, "medium", 1) for word in common_words(15, 5, 5))
    return [puzzle for puzzle in made if puzzle][:12]


@pytest.mark.parametrize("paper", PAPERS)
def test_deductions_come_six_to_a_page_with_a_legend_and_a_key(deductions, paper):
    pdf = pdf_of(document_of(*deductions, kind="wordle", difficulty="medium"), paper)
    first, second, key = page_texts(pdf)
    assert (first.count("Puzzle "), second.count("Puzzle ")) == (6, 6)
    assert "Word Deduction" in first and "Example" in first and "Wordle" not in first
    assert all(puzzle.answer in key for puzzle in deductions)
    check_margins(pdf)


def test_the_marks_differ_in_shape_and_none_is_solid(deductions):
    marks = Counter("".join(row.marks for puzzle in deductions[6:] for row in puzzle.rows))
    page = drawn_pages(pdf_of(document_of(*deductions, kind="wordle")))[1]
    assert sum(square["linewidth"] >= 1.5 for square in page.rects) == marks["+"]
    assert not any(square["fill"] for square in page.rects)
    rings = [x for x in page.curves if x["stroke"] and x["stroking_color"] in (0, (0,))]
    tiles = [curve for curve in page.curves if curve["fill"]]
    assert (len(rings), len(tiles)) == (marks["|"], marks["/"])
    assert all(tile["non_stroking_color"] >= 0.9 for tile in tiles)


def test_colour_is_asked_for(deductions):
    page = drawn_pages(pdf_of(document_of(*deductions, kind="wordle"), color=True))[1]
    rings = [x for x in page.curves if x["stroke"] and x["stroking_color"] in (0, (0,))]
    assert rings and all(len(set(ring["non_stroking_color"])) > 1 for ring in rings)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("length", [5, 8, 12])
def test_large_print_has_no_smaller_cells_and_no_small_type(paper, length):
    document = puzzlegen.make("wordle", length=length, count=3, seed=1, names=["Pupil One"])
    pdfs = [
        document.to_bytes("pdf", paper=paper, large_print=x, no_key=True) for x in (False, True)
    ]
    usual, large = map(drawn_pages, pdfs)

    def cell(pages):
        return max(box["width"] for page in pages for box in page.rects if box["width"] < 50)

    assert cell(large) >= cell(usual)
    assert min(char["size"] for page in large for char in page.chars) > 15.99
    for text in page_texts(pdfs[1]):
        assert "Pupil One" in text and "Word Deduction" in text
    check_margins(pdfs[1])


def test_a_large_print_book_has_two_puzzles_to_a_page_at_least(tmp_path):
    pages = drawn_pages(book_of(tmp_path, "large_print = true", kind="wordle", count=4))
    assert sum("Solution on page" in page.extract_text() for page in pages) <= 2


def test_short_and_tall_puzzles_share_a_books_one_plan():
    short, tall = (Deduction("THOSE", (Row("GEESE", "///++"),) * rows) for rows in (2, 5))
    puzzles = [("Puzzle", KIND.view_of(puzzle, Style())) for puzzle in [short] * 12 + [tall] * 12]
    flow = Flow(Style().face, Box(0, 0, 350, 540))
    flow.new_page()
    _, ends = fitting.draw(flow, gathered(puzzles), Style(is_in_book=True))
    assert min(Counter(page.number for page, _ in ends).most_common()[:-1])[1] >= 4


def test_a_books_section_has_full_pages_and_no_thin_line(tmp_path):
    pages = drawn_pages(book_of(tmp_path, kind="wordle", count=14))
    counts = [page.extract_text().count("Solution on page") for page in pages]
    *full, _ = filter(None, counts)
    assert min(full) >= 4 and sum(counts) == 14
    for page in (page for page, count in zip(pages, counts, strict=True) if count):
        assert min(mark["linewidth"] for mark in page.rects + page.curves if mark["stroke"]) >= 0.75
