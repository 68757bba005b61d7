import io

import pytest

from puzzlegen import PuzzlegenError
from puzzlegen.play.terminal import piped_lines, typed_lines


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_script_reads_the_same_however_it_was_saved(encoding, line_end):
    script = line_end.join(["login zoë café", "", " play ", "guess crane"]).encode(encoding)
    assert list(piped_lines(io.BytesIO(script))) == ["login zoë café", "play", "guess crane"]


@pytest.mark.parametrize("script", [b"x" * 100_001, "play\n".encode("utf-16") * 500_000], ids=len)
def test_endless_input_is_refused(script):
    with pytest.raises(PuzzlegenError, match="over"):
        list(piped_lines(io.BytesIO(script)))


def test_a_terminal_with_no_line_editor_gets_plain_prompts(monkeypatch, capsys):
    def as_on_windows(stream):
        raise type("NoConsoleScreenBufferError", (Exception,), {})

    monkeypatch.setattr("prompt_toolkit.output.create_output", as_on_windows)
    monkeypatch.setattr("puzzlegen.play.terminal.is_interactive", lambda: True)
    monkeypatch.setattr("sys.stdin", io.StringIO("crane\n"))
    assert list(typed_lines("> ")) == ["crane"]
    assert capsys.readouterr() == ("", "> > ")
