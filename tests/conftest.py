import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

pytest_plugins = ["tests.browser"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture
def run(tmp_path):
    """Run the real command in an empty folder. Text in gives text out; bytes in, bytes out."""

    def run(*arguments, stdin="", env=None):
        return subprocess.run(
            [sys.executable, "-m", "puzzlegen", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8" if isinstance(stdin, str) else None,
            cwd=tmp_path,
            env={k: v for k, v in os.environ.items() if k != "PUZZLEGEN_PAPER"} | (env or {}),
            timeout=120,
        )

    return run


@pytest.fixture(scope="session")
def corpus():
    """Other people's lists and cases, which are kept outside the repository."""
    if not os.environ.get("PUZZLEGEN_CORPUS"):
        pytest.skip("PUZZLEGEN_CORPUS does not name the folder of outside test data")
    return Path(os.environ["PUZZLEGEN_CORPUS"]).resolve()
