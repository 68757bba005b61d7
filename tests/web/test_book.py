"""A book from the page."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from puzzlegen.publishing.book.project import BookProject
from puzzlegen.publishing.output import Inputs
from puzzlegen.web.books import manifest_for, offered_books
from puzzlegen.web.tasks.performing import perform
from tests.samples import page_texts
from tests.web.driving import button, reload


def interior(page):
    with page.expect_download() as started:
        button(page, "Interior").click()
    return page_texts(Path(started.value.path()))


def make_and_redo(page):
    """tests/web/test_site.py does the same on the site."""
    button(page, "Book").click()
    page.get_by_label("For children").check()
    page.get_by_label("Title of the book").fill("Farm <b>Fun</b>")
    page.get_by_label("Number of puzzles").fill("3")
    button(page, "Make the book").click()
    first = interior(page)
    assert "Farm <b>Fun</b>" in " ".join(first[0].split())
    number = next(n for n, text in enumerate(first, 1) if "Solution on page" in text)
    page.get_by_label("Page of the book", exact=True).fill(str(number))
    page.keyboard.press("Enter")
    before = page.get_attribute("#book-picture", "src")
    button(page, "Redo puzzle 1").click()
    expect(page.locator("#book-picture")).not_to_have_attribute("src", before, timeout=60_000)
    second = interior(page)
    changed = [n for n, pair in enumerate(zip(first, second, strict=True), 1) if len({*pair}) > 1]
    assert changed == [number, number + 3]
    with page.expect_download() as started:
        button(page, "Cover").click()
    assert "3 puzzles" in page_texts(Path(started.value.path()))[0]
    return second


def test_a_book_is_made_and_one_puzzle_redone_which_outlasts_a_reload(visit):
    pages = make_and_redo(page := visit())
    reload(page)
    button(page, "Book").click()
    assert interior(page) == pages


@pytest.mark.parametrize("book", offered_books(), ids=lambda book: book["name"])
@pytest.mark.parametrize(("themes", "count"), [(["list:farm", "list:pirates"], 12), (None, 9)])
def test_a_book_has_as_many_puzzles_as_she_asks_for(book, themes, count):
    manifest = manifest_for(book["name"], {"title": "Mine"}, themes or book["themes"], count)
    assert BookProject(manifest, "", Inputs(), pytest.fail).puzzle_count == count
    used = {theme for section in manifest["section"] for theme in section.get("words", ())}
    assert used == set(themes) if themes else used < set(book["themes"])


def test_a_theme_can_name_no_file():
    request = {"starter": "variety", "title": "T", "themes": ["README.md"], "count": 9, "seed": 1}
    assert "can't be used" in perform("book", json.dumps(request))["error"]["text"]
