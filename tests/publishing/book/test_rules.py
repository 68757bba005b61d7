import io

import pytest
from reportlab.pdfgen.canvas import Canvas

from puzzlegen.phrases import SHARED, phrasebook
from puzzlegen.printing.book.model import PHRASES
from puzzlegen.printing.book.preflight import measure
from puzzlegen.printing.book.rules import unmet, unmet_by_size
from puzzlegen.printing.paper import trim_size


@pytest.mark.parametrize(
    ("trim", "stock", "most"),
    [
        ("6x9", "white", 828),
        ("6x9", "cream", 776),
        ("8.5x11", "white", 590),
        ("8.5x11", "cream", 550),
        ("a4", "white", 780),
    ],
)
def test_the_page_count_has_limits(trim, stock, most):
    counts = [len(list(unmet_by_size(trim_size(trim), n, stock))) for n in (22, 24, most, most + 2)]
    assert counts == [1, 0, 0, 1]


@pytest.mark.parametrize("trim", ["8.6x11", "8x12"])
def test_the_trim_has_limits(trim):
    (fault,) = unmet_by_size(trim_size(trim), 100, "white")
    assert "goes up to 8.5 x 11.69 in" in fault


def test_the_report_goes_by_what_is_in_the_file():
    canvas = Canvas(io.BytesIO(), (432, 648))
    for number in range(1, 25):
        canvas.setLineWidth(0.5 if number == 2 else 0.75)
        canvas.line(100, 100, 200, 100)
        if number in (3, 4):  # too near the binding only on a right-hand page
            canvas.line(22, 100, 200, 100)
        if number == 5:
            canvas.setFont("Helvetica", 6)
            canvas.drawString(100, 200, "small")
        canvas.showPage()
    assert [fault.split(". ")[0] for fault in unmet(measure(canvas.getpdfdata()), "white")] == [
        "there is type under 7 pt on page 5",
        "there are lines under 0.75 pt on page 2.",
        "there is ink in the margins of page 3",
        "a font is not embedded on page 5.",
    ]


def test_every_language_has_the_books_phrases():
    book = phrasebook(PHRASES)
    assert sorted(book) == sorted(phrasebook(SHARED))
    assert all(each.keys() == book["en"].keys() for each in book.values())


def test_a_broad_line_is_measured_where_it_lies_on_the_page():
    canvas = Canvas(pdf := io.BytesIO(), pagesize=(400, 600))
    canvas.translate(100, 200)
    canvas.setLineWidth(10)
    canvas.line(0, 0, 50, 50)
    canvas.save()
    assert measure(pdf.getvalue())[0].margins == (95, 345, 245, 195)
