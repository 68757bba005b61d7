"""The manual's examples are run, so that they can't go stale."""

import doctest
import re
import shlex
import shutil
import subprocess
import sys
import tomllib

import pytest

import puzzlegen
from puzzlegen.publishing.book.faults import Faults
from puzzlegen.publishing.book.manifest import parse_manifest, parse_sections
from puzzlegen.source import Source
from tests.samples import EXAMPLES, ROOT

DOCS = ROOT / "docs"
SMALL_COUNTS = {"--copies": "3", "--count": "2"}
OUTPUTS = (".pdf", ".json", ".html", ".toml")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def arguments_of(line, values):
    program, *words = shlex.split(line)
    assert program == "puzzlegen"
    return [values.get(before, word) for before, word in zip(["", *words], words, strict=False)]


README_BLOCKS = blocks(ROOT / "README.md", "sh")
(SERVER_BLOCK,) = [block for block in README_BLOCKS if "server run" in block]


@pytest.mark.parametrize("block", [block for block in README_BLOCKS if block != SERVER_BLOCK])
def test_the_readme_commands_work(run, tmp_path, block):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    for line in block.splitlines():
        arguments = arguments_of(line, SMALL_COUNTS)
        own_data = ["--data", "data"] if arguments[:2] == ["wordle", "play"] else []
        short_search = ["--effort", "0.05"] if arguments[0] == "crossword" else []
        result = run(*arguments, *own_data, *short_search)
        assert result.returncode == 0, result.stderr
        outputs = [tmp_path / word for word in arguments if word.endswith(OUTPUTS)]
        assert all(path.stat().st_size for path in outputs) and (outputs or result.stdout)


def test_the_readme_server_commands_work(run, tmp_path):
    start, *clients = SERVER_BLOCK.splitlines()
    arguments = [*arguments_of(start, {"--port": "0"}), "--no-translate"]
    command = [sys.executable, "-m", "puzzlegen", *arguments]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[1]
            for line, typed in zip(clients, ["register pupil secret\n", "set ate\n"], strict=True):
                result = run(*arguments_of(line, {"--port": port}), stdin=typed)
                assert result.returncode == 0 and typed.split()[1] in result.stdout.lower()
        finally:
            server.terminate()


def test_the_api_examples_work(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(DOCS / "python-api.md"), module_relative=False)
    assert tried and not failed


def test_the_format_examples_open(tmp_path):
    (saved,) = blocks(DOCS / "file-formats.md", "json")
    (tmp_path / "saved.json").write_text(saved)
    assert len(puzzlegen.load(tmp_path / "saved.json").puzzles[0].entries) == 2
    (manifest,) = blocks(DOCS / "books.md", "toml")
    content = tomllib.loads(manifest)
    book, _ = parse_manifest(content, Source.read, faults := Faults())
    assert len(list(parse_sections(book, Source.read, faults))) == len(content["section"])
    assert not faults.found


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda p: p.name
)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
