"""A real server process on loopback, with stored players, for the server's benchmarks."""

import asyncio
import json
import random
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from benchmarks.measure import PUZZLEGEN
from puzzlegen.play.messages import Message
from puzzlegen.server.credentials import hash_password

PASSWORD = "correct horse"
ANSWERS = ("CRANE", "MOIST", "THOSE", "DREAD", "FLOAT", "TERSE", "PLUMB", "VIGOR", "WALTZ")


class Server(NamedTuple):
    pid: int
    port: int

    def resident_mib(self) -> float:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.pid)])) / 1024


@contextmanager
def stocked_server(players: int, games_each: int) -> Iterator[Server]:
    """A new word each second, so that a player who has finished can always play again."""
    with tempfile.TemporaryDirectory() as scratch:
        answers, data = Path(scratch, "answers.txt"), ["--data", f"{scratch}/data"]
        answers.write_text("\n".join(ANSWERS), encoding="utf-8")
        export = json.dumps(_export(players, games_each)).encode()
        importing = [*PUZZLEGEN, "server", "import", "-", *data]
        subprocess.run(importing, input=export, check=True, stderr=subprocess.DEVNULL)
        options = ["--port", "0", "--no-translate", "--period", "1s", "--answers", str(answers)]
        running = [*PUZZLEGEN, "server", "run", *data, *options]
        with subprocess.Popen(running, stdout=subprocess.PIPE, text=True) as process:
            try:
                yield Server(process.pid, int(process.stdout.readline().rpartition(":")[2]))
            finally:
                process.terminate()


def _export(players: int, games_each: int) -> Message:
    stream, password_hash = random.Random(1), hash_password(PASSWORD)

    def game(number: int) -> Message:
        guesses = [*ANSWERS[1 : stream.randint(1, 7)], ANSWERS[0]][:6]
        return {"round": number, "attempts": 6, "guesses": guesses, "resigned": False}

    rounds = range(1, games_each + 1)
    return {
        "format": 1,
        "kind": "server",
        "rounds": [{"number": n, "word": ANSWERS[0], "started": float(n)} for n in rounds],
        "players": [
            {"name": f"player{n}", "password_hash": password_hash, "games": list(map(game, rounds))}
            for n in range(players)
        ],
        "translations": [],
        "match_scores": [],
    }


class Player:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    @classmethod
    async def log_in(cls, server: Server, name: str) -> "Player":
        player = cls(*await asyncio.open_connection("127.0.0.1", server.port))
        await player.ask("hello 1 wordle")
        await player.ask(f"login {name} {PASSWORD}")
        return player

    async def ask(self, line: str) -> Message:
        self._writer.write(f"{line}\n".encode())
        while "push" in (message := json.loads(await self._reader.readuntil())):
            pass
        if message["reply"] == "error" and message["code"] != "already_played":
            raise RuntimeError(f"{line}: {message['message']}")
        return message

    def leave(self) -> None:
        self._writer.close()
