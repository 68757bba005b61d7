"""The static site, in Chromium, on the plainest of hosts."""

import base64
import io
import json
import os
import re
import shutil
import zipfile
from pathlib import Path

import openpyxl
import pytest
import xlwt
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from benchmarks.web_server import web_host
from puzzlegen.kinds import JOBS
from puzzlegen.web.catalogue import sample_form
from scripts.site.__main__ import build
from tests.browser import skip_for_want_of
from tests.samples import common_words, page_texts
from tests.web.asking import CLUES, ask, form, upload
from tests.web.driving import (
    button,
    choose,
    download,
    pick,
    ready,
    reload,
    saved,
    with_names,
    with_words,
    words,
)
from tests.web.test_book import make_and_redo
from tests.web.test_homework import there_and_back

ASK = """async ([task, request]) => {
  const main = document.querySelector("script[src$='main.js']").src;
  return (await import(new URL("tasks.js", main))).ask(task, request);
}"""


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    """CI has built it already."""
    if built := os.environ.get("PUZZLEGEN_SITE"):
        return Path(built).resolve()
    if not shutil.which("npm"):
        skip_for_want_of("Node.js")
    build(folder := tmp_path_factory.mktemp("site"))
    return folder


@pytest.fixture
def host(site):
    with web_host(site) as host:
        yield host


def word_files():
    rows = [("Word", "Clue"), *CLUES.items(), ("café", "A place to eat")]
    new, old, files = openpyxl.Workbook(), xlwt.Workbook(), {}
    sheet = old.add_sheet("Words")
    for number, row in enumerate(rows):
        new.active.append(row)
        sheet.write(number, 0, row[0])
        sheet.write(number, 1, row[1])
    for name, workbook in {"words.xlsx": new, "words.xls": old}.items():
        workbook.save(file := io.BytesIO())
        files[name] = file.getvalue()
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        schema = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
        body = "".join(f"<p><r><t>{word}: {clue}</t></r></p>" for word, clue in rows[1:])
        archive.writestr(
            "word/document.xml", f'<document xmlns="{schema}"><body>{body}</body></document>'
        )
    text = "\n".join(map(",".join, rows))
    return files | {"words.docx": file.getvalue(), "words.csv": text.encode("cp1252")}


def test_every_job_file_and_download_is_the_same_as_without_a_browser(visit, host):
    page, downloaded = visit(host.url, service_workers="block"), set()

    def in_the_browser(task, asked, **rest):
        return page.evaluate(ASK, [task, {"form": asked, "dpi": 20, **rest}])

    pupils = [{"name": "Pupil One", "level": "easy"}, {"name": "Pupil Two", "level": "hard"}]
    forms = [sample_form(job) | {"pupils": pupils * (job == "pack")} for job in JOBS]
    forms.append(form(clues=dict.fromkeys(common_words(12, 4, 8), ""), size="40", font="school"))
    Image.new("RGB", (40, 40), "grey").save(file := io.BytesIO(), "JPEG")
    pictured = form()
    pictured["entries"][0]["picture"] = "🚀"
    pictured["entries"][1]["picture"] = (
        f"data:image/jpeg;base64,{upload('', file.getvalue())['data']}"
    )
    for asked in [pictured, *forms]:
        theirs, ours = in_the_browser("preview", asked), ask("preview", asked)
        assert theirs["saved"] == ours["saved"], asked["job"]
        for wanted in [{"suffix": ".pdf"}, *ours["formats"]]:
            if (suffix := wanted["suffix"]) not in downloaded:
                downloaded.add(suffix)
                request = {"saved": ours["saved"], "suffix": suffix}
                files = [each("download", asked, **request) for each in (in_the_browser, ask)]
                assert files[0]["name"] == files[1]["name"]
                one, other = (contents(**file) for file in files)
                assert one == other, suffix
    for name, data in word_files().items():
        file = upload(name, data)
        assert in_the_browser("words", form(), file=file) == ask("words", form(), file=file)


