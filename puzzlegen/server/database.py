"""The SQLite file: making it, checking it, and opening it without ever harming it."""

import os
import re
import sqlite3
import subprocess
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path, PurePath, PureWindowsPath
from urllib.parse import quote

from puzzlegen.data_folder import locked
from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import whole_file
from puzzlegen.notices import Notice

SCHEMA_VERSION = 1

_APPLICATION_ID = int.from_bytes(b"PZLG")
_BUSY_WAIT = 1.0
_WAIT_FOR_SERVER = 30.0
# "/dev/sda1 on / type ext4 (rw)" on Linux; "/dev/disk1 on / (apfs, local)" on macOS.
_MOUNT = re.compile(r"(?m) on (?P<at>/.*?) (?:type (?P<linux>\S+) \(.*|\((?P<bsd>\w+)[^(\n]*)\)$")
_LOCAL_DISKS = ("ext3", "ext4", "xfs", "btrfs", "zfs", "f2fs", "tmpfs", "overlay", "apfs", "hfs")

_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {SCHEMA_VERSION};

CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    -- Sums over the player's finished games, kept here for the ranking's index.
    score INTEGER NOT NULL DEFAULT 0,
    played INTEGER NOT NULL DEFAULT 0,
    wins INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX ranking ON players (score DESC, played, id) WHERE played > 0;

CREATE TABLE rounds (
    number INTEGER PRIMARY KEY,
    word TEXT NOT NULL,
    started REAL NOT NULL
);

CREATE TABLE games (
    player INTEGER NOT NULL REFERENCES players,
    round INTEGER NOT NULL REFERENCES rounds,
    attempts INTEGER NOT NULL,
    guesses TEXT NOT NULL,
    resigned INTEGER NOT NULL,
    PRIMARY KEY (player, round)
) WITHOUT ROWID;

CREATE TABLE translations (
    word TEXT NOT NULL,
    languages TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (word, languages)
) WITHOUT ROWID;

CREATE TABLE match_scores (
    id INTEGER PRIMARY KEY,
    initials TEXT NOT NULL,
    pattern TEXT NOT NULL,
    score INTEGER NOT NULL
);
CREATE INDEX leaderboard ON match_scores (score DESC, id);
"""


class ServerFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._database = path / "server.sqlite3"
        self._log = path / "server.sqlite3-wal"
        self._lock = path / "server.lock"

    @property
    def files(self) -> list[Path]:
        beside = (self.path / f"server.sqlite3-{each}" for each in ("shm", "journal"))
        return [self._database, self._log, *beside, self._lock]

    @property
    def has_data(self) -> bool:
        return self._database.exists() or self._log.exists()

    def claim(self) -> AbstractContextManager[None]:
        """Be the only server."""
        text = "another server is using {path}. Stop it, or choose another {--data}."
        busy = Notice("folder-busy", text, path=self.path)
        return locked(self._lock, wait=0, busy=busy)

    def create(self, contents: sqlite3.Connection) -> None:
        """The file appears whole, so an empty or partial one can only be a damaged one."""
        with whole_file(self._database, private=True) as file:
            file.write(contents.serialize())

    def open_to_serve(self) -> sqlite3.Connection:
        if not self.has_data:
            with closing(blank_database()) as blank:
                self.create(blank)
        self.open_to_read().close()
        with self._explained():
            for path in filter(Path.exists, self.files):
                if path.stat().st_mode & 0o077:
                    path.chmod(0o600)
            connection = self._connect("rw")
            # The log lets an export read while the server writes, but it needs shared memory.
            journal = "WAL" if is_local(self._database.resolve()) else "TRUNCATE"
            connection.execute(f"PRAGMA journal_mode = {journal}")
            return connection

    def open_to_change(self) -> sqlite3.Connection:
        """Whether or not a server is running."""
        self.open_to_read().close()
        with self._explained():
            return self._connect("rw", wait=_WAIT_FOR_SERVER)

    def open_to_read(self) -> sqlite3.Connection:
        if not self.has_data:
            raise PuzzlegenError(
                Notice("no-data", "{path} holds no server data. Check {--data}.", path=self.path)
            )
        if not self._database.exists() or self._database.stat().st_size == 0:
            raise self._damaged("it is missing or empty")
        with self._explained():
            # A writer would merge a waiting log into the file, and a reader would leave one.
            connection = self._connect("ro" if self._log.exists() else "rw")
            try:
                self._check(connection)
            except BaseException:
                connection.close()
                raise
            return connection

    def _connect(self, mode: str, wait: float = _BUSY_WAIT) -> sqlite3.Connection:
        uri = database_uri(self._database.resolve(), mode)
        connection = sqlite3.connect(uri, uri=True, timeout=wait, isolation_level=None)
        try:
            # FULL makes each commit outlast a power cut, and on macOS only with fullfsync.
            for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
                connection.execute(f"PRAGMA {pragma}")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _check(self, connection: sqlite3.Connection) -> None:
        def pragma(name: str) -> object:
            return connection.execute(f"PRAGMA {name}").fetchone()[0]

        if pragma("application_id") != _APPLICATION_ID:
            raise self._damaged("it is not a puzzlegen database")
        if (version := pragma("user_version")) != SCHEMA_VERSION:
            raise PuzzlegenError(
                f"{self._database} has schema version {version}, and this puzzlegen knows only "
                f"{SCHEMA_VERSION}. Use a newer puzzlegen."
            )
        if pragma("integrity_check(1)") != "ok":
            raise self._damaged("it fails SQLite's integrity check")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            raise PuzzlegenError(
                f"can't open {self._database}: {error}. Check its permissions and the free space."
            ) from None
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise self._damaged(str(error)) from None

    def _damaged(self, reason: str) -> PuzzlegenError:
        return PuzzlegenError(
            f"{self._database} is damaged: {reason}.\n"
            "It was left as it is. Import your last export into an empty folder."
        )


def database_uri(path: PurePath, mode: str) -> str:
    """`Path.as_uri` makes a host of a network folder's server, and SQLite accepts no host."""
    absolute = path.as_posix() if path.as_posix().startswith("/") else f"/{path.as_posix()}"
    return f"file://{quote(os.fsencode(absolute), safe='/:')}?mode={mode}"


def is_local(path: PurePath) -> bool:
    """Whether a resolved path is known to be on this machine's own disk."""
    if isinstance(path, PureWindowsPath):  # resolving gives a mapped drive its network name
        return not path.drive.startswith("\\\\")
    mounts = [each for each in _MOUNT.finditer(_mount_table()) if path.is_relative_to(each["at"])]
    nearest = max(reversed(mounts), key=lambda each: len(each["at"]), default=None)
    return nearest is not None and (nearest["linux"] or nearest["bsd"]) in _LOCAL_DISKS


def _mount_table() -> str:
    try:
        return os.fsdecode(subprocess.run(["mount"], capture_output=True, timeout=5).stdout)
    except (OSError, subprocess.SubprocessError):
        return ""


def blank_database() -> sqlite3.Connection:
    """A database in memory, with the tables and nothing in them."""
    connection = sqlite3.connect(":memory:", isolation_level=None)
    connection.executescript(_SCHEMA)
    return connection
