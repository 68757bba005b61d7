"""Windows and macOS, by simulation."""

import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from puzzlegen.server import database
from puzzlegen.server.database import ServerFolder, database_uri, is_local
from puzzlegen.server.streams import plain_reason


@pytest.mark.parametrize(
    ("path", "uri", "is_remote"),
    [
        (PureWindowsPath(r"\\host\share\a b\db"), "file:////host/share/a%20b/db?mode=rw", True),
        (PureWindowsPath(r"C:\100%\db"), "file:///C:/100%25/db?mode=rw", False),
        (PurePosixPath("/é?#/db"), "file:///%C3%A9%3F%23/db?mode=rw", True),
    ],
)
def test_a_database_uri_has_no_host(path, uri, is_remote, monkeypatch):
    monkeypatch.setattr(database, "_mount_table", str)
    assert (database_uri(path, "rw"), not is_local(path)) == (uri, is_remote)


LINUX = """/dev/sda1 on / type ext4 (rw)
host:/home on /home type nfs4 (rw,vers=4.2)
/dev/sdb1 on /home/own disk type xfs (rw)
//host/share on /mnt/a type cifs (rw)
host: on /mnt/b type fuse.sshfs (rw)
"""
MAC = """/dev/disk3s1 on / (apfs, sealed, local, journaled)
//ann@host/Staff on /Volumes/Staff (old) (smbfs, nodev, mounted by ann)
"""


@pytest.mark.parametrize(
    ("table", "local", "remote"),
    [
        (LINUX, ["/homework", "/home/own disk"], ["/home/ann", "/mnt/a", "/mnt/b"]),
        (MAC, ["/Users/ann"], ["/Volumes/Staff (old)"]),
    ],
)
def test_a_network_folder_is_told_from_a_disk(monkeypatch, table, local, remote):
    monkeypatch.setattr(database, "_mount_table", lambda: table)
    assert [x for x in local + remote if is_local(PurePosixPath(x, "db"))] == local


def test_sqlite_opens_a_network_name(tmp_path):
    name = PureWindowsPath("/" + (tmp_path / "db").as_posix())  # on POSIX, "//tmp" is "/tmp"
    if not is_local(name):
        sqlite3.connect(database_uri(name, "rwc"), uri=True).close()
        assert (tmp_path / "db").exists()


@pytest.mark.parametrize(("is_remote", "journal"), [(False, "wal"), (True, "truncate")])
def test_commits_are_safe_on_a_mac_and_on_a_network(tmp_path, monkeypatch, is_remote, journal):
    monkeypatch.setattr(database, "is_local", lambda path: not is_remote)
    with closing(ServerFolder(tmp_path).open_to_serve()) as connection:
        names = "journal_mode", "fullfsync", "synchronous"
        values = [connection.execute(f"PRAGMA {name}").fetchone()[0] for name in names]
    assert values == [journal, 1, 2]


def test_a_refused_connection_on_windows_is_no_invalid_argument():
    refused = ConnectionRefusedError(22, "The remote computer refused the network connection")
    assert plain_reason(refused) == "The remote computer refused the network connection"
    assert plain_reason(OSError(10065, "The host is unreachable.")) == "The host is unreachable"
