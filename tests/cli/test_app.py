import subprocess
import sys

import pytest

from puzzlegen import __version__
from tests.samples import ANIMALS_FILE, command_paths, help_for


@pytest.mark.parametrize("path", list(command_paths()), ids=" ".join)
def test_every_help_page_has_an_example(path):
    result = help_for(*path)
    assert result.exit_code == 0 and "Example: puzzlegen" in result.output


def test_version(run):
    assert run("--version").stdout == f"puzzlegen {__version__}\n"


def test_help_loads_nothing_heavy(run):
    imports = run("crossword", "--help", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "typer" in imports
    assert not any(name in imports for name in ("numpy", "reportlab", "openpyxl", "httpx"))


def test_a_closed_pipe_gives_no_traceback():
    command = [sys.executable, "-m", "puzzlegen", "crossword", ANIMALS_FILE]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read().strip() == b"placed 20 of 20 words"


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX shell")
@pytest.mark.parametrize("closing", [">&-", "2>&-"])
def test_a_closed_stream_gives_no_traceback(closing):
    command = [sys.executable, "-m", "puzzlegen", "crossword", ANIMALS_FILE]
    result = subprocess.run(["sh", "-c", f'"$@" {closing}', "sh", *command], capture_output=True)
    assert result.returncode == 0 and b"placed" not in result.stdout
