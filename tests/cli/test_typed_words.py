import io
import subprocess
import sys

import pytest

from puzzlegen.cli.typed_words import read_stdin
from puzzlegen.errors import PuzzlegenError
from puzzlegen.words import ReadOptions, Word

READ_THREE = """
from puzzlegen.cli.typed_words import read_stdin
from puzzlegen.words import ReadOptions
print(*(word.answer for word in read_stdin(ReadOptions(max_words=3))))
"""


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def type_in(monkeypatch):
    def type_in(text, **options):
        monkeypatch.setattr(sys, "stdin", Keyboard(text))
        return read_stdin(ReadOptions(**options))

    return type_in


def test_the_prompt_counts_and_messages_come_at_once(type_in, capsys):
    assert type_in("cat\nr2d2\n\ndog owl\n.\nant\n") == [Word("CAT"), Word("DOG"), Word("OWL")]
    said = capsys.readouterr()
    assert said.out == ""
    assert 'word 2/20: line 2: ignored "r2d2": "2" is not a letter (--digits' in said.err
    assert said.err.endswith("word 4/20: ")


def test_typing_stops_when_the_list_is_full(type_in, capsys):
    assert len(type_in("cat\ndog owl ant\nbee\n", max_words=2)) == 2
    assert sys.stdin.read() == "bee\n"
    assert "left out 2 more words" in capsys.readouterr().err


def test_typing_clues(type_in):
    assert type_in("ice cream: Cold, sweet\nowl A night bird\ncat\nant,Tiny", read="clues") == [
        Word("ICECREAM", "Cold, sweet", "ICE CREAM"),
        Word("OWL", "A night bird"),
        Word("CAT"),
        Word("ANT", "Tiny"),
    ]


def test_typing_nothing(type_in):
    with pytest.raises(PuzzlegenError, match="no usable word"):
        type_in("")


def pipe():
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-c", READ_THREE], **streams)


@pytest.mark.parametrize(
    "data", [b"cat dog", "cat\r\ndog\r\n".encode("utf-16"), b"cat: A pet\ndog: It barks\n"]
)
def test_piped_input_is_read_like_a_file_without_prompts(data):
    out, err = pipe().communicate(data, timeout=60)
    assert out.split() == [b"CAT", b"DOG"]
    assert b"/3" not in err


@pytest.mark.parametrize(
    ("data", "count"),
    [(b"cat\ndog\n.\n", 2), ("cat dog .\n".encode("utf-16"), 2), (b"cat\ndog\nowl\n", 3)],
)
def test_a_pipe_that_stays_open_does_not_hang(data, count):
    with pipe() as process:
        process.stdin.write(data)
        process.stdin.flush()
        assert process.wait(timeout=60) == 0
        assert len(process.stdout.read().split()) == count


def test_piped_input_has_the_same_limit_as_a_file():
    _, err = pipe().communicate(b"cat\n" * 1_300_000, timeout=60)
    assert b"standard input is over the limit of 5 MB" in err
