"""Homework goes out from the page as a link, and comes back to it."""

from pathlib import Path

from playwright.sync_api import expect

from tests.formats.playable.pupil import click, sign_in
from tests.samples import page_texts
from tests.web.driving import button, pick, ready, with_names, with_words, words


def there_and_back(page):
    """tests/web/test_site.py does the same on the site."""
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    pick(page, "practice")
    with_names(
        with_words(page, "school: Where you learn\ngarden: It has flowers"), "Ann Roe\nBen Cho"
    )
    button(page, "Links").click()
    button(page, "Copy link").click()
    expect(button(page, "Copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(f"{page.url}play/#1.")
    with page.expect_download() as started:
        button(page, "Slips with QR codes").click()
    assert "Ben Cho" in page_texts(Path(started.value.path()))[0]
    page.keyboard.press("Escape")

    tablet = page.context.new_page()
    tablet.goto(link)
    sign_in(tablet)
    for line, answer in zip(tablet.locator(".line").all(), ["<b>skool", "garden"], strict=True):
        line.fill(answer)
    click(tablet, "Finish", "Copy")
    sent = tablet.evaluate("navigator.clipboard.readText()")
    tablet.close()

    button(page, "Results").click()
    page.get_by_label("Paste your pupils’ results").fill(sent)
    expect(page.locator("#marks td")).to_have_text(["1 / 2", "✓", "“<b>skool”"], timeout=60_000)
    expect(page.locator("#marks")).to_contain_text("No result from: Ben Cho")
    button(page, "Make a list of the hardest words").click()
    ready(page)
    assert words(page) == {"school": "Where you learn"}


def test_a_link_is_played_and_its_result_is_marked(visit):
    there_and_back(visit())
