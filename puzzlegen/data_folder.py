"""The user's data folder, and taking turns at it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import platformdirs

from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Notice


def default_folder() -> Path:
    return platformdirs.user_data_path("puzzlegen", appauthor=False)


@contextmanager
def locked(path: Path, *, wait: float, busy: str) -> Iterator[None]:
    """Hold a lock file, making its folder if need be. `busy` is the error after `wait` seconds.

    SQLite does the locking: it is the same on every system, and ends when its process does.
    """
    with ExitStack() as held:
        try:
            _make_empty(path)
            lock = held.enter_context(closing(sqlite3.connect(path, timeout=wait)))
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except OSError as error:
            raise PuzzlegenError(_unusable(path.parent, error.strerror)) from None
        except sqlite3.Error as error:
            is_busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            raise PuzzlegenError(busy if is_busy else _unusable(path.parent, error)) from None
        yield


def _make_empty(path: Path) -> None:
    if path.parent.is_file():
        raise PuzzlegenError(_unusable(path.parent, "it is a file"))
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)
    if path.stat().st_size:
        os.truncate(path, 0)


def _unusable(folder: Path, reason: object) -> str:
    return Notice(
        "unusable-folder",
        "can't keep data in {folder}: {reason}. Choose another folder with {--data}.",
        folder=folder,
        reason=str(reason),
    )
