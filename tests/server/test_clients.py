"""The real clients, against a server on loopback."""

import asyncio
import socket
import time

import pytest
import trustme

from puzzlegen import PuzzlegenError
from puzzlegen.server.client.connection import connected
from puzzlegen.server.client.inbox import ShareInbox
from puzzlegen.server.client.match import MatchClient
from puzzlegen.server.multicast import Route, sending_socket
from puzzlegen.server.protocol import decode
from puzzlegen.server.settings import Settings
from puzzlegen.server.shares import ShareSigner


def assert_in_order(output, *pieces):
    for piece in pieces:
        assert piece in output
        output = output.partition(piece)[2]


def test_piped_commands_run_in_order_and_leave_without_logging_out(serve, run, mymemory, clock):
    port = serve(translate_url=mymemory.url, period="10m").port
    script = "\ufeffregister ann\r\nregister ann pw\n\nlogin ann pw\nplay\nguess zzzzz\nguess geese"
    first = run("wordle", "connect", "--port", port, stdin=f"{'x' * 2000}\n{script}")
    assert (first.returncode, first.stderr) == (0, "")
    assert_in_order(first.stdout, "1024 bytes", "is empty", "Registered", "Unknown word", "XXX++")
    clock.now += 60
    second = run("wordle", "connect", "--port", port, stdin="login ann pw\nplay\nguess those\n")
    assert_in_order(
        second.stdout, "resumed", "XXX++", "2/6", "You won", "Won: 100%", "9m", "1. ann", "quelli"
    )
    assert "\x1b" not in first.stdout + second.stdout


def say(client, line, until):
    client.stdin.write(f"{line}\n")
    client.stdin.flush()
    heard = ""
    while until not in heard:
        more = client.stdout.readline()
        assert more, client.stderr.read()
        heard += more
    return heard


@pytest.mark.parametrize("multicast", ["--multicast", "--no-multicast"])
def test_a_share_shows_once_however_it_arrives(serve, dial, launch, multicast):
    port = serve().port
    bob = launch("wordle", "connect", "--port", port, multicast)
    say(bob, "register bob pw\nlogin bob pw\nstats", until="Played")
    ann = dial(port)
    ann.log_in("ann")
    ann.play("geese those")
    ann.ask("share")
    ann.ask("share")
    output, notices = bob.communicate("shares\nranking\nhelp\nlogout\n", timeout=30)
    assert output.count("XXX++") == output.count("ann, round 1: 2/6") == notices.count("ann") == 1
    assert_in_order(output, "top three", "Score", "guess WORD", "Logged out")
    assert "THOSE" not in output


def test_multicast_alone_delivers_and_forgeries_are_dropped(serve):
    settings, signer = serve().settings, ShareSigner()
    group = str(settings.multicast_group), settings.multicast_port
    first, second = ({"push": "share", "name": name, "round": 1} for name in ("ann", "bob"))
    datagrams = [b"", b"{", ShareSigner().datagram(second), *[signer.datagram(first)] * 2]

    async def listen():
        heard = asyncio.Queue()
        inbox = ShareInbox(heard.put_nowait)
        await inbox.join(
            {"group": group[0], "port": group[1], "key": signer.public_key}, "127.0.0.1"
        )
        with sending_socket(Route("127.0.0.1", ttl=0)) as sender:
            for datagram in [*datagrams, signer.datagram(second)]:
                sender.sendto(datagram, group)
        shares = [await asyncio.wait_for(heard.get(), 30) for _ in range(2)]
        inbox.leave()
        return shares

    assert asyncio.run(listen()) == [first, second]


def test_keepalives_outlast_the_idle_limit_and_a_stop_is_reported(serve, dial, launch):
    server = serve(idle_timeout="1s")
    ann = launch("wordle", "connect", "--port", server.port)
    say(ann, "register ann open sesame\nlogin ann open sesame", until="Logged in")
    time.sleep(1.5)
    dial(server.port).log_in("ann")
    say(ann, "", until="another connection")
    server.stop()
    assert ann.wait(30) == 1
    assert ann.stderr.read() == "error: the server closed the connection. The server is stopping.\n"


