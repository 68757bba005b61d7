"""Word, OpenDocument and old Excel files, and cells as their sheets show them."""

import datetime
import io
import zipfile

import docx
import openpyxl
import pytest
import xlwt
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from puzzlegen.errors import PuzzlegenError
from puzzlegen.words.documents.number_formats import shown

PAIRS = [("CAT", "A pet"), ("ICE CREAM", "A treat"), ("OWL", "A bird")]
DAY = datetime.datetime(2031, 3, 4, 15, 7)
CELLS = [("half", 0.5, "0%"), ("spring", DAY, "d mmmm"), ("secret", 1, "0"), ("ten", 10, "General")]
SHOWN = [("HALF", "50%"), ("SPRING", "4 March"), ("TEN", "10")]


def saved(document):
    document.save(buffer := io.BytesIO())
    return buffer.getvalue()


def open_document(body, styles=""):
    spaces = " ".join(f'xmlns:{each}="urn:{each}"' for each in ("o", "t", "x", "s"))
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as file:
        file.writestr("content.xml", f"<o:d {spaces}>{styles}<o:body>{body}</o:body></o:d>")
    return buffer.getvalue()


def ods_row(*cells, attributes=""):
    inner = "".join(f"<t:table-cell><x:p>{cell}</x:p></t:table-cell>" for cell in cells)
    padding = '<t:table-cell t:number-columns-repeated="16000"/>'
    return f"<t:table-row {attributes}>{inner}{padding}</t:table-row>"


def xlsx():
    book = openpyxl.Workbook()
    for row, (word, value, style) in enumerate(CELLS, 1):
        book.active.cell(row, 1, word)
        book.active.cell(row, 2, value).number_format = style
    book.active.row_dimensions[3].hidden = True
    return saved(book)


def xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("Words")
    for row, (word, value, style) in enumerate(CELLS):
        sheet.write(row, 0, word)
        sheet.write(row, 1, value, xlwt.easyxf(num_format_str=style))
    sheet.row(2).hidden = True
    return saved(book)


def ods():
    rows = [
        ods_row("half", "50%"),
        ods_row("spring", "4<x:s/><x:span>March</x:span>"),
        ods_row("secret", "1", attributes='t:visibility="collapse"'),
        ods_row("ten", "10"),
        ods_row(attributes='t:number-rows-repeated="1048000"'),
    ]
    unseen = f'<t:table t:style-name="off">{ods_row("ant", "Tiny") * 3}</t:table>'
    style = '<s:style s:name="off"><s:table-properties t:display="false"/></s:style>'
    return open_document(f"{unseen}<t:table>{''.join(rows)}</t:table>", style)


@pytest.mark.parametrize("make", [xlsx, xls, ods])
def test_a_sheet_is_read_as_it_is_shown(read, make):
    result = read(make(), clue_column="2")
    assert result.pairs == SHOWN
    assert result.said.count("left out 1 hidden row (3)") == 1


@pytest.mark.parametrize(
    ("value", "style", "text"),
    [
        (1 / 3, "0.00", "0.33"),
        (0.125, "0.0%", "12.5%"),
        (2.5, "0", "3"),
        (1.5, "0.0##", "1.5"),
        (7, "000", "007"),
        (1234.5, '"$"#,##0.00_);("$"#,##0.00)', "$1,234.50"),
        (-3, "#,##0;[Red](#,##0)", "(3)"),
        (-3, "0.0\\ [$€-407]", "-3.0 €"),
        (5, '0" kg"', "5 kg"),
        (0.1 + 0.2, "General", "0.3"),
        (DAY, "dd/mm/yyyy hh:mm", "04/03/2031 15:07"),
        (DAY, "[$-409]mmm d, yy;@", "Mar 4, 31"),
        (DAY.time(), "h:mm AM/PM", "3:07 PM"),
    ],
)
def test_number_formats(value, style, text):
    assert shown(value, style, pytest.fail) == text


def test_another_format_gives_the_value_with_a_notice():
    said = []
    assert shown(0.75, "# ?/?", said.append) == "0.75"
    assert '"# ?/?"' in said[0]


@pytest.mark.parametrize("style", ["Normal", "List Bullet", "List Number"])
def test_the_lines_of_a_word_document(read, style):
    document = docx.Document()
    document.add_heading("odds and ends")
    for word, clue in PAIRS:
        document.add_paragraph(style=style).add_run(f"{word} – {clue}")
    assert read(saved(document), "a.docx").pairs == PAIRS


def test_the_table_of_a_word_document(read):
    document = docx.Document()
    document.add_paragraph("Learn these for the test on Friday.")
    table = document.add_table(1, 2)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "Odds and Ends"
    for pair in [("Word", "Meaning"), *PAIRS]:
        for cell, text in zip(table.add_row().cells, pair, strict=True):
            cell.text = text
    result = read(saved(document), "a.docx")
    assert result.pairs == PAIRS
    assert 'read "table 1" and not "the text"' in result.said


