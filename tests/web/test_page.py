"""The page in Chromium, against the real command."""

import io
import json
import subprocess
import zipfile
from contextlib import ExitStack
from urllib.parse import urlsplit

import pypdf
import pytest
from playwright.sync_api import expect

from benchmarks.measure import processes
from benchmarks.web_server import web_server
from puzzlegen.kinds import JOBS
from tests.browser import skip_for_want_of, with_pdf_viewer
from tests.samples import EXAMPLES, ROOT, common_words, page_texts
from tests.web.asking import TYPED
from tests.web.driving import button, choose, download, drop, grid, pick, ready, with_words

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
MARKUP = '<img src=x onerror="alert(1)"> & </script>'


def test_from_a_pasted_list_to_a_pdf(visit, server):
    page, asked = visit(locale="en-US"), []
    page.on("request", lambda request: asked.append(request.url))
    expect(button(page, "Download PDF")).to_be_disabled()
    with_words(page)
    before = grid(page)
    page.get_by_label("Clue 2").fill(MARKUP)
    page.get_by_label("Large print").check()
    page.get_by_label("Title", exact=True).fill("Space: week <1>")
    name, pdf = download(page)  # at once: it must wait for what she typed
    sheet = " ".join(" ".join(page_texts(pdf)).split())
    assert (
        name == "Space week 1 - with answers.pdf"
        and "Space: week <1>" in sheet
        and "</script>" in sheet
    )
    assert pypdf.PdfReader(io.BytesIO(pdf)).pages[0].mediabox.width == 612
    assert grid(page) == before
    button(page, "Shuffle").click()
    assert grid(page) != before
    (key,) = page_texts(download(page, "Answer key only")[1])
    assert "Solution" in key
    assert page_texts(download(page, "Print")[1])  # with no print dialog, it is downloaded
    assert all(url.removeprefix("blob:").startswith(server.url) for url in asked)


def test_paper_is_chosen_or_given_a_size(visit):
    page = with_words(visit(), "cat\ngoat")
    page.get_by_label("Paper", exact=True).select_option("Other…")
    page.get_by_label("Paper: your own").fill("6x9")
    assert pypdf.PdfReader(io.BytesIO(download(page)[1])).pages[0].mediabox.width == 432


@with_pdf_viewer
def test_print_opens_the_dialog_for_the_pdf(visit):
    page = with_words(visit(user_agent="A desktop browser"))
    page.evaluate("""Object.defineProperty(HTMLIFrameElement.prototype, "contentWindow", {
      get() { return { print: () => (this.dataset.printed = true) }; },
    })""")
    page.keyboard.press("Control+p")
    page.wait_for_selector("iframe[src^=blob][data-printed]", state="attached")


@with_pdf_viewer
def test_safari_is_given_the_download_to_print(visit):
    page = with_words(visit(user_agent="A desktop browser"))
    page.evaluate("Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })")
    assert page_texts(download(page, "Print")[1]) and not page.locator("iframe").count()


def test_a_misread_file_is_mended_in_the_table(visit):
    page = visit()
    file = "Word,Clue\nschool,école\npupil,élève\npen2,stylo\nbook,livre\n"
    choose(page, "Choose a file", "french.csv", file.encode())
    expect(page.locator("#word-count")).to_contain_text("1 left out")
    button(page, "Swap columns").click()
    page.get_by_label("Word 1", exact=True).fill("żółw")
    button(page, "Use “Language: Polish”").click()
    page.get_by_label("Word 1", exact=True).fill("école")
    page.get_by_label("Language", exact=True).select_option("French")
    expect(page.locator("#word-count")).to_have_text("4 words")
    button(page, "Delete stylo").click()
    button(page, "Undo").click()
    button(page, "Delete livre").click()
    button(page, "Add a word").click()
    page.keyboard.type("table")
    expect(page.locator("#word-box")).to_have_value(
        "école: school\nélève: pupil\nstylo: pen2\ntable"
    )
    assert set(grid(page)) == {"ECOLE", "ELEVE", "STYLO", "TABLE"}


def test_an_example_makes_way_for_a_dropped_file(visit):
    page, text = visit(), (EXAMPLES / "words" / "weather.csv").read_text("utf-8")
    button(page, "French vocabulary").click()
    expect(page.locator("#word-count")).to_have_text("12 words")
    button(page, "Clear the words").click()
    expect(page.get_by_label("Language", exact=True)).to_have_value("")
    drop(page, "weather.csv", text.encode())
    expect(page.get_by_label("Word 1", exact=True)).to_have_value("thunder")


def test_a_class_gets_a_pack_which_is_saved_and_opened(visit):
    page = with_words(visit())
    page.get_by_label("Pack", exact=True).check()
    page.get_by_text("Names and levels").click()
    roster = b"Ref,Colour,Who\nx1,Red,Pupil One\nx2,Blue,Pupil Two\n"
    choose(page, "Choose a class list", "class.csv", roster)
    page.get_by_label("Who, Pupil One").check()
    button(page, "Use these columns").click()
    page.get_by_label("Level 2").select_option("Easy")
    name, saved = download(page, "Save")
    sheets = {(x["name"], x["difficulty"]) for x in json.loads(saved)["puzzles"]}
    assert sheets == {("Pupil One", "medium"), ("Pupil Two", "easy")} and b"Blue" not in saved
    _, pdf = download(page)
    page.get_by_label("Whose sheet").select_option("Pupil Two")
    ready(page)
    button(page, "Previous page").click()
    expect(page.locator("#picture")).to_have_attribute("alt", "Pack: Pupil One, page 6 of 6")

    other = visit(locale="en-US")
    choose(other, "Open", name, saved)
    expect(other.get_by_label("Level 2")).to_have_value("easy")
    expect(other.locator("#word-box")).to_have_value(TYPED)
    assert download(other)[1] == pdf


