import pytest

from puzzlegen import PuzzlegenError
from puzzlegen.server.database import ServerFolder
from puzzlegen.server.passwords import reset_password


def test_a_reset_works_at_once_and_keeps_the_game(serve, dial):
    server = serve()
    old, new = dial(server.port), dial(server.port)
    old.log_in("Ann")
    old.play("geese")
    assert reset_password(ServerFolder(server.settings.data), "ANN", lambda: "new one") == "Ann"
    assert new.ask("login ann new one")["game"]["rows"][0]["guess"] == "GEESE"
    assert old.push("taken_over") and old.refusal("stats") == "not_logged_in"
    assert old.refusal("login ann open sesame") == "wrong_password"


def test_a_reset_ends_a_login_with_the_old_password(serve, dial):
    server = serve()
    (old := dial(server.port)).log_in("Ann")
    reset_password(ServerFolder(server.settings.data), "ann", lambda: "new one")
    assert old.refusal("play") == "not_logged_in"


def test_a_login_that_was_waiting_does_not_outlive_a_reset(bench):
    bench.player("ann")
    late = bench.connect()
    waiting = bench.hub.receive({late.number: b"login ann open sesame"})
    bench.store.set_password(bench.store.player("ann"), "another hash")
    bench.carry_out(waiting)
    assert late.replies[0]["code"] == "wrong_password"


def test_a_wrong_name_or_folder_is_refused_before_the_password_is_asked_for(serve, tmp_path):
    with pytest.raises(PuzzlegenError, match='is called "bob"'):
        reset_password(ServerFolder(serve().settings.data), "bob", pytest.fail)
    with pytest.raises(PuzzlegenError, match="no server data"):
        reset_password(ServerFolder(tmp_path / "other"), "bob", pytest.fail)
    assert not (tmp_path / "other").exists()


@pytest.mark.parametrize("piped", [" new one \n", ""])
def test_the_command_takes_a_password_or_makes_one_up(serve, dial, run, piped):
    port = serve().port
    dial(port).log_in("ann")
    done = run("server", "reset-password", "ann", "--data", "data", stdin=piped)
    assert (done.returncode, bool(done.stdout)) == (0, not piped)
    assert dial(port).ask(f"login ann {(piped or done.stdout).strip()}")["reply"] == "login"
