"""`puzzlegen web` or the site on loopback, and a browser: for tests, benchmarks and pictures."""

import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from benchmarks.measure import PUZZLEGEN
from tests.browser import chromium_path

_SUB_PATH = "/staff/puzzles/"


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


class Host(ThreadingHTTPServer):
    """The plainest of web hosts, with `folder` at a sub-path. It notes what it is asked for."""

    request_queue_size = 128

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Files)
        self.folder, self.asked, self.is_online = folder, [], True
        self.url = f"http://127.0.0.1:{self.server_port}{_SUB_PATH}"

    def verify_request(self, request: object, address: object) -> bool:
        return self.is_online

    def handle_error(self, request: object, address: object) -> None:
        """A browser that closes drops its connections."""

    def megabytes_sent(self) -> float:
        files = [self.folder / path.removeprefix(_SUB_PATH) for _, path in set(self.asked)]
        return sum(file.stat().st_size for file in files if file.is_file()) / 1e6


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path: str) -> str:
        self.directory = str(self.server.folder)
        return super().translate_path(path.replace(_SUB_PATH, "/", 1))

    def log_request(self, *details: object) -> None:
        self.server.asked.append((self.command, self.path))

    def log_message(self, *details: object) -> None:
        pass


@contextmanager
def web_host(folder: Path) -> Iterator[Host]:
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path(), args=["--disable-gpu"])
