import os
import signal
import stat
import subprocess
import sys
import time
from pathlib import Path

import pytest

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import check_outputs, decode_text, read_text, whole_file, write_files

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and links")
TEXT = "café\ndidn’t\nÉté\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"],
)
def test_text_however_it_is_saved(encoding, line_end):
    assert decode_text(TEXT.replace("\n", line_end).encode(encoding), "a.txt") == TEXT


@pytest.mark.parametrize("text", ["Größe\nBär\nÖl\n", "niño\n¿Qué?\n", "l’eau – cœur\n", "maçã\n"])
def test_windows_text_is_not_taken_for_a_macs(text):
    assert decode_text(text.encode("cp1252"), "a.txt", ("cp1252",)) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("spoon - łyżka\nsnake - wąż\n", "cp1250"), ("cat - кошка\ndog - собака\n", "cp1251")],
)
def test_other_windows_code_pages(text, encoding):
    assert decode_text(text.encode(encoding), "a.txt") == text


@pytest.mark.parametrize("text", ["BMW\nAudi\n", "OTTO\nANNA\n", "dex\n"])
def test_text_that_starts_like_a_binary_file(text):
    assert decode_text(text.encode(), "a.txt") == text


def test_old_line_ends_and_end_marks():
    assert decode_text(TEXT.replace("\n", "\r").encode("mac_roman"), "a.txt") == TEXT
    assert decode_text(b"cat\r\n" * 30 + b"\x1a", "a.txt") == "cat\n" * 30


def test_a_named_encoding_is_final():
    assert decode_text("café".encode("cp850"), "a.txt", encoding="cp850") == "café"
    with pytest.raises(PuzzlegenError, match=r"a\.txt is not all in the encoding utf-8"):
        decode_text("café".encode("cp850"), "a.txt", encoding="utf-8")
    for unknown in ("latin-99", "hex"):
        with pytest.raises(PuzzlegenError, match="there is no encoding"):
            decode_text(b"cafe", "a.txt", encoding=unknown)


@pytest.mark.parametrize("data", [b"\0\1\2", b"%PDF-1.7", b"PK\3\4"])
def test_binary_files_are_refused(data):
    with pytest.raises(PuzzlegenError, match="binary"):
        decode_text(data, "a.txt")


@pytest.mark.parametrize(
    ("name", "complaint"), [("gone", "no such file"), (".", "folder"), ("big", "limit of 1 MB")]
)
def test_inputs_that_cannot_be_read(tmp_path, name, complaint):
    (tmp_path / "big").write_bytes(b"a" * 1_000_001)
    with pytest.raises(PuzzlegenError, match=complaint):
        read_text(tmp_path / name, limit=1_000_000)


@pytest.mark.parametrize(
    ("names", "complaint"),
    [(["."], "folder"), (["no/out"], "no folder"), (["in"], "input"), (["out", "out"], "twice")],
)
def test_outputs_that_are_refused(tmp_path, names, complaint):
    (tmp_path / "in").touch()
    with pytest.raises(PuzzlegenError, match=complaint):
        check_outputs([tmp_path / name for name in names], [tmp_path / "in"])


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path):
    (path := tmp_path / "out").write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), whole_file(path) as file:
        file.write(b"new")
        raise KeyboardInterrupt
    assert [(each, each.read_bytes()) for each in tmp_path.iterdir()] == [(path, b"old")]


def test_files_are_written_all_or_none(tmp_path):
    with pytest.raises(PuzzlegenError, match="can't write"):
        write_files({tmp_path / "one": b"1", tmp_path / "no" / "two": b"2"})
    assert not list(tmp_path.iterdir())
    write_files({tmp_path / "one": b"1", tmp_path / "two": b"2"})
    assert sorted(path.read_bytes() for path in tmp_path.iterdir()) == [b"1", b"2"]


@posix_only
def test_a_link_is_followed_and_the_mode_is_kept(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.touch(0o640)
    link.symlink_to(target)
    with pytest.raises(PuzzlegenError, match="input"):
        check_outputs([link], [target])
    write_files({link: b"new"})
    assert link.is_symlink()
    assert (target.read_bytes(), stat.S_IMODE(target.stat().st_mode)) == (b"new", 0o640)


@posix_only
def test_a_private_file(tmp_path):
    with whole_file(tmp_path / "secret", private=True) as file:
        file.write(b"x")
    assert stat.S_IMODE((tmp_path / "secret").stat().st_mode) == 0o600


@pytest.mark.parametrize("held", ["a", "b", "c"])
@pytest.mark.parametrize("failure", [PermissionError(13, "Access is denied"), KeyboardInterrupt()])
def test_a_file_that_a_viewer_holds_leaves_all_as_they_were(tmp_path, monkeypatch, held, failure):
    def as_on_windows(source, target, replace=Path.replace):
        if target.name == held:
            raise failure
        replace(source, target)

    for name in "abc":
        (tmp_path / name).write_text(f"old {name}")
    monkeypatch.setattr(Path, "replace", as_on_windows)
    with pytest.raises((PuzzlegenError, KeyboardInterrupt)) as caught:
        write_files({tmp_path / name: b"new" for name in ("a", "fresh", "b", "c")})
    assert caught.type is KeyboardInterrupt or caught.match(f"{held}: .*\nClose the viewer")
    files = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert files == {name: f"old {name}" for name in "abc"}


def test_replacing_several_files_leaves_no_copy(tmp_path):
    for data in (b"old", b"new"):
        write_files({tmp_path / "one": data, tmp_path / "two": data})
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new", b"new"]


@posix_only
def test_an_open_descriptor_is_written_to_and_not_replaced(tmp_path):
    (log := tmp_path / "log").write_bytes(b"earlier ")
    with log.open("ab") as file:
        (link := tmp_path / "out.txt").symlink_to(name := Path(f"/dev/fd/{file.fileno()}"))
        check_outputs([link])
        with pytest.raises(PuzzlegenError, match="input"):
            check_outputs([name], [log])
        write_files({name: b"one ", link: b"two"})
    assert log.read_bytes() == b"earlier one two"
    with pytest.raises(PuzzlegenError, match="can't write"):
        check_outputs([name])


WORDCHECK = [sys.executable, "-m", "puzzlegen", "wordcheck"]
COMMANDS = b"2\nab\n+nuova_partita\nab\n1\nab\n"


@posix_only
def test_dev_stdout_appends_to_a_log(tmp_path):
    (log := tmp_path / "log").write_bytes(b"earlier\n")
    with log.open("ab") as file:
        subprocess.run([*WORDCHECK, "-", "/dev/stdout"], input=COMMANDS, stdout=file, check=True)
    assert log.read_bytes() == b"earlier\nok\n"


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_being_stopped_leaves_no_draft(tmp_path, name):
    number = getattr(signal, name)
    with subprocess.Popen(
        [*WORDCHECK, "-", tmp_path / "out"],
        stdin=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),  # the tests may run under nohup
    ) as command:
        command.stdin.write(COMMANDS)
        command.stdin.flush()
        while not any(path.stat().st_size for path in tmp_path.iterdir()):
            assert command.poll() is None
            time.sleep(0.02)
        command.send_signal(number)
        assert command.wait(30) == 128 + number
    assert not list(tmp_path.iterdir())
