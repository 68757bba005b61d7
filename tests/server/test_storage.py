import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from puzzlegen import PuzzlegenError
from puzzlegen.server.backup import export_state, import_state
from puzzlegen.server.database import ServerFolder

# Written by the first release. They must open for good: never regenerate them.
DATABASE_V1 = Path(__file__).parent / "fixtures" / "server-v1.sqlite3"
EXPORT_V1 = Path(__file__).parent / "fixtures" / "export-v1.json"


@pytest.fixture
def database(tmp_path):
    (tmp_path / "data").mkdir()
    return Path(shutil.copyfile(DATABASE_V1, tmp_path / "data" / "server.sqlite3"))


@pytest.fixture
def export():
    return json.loads(EXPORT_V1.read_bytes())


def assert_holds_the_fixtures_state(server, dial):
    ann = dial(server.port)
    assert ann.ask("login ann open sesame")["game"]["rows"][0]["guess"] == "GEESE"
    assert ann.ask("guess crane")["result"]["statistics"]["distribution"] == [0, 2]
    ranking = [(each["name"], each["score"]) for each in ann.ask("ranking")["players"]]
    assert ranking == [("ann", 10), ("Zoë", 0)]
    scores = dial(server.port, "match").ask("leaderboard")["scores"]
    assert scores == [{"initials": "ZZ", "pattern": "ATE", "score": 2}]


def test_a_version_1_database_opens(database, export, serve, dial):
    assert json.loads(export_state(ServerFolder(database.parent))) == export
    assert_holds_the_fixtures_state(serve(), dial)


def test_a_version_1_export_imports(run, serve, dial):
    assert run("server", "import", EXPORT_V1, "--data", "data").returncode == 0
    assert_holds_the_fixtures_state(serve(), dial)


def test_a_running_server_can_be_exported_and_rebuilt(database, serve, dial, run, tmp_path):
    bob = dial(serve().port)
    bob.log_in("bob")
    bob.play("moist")
    assert run("server", "export", "state.json", "--data", "data").returncode == 0
    assert "input file" in run("server", "export", database, "--data", "data").stderr
    exported, copy = (tmp_path / "state.json").read_bytes(), ServerFolder(tmp_path / "copy")
    import_state(json.loads(exported), "state.json", copy)
    assert export_state(copy) == exported
    game = dial(serve(data=copy.path).port).ask("login bob open sesame")["game"]
    assert game == bob.ask("play")["game"]


def test_an_export_with_decomposed_accents_gives_the_same_state(export, tmp_path):
    export["players"][1]["name"] = "Zoe\u0308"
    import_state(export, "state.json", ServerFolder(tmp_path))
    assert json.loads(export_state(ServerFolder(tmp_path))) == json.loads(EXPORT_V1.read_bytes())


def test_import_overwrites_nothing(database, export):
    with pytest.raises(PuzzlegenError, match="not empty"):
        import_state(export, "state.json", ServerFolder(database.parent))
    assert database.read_bytes() == DATABASE_V1.read_bytes()


def test_exporting_a_folder_with_no_data_is_an_error(tmp_path):
    with pytest.raises(PuzzlegenError, match="no server data"):
        export_state(ServerFolder(tmp_path))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda state: state.update(format=2), "newer puzzlegen"),
        (lambda state: state.update(kind="wordle"), "not a file from"),
        (lambda state: state.pop("rounds"), '"rounds" is missing'),
        (lambda state: state["rounds"].pop(), "no such round"),
        (lambda state: state["rounds"].append(state["rounds"][0]), "same number"),
        (lambda state: state["players"][1].update(name="ANN"), "two players"),
        (lambda state: state["players"][1].update(name="a\x1b[2J"), "players 2, name"),
        (lambda state: state["players"][0].update(password_hash="secret"), "argon2"),
        (lambda state: state["players"][0]["games"][0].update(attempts=1), "could not have been"),
        (lambda state: state["players"][0]["games"][0].update(guesses=[]), "could not have been"),
        (lambda state: state["match_scores"][0].update(score=10**30), "score"),
    ],
)
def test_a_faulty_export_is_explained_and_writes_nothing(export, tmp_path, spoil, message):
    spoil(export)
    with pytest.raises(PuzzlegenError, match=message):
        import_state(export, "state.json", ServerFolder(tmp_path / "new"))
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"not a database" * 100,
        lambda data: data[: len(data) // 2],
        lambda data: data[:4096] + bytes(4096) + data[8192:],
        lambda data: data.replace(b"CREATE TABLE games", b"CREATE TABLE \xff\xfe((("),
    ],
)
def test_a_damaged_database_is_refused_and_left_alone(database, serve, damage):
    database.write_bytes(damaged := damage(database.read_bytes()))
    with pytest.raises(PuzzlegenError, match="is damaged"):
        serve()
    assert database.read_bytes() == damaged


def test_a_newer_database_is_refused_and_left_alone(database, serve):
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("PRAGMA user_version = 2")
    before = database.read_bytes()
    with pytest.raises(PuzzlegenError, match="schema version 2"):
        serve()
    assert database.read_bytes() == before


def test_a_second_server_on_the_folder_is_refused(serve, run, dial):
    port = serve().port
    second = run("server", "run", "--port", 0, "--data", "data", "--no-translate")
    assert (second.returncode, "another server is using" in second.stderr) == (1, True)
    assert dial(port).log_in("ann")["reply"] == "login"


def test_a_busy_port_is_refused_and_leaves_no_data(serve, tmp_path):
    with pytest.raises(PuzzlegenError, match="already in use"):
        serve(port=serve().port, data=tmp_path / "other")
    assert not ServerFolder(tmp_path / "other").has_data
