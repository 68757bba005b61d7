"""The Wordle-check engine: a command stream in, replies out. See docs/wordcheck.md."""

from puzzlegen.wordle.wordcheck.protocol import check_stream

__all__ = ["check_stream"]
