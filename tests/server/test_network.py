"""Real sockets on loopback: the limits, and clients that misbehave."""

import random
import socket
import threading
from contextlib import suppress
from itertools import product
from string import ascii_uppercase

import pytest

from puzzlegen.server import credentials, limits
from puzzlegen.server.multicast import receiving_socket
from puzzlegen.server.shares import verified_share


def assert_others_can_play(dial, server):
    player = dial(server.port)
    player.log_in("ann")
    assert player.play("crane those")["result"]["won_in"] == 2


def read_to_the_end(client):
    messages = []
    with suppress(ConnectionError):
        while True:
            messages.append(client.read())
    return messages


def test_garbage_is_refused_line_by_line(serve, dial):
    server = serve()
    stranger, greeted = dial(server.port, game=None), dial(server.port)
    garbage = [random.Random(n).randbytes(60).replace(b"\n", b"") + b"\n" for n in range(40)]
    stranger.socket.sendall(garbage[0])
    greeted.socket.sendall(b"".join(garbage))
    assert_others_can_play(dial, server)
    assert [message["code"] for message in read_to_the_end(stranger)] == ["bad_hello"]
    assert {greeted.read()["reply"] for _ in garbage} == {"error"}
    assert greeted.ask("ping\r") == {"reply": "pong"}


def test_half_a_line_waits_for_its_end_and_is_never_run_without_it(serve, dial):
    server = serve()
    slow, gone = dial(server.port), dial(server.port)
    slow.socket.sendall(b"pi")
    gone.socket.sendall(b"register ann other")
    gone.socket.shutdown(socket.SHUT_WR)
    assert read_to_the_end(gone) == []
    assert_others_can_play(dial, server)
    assert slow.ask("ng") == {"reply": "pong"}


def test_an_endless_line_ends_only_its_own_connection(serve, dial):
    server = serve()
    long, endless = dial(server.port), dial(server.port)
    assert long.refusal("x" * 1024) == "unknown_command"
    long.socket.sendall(b"x" * 1025)
    assert long.push("closing")["code"] == "line_too_long"
    with pytest.raises(ConnectionError):
        while True:
            endless.socket.sendall(b"x" * 65536)
    assert_others_can_play(dial, server)


@pytest.fixture
def long_lists(word_files):
    """A dictionary in which the list for ATE is about 160 kB."""
    words = ("ATE" + "".join(letters) for letters in product(ascii_uppercase, repeat=3))
    word_files["dictionary"].write_text("\n".join(["CRANE", *words]), encoding="utf-8")


def test_a_client_that_never_reads_is_no_longer_read_from(serve, dial, long_lists):
    server = serve(idle_timeout="1s")
    deaf = dial(server.port, "match")
    deaf.socket.sendall(b"set ate\nlist\n" * 100 + b"record ZZ\n")
    assert_others_can_play(dial, server)
    with pytest.raises(ConnectionError):
        while True:
            deaf.socket.sendall(b"ping\n" * 10_000)
    assert dial(server.port, "match").ask("leaderboard")["scores"] == []


def test_a_client_that_lets_pushes_pile_up_is_dropped(serve, dial, long_lists):
    server = serve()
    deaf, codes = dial(server.port, "match"), []
    others = [dial(server.port, "match") for _ in range(150)]
    for other in others:
        codes.append(other.ask("set ate")["code"])
    for code in codes:
        deaf.socket.sendall(f"join {code}\nquit\n".encode())
    for other in others:
        other.push("finished")
    for other in others:  # each pushes a long list to the deaf client
        assert len(other.ask("list")["words"]) > 17_000
    assert sum(each.get("push") == "list" for each in read_to_the_end(deaf)) < len(others)


def test_a_flood_is_slowed_and_not_refused(serve, dial):
    flooder = dial(serve().port)
    flooder.socket.sendall(b"ping\n" * 120)
    assert [flooder.read() for _ in range(120)] == [{"reply": "pong"}] * 120


def test_the_rate_allows_a_burst_and_then_spaces_requests_out():
    rate = limits.RateLimiter()
    delays = [rate.delay(now=0) for _ in range(150)]
    assert (delays[99], delays[149]) == pytest.approx((0, 1), abs=1e-9)
    assert rate.delay(now=10) == 0


def test_a_silent_connection_is_closed(serve, dial):
    server = serve(idle_timeout="1s")
    for client in [dial(server.port), dial(server.port, game=None)]:
        assert [message["code"] for message in read_to_the_end(client)] == ["idle"]


def test_a_full_server_says_so(serve, dial):
    server = serve(max_connections=2)
    inside = [dial(server.port), dial(server.port)]
    assert dial(server.port, game=None).read()["code"] == "server_full"
    assert [client.ask("ping") for client in inside] == [{"reply": "pong"}] * 2


def test_hashing_is_bounded_and_holds_up_nobody_else(serve, dial, monkeypatch):
    started, may_finish = threading.Semaphore(0), threading.Event()

    def slow_hash(password):
        started.release()
        may_finish.wait(30)
        return "hash"

    monkeypatch.setattr(credentials, "hash_password", slow_hash)
    server = serve()
    clients = [dial(server.port) for _ in range(5)]
    for number, client in enumerate(clients):
        client.socket.sendall(f"register p{number} secret\n".encode())
    assert all(started.acquire(timeout=30) for _ in range(limits.HASHES_AT_ONCE))
    assert dial(server.port).ask("ping") == {"reply": "pong"}
    assert not started.acquire(timeout=0.1)
    may_finish.set()
    assert {client.read()["reply"] for client in clients} == {"register"}


def test_pushes_to_a_crowd_reach_everyone_in_order(serve, dial):
    server = serve()
    crowd = [dial(server.port) for _ in range(60)]
    for number, client in enumerate(crowd):
        client.log_in(f"p{number}")
    crowd[-1].play("those")
    crowd[-1].ask("share")
    assert [push["push"] for push in crowd[-1].pushes] == ["top", "share"]
    for client in crowd[:-1]:
        assert [client.read()["push"], client.read()["push"]] == ["top", "share"]
    server.stop()
    assert {client.read()["code"] for client in crowd} == {"stopping"}


def test_a_share_goes_to_the_multicast_group(serve, dial):
    ann = dial(serve().port)
    group = ann.log_in("ann")["multicast"]
    with receiving_socket(group["group"], group["port"], "127.0.0.1") as listener:
        listener.settimeout(30)
        ann.play("geese those")
        ann.ask("share")
        assert verified_share(listener.recv(4096), group["key"]) == ann.push("share")


def test_a_restart_with_other_answers_keeps_the_word_and_says_so(serve, dial, word_files):
    serve().stop()
    word_files["answers"].write_text("gate\n", encoding="utf-8")
    server = serve()
    assert_others_can_play(dial, server)
    assert "keeps its word" in server.notices[0]
    assert "--period" in server.notices[1]
