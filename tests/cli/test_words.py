"""`puzzlegen words` and `puzzlegen lists`."""

import csv
import io
import sys

import pytest

from puzzlegen.cli.typed_words import read_given
from puzzlegen.errors import PuzzlegenError
from puzzlegen.source import Source
from puzzlegen.words import ReadOptions

TERM = """Week 1
ba[dge] (n.) 📛: =SUM(A1) is "no" clue, really; it is text
Name: -what you are called
r2d2: A robot
Week 2
Yes, please: @ a polite reply
Total
badge: It comes again
"""


def test_the_reading_is_shown_with_each_line_left_out(run, tmp_path):
    (tmp_path / "a.csv").write_text("No,Word,Clue\nWeek 1,,\n1,cat,A pet\n2,r2d2,A robot\n")
    lines = [" ".join(line.split()) for line in run("words", "a.csv").stdout.splitlines()]
    assert {"1 No not used 1, 2", "2 Word word cat, r2d2", "3 cat A pet Week 1"} <= set(lines)
    assert lines[-2:] == [
        "2 Week 1 it is a heading",
        '4 r2d2 "2" is not a letter (--digits allows it)',
    ]


def test_a_clean_list_reads_back_the_same_and_holds_no_formula(run, tmp_path):
    (tmp_path / "a.txt").write_text(TERM, encoding="utf-8")
    assert "r2d2" in run("words", "a.txt", "b.csv", "--read", "clues").stderr
    run("words", "b.csv", "c.csv")
    text = (tmp_path / "b.csv").read_text(encoding="utf-8-sig")
    assert (tmp_path / "c.csv").read_text(encoding="utf-8-sig") == text
    assert list(csv.reader(io.StringIO(text))) == [
        ["word", "clue", "sentence", "picture", "group"],
        ["ba[dge] (n.)", '\'=SUM(A1) is "no" clue, really; it is text', "", "📛", "Week 1"],
        ["Name", "'-what you are called", "", "", "Week 1"],
        ["Yes, please", "'@ a polite reply", "", "", "Week 2"],
        ["Total", "", "", "", "Week 2"],
        ["badge", "It comes again", "", "", "Week 2"],
    ]


def test_suggestions_are_written_out_but_never_over_the_teachers_edits(run, tmp_path):
    (tmp_path / "a.txt").write_text("cat\ndog\n")
    for _ in range(2):
        assert "wrote b.csv" in run("words", "a.txt", "b.csv", "--suggest").stderr
    edited = (tmp_path / "b.csv").read_bytes().replace(b"cat,", b"cat,Our own: ")
    assert b"purr" in edited
    (tmp_path / "b.csv").write_bytes(edited)
    assert "--force" in run("words", "a.txt", "b.csv", "--suggest").stderr
    assert (tmp_path / "b.csv").read_bytes() == edited


def test_the_ready_lists_are_listed_and_searched(run):
    assert "list:farm" in run("lists").stdout
    assert "list:farm" in run("lists", "Farm").stdout
    assert "no ready list" in run("lists", "zzzz").stderr


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_a_terminal_asks(tmp_path, monkeypatch):
    (path := tmp_path / "a.csv").write_text("happy,glad\nbig,large\nsmall,tiny")
    monkeypatch.setattr(sys, "stderr", Terminal())
    monkeypatch.setattr(sys, "stdin", Terminal("7\n1\n2\n\n"))
    assert [len(read_given(path, ReadOptions(), Source.read)) for _ in range(2)] == [3, 6]
    assert '(--read table): "happy" = "glad"' in sys.stderr.getvalue()
    with pytest.raises(PuzzlegenError, match="made nothing"):
        read_given(path, ReadOptions(), Source.read)