def test_a_writer_document(read):
    items = "".join(f"<x:list-item><x:p>{w}<x:tab/>{c}</x:p></x:list-item>" for w, c in PAIRS)
    data = open_document(f"<o:text><x:h>things</x:h><x:list>{items}</x:list></o:text>")
    assert read(data, "a.odt").pairs == PAIRS


def test_a_row_repeated_without_end_is_refused(read):
    row = ods_row("cat", attributes='t:number-rows-repeated="999999999"')
    with pytest.raises(PuzzlegenError, match="limit of 100,000 rows"):
        read(open_document(f"<t:table>{row}</t:table>"))


def word_document(body):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as file:
        file.writestr("word/document.xml", f'<document xmlns="w"><body>{body}</body></document>')
    return buffer.getvalue()


def run(text, look=""):
    return f"<r><rPr>{look}</rPr><t>{text}</t></r>"


def paragraphs(*texts):
    return "".join(f"<p>{run(text)}</p>" for text in texts)


def cell(inner, look=""):
    return f"<tc><tcPr>{look}</tcPr>{inner}</tc>"


@pytest.mark.parametrize(
    "body",
    [
        f"<p>{run('th')}<del>{run('ie')}</del><ins>{run('ei')}</ins>{run('r')}</p>",
        f"<p><moveFrom>{run('ant')}</moveFrom><moveTo>{run('their')}</moveTo></p>",
        f"<p><pPr><rPr><del/></rPr></pPr>{run('the')}</p>{paragraphs('ir')}",
        f"<sdt><sdtContent>{paragraphs('their')}</sdtContent></sdt>",
        f"<p>{run('their')}{run('ant', '<vanish/>')}</p>",
        f"<p><r><Choice><txbxContent>{paragraphs('their')}</txbxContent></Choice>"
        f"<Fallback><txbxContent>{paragraphs('ant')}</txbxContent></Fallback></r></p>",
        f"<tbl><tr>{cell('<tbl><tr>' + cell(paragraphs('their')) + '</tr></tbl>')}</tr></tbl>",
        "<tbl><tr>" + cell(paragraphs("their"), '<gridSpan val="900000000"/>') + "</tr></tbl>",
    ],
)
def test_a_word_file_is_read_as_its_author_sees_it(read, body):
    assert (
        read(word_document(paragraphs("cat") + body + paragraphs("owl"))).answers == "CAT THEIR OWL"
    )


def test_powers_and_fractions_keep_their_meaning(read):
    power = run("nine: It is 3") + run("2", '<vertAlign val="superscript"/>')
    half = f"{run('half: It is ')}<oMath><f><num>{run('1')}</num><den>{run('2')}</den></f></oMath>"
    data = word_document(f"<p>{power}</p><p>{half}</p>")
    assert read(data).pairs == [("NINE", "It is 3²"), ("HALF", "It is 1/2")]


def test_a_power_is_also_known_by_its_height_and_in_a_workbook(read):
    high = '<position val="8"/>'
    data = word_document(f"<p>{run('nine', high)}{run(': It is 3')}{run('2', high)}</p>")
    book = openpyxl.Workbook()
    book.active.append(["nine", "POWER"])
    power = run("It is 3") + run("2", '<vertAlign val="superscript"/>')
    shared = f'<Override PartName="/xl/s.xml" ContentType="{SHARED_STRINGS}"/></Types>'
    source = zipfile.ZipFile(io.BytesIO(saved(book)))
    with zipfile.ZipFile(sheet := io.BytesIO(), "w") as file:  # as Excel keeps its text
        file.writestr("xl/s.xml", f'<sst xmlns="{SHEET_MAIN_NS}"><si>{power}</si></sst>')
        for name in source.namelist():
            text = source.read(name).decode().replace("</Types>", shared)
            file.writestr(name, text.replace('"inlineStr"><is><t>POWER</t></is>', '"s"><v>0</v>'))
    assert read(data).pairs == read(sheet.getvalue()).pairs == [("NINE", "It is 3²")]


def test_a_comment_a_footnote_and_hidden_text_are_no_words(read):
    inside = "<o:annotation><x:p>ant</x:p></o:annotation><x:note><x:p>bee</x:p></x:note>"
    hidden = '<x:span x:style-name="off">fly</x:span>'
    style = '<s:style s:name="off"><s:text-properties x:display="none"/></s:style>'
    data = open_document(f"<o:text><x:p>c{inside}at</x:p><x:p>owl{hidden}</x:p></o:text>", style)
    assert read(data).answers == "CAT OWL"


def test_a_hidden_column_is_left_out(read):
    book = openpyxl.Workbook()
    book.active.append(["old", "cat"])
    book.active.append(["older", "owl"])
    book.active.column_dimensions["A"].hidden = True
    result = read(saved(book))
    assert result.pairs == [("CAT", ""), ("OWL", "")]
    assert "1 hidden column (1)" in result.said
