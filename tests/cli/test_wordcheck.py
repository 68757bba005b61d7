import hashlib
import lzma
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

GAME = b"3\ncat\ncot\n+nuova_partita\ncat\n2\n"
COMMAND = [sys.executable, "-m", "puzzlegen", "wordcheck"]


@pytest.mark.parametrize("arguments", [[], ["-", "-"], ["in.txt"], ["--", "in.txt"]])
def test_replies_go_to_standard_output(run, tmp_path, arguments):
    (tmp_path / "in.txt").write_bytes(GAME + b"cot\ncat")
    result = run("wordcheck", *arguments, stdin=GAME + b"cot\ncat")
    assert (result.returncode, result.stdout, result.stderr) == (0, b"+/+\n1\nok\n", b"")


def test_replies_go_to_a_file(run, tmp_path):
    assert run("wordcheck", "-", "out.txt", stdin=GAME + b"cat\n").stdout == b""
    assert (tmp_path / "out.txt").read_bytes() == b"ok\n"


def test_an_error_keeps_the_replies_so_far(run):
    result = run("wordcheck", stdin=GAME + b"cot\n+quit\n")
    assert (result.returncode, result.stdout) == (1, b"+/+\n1\n")
    assert result.stderr.startswith(b"error: standard input, line 8: unknown command")


def test_an_error_leaves_the_output_file_alone(run, tmp_path):
    (tmp_path / "out.txt").write_text("ok\n")
    assert run("wordcheck", "-", "out.txt", stdin=GAME + b"cot\n+quit\n").returncode == 1
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("out.txt", "ok\n")]


@pytest.mark.parametrize("source", ["in.txt", "-"])
def test_the_input_is_never_overwritten(tmp_path, source):
    path = tmp_path / "in.txt"
    path.write_bytes(GAME)
    with path.open("rb") as stdin:
        command = [*COMMAND, source, "in.txt"]
        result = subprocess.run(command, stdin=stdin, capture_output=True, cwd=tmp_path)
    assert (result.returncode, path.read_bytes()) == (1, GAME)
    assert b"it is an input file" in result.stderr


def test_a_missing_file(run):
    result = run("wordcheck", "nowhere.txt")
    assert result.returncode == 1
    assert "nowhere.txt: no such file" in result.stderr


def test_each_guess_is_answered_before_the_next_is_sent():
    pipe = subprocess.PIPE
    with (
        ThreadPoolExecutor() as reader,
        subprocess.Popen(COMMAND, stdin=pipe, stdout=pipe, bufsize=0) as process,
    ):
        try:
            for sent, reply in [(GAME + b"cut\n", b"not_exists\n"), (b"cat\r", b"ok\n")]:
                process.stdin.write(sent)
                assert reader.submit(process.stdout.readline).result(timeout=60) == reply
        finally:
            process.kill()


@pytest.mark.parametrize(("count", "needs_numpy"), [(3000, False), (400_000, True)])
def test_the_bare_command_loads_only_what_pays(run, count, needs_numpy):
    words = "".join(f"{number:06}"[::-1] + "\n" for number in range(count))
    stream = f"6\n{words}+nuova_partita\n000000\n2\n100000\n+stampa_filtrate\n"
    imports = run("wordcheck", stdin=stream, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert ("numpy" in imports) == needs_numpy
    assert "typer" not in imports


def test_the_published_cases(run, corpus):
    cases = sorted((corpus / "wordcheck" / "cases").glob("*.in"))
    assert cases
    for case in cases:
        assert run("wordcheck", case, stdin=b"").stdout == case.with_suffix(".out").read_bytes()


def test_the_published_workloads(run, corpus):
    folder = corpus / "wordcheck" / "load"
    for digest, name in map(str.split, (folder / "SHA256SUMS").read_text().splitlines()):
        commands = lzma.decompress((folder / name).with_suffix(".in.xz").read_bytes())
        assert hashlib.sha256(run("wordcheck", stdin=commands).stdout).hexdigest() == digest
