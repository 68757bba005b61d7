from puzzlegen.match import make_sheet
from puzzlegen.words import english
from tests.samples import document_of, page_texts, pdf_of


def test_a_match_sheet_and_its_long_key():
    puzzle = make_sheet("ATE", english(), seed=1)
    sheet, *key = page_texts(pdf_of(document_of(puzzle, kind="match")))
    assert f"Expert: {puzzle.targets[2]}" in sheet
    assert not any(word in sheet.split() for word in puzzle.examples)
    assert len(key) > 1 and set(puzzle.words) <= set(" ".join(key).split())