def test_homework_is_tried_beside_the_preview_and_comes_as_a_zip(visit):
    page = with_words(visit())
    page.get_by_text("Names and levels").click()
    page.get_by_label("Type or paste your pupils’ names").fill("Pupil One\nPupil Two")
    page.get_by_label("Whose sheet").select_option("Pupil Two")
    button(page, "Try it").click()
    homework = page.frame_locator("#player iframe").frame_locator("iframe")
    button(homework, "Start").click()
    expect(homework.get_by_role("button", name="Check")).to_be_visible()
    expect(homework.locator("body")).to_contain_text("A ball of ice")
    assert homework.locator("body").evaluate("() => origin") == "null"
    assert "Pupil Two" in page.frames[2].content() and "Pupil One" not in page.frames[2].content()
    name, data = download(page, "Download")
    assert name == "Crossword - with answers.zip"
    assert zipfile.ZipFile(io.BytesIO(data)).namelist() == [
        "Crossword - with answers-01-Pupil-One.html",
        "Crossword - with answers-02-Pupil-Two.html",
    ]
    pick(page, "bingo")
    expect(button(page, "Try it")).to_be_hidden()


def test_work_outlives_a_reload_and_a_restart_and_is_never_logged(visit, tmp_path):
    with ExitStack() as running, (tmp_path / "log").open("w") as log:
        own = running.enter_context(web_server(cwd=tmp_path, stderr=log))
        page = with_words(visit(own.url))
        before = grid(page)
        running.close()
        page.get_by_label("Title", exact=True).fill("Space")
        expect(page.locator("#trouble")).to_contain_text("start it again")
        running.enter_context(web_server(urlsplit(own.url).port, cwd=tmp_path, stderr=log))
        button(page, "Try again").click()
        ready(page)
        page.reload()
        expect(page.get_by_label("Title", exact=True)).to_have_value("Space")
        assert grid(page) == before
        button(page, "Clear it all").click()
        page.reload()
        page.wait_for_selector("main:not([inert])")
        expect(page.locator("#word-box")).to_have_value("")
    assert [path.name for path in tmp_path.iterdir()] == ["log"]
    assert "comet" not in (tmp_path / "log").read_text().lower()


def test_a_long_job_shows_progress_and_stops_when_cancelled(visit, server):
    def running():
        pids = ",".join(map(str, processes(server.pid)[1:]))
        return subprocess.run(["ps", "-o", "stat=", "-p", pids], capture_output=True).stdout.count(
            b"R"
        )

    page = with_words(visit(), "\n".join(common_words(20, 5, 8)))
    page.select_option("#option-vary", "pupil")
    page.get_by_label("Copies").fill("500")
    page.wait_for_selector("#making progress[value]")
    assert running()
    button(page, "Cancel").click()
    expect(page.locator("#trouble")).to_contain_text("Cancelled")
    for _ in range(50):
        if not running():
            break
        page.wait_for_timeout(100)
    assert not running()
    page.get_by_label("Answer key").check()
    assert page.get_attribute("#stage", "data-state") == "failed"  # it has not started again


def test_an_old_preview_never_replaces_a_newer_one(visit):
    page, held = with_words(visit()), []
    page.route("**/api/preview", held.append, times=1)
    with page.expect_request("**/api/preview"):
        page.get_by_label("Copies").fill("2")
    page.get_by_label("Copies").fill("3")
    expect(page.locator("#whose option")).to_have_count(3)
    held[0].fulfill(response=held[0].fetch())
    page.wait_for_timeout(200)
    assert page.locator("#whose option").count() == 3


def test_by_keyboard_alone(visit):
    def tab_to(selector):
        for _ in range(80):
            page.keyboard.press("Tab")
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab never reaches {selector}")

    page = visit()
    tab_to("#word-box")
    page.keyboard.type("cat\ndog\nbird")
    ready(page)
    tab_to("[name=job]")
    page.keyboard.press("ArrowRight")
    tab_to("#download")
    with page.expect_download() as started:
        page.keyboard.press("Enter")
    assert "BIRD" in page_texts(started.value.path())[0]


@pytest.mark.parametrize("width", [320, 820, 1440])
def test_it_fits_and_axe_finds_nothing_serious(visit, width):
    def findings():
        found = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        return [(each["id"], each["nodes"][0]["html"]) for each in serious]

    if not AXE.exists():
        skip_for_want_of("axe-core: run `npm ci`")
    page = visit(width=width)
    page.evaluate(AXE.read_text("utf-8"))
    assert not findings()
    assert page.locator("[name=job]").count() == len(JOBS)
    pick(page, "pack")
    page.evaluate("for (const x of document.querySelectorAll('details:not([name])')) x.open = true")
    page.get_by_label("Type or paste your pupils’ names").fill("Pupil One")
    page.wait_for_selector("#name-list")
    with_words(page, f"{TYPED}\nR2D2")
    button(page, "Sentences, pictures, groups").click()
    assert not findings()
    for opener in ("My lists", "Ready lists"):
        button(page, opener).click()
        assert not findings()
        page.keyboard.press("Escape")
