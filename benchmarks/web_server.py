"""A real `puzzlegen web` on loopback, and a browser, for the benchmark and the README's picture."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from benchmarks.measure import PUZZLEGEN
from tests.browser import chromium_path


class Server(NamedTuple):
    pid: int
    url: str

    def processes(self) -> list[int]:
        """The server and all that it started."""
        table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid="], text=True)
        pairs = [tuple(map(int, row.split())) for row in table.splitlines()]
        family = [self.pid]
        for each in family:
            family += [pid for pid, parent in pairs if parent == each]
        return family

    def memory_mib(self) -> tuple[float, float]:
        """Of them all, on Linux: with shared pages counted once (PSS), and in each (RSS)."""
        kib = {"Pss:": 0, "Rss:": 0}
        for pid in self.processes():
            try:
                lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
            except OSError:
                continue
            for name, size, *_ in map(str.split, lines):
                if name in kib:
                    kib[name] += int(size)
        return kib["Pss:"] / 1024, kib["Rss:"] / 1024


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
