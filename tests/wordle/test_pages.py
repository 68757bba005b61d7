from collections import Counter

import pytest

from puzzlegen.printing.paper import PAPERS
from puzzlegen.wordle import DeductionMaker
from puzzlegen.words import english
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


def test_the_marks_differ_in_shape_and_colour_is_asked_for(deductions):
    marks = Counter("".join(row.marks for puzzle in deductions[6:] for row in puzzle.rows))
    page = drawn_pages(pdf_of(document_of(*deductions, kind="wordle")))[1]
    assert sum(square["fill"] for square in page.rects) == marks["+"]
    assert (len(page.curves), len(page.lines)) == (marks["|"], 2 * marks["/"])
    assert not any(circle["fill"] for circle in page.curves)
    coloured = drawn_pages(pdf_of(document_of(*deductions, kind="wordle"), color=True))[1]
    assert all(len(set(circle["non_stroking_color"])) > 1 for circle in coloured.curves)
