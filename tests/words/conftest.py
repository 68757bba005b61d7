from typing import NamedTuple

import pytest

from puzzlegen.words import ReadOptions, Word, read_words


class Result(NamedTuple):
    words: list[Word]
    messages: list[str]

    @property
    def answers(self):
        return " ".join(word.answer for word in self.words)

    @property
    def pairs(self):
        return [(word.phrase or word.answer, word.clue) for word in self.words]

    @property
    def said(self):
        return "\n".join(self.messages)


@pytest.fixture
def read(tmp_path, monkeypatch):
    """Save the text or bytes under a name, and read the words back."""
    monkeypatch.chdir(tmp_path)

    def read(content, name="words.txt", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        messages = []
        path = (tmp_path / name).relative_to(tmp_path)
        return Result(read_words(path, ReadOptions(**options), messages.append), messages)

    return read
