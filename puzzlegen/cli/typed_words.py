"""Words from standard input: typed at a prompt, or piped in."""

import sys

from puzzlegen.cli.console import notice
from puzzlegen.words import ReadOptions, Word
from puzzlegen.words.reading.reader import parse_words


def read_stdin(options: ReadOptions) -> list[Word]:
    return parse_words(sys.stdin.buffer.read(), "standard input", options, notice)
