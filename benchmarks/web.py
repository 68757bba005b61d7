"""How quick the web page is: to start, after a keystroke, and for a whole staff room.

    python -m benchmarks.web [LISTS] [--sample N] [--people 20] [--seconds 60]

LISTS is a folder of word lists; the default is the English ones among our examples. A preview is
timed inside the browser, from the key that ends the list's last word until the new page's picture
has loaded. Under load, a preview is the page's two requests, timed from when they were due.
"""

import argparse
import asyncio
import base64
import json
import random
import statistics
import time
from pathlib import Path

import httpx
from playwright.sync_api import Browser, Page

from benchmarks.measure import memory_mib, print_table
from benchmarks.web_server import Server, chromium, web_server

EXAMPLES = Path(__file__).parent.parent / "examples" / "words"
PERIOD = 5  # seconds between one person's previews

STOPWATCH = """() => {
  const picture = document.getElementById("picture");
  window.waited = new Promise((resolve) => {
    addEventListener("keydown", ({ timeStamp }) => {
      picture.addEventListener("load", () => resolve(performance.now() - timeStamp));
    }, { once: true });
    setTimeout(() => resolve(Infinity), 60000);
  });
}"""
WEIGHT = """() => performance.getEntries()
  .filter(({ name }) => !name.includes("/pictures/"))
  .reduce((sum, { transferSize }) => sum + (transferSize ?? 0), 0)"""


def start(browser: Browser) -> tuple[float, float, float]:
    """Seconds from the command to a page that takes input, and to a preview; and the page's kB."""
    page = browser.new_page()
    began = time.perf_counter()
    with web_server() as server:
        page.goto(server.url)
        page.wait_for_selector("main:not([inert])")
        ready, weight = time.perf_counter() - began, page.evaluate(WEIGHT)
        page.click("#welcome button")
        page.wait_for_selector("[data-state=ready]")
        previewed = time.perf_counter() - began
        page.close()
    return ready, previewed, weight / 1000


def keystroke_to_preview(page: Page, text: str) -> float:
    page.fill("#word-box", "")
    page.wait_for_selector("[data-state=empty]")
    page.evaluate(STOPWATCH)
    page.fill("#word-box", text[:-1])
    page.keyboard.type(text[-1])
    waited = page.evaluate("waited") / 1000
    cells = page.eval_on_selector_all("td > *", "cells => cells.map(({ value }) => value).join()")
    if text.split()[-1] not in cells:
        raise RuntimeError(f"the preview came before the list's last word: {text.split()[-1]}")
    return waited


async def staff_room(server: Server, lists: list[str], people: int, seconds: int) -> list[object]:
    waits, peaks = [], []

    async def ask(client: httpx.AsyncClient, task: str, request: dict) -> dict:
        reply = await client.post(f"api/{task}", json=request)
        return json.loads(reply.text.splitlines()[-1])["result"]

    async def preview(client: httpx.AsyncClient, due: float, text: str, seed: int) -> None:
        await asyncio.sleep(due - time.perf_counter())
        form = {"job": "wordsearch", "options": {"seed": seed}}
        file = {"name": "the list", "data": base64.b64encode(text.encode()).decode()}
        read = await ask(client, "words", {"form": form, "file": file})
        await ask(client, "preview", {"form": form | {"entries": read["entries"]}, "dpi": 120})
        waits.append(time.perf_counter() - due)

    async with httpx.AsyncClient(base_url=server.url, timeout=120, trust_env=False) as client:
        stream, now = random.Random(1), time.perf_counter()
        firsts = [now + stream.uniform(0, PERIOD) for _ in range(people)]
        dues = [first + later for first in firsts for later in range(0, seconds, PERIOD)]
        work = asyncio.gather(
            *(preview(client, x, stream.choice(lists), n) for n, x in enumerate(dues))
        )
        while not work.done():
            peaks.append(await asyncio.to_thread(memory_mib, server.pid))
            await asyncio.sleep(1)
        await work
    slow = statistics.quantiles(waits, n=20)[-1]
    return [people, len(waits), statistics.median(waits), slow, *map(max, zip(*peaks, strict=True))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("lists", type=Path, nargs="?")
    parser.add_argument("--sample", type=int, help="use only this many lists")
    parser.add_argument("--people", type=int, default=20)
    parser.add_argument("--seconds", type=int, default=60)
    given = parser.parse_args()
    files = sorted((given.lists or EXAMPLES).glob("*.txt"))
    lists = [path.read_text("utf-8").strip() for path in files]
    lists = [text for text in lists if given.lists or (text.isascii() and len(text.split()) < 40)]
    lists = random.Random(1).sample(lists, given.sample) if given.sample else lists

    with web_server() as server:
        with chromium() as browser:
            starts = zip(*(start(browser) for _ in range(3)), strict=True)
            header = ["Page ready, s", "First preview, s", "Page, kB"]
            print_table(header, [list(map(statistics.median, starts))])
            page = browser.new_page(viewport={"width": 1440, "height": 900})
            page.goto(server.url, wait_until="networkidle")
            rows = []
            for job in ("wordsearch", "crossword"):
                page.check(f"[name=job][value={job}]")
                waits = [keystroke_to_preview(page, text) for text in lists]
                rows.append([job, len(waits), statistics.median(waits), max(waits)])
            print_table(["Keystroke to preview", "Lists", "Median, s", "Worst, s"], rows)
        row = asyncio.run(staff_room(server, lists, given.people, given.seconds))
        print_table(["People", "Previews", "Median, s", "95%, s", "PSS, MiB", "RSS, MiB"], [row])


if __name__ == "__main__":
    main()