def contents(name, data, **rest):
    """What a file shows, since another build of zlib may pack it otherwise."""
    data = base64.b64decode(data) if isinstance(data, str) else data
    if name.endswith((".zip", ".docx")):
        archive = zipfile.ZipFile(io.BytesIO(data))
        return [contents(each, archive.read(each)) for each in archive.namelist()]
    if name.endswith(".png"):
        return Image.open(io.BytesIO(data)).size
    return page_texts(data) if name.endswith(".pdf") else data


def test_it_asks_only_for_its_own_files_works_offline_and_is_updated(visit, host, site, tmp_path):
    page, asked = visit(host.url), []
    page.context.on("request", lambda request: asked.append(request))
    expect(page.locator("#example")).to_have_js_property("naturalWidth", 827)
    pick(page, "wordsearch")
    with_words(page)
    by_the_page = [x.url for x in asked if not x.service_worker]
    assert not [url for url in by_the_page if re.search("numpy|Andika|openpyxl", url)]
    with_names(page, "Pupil One")
    expect(page.locator("#offline")).to_be_visible()
    assert all(
        x.url.removeprefix("blob:").startswith((host.url.split("/staff")[0], "data:"))
        for x in asked
    )
    for method, path in host.asked:
        assert method == "GET" and (site / path.removeprefix("/staff/puzzles/")).exists()

    host.is_online = False
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    reload(page)
    pick(page, "crossword")
    page.get_by_label("Font", exact=True).select_option("school")
    assert "Pupil One" in page_texts(download(page)[1])[0]
    button(page, "Try it").click()
    homework = page.frame_locator("#player iframe").frame_locator("iframe")
    button(homework, "Start").click()
    expect(homework.locator("body")).to_contain_text("A ball of ice")
    session = page.context.new_cdp_session(page)
    faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}

    host.is_online = True
    button(page, "Close").click()
    check_that_a_new_version_takes_over_whole(page, host, site, tmp_path)


def check_that_a_new_version_takes_over_whole(page, host, site, tmp_path):
    before = saved(page)
    (old,) = (folder.name.removeprefix("page-") for folder in site.glob("page-*"))
    host.folder = shutil.copytree(site, tmp_path / "next")
    (host.folder / f"page-{old}").rename(host.folder / "page-next")
    for name in ("index.html", "service-worker.js"):
        (host.folder / name).write_text((site / name).read_text("utf-8").replace(old, "next"))
    host.asked.clear()
    page.evaluate("navigator.serviceWorker.ready.then((each) => each.update()).then(() => {})")
    expect(page.locator("meta[name=site-version]")).to_have_attribute("content", old)
    button(page, "Use it now").click()
    expect(page.locator("meta[name=site-version]")).to_have_attribute("content", "next")
    assert words(page) == CLUES and saved(page) == before
    assert not [path for _, path in host.asked if old in path or "/parts/" in path]


def test_cancel_stops_the_work_and_the_next_sheet_takes_an_uploaded_shape(visit, host):
    page = with_words(visit(host.url, service_workers="block"))
    page.select_option("#option-vary", "pupil")
    page.get_by_label("Copies").fill("500")
    page.wait_for_selector("#making progress[value]")
    with page.workers[0].expect_event("close"):
        button(page, "Cancel").click()
    page.get_by_label("Copies").fill("1")
    pick(page, "wordsearch")
    picture = Image.new("RGBA", (900, 600))
    ImageDraw.Draw(picture).ellipse((100, 50, 800, 550), "navy")
    picture.save(file := io.BytesIO(), "PNG")
    page.evaluate("document.querySelectorAll('.more').forEach((each) => (each.open = true))")
    choose(page, "Shape: choose a file", "oval.png", file.getvalue(), "image/png")
    expect(page.locator("#option-shape")).to_contain_text("oval.png")
    ready(page)
    now = saved(page)
    assert now["puzzles"] == json.loads(ask("preview", now["web"])["saved"])["puzzles"]


def test_homework_goes_out_as_a_link_to_the_site_and_comes_back(visit, host):
    there_and_back(visit(host.url, service_workers="block"))


def test_a_book_is_made_on_the_site(visit, host):
    make_and_redo(visit(host.url, service_workers="block"))