def test_a_shared_match(serve, launch, run):
    port = serve().port
    ann = launch("match", "connect", "--port", port)
    code = say(ann, "manual\nset ate", until="Game code").split()[-1]
    say(ann, "submit late", until="Score: 1")
    script = f"join {code}\nsubmit late\nsubmit gate\nlist\nrecord bb\nleaderboard\nquit\nmanual\n"
    bob = run("match", "connect", "--port", port, stdin=script)
    assert_in_order(bob.stdout, "player 2", "Another player", "Final score: 1", "BB", "Goodbye.\n")
    assert (bob.returncode, "WATER" in bob.stdout, "join CODE" in bob.stdout) == (0, False, False)
    output, _ = ann.communicate("list\n", timeout=30)
    assert_in_order(output, "2 has joined", "2 has finished", "~GATE", "*LATE", "WATER", "(you): 1")


def test_after_a_lost_link_a_shared_match_is_joined_again(serve, dial, capsys):
    server = serve()
    host = dial(server.port, "match")
    code, settings = host.ask("set ate")["code"], Settings(port=server.port)

    async def lose_and_resume():
        async with connected(settings, "match") as connection:
            await (client := MatchClient(connection)).run(f"join {code}")
        async with connected(settings, "match") as connection:
            await client.resume(connection)
            await client.run("submit late")

    asyncio.run(lose_and_resume())
    assert f"back in game {code}, as player 3" in capsys.readouterr().out
    assert host.ask("scoreboard")["scores"] == [0, 0, 1]


def test_nothing_from_a_server_can_control_the_terminal():
    message = decode(b'{"push":"top","players":[{"name":"a\\u001b[2J\\u009b\\u202e\\r\\ud800"}]}')
    assert message["players"][0]["name"].isprintable()


def greet(port, **settings):
    async def welcome():
        async with connected(Settings(port=port, **settings), "match") as connection:
            return connection.welcome

    return asyncio.run(welcome())


def test_no_server_is_a_clear_error():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(PuzzlegenError, match=r"can't connect to 127\.0\.0\.1"):
            greet(unused.getsockname()[1])


@pytest.fixture
def certificates(tmp_path):
    def issue(name):
        authority = trustme.CA()
        leaf = authority.issue_cert(name)
        authority.cert_pem.write_to_path(tmp_path / "ca.pem")
        leaf.cert_chain_pems[0].write_to_path(tmp_path / "cert.pem")
        leaf.private_key_pem.write_to_path(tmp_path / "key.pem")
        return {"tls_cert": tmp_path / "cert.pem", "tls_key": tmp_path / "key.pem"}

    return issue


def test_tls_is_verified(serve, run, certificates):
    port = serve(**certificates("127.0.0.1")).port
    with pytest.raises(PuzzlegenError, match="can't be trusted"):
        greet(port, tls=True)
    with pytest.raises(PuzzlegenError, match="add --tls"):
        greet(port)
    done = run("wordle", "connect", "--port", port, "--tls-ca", "ca.pem", stdin="register ann pw\n")
    assert (done.returncode, done.stderr, "Registered ann" in done.stdout) == (0, "", True)


def test_a_full_server_says_so_with_tls_too(serve, dial, certificates, tmp_path):
    port = serve(max_connections=1, **certificates("127.0.0.1")).port
    dial(port, game=None)
    with pytest.raises(PuzzlegenError, match="is full"):
        greet(port, tls_ca=tmp_path / "ca.pem")


def test_a_certificate_for_another_name_is_refused(serve, certificates, tmp_path):
    port = serve(**certificates("school.example")).port
    with pytest.raises(PuzzlegenError, match="mismatch"):
        greet(port, tls_ca=tmp_path / "ca.pem")


def test_another_service_on_the_port_is_a_clear_error(mymemory):
    with pytest.raises(PuzzlegenError, match="not a puzzlegen server"):
        greet(mymemory.server_port)


def test_a_silent_service_is_a_clear_error(monkeypatch):
    monkeypatch.setattr("puzzlegen.server.client.connection._GREETING_TIMEOUT", 0.05)
    silent = socket.create_server(("127.0.0.1", 0))
    with silent, pytest.raises(PuzzlegenError, match="does not answer"):
        greet(silent.getsockname()[1])
