import io
import zipfile

import openpyxl
import pytest

from puzzlegen.errors import PuzzlegenError

ROWS = [["Word", "Clue"], ["cat", "A pet"], ["ice cream", "A treat"], ["owl", None]]
PAIRS = [("CAT", "A pet"), ("ICE CREAM", "A treat"), ("OWL", "")]


def workbook(hidden=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def archive(members):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as file:
        for name, content in members.items():
            file.writestr(name, content)
    return buffer.getvalue()


def edited(data, old, new):
    with zipfile.ZipFile(io.BytesIO(data)) as file:
        return archive({name: file.read(name).replace(old, new) for name in file.namelist()})


@pytest.mark.parametrize(
    "rows",
    [
        ROWS,
        ROWS[1:],
        [["My class"], [], *[[None, *row] for row in ROWS], [], [None, "Total", 3]],
        [["#", "Clue", "Answer"], *[[n, clue, word] for n, (word, clue) in enumerate(ROWS[1:])]],
        [["cat: A pet"], ["ice cream: A treat"], ["owl"]],
        [*ROWS[:3], ["owl", "#N/A"]],
    ],
)
def test_a_sheet(read, rows):
    assert read(workbook(Words=rows), "words.xlsx").pairs == PAIRS


def test_the_content_counts_and_not_the_extension(read):
    assert read(workbook(Words=ROWS), "words.csv").pairs == PAIRS
    assert read("cat,A pet\nice cream,A treat\nowl,", "words.xlsx").pairs == PAIRS


def test_the_first_visible_sheet_of_words_is_read_and_named(read):
    cover = [["Please fill in the next sheet, and hand it in."]]
    data = workbook(["Old"], Old=[["ant"], ["bee"], ["fly"]], Cover=cover, Now=ROWS, Next=ROWS[:2])
    result = read(data, "words.xlsx")
    assert result.pairs == PAIRS
    assert 'read "Now" and not "Cover", "Next" (--sheet' in result.said


def test_cells_that_the_spreadsheet_took_for_values(read):
    result = read(workbook(Words=[ROWS[0], [True, "Not false"], ["ten", 10], [12, "A dozen"]]))
    assert result.pairs == [("TRUE", "Not false"), ("TEN", "10")]
    assert 'row 4: ignored "12"' in result.said


def test_a_formula_gives_its_saved_result_or_a_notice(read):
    data = workbook(Words=[*ROWS, ["two", "=1+1"]])
    assert "1 formula with no saved result" in read(data).said
    calculated = read(edited(edited(data, b"<v />", b"<v>2</v>"), b"<v></v>", b"<v>2</v>"))
    assert calculated.pairs[-1] == ("TWO", "2")
    assert "formula" not in calculated.said


def test_wrong_dimensions_lose_nothing(read):
    assert read(edited(workbook(Words=ROWS), b'ref="A1:B4"', b'ref="A1"')).pairs == PAIRS


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: workbook(Words=[]), "no usable word"),
        (lambda: workbook(Words=ROWS)[:-300], "damaged"),
        (lambda: edited(workbook(Words=ROWS), b"</row>", b"</oops>"), "damaged"),
        (lambda: archive({"xl/workbook.xml": b" " * 21_000_000}), "limit of 20 MB"),
        (lambda: edited(workbook(Words=ROWS), b'<row r="4"', b'<row r="999999999"'), "rows"),
        (lambda: archive({"word/document.xml": ""}), "damaged"),
        (lambda: archive({"content.xml": ""}), "damaged"),
        (lambda: archive({"photo.jpg": ""}), "not a word file"),
    ],
)
def test_clear_errors(read, make, complaint):
    with pytest.raises(PuzzlegenError, match=f"words.xlsx.*{complaint}"):
        read(make(), "words.xlsx")
