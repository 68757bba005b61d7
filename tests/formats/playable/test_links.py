"""The player of links, on a plain host."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from pathlib import Path

import pytest

import puzzlegen
from tests.formats.playable import pupil
from tests.formats.playable.pupil import PHONE, TOUCH, click, sign_in

FIXTURES = Path(__file__).parent / "fixtures"
WORDS = {"school": "Where you learn", "garden": "Flowers grow here", "rabbit": "It has long ears"}
MARKUP = '"><img src=x onerror="alert(1)"><script>alert(2)</script>'


@pytest.fixture
def follow(new_page):
    def follow(url, page=None, **settings):
        page = page or new_page(**settings)
        page.set_default_timeout(15_000)
        page.goto("about:blank")
        page.goto(url)
        return page

    return follow


def packed(data):
    return f"#1.{urlsafe_b64encode(zlib.compress(data)).decode().rstrip('=')}.end"


def unpacked(url):
    return json.loads(zlib.decompress(urlsafe_b64decode(url.split(".")[-2] + "==")))


def test_a_link_of_the_first_format_still_plays_and_its_result_is_marked(follow, site):
    """The fixture is never written again."""
    printout = puzzlegen.load(FIXTURES / "format-1.json")
    fragment = (FIXTURES / "format-1-link.txt").read_text().strip()
    page = follow(f"{site}/play/{fragment}", permissions=["clipboard-read"], **TOUCH)
    sign_in(page, "Ann")
    for tab, description in zip(
        page.get_by_role("tab").all(), pupil.descriptions(printout), strict=True
    ):
        tab.click()
        pupil.solve(page, description, "touch")
    click(page, "Copy")
    marks = printout.results(page.evaluate("navigator.clipboard.readText()"))
    assert len(marks.marked) == 6
    assert {answer.verdict for work in marks.marked for answer in work.answers} == {"right"}


def test_a_bad_link_says_so(follow, site):
    (link,) = puzzlegen.make("scramble", WORDS, seed=1).links(site)
    player, page = f"{site}/play/", None
    sheet = unpacked(link.url)
    for url, said in [
        (player, "cut off"),
        (link.url[:-40], "cut off"),
        (f"{link.url[:-40]}.end", "cut off"),
        (link.url.replace("#1.", "#2."), "newer version"),
        (player + packed(b" " * 20_000_000 + json.dumps(sheet).encode()), "damaged"),
        (player + packed(json.dumps(sheet | {"footer": "x" * 300_000}).encode()), "damaged"),
        (player + packed(json.dumps(sheet | {"activities": [{}]}).encode()), "damaged"),
    ]:
        page = follow(url, page)
        assert said in page.get_by_role("alert").inner_text()


def test_what_a_link_holds_is_only_ever_text(follow, site):
    (link,) = puzzlegen.make("scramble", WORDS, seed=1).links(site)
    sheet = unpacked(link.url) | dict.fromkeys(["title", "name", "footer", "code"], MARKUP)
    rows = next(x for x in sheet["activities"][0]["parts"] if x["is"] == "rows")["rows"]
    rows[0] |= {"clue": MARKUP, "label": MARKUP, "picture": f"{site}/x.png"}
    page = follow(f"{site}/play/{packed(json.dumps(sheet).encode())}")
    sign_in(page)
    assert page.locator("body").inner_text().count(MARKUP) >= 6
    assert not page.locator("body img, body script").count()


@pytest.mark.parametrize("is_split", [False, True])
def test_without_a_key_the_words_show_only_once_the_rest_is_handed_in(follow, site, is_split):
    printout = puzzlegen.make(
        "pack", WORDS, seed=1, activities=["pairs", "scramble"], difficulty="hard"
    )
    sheet = unpacked(printout.links(site, no_key=True)[0].url)
    page = None

    def open_tab(place):
        nonlocal page
        own = sheet | {"activities": [sheet["activities"][place]]} if is_split else sheet
        page = follow(f"{site}/play/{packed(json.dumps(own).encode())}", page)
        sign_in(page)
        if not is_split:
            page.get_by_role("tab").nth(place).click()
        return page.locator("body").text_content()

    assert "school" not in open_tab(1)
    assert "Word Scramble" in page.locator(".closed").inner_text()
    page.evaluate("() => { navigator.clipboard.writeText = async (text) => (copied = text); }")
    click(page, "Finish", "Copy")
    assert "school" not in page.evaluate("copied")
    open_tab(0)
    assert page.locator(".tile:visible").count()
    open_tab(1)
    click(page, "Hand them in", "Yes")
    assert "school" in page.locator(".pairs").inner_text()
    assert "You have handed this in" in open_tab(0) and not page.locator(".tile").count()
    click(page, "Finish")
    assert not page.get_by_role("button", name="Start again").count()


def test_finishing_one_tab_is_no_help_in_another_and_the_result_can_be_saved(follow, site):
    printout = puzzlegen.make("pack", WORDS, seed=1, activities=["practice", "pairs"])
    page = follow(printout.links(site)[0].url, viewport=PHONE)
    sign_in(page, "Ann")
    page.locator(".line").first.fill("skool")
    page.get_by_role("tab").last.click()
    pupil.solve(page, pupil.descriptions(printout)[1])
    page.get_by_role("tab").first.click()
    page.locator(".line").nth(1).fill("garden")
    click(page, "Finish")
    assert page.locator(".result small").all_inner_texts() == ["No help used"] * 2
    with page.expect_download() as started:
        click(page, "Save as a file")
    assert started.value.suggested_filename == "Ann-Word-Activities.txt"
    assert printout.results(Path(started.value.path())).marked[0].answers[0].written == "skool"
