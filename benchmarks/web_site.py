"""How quick the site is in Chromium, on loopback, and how much it downloads.

    python -m benchmarks.web_site [SITE] [--runs 3]

SITE is a built site; the default is to build one. A preview is timed from opening the page, or from
the key that ends the list, until its picture has loaded. A pack is timed until its PDF has come.
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, Page

from benchmarks.measure import print_table
from benchmarks.web import keystroke_to_preview
from benchmarks.web_server import chromium, web_host
from puzzlegen.web.catalogue import examples
from scripts.site.__main__ import build

LISTS = [example["text"].strip() for example in examples() if "lang" not in example]
CLASS = "Name\tLevel\n" + "\n".join(
    f"Pupil {chr(65 + n // 10)}{chr(97 + n % 10)}\t{('easy', 'medium', 'hard')[n % 3]}"
    for n in range(28)
)
WATCH_FOR_STALLS = """() => {
  window.stall = 0;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) stall = Math.max(stall, duration);
  }).observe({ type: "longtask" });
}"""


def first_preview(page: Page, url: str) -> tuple[float, float]:
    began = time.perf_counter()
    page.goto(url)
    page.wait_for_selector("main:not([inert])")
    typable = time.perf_counter() - began
    page.check("[name=job][value=wordsearch]")
    page.fill("#word-box", LISTS[0])
    page.wait_for_selector("[data-state=ready]")
    return typable, time.perf_counter() - began


def one_run(browser: Browser, site: Path) -> dict[str, float]:
    figures = {}
    with web_host(site) as host, browser.new_context() as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        sent = []
        page.on("request", lambda request: sent.append(request.url.removeprefix(host.url)))
        figures["Can be typed into, s"], figures["First visit, s"] = first_preview(page, host.url)
        files = [site / name for name in set(sent) if (site / name).is_file()]
        figures["Until then, MB"] = sum(file.stat().st_size for file in files) / 1e6
        page.wait_for_selector("#offline")
        figures["All of it, MB"] = host.megabytes_sent()
        page.click("#forget")
        page.close()
        time.sleep(2)  # for the browser to finish with the first visit
        page = context.new_page()
        _, figures["Later visit, s"] = first_preview(page, host.url)
        page.evaluate(WATCH_FOR_STALLS)
        for job in ("wordsearch", "crossword"):
            page.check(f"[name=job][value={job}]")
            page.wait_for_selector("[data-state=ready]")
            figures[f"Next {job}, s"] = max(keystroke_to_preview(page, text) for text in LISTS)
        page.click("#naming summary")
        page.fill("#word-box", "")
        page.fill("#name-box", CLASS)
        page.wait_for_selector("#groups select")
        page.check("[name=job][value=pack]")
        began = time.perf_counter()
        page.fill("#word-box", LISTS[0])
        with page.expect_download():
            page.click("#download")
        figures["Pack for 28, s"] = time.perf_counter() - began
        figures["Longest stall, s"] = page.evaluate("stall") / 1000
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("site", type=Path, nargs="?")
    parser.add_argument("--runs", type=int, default=3)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        if not given.site:
            build(Path(scratch))
        runs = [one_run(browser, given.site or Path(scratch)) for _ in range(given.runs)]
    rows = [[name, statistics.median(run[name] for run in runs)] for name in runs[0]]
    print_table(["Figure", "Median"], rows)


if __name__ == "__main__":
    main()
