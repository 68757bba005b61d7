"""A hub with no sockets, a server on loopback, and a stand-in for the translation service."""

import asyncio
import json
import socket
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import ExitStack, closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl, urlsplit

import pytest
from argon2 import PasswordHasher

from puzzlegen.match import WordFinder
from puzzlegen.server import credentials
from puzzlegen.server.database import blank_database
from puzzlegen.server.events import PasswordWork, Send
from puzzlegen.server.hub import Hub
from puzzlegen.server.protocol import encode
from puzzlegen.server.settings import Settings
from puzzlegen.server.startup import running_server
from puzzlegen.server.store import Store
from puzzlegen.wordle.game_words import GameWords
from puzzlegen.words import Dictionary

WORDS = "THOSE CRANE GEESE STEER MOIST DREAD FLOAT LATE GATE WATER MASTURBATE DOG"
PATIENCE = 30


@pytest.fixture(autouse=True)
def cheap_hashes(monkeypatch):
    monkeypatch.setattr(credentials, "_HASHER", PasswordHasher(1, 8, 1))


class Clock:
    now = 1_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


class Talker:
    """What a test can do with a client, whichever way its lines travel."""

    def log_in(self, name):
        self.ask(f"register {name} open sesame")
        return self.ask(f"login {name} open sesame")

    def play(self, guesses):
        reply = self.ask("play")
        for guess in guesses.split():
            reply = self.ask(f"guess {guess}")
        return reply

    def refusal(self, line):
        return self.ask(line)["code"]


class HubClient(Talker):
    def __init__(self, bench, number):
        self.bench, self.number = bench, number
        self.replies, self.pushes = [], []

    def ask(self, line):
        self.bench.carry_out(self.bench.hub.receive({self.number: line.encode()}))
        [reply], self.replies = self.replies, []
        return reply

    def drop(self):
        self.bench.carry_out(self.bench.hub.disconnect(self.number))


class Bench:
    """Stands where the network would, and keeps every event."""

    def __init__(self, clock):
        self.clock, self.database = clock, blank_database()
        self.store = Store(self.database)
        self.clients, self.events, self.storage_errors = {}, [], []
        self._numbers = count(1)
        self.restart()

    def restart(self, answers="THOSE", **settings):
        dictionary = Dictionary(WORDS.split())
        self.hub = Hub(
            self.store,
            GameWords(tuple(answers.split()), dictionary),
            WordFinder(dictionary),
            Settings(**{"period": "1h", "translate": False} | settings),
            clock=self.clock,
            on_storage_error=self.storage_errors.append,
        )

    def connect(self, game="wordle"):
        client = HubClient(self, next(self._numbers))
        self.clients[client.number] = client
        if game:
            client.ask(f"hello 1 {game}")
        return client

    def player(self, name):
        client = self.connect()
        client.log_in(name)
        return client

    def carry_out(self, events):
        for event in events:
            self.events.append(event)
            if isinstance(event, PasswordWork):
                self.carry_out(self.hub.resume(event, event.task()))
            elif isinstance(event, Send):
                for client in map(self.clients.get, event.clients):
                    heard = client.replies if "reply" in event.message else client.pushes
                    heard.append(json.loads(encode(event.message)))


@pytest.fixture
def bench(clock):
    bench = Bench(clock)
    with closing(bench.database):
        yield bench


class SocketClient(Talker):
    def __init__(self, port, game):
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=PATIENCE)
        self.lines = self.socket.makefile("rb")
        self.pushes = []
        if game:
            self.ask(f"hello 1 {game}")

    def read(self):
        if not (line := self.lines.readline()).endswith(b"\n"):
            raise ConnectionError("the server hung up")
        return json.loads(line)

    def ask(self, line):
        self.socket.sendall(f"{line}\n".encode())
        while "push" in (message := self.read()):
            self.pushes.append(message)
        return message

    def push(self, kind):
        while not any(push["push"] == kind for push in self.pushes):
            self.pushes.append(self.read())
        return next(push for push in self.pushes if push["push"] == kind)

    def close(self):
        self.lines.close()
        self.socket.close()


@pytest.fixture
def dial():
    with ExitStack() as stack:
        yield lambda port, game="wordle": stack.enter_context(closing(SocketClient(port, game)))


@pytest.fixture
def word_files(tmp_path):
    files = {"answers": tmp_path / "answers.txt", "dictionary": tmp_path / "dictionary.txt"}
    files["answers"].write_text("those\n", encoding="utf-8")
    files["dictionary"].write_text("\n".join(WORDS.split()), encoding="utf-8")
    return files


class ServerThread(threading.Thread):
    def __init__(self, settings, clock, notify):
        super().__init__(daemon=True)
        self.settings, self.clock, self.notices = settings, clock, []
        self._notify = notify or self.notices.append
        self._port, self._stopping = Future(), threading.Event()
        self.start()
        self.port = self._port.result(PATIENCE)

    def run(self):
        try:
            asyncio.run(self._serve())
        except Exception as error:
            self._port.set_exception(error)

    async def _serve(self):
        server = running_server(self.settings, notify=self._notify, clock=self.clock)
        async with server as (_, port):
            self._port.set_result(port)
            await asyncio.to_thread(self._stopping.wait)

    def stop(self):
        self._stopping.set()
        self.join(PATIENCE)
        assert not self.is_alive()


@pytest.fixture
def serve(tmp_path, clock, word_files, caplog):
    """Start a server whose word is THOSE. Whatever happens, it must log no exception."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        multicast_port = probe.getsockname()[1]
    usual = {"port": 0, "data": tmp_path / "data", "multicast_port": multicast_port, **word_files}

    def serve(notify=None, **settings):
        settings["translate"] = "translate_url" in settings
        server = ServerThread(Settings(**usual | settings), clock, notify)
        stack.callback(server.stop)
        return server

    with ExitStack() as stack:
        yield serve
    assert [*caplog.get_records("call"), *caplog.records] == []


@pytest.fixture
def launch(tmp_path):
    """Start a real command in the background."""

    def launch(*arguments, **options):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        command = [sys.executable, "-m", "puzzlegen", *map(str, arguments)]
        process = subprocess.Popen(command, cwd=tmp_path, encoding="utf-8", **pipes, **options)
        stack.enter_context(process)
        stack.callback(process.kill)
        return process

    with ExitStack() as stack:
        yield launch


class StandIn(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.queries.append(dict(parse_qsl(urlsplit(self.path).query)))
        self.server.may_answer.wait(PATIENCE)
        with suppress(OSError):
            self.send_response(self.server.status)
            self.end_headers()
            self.wfile.write(json.dumps(self.server.answer).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def mymemory():
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as service:
        service.url = f"http://127.0.0.1:{service.server_port}/get"
        service.queries, service.status, service.may_answer = [], 200, threading.Event()
        service.answer = {"responseStatus": 200, "responseData": {"translatedText": "quelli"}}
        service.may_answer.set()
        threading.Thread(target=service.serve_forever, args=[0.02], daemon=True).start()
        yield service
        service.may_answer.set()
        service.shutdown()
