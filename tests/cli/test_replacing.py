"""A slip never destroys the user's own file."""

import io
import os
import signal
import sys
from functools import partial
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image

import puzzlegen
from puzzlegen import PuzzlegenError
from puzzlegen.cli.replacing import Guard
from puzzlegen.files import write_files
from puzzlegen.files.signatures import is_ours, signed, signed_label
from tests.samples import ROOT

WORDS = "apple\nplanet\nlemon\ntable\n"
GAME = "2\nab\nba\n+nuova_partita\nab\n3\nba\nab\n"
BOOK = 'title = "B"\n[[section]]\ntitle = "S"\nkind = "practice"\nwords = "w.txt"\n'
RELEASED = sorted((ROOT / "tests" / "cli" / "fixtures").iterdir())


@pytest.fixture(autouse=True)
def desk(tmp_path):
    for name, text in {"w.txt": WORDS, "a.in": GAME, "a.toml": BOOK}.items():
        (tmp_path / name).write_text(text)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(
    ("command", "victim", "text"),
    [
        ("wordsearch w.txt week2.txt", "week2.txt", WORDS),
        ("pack w.txt class.csv", "class.csv", "Ann\nBo\n"),
        ("practice w.txt out.pdf --key class.txt", "class.txt", "Ann\nBo\n"),
        ("book a.toml b.toml", "b.toml", BOOK),
        ("book a.toml b.pdf --cover art.pdf", "art.pdf", "%PDF-1.4\n%%EOF\n"),
        ("wordcheck a.in b.in", "b.in", GAME),
        ("wordcheck a.in list.txt", "list.txt", "ab\nba\nok\n"),
        ("practice w.txt week.png", "week-1.png", "a photo"),
        ("server export list.json --data club", "list.json", '["cat"]'),
    ],
)
def test_a_slip_changes_nothing(run, tmp_path, command, victim, text):
    (tmp_path / victim).write_text(text)
    before = contents(tmp_path)
    done = run(*command.split())
    assert done.returncode == 1 and victim in done.stderr
    assert contents(tmp_path) == before


@pytest.mark.parametrize("command", ["practice w.txt", "wordcheck a.in", "book a.toml"])
def test_force_allows_it_and_then_the_file_is_ours(run, tmp_path, command):
    (tmp_path / "out.txt").write_text("My own words\n")
    assert run(*command.split(), "out.txt", "--force").returncode == 0
    assert "My own" not in (tmp_path / "out.txt").read_text()
    assert run(*command.split(), "out.txt").returncode == 0


def test_replies_that_are_only_a_print_can_be_written_again(run, tmp_path):
    (tmp_path / "a.in").write_text("2\nab\nba\n+nuova_partita\nab\n3\n+stampa_filtrate\n")
    assert [run("wordcheck", "a.in", "out").returncode for _ in range(2)] == [0, 0]


def test_prints_between_wins_are_replies(tmp_path):
    (tmp_path / "out").write_text("cat\ncot\nok\ncat\ncot\nok\n")
    assert is_ours(tmp_path / "out")


@pytest.mark.parametrize("out", ["x.xlsx", "x.DOC", "x.jpg", "sheets/"])
def test_a_name_that_promises_something_else_is_an_error(run, tmp_path, out):
    done = run("practice", "w.txt", out, "--force")
    assert done.returncode == 1 and out in done.stderr and len(contents(tmp_path)) == 3


@pytest.mark.parametrize(("answer", "is_allowed"), [("y\n", True), ("\n", False), ("", False)])
def test_a_terminal_asks_once(tmp_path, monkeypatch, answer, is_allowed):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stdin", Terminal(answer))
    monkeypatch.setattr(sys, "stderr", shown := Terminal())
    try:
        Guard(force=False)([tmp_path / "w.txt"] * 2)
        assert is_allowed
    except PuzzlegenError:
        assert not is_allowed
    assert shown.getvalue().count("Replace it?") == 1


