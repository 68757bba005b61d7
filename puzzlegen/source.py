"""A user's file as a value, so that a job needs no path."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from puzzlegen.files import WORD_FILE_LIMIT, read_bytes


@dataclass(frozen=True)
class Source:
    """`name` is for messages, and its extension may tell the format."""

    name: str
    data: bytes = field(repr=False)

    @classmethod
    def read(cls, path: Path, limit: int = WORD_FILE_LIMIT) -> Self:
        return cls(str(path), read_bytes(path, limit))
