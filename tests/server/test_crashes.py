"""The real server process: signals, and a disk that fills up."""

import os
import random
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")

KILLS = 6
PLAYERS_AT_ONCE = 4
PLAN = ["CRANE", "GEESE", "STEER", "MOIST", "THOSE"]


@pytest.fixture
def start(launch, word_files):
    def start(**options):
        files = [part for name, path in word_files.items() for part in (f"--{name}", path)]
        flags = ["--port", 0, "--data", "data", "--no-translate", *files]
        server = launch("server", "run", *flags, **options)
        ready = server.stdout.readline()
        assert ready.startswith("Listening on 127.0.0.1:"), server.stderr.read()
        server.port = int(ready.rpartition(":")[2])
        return server

    return start


def guesses_in(game):
    return [row["guess"] for row in game["rows"]] if game else []


def play_until_cut_off(client, prefix, acknowledged):
    """Register one player after another. Each makes the same guesses, and wins with the last."""
    with suppress(OSError):
        for name in (f"{prefix}n{number}" for number in range(1000)):
            assert client.ask(f"register {name} pw")["reply"] == "register"
            acknowledged[name] = []
            client.ask(f"login {name} pw")
            client.ask("play")
            for guess in PLAN:
                acknowledged[name] = guesses_in(client.ask(f"guess {guess}")["game"])
                time.sleep(0.01)
            client.ask("logout")


def check_and_finish(client, name, acknowledged):
    unfinished = client.ask(f"login {name} pw")["game"]
    kept = PLAN if client.ask("stats")["statistics"]["played"] else guesses_in(unfinished)
    assert kept in (
        acknowledged,
        PLAN[: len(acknowledged) + 1],
    )  # one more may have been on its way
    if kept != PLAN:
        client.play(" ".join(PLAN[len(kept) :]))
    assert client.refusal("play") == "already_played"
    standing = client.ask("ranking")["you"]
    assert (standing["played"], standing["wins"], standing["score"]) == (1, 1, 2)
    assert client.ask("stats")["statistics"]["distribution"] == [0, 0, 0, 0, 1]


def test_sigkill_loses_nothing_acknowledged_and_counts_nothing_twice(start, dial):
    stream, server, cut_off = random.Random(1), start(), 0
    for life in range(KILLS):
        acknowledged = {}
        with ThreadPoolExecutor(PLAYERS_AT_ONCE) as pool:
            players = [
                pool.submit(play_until_cut_off, dial(server.port), f"l{life}p{n}", acknowledged)
                for n in range(PLAYERS_AT_ONCE)
            ]
            guesses = stream.randrange(1, 20)
            while sum(map(len, list(acknowledged.values()))) < guesses:
                assert not any(player.done() for player in players)
                time.sleep(0.002)
            server.kill()
            server.wait()
        assert [player.result() for player in players] == [None] * PLAYERS_AT_ONCE
        server = start()
        for name, guesses in acknowledged.items():
            check_and_finish(dial(server.port), name, guesses)
            cut_off += 0 < len(guesses) < len(PLAN)
    assert cut_off >= KILLS // 2


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_stops_it_cleanly(start, dial, tmp_path, number):
    server = start()
    ann = dial(server.port)
    ann.log_in("ann")
    ann.play("crane")
    folder = tmp_path / "data"
    assert {path.stat().st_mode & 0o077 for path in [folder, *folder.iterdir()]} == {0}
    server.send_signal(number)
    assert ann.push("closing")["code"] == "stopping"
    assert (server.communicate(timeout=30), server.returncode) == (("", "Stopped.\n"), 0)
    assert sorted(path.name for path in folder.iterdir()) == ["server.lock", "server.sqlite3"]


def test_a_full_disk_refuses_changes_and_loses_none(start, dial):
    import resource

    server = start(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (70_000, 70_000)))
    client, names = dial(server.port), []
    while (reply := client.ask(f"register p{len(names)} pw"))["reply"] == "register":
        names.append(reply["name"])
    assert reply["code"] == "storage"
    assert client.ask("login p0 pw")["reply"] == "login"
    server.kill()
    assert "Changes are refused" in server.communicate()[1]
    client = dial(start().port)
    assert {client.refusal(f"register {name} pw") for name in names} == {"name_taken"}
    assert client.refusal(f"login p{len(names)} pw") == "unknown_name"


def test_an_import_from_a_closed_input_is_a_clear_error(launch):
    command = launch("server", "import", "-", "--data", "data", preexec_fn=lambda: os.close(0))
    assert command.stderr.read().startswith("error: standard input is closed")
