"""The manual's examples are run, so that they can't go stale."""

import doctest
import json
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from contextlib import ExitStack

import pytest

import puzzlegen
from puzzlegen.kinds import KINDS
from puzzlegen.publishing.book.faults import Faults
from puzzlegen.publishing.book.manifest import parse_manifest, parse_sections
from puzzlegen.source import Source
from scripts import write_options
from tests.publishing.test_marking import as_mail, result
from tests.samples import EXAMPLES, ROOT, help_for

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]
MANUAL = [page for page in PAGES if page.name != "performance.md"]  # whose commands take minutes
SMALL_COUNTS = {"--copies": "3", "--count": "2"}
OUTPUT = re.compile(r"[\w-]+\.(pdf|json|docx|png|csv|txt|toml)")
FLAG = re.compile(r"(?<![\w-])--[a-z][a-z-]+")
TYPED = {"wordle connect": "register ann secret\n", "match connect": "set ate\n"}


def each_page(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def blocks(page, language):
    found = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)
    return [text for tag, text in found if tag == language]


class Terminal:
    """Runs an example as written, but with small counts, and with any server on loopback."""

    def __init__(self, run, folder, servers):
        self.run, self.folder, self.servers, self.port = run, folder, servers, "0"

    def enter(self, line):
        line = re.sub(r"0\.0\.0\.0|192\.168\.1\.20", "127.0.0.1", line)
        program, *words = shlex.split(line, comments=True)
        values = SMALL_COUNTS | {"--port": self.port}
        words = [values.get(flag, word) for flag, word in zip(["", *words], words, strict=False)]
        getattr(self, program)(words)

    def make(self, words):
        assert f"\n{words[0]}:" in (ROOT / "Makefile").read_text("utf-8")

    def pipx(self, words):
        assert words == ["install", "."]  # .ci/smoke-test installs the package

    def openssl(self, words):
        subprocess.run(["openssl", *words], cwd=self.folder, check=True, capture_output=True)

    def puzzlegen(self, words):
        command = " ".join(words[:2])
        if command == "server run":
            return self.serve([*words, "--no-translate", "--data", "club"])
        if words[0] == "web":
            return self.serve([*words, "--no-browser", "--port", "0"])
        if words[0] == "results":
            words = self.with_mail(words)
        typed = TYPED.get(command, "")
        if words[-2:-1] == ["<"]:
            words, typed = words[:-2], (self.folder / words[-1]).read_text("utf-8")
        own_data = ["--data", "data"] if command == "wordle play" else []
        short_search = ["--effort", "0.05"] if words[0] == "crossword" else []
        done = self.run(*words, *own_data, *short_search, stdin=typed)
        assert done.returncode == 0, done.stderr
        assert done.stdout or done.stderr or OUTPUT.fullmatch(words[-1])
        for name in filter(OUTPUT.fullmatch, words):
            assert (self.folder / name).stat().st_size
        if command in TYPED:
            assert typed.split()[1] in done.stdout.lower()
        if command == "book --new":
            self.shorten(self.folder / words[-1])
        return None

    def serve(self, words):
        command = [sys.executable, "-m", "puzzlegen", *words]
        server = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, text=True)
        self.servers.enter_context(server)
        self.servers.callback(server.terminate)
        self.port = re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[1]

    def with_mail(self, words):
        """A pupil has handed in a blank, and the shell has expanded the pattern."""
        saved = puzzlegen.load(self.folder / words[1])
        blanks = [""] * len(puzzlegen.parse((EXAMPLES / "words" / "tricky.txt").read_bytes()))
        sent = result("Pupil One", *blanks, printout=saved, sheet=0)
        (self.folder / "one.eml").write_bytes(as_mail(sent))
        return ["one.eml" if word.endswith("*.eml") else word for word in words]

    @staticmethod
    def shorten(manifest):
        text = re.sub(r"count = \d+", "count = 1", manifest.read_text("utf-8"))
        manifest.write_text(re.sub(r'(words = \[\s*"[^"]*")[^]]*', r"\1", text), "utf-8")


@each_page([page for page in MANUAL if blocks(page, "sh")])
def test_the_commands_work(run, tmp_path, page):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    for block in blocks(page, "sh"):
        with ExitStack() as servers:
            terminal = Terminal(run, tmp_path, servers)
            for line in block.replace("\\\n", "").splitlines():
                terminal.enter(line)


@each_page(MANUAL)
def test_no_example_escapes_the_tests(page):
    text = re.sub(r"```sh\n.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
    assert not re.findall(r"^(?: {4}|\$ )?puzzlegen \w+ .*(?:--|\.pdf).*", text, re.MULTILINE)


@each_page([page for page in MANUAL if blocks(page, "python") or blocks(page, "pycon")])
def test_the_python_examples_work(tmp_path, monkeypatch, page):
    monkeypatch.chdir(tmp_path)
    for block in blocks(page, "python"):
        exec(block, {})
    assert not doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed


def test_the_format_examples_open():
    for saved in blocks(DOCS / "file-formats.md", "json"):
        assert puzzlegen.load(json.loads(saved)).puzzles
    (manifest,) = blocks(DOCS / "books.md", "toml")
    content = tomllib.loads(manifest)
    book, _ = parse_manifest(content, Source.read, faults := Faults())
    assert len(list(parse_sections(book, Source.read, faults))) == len(content["section"])
    assert not faults.found


def test_the_option_tables_are_current():
    written = write_options.PAGE.read_text("utf-8")
    assert written == write_options.page(), "run python -m scripts.write_options"


def flags_of(*command):
    """Those in its help, and in the help of the commands under it."""
    own, _, listed = help_for(*command).output.partition("Commands:")
    inner = re.findall(r"^  (\w\S*)", listed, re.MULTILINE)
    return set(FLAG.findall(own)).union(*(flags_of(*command, name) for name in inner))


def test_every_flag_that_is_named_exists():
    flags = flags_of()
    for page in [*MANUAL, ROOT / "CHANGELOG.md"]:
        assert set(FLAG.findall(page.read_text("utf-8"))) <= flags, page


@pytest.mark.parametrize("page", [ROOT / "README.md", DOCS / "gallery.md", DOCS / "proofs.md"])
def test_every_kind_is_listed(page):
    named = set(re.findall(r"`(\w+)(?: sheet)?`", page.read_text("utf-8")))
    assert named >= set(KINDS)


def test_the_index_has_every_page():
    linked = re.findall(r"\(docs/([\w-]+\.md)\)", (ROOT / "README.md").read_text("utf-8"))
    assert set(linked) == {page.name for page in DOCS.glob("*.md")}


@each_page(PAGES)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
