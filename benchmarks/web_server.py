"""A real `puzzlegen web` on loopback, and a browser, for the benchmark and the README's picture."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from benchmarks.measure import PUZZLEGEN
from tests.browser import chromium_path


class Server(NamedTuple):
    pid: int
    url: str


@contextmanager
def web_server(port: int = 0, **settings: object) -> Iterator[Server]:
    command = [*PUZZLEGEN, "web", "--port", str(port), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **settings) as process:
        try:
            yield Server(process.pid, process.stdout.readline().strip())
        finally:
            process.terminate()


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path(), args=["--disable-gpu"])
