"""Using the page as a teacher does."""

import json
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import expect

from tests.web.asking import TYPED

expect.set_options(timeout=30_000)


def ready(page):
    page.wait_for_selector("#stage[data-state=ready]")


def reload(page):
    page.reload()
    page.wait_for_selector("main:not([inert])")


def with_words(page, text=TYPED):
    page.get_by_label("Type or paste your words").fill(text)
    ready(page)
    return page


def with_names(page, text):
    page.evaluate("document.getElementById('naming').open = true")
    page.get_by_label("Type or paste your pupils’ names").fill(text)
    ready(page)
    return page


def type_at_the_end(page, box, text):
    page.focus(box)
    page.keyboard.press("Control+End")
    page.keyboard.type(text)


def pick(page, job):
    group = page.locator("#jobs details", has=page.locator(f"[value={job}]"))
    if group.get_attribute("open") is None:
        group.locator("summary").click()
    page.check(f"[name=job][value={job}]")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def download(page, name="Download PDF"):
    with page.expect_download() as started:
        if page.locator("#formats").get_by_text(name, exact=False).count() and " " in name:
            button(page, "Other downloads").click()
            page.locator("#formats").get_by_text(name).click()
        else:
            button(page, name).click()
    return started.value.suggested_filename, Path(started.value.path()).read_bytes()


def choose(page, name, file_name, data, media_type="text/plain"):
    with page.expect_file_chooser() as chooser:
        button(page, name).click()
    chooser.value.set_files({"name": file_name, "mimeType": media_type, "buffer": data})


def drop(page, name, data):
    dragged = page.evaluate_handle(
        """([name, data]) => {
          const dragged = new DataTransfer();
          dragged.items.add(new File([Uint8Array.fromBase64(data)], name));
          return dragged;
        }""",
        [name, b64encode(data).decode()],
    )
    page.dispatch_event("#stage", "drop", {"dataTransfer": dragged})


def saved(page):
    return json.loads(download(page, "Save")[1])


def grid(page):
    (puzzle,) = saved(page)["puzzles"]
    return {x["answer"]: (x["row"], x["column"], x["direction"]) for x in puzzle["entries"]}


def words(page):
    """Each row's word and her own clue, once the list has been read."""
    ready(page)
    script = """(bodies) => bodies.map((body) => [
      body.querySelector("input").value,
      body.querySelector("tr:first-child textarea:not(.suggested)")?.value ?? "",
    ])"""
    return dict(page.eval_on_selector_all("#word-list tbody", script))


def levels(page):
    """As the sheets have them."""
    return [(pupil["name"], pupil["level"]) for pupil in saved(page)["web"]["pupils"]]


def stored(page):
    """All that outlives the tab."""
    return page.evaluate("""async () => {
      const done = (asked) => new Promise((then) => (asked.onsuccess = () => then(asked.result)));
      const database = await done(indexedDB.open("puzzlegen"));
      const store = database.transaction("work").objectStore("work");
      return JSON.stringify([await done(store.getAll()), { ...localStorage }]);
    }""")