def test_render_keeps_other_puzzles(run, tmp_path):
    for name, seed in ("a.json", 1), ("b.json", 2), ("c.json", 1):
        puzzlegen.make("scramble", WORDS.split(), seed=seed).save(tmp_path / name)
    before = contents(tmp_path)
    assert "b.json" in run("render", "a.json", "b.json").stderr and contents(tmp_path) == before
    assert run("render", "a.json", "c.json", "--title", "New").returncode == 0


@pytest.mark.parametrize("suffix", ["txt", "pdf", "png", "svg", "json", "html", "ipuz", "puz"])
def test_every_format_is_known_again(tmp_path, suffix):
    made = puzzlegen.make("crossword", WORDS.split(), effort=0.02)
    files = made.save(tmp_path / f"out.{suffix}", key=tmp_path / "key.txt", dpi=20)
    assert all(map(is_ours, files))
    if suffix == "png":
        Image.open(files[0]).verify()


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_what_the_last_release_wrote_is_known(path):
    assert is_ours(path)


def test_no_word_list_or_other_picture_is_ours(tmp_path):
    Image.new("RGB", (165, 234)).save(tmp_path / "scan.png", dpi=(20, 20))
    (tmp_path / "counts.txt").write_text("Root: 1\n\nSeed: 2\n")
    (tmp_path / "titled.txt").write_text("Word Search\n-----------\n\ncat\nSeed: it grows\n")
    (tmp_path / "sight.txt").write_text("go\nno\nok\n")
    examples = (path for path in (ROOT / "examples").rglob("*") if path.is_file())
    assert not list(filter(is_ours, [*tmp_path.iterdir(), *examples]))


def test_a_signed_zip_opens_and_an_edit_makes_a_file_the_users(tmp_path):
    with ZipFile(archive := io.BytesIO(), "w") as zipped:
        zipped.writestr("a", "text")
    (path := tmp_path / "sheet").write_bytes(signed(archive.getvalue(), "01-Zoë"))
    assert signed_label(path) == "01-Zoë" and ZipFile(path).read("a") == b"text"
    path.write_bytes(signed(b"<svg>cat</svg>\n").replace(b"cat", b"dog"))
    assert not is_ours(path)


def test_numbered_files_are_replaced_as_a_set(tmp_path):
    def save(name, **options):
        puzzlegen.make("scramble", WORDS.split(), **options).save(folder / name)

    (folder := tmp_path / "out").mkdir()
    (folder / "hw-04-notes.html").write_text("mine")
    save("hw-05.html")
    save("hw-01.html", names=["Di"])
    others = set(contents(folder))
    save("hw.html", names=["Ann", "Bo", "Cy Poe"])
    save("hw.html", names=["Ann", "Al"])
    assert set(contents(folder)) == others | {"hw-01-Ann.html", "hw-02-Al.html"}
    save("hw.html")
    assert set(contents(folder)) == others | {"hw.html"}


def test_a_set_of_the_last_release_is_replaced_too(tmp_path):
    (folder := tmp_path / "out").mkdir()
    old = next(path for path in RELEASED if path.suffix == ".html").read_bytes()
    for label in "01-Ann", "02-Bo", "03-Cy-Poe", "2024":
        (folder / f"hw-{label}.html").write_bytes(old)
    puzzlegen.make("scramble", WORDS.split(), names=["Ann", "Bo"]).save(folder / "hw.html")
    assert set(contents(folder)) == {"hw-01-Ann.html", "hw-02-Bo.html", "hw-2024.html"}


@pytest.mark.skipif(os.name != "posix", reason="it sends itself signals")
def test_ctrl_c_at_every_rename_still_leaves_one_set(tmp_path, monkeypatch, request):
    def interrupted(self, target):
        signal.raise_signal(signal.SIGINT)
        os.replace(self, target)  # noqa: PTH105

    monkeypatch.setattr(Path, "replace", interrupted)
    new = {tmp_path / "w.txt": b"sheet", tmp_path / "a.in": b"key"}
    # A job in the background starts with the signal ignored.
    request.addfinalizer(partial(signal.signal, signal.SIGINT, signal.getsignal(signal.SIGINT)))
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        write_files(new, remove=[tmp_path / "a.toml"])
    assert contents(tmp_path) == {"w.txt": b"sheet", "a.in": b"key"}
