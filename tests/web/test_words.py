"""The Words panel: how a file was read, suggestions, pictures and ready lists."""

import base64
import io

import openpyxl
import pytest
from PIL import Image
from playwright.sync_api import expect

from puzzlegen.words.glossary import meaning
from tests.samples import page_texts
from tests.web.driving import button, choose, download, pick, saved, with_words, words


@pytest.fixture
def page(visit):
    page = visit()
    pick(page, "scramble")
    return page


def test_a_workbook_has_a_menu_of_sheets_and_one_for_each_column(page):
    workbook = openpyxl.Workbook()
    sheets = {
        "Pets": [("Word", "Clue"), ("cat", "It purrs"), ("dog", "It barks")],
        "Sky": [
            ("Word", "Clue", "Extra"),
            ("rain", "It is wet", "Drops"),
            ("snow", "It is cold", "Flakes"),
        ],
    }
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    workbook.save(file := io.BytesIO())
    choose(page, "Choose a file", "term.xlsx", file.getvalue())
    menus = page.locator("#origin-menus")
    menus.get_by_label("Sheet").select_option("Sky")
    menus.get_by_label("Extra").select_option("Clue")
    expect(page.get_by_label("Clue 1")).to_have_value("Drops")
    expect(menus.locator("select").nth(2)).to_have_value("")
    assert words(page) == {"rain": "Drops", "snow": "Flakes"}


def test_two_close_readings_are_both_offered(page):
    with_words(page, "cat dog bird\nfish cow pig")
    expect(page.locator("#doubt button")).to_have_count(2)
    page.locator("#doubt button", has_text="cat dog bird").click()
    expect(page.locator("#doubt")).to_be_hidden()
    assert list(words(page)) == ["cat dog bird", "fish cow pig"]


def test_one_week_is_taken_from_a_term_s_list(page):
    with_words(page, "Week 1\ncat\ndog\n\nWeek 2\nbird\nfish")
    page.get_by_label("Only this group").select_option("Week 2")
    assert {word["answer"] for word in saved(page)["puzzles"][0]["words"]} == {"BIRD", "FISH"}


def test_a_suggestion_is_marked_and_printed_and_gives_way_to_her_own(page):
    with_words(page, "comet\nrocket")
    expect(page.locator("textarea.suggested").first).to_have_value(meaning("comet").clue)
    page.get_by_label("Clue 2").fill("Up it goes")
    assert words(page) == {"comet": "", "rocket": "Up it goes"}
    sheet = " ".join(page_texts(download(page)[1])[0].split())
    assert meaning("comet").clue in sheet and "Up it goes" in sheet


def test_an_image_is_kept_small_and_on_white(page):
    with_words(page, "comet\nrocket")
    Image.new("RGBA", (1200, 600)).save(file := io.BytesIO(), "PNG")
    button(page, "Sentences, pictures, groups").click()
    choose(page, "Choose an image for word 1", "comet.png", file.getvalue(), "image/png")
    page.wait_for_selector(".has-image")
    page.get_by_label("Sentence 2").fill("The rocket rose.")
    first, second = saved(page)["web"]["entries"]
    image = Image.open(io.BytesIO(base64.b64decode(first["picture"].split(",")[1])))
    assert (image.format, image.size, image.getpixel((9, 9))) == ("JPEG", (256, 128), (255,) * 3)
    assert second["sentence"] == "The rocket rose."


def test_an_activity_that_takes_a_text_has_a_box_for_it_and_leaves_the_list_alone(page):
    with_words(page, "comet: Ice\nrocket: Fire")
    pick(page, "cryptogram")
    page.get_by_label("Type or paste your text").fill("A comet grows a tail when it nears the Sun.")
    assert "nears the sun" in " ".join(page_texts(download(page)[1])[-1].lower().split())
    pick(page, "scramble")
    assert words(page) == {"comet": "Ice", "rocket": "Fire"}


def test_a_ready_list_is_found_by_one_of_its_words(page):
    button(page, "Ready lists").click()
    page.get_by_label("Search the lists").fill("tractor farm")
    page.locator("#ready-found button").first.click()
    expect(page.get_by_label("Title", exact=True)).not_to_have_value("")
    assert words(page)["tractor"]
