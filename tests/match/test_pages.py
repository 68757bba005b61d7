import re
from dataclasses import replace

import pytest

import puzzlegen
from puzzlegen.match import make_sheet
from puzzlegen.match.key_words import KeyWords
from puzzlegen.printing.paper import PAPERS
from puzzlegen.words import Dictionary, english, is_rude
from puzzlegen.words.school import is_school_word
from tests.one_section import book_of
from tests.samples import check_margins, document_of, drawn_pages, page_texts, pdf_of

ION = make_sheet("ION", english(), seed=1)


def listed_and_more(text):
    listed, more = re.search(r"that fit:(.*)and (\d+) more", text, re.DOTALL).groups()
    return listed.split(), int(more)


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("paper", PAPERS)
def test_a_sheet_is_one_page_and_its_key_half_of_another(paper, large_print):
    pdf = pdf_of(document_of(ION, kind="match"), paper, large_print=large_print)
    *sheets, key = page_texts(pdf)
    sheet = " ".join(sheets)
    assert len(sheets) <= 1 + (large_print and paper == "letter")
    assert f"Expert: {ION.targets[2]}" in sheet
    assert set(ION.examples).isdisjoint(sheet.split())
    listed, more = listed_and_more(key)
    assert {"LION", "ACTION", "NATION"} <= set(listed) and listed == sorted(listed)
    assert len(listed) + more == len(ION.words)
    page = drawn_pages(pdf)[-1]
    assert page.chars[-1]["bottom"] - page.chars[0]["top"] < page.height / 2
    check_margins(pdf)


@pytest.mark.parametrize("lang", ["en", "de", "ru"])
@pytest.mark.parametrize("paper", PAPERS)
def test_large_print_has_no_smaller_cells_and_no_small_type(paper, lang):
    document = document_of(ION, kind="match", sheet_lang=lang)
    usual, large = (drawn_pages(pdf_of(document, paper, large_print=x)) for x in (False, True))
    assert large[0].curves[0]["width"] > usual[0].curves[0]["width"] - 0.01
    assert min(char["size"] for page in large[:-1] for char in page.chars) > 15.99
    assert min(char["size"] for char in large[-1].chars) > 13.99


def test_the_key_of_an_older_file_has_only_school_words():
    older = make_sheet("ION", english(), seed=1, screen=is_rude)
    older = replace(older, examples=("LION", "ABORTION"))
    key = KeyWords(older)
    assert "ABORTION" in older.words and all(map(is_school_word, key.commonest))
    assert is_school_word(key.examples[1]) and key.examples[1][5:] == "ION"
    listed, more = listed_and_more(page_texts(pdf_of(document_of(older, kind="match")))[1])
    assert len(listed) + more == len(older.words)


def test_a_users_own_words_are_all_listed():
    own = make_sheet("ATE", Dictionary(["hate", "late", "gate", "fatelike"]), seed=1)
    key = page_texts(pdf_of(document_of(own, kind="match")))[1]
    assert key.split("that fit:")[1].split() == ["FATELIKE", "GATE", "HATE", "LATE"]


def test_the_text_key_is_short_too():
    text = puzzlegen.make("match", pattern="ion", seed=1).to_bytes("txt").decode()
    listed, more = listed_and_more(text)
    assert (len(listed), more) == (60, len(ION.words) - 60)


def test_a_books_keys_are_compact_and_its_lines_not_thin(tmp_path):
    pages = drawn_pages(book_of(tmp_path, kind="match", count=12))
    assert sum("Puzzle on page" in page.extract_text() for page in pages) <= 3
    for page in (page for page in pages if "Expert:" in page.extract_text()):
        assert min(mark["linewidth"] for mark in page.lines + page.curves) >= 0.75
