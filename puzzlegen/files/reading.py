"""Reading files as people save them, within a limit on their size."""

from pathlib import Path
from typing import BinaryIO

from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Notice
from puzzlegen.text import quoted

MEGABYTE = 1_000_000
WORD_FILE_LIMIT = 5 * MEGABYTE
CODE_PAGES = ("cp1252", "cp1250", "cp1251", "cp1253")  # Windows: west, central, Cyrillic, Greek

_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be", "mac-roman"),
)
_NOT_TEXT = (
    "{name} seems to be a binary file. Save it as plain text,"
    " or if it is text, name its encoding, as in {--encoding=utf-8}."
)


def open_input(path: Path) -> BinaryIO:
    try:
        if path.is_dir():
            raise PuzzlegenError(f"{path} is a folder. Name a file in it.")
        return path.open("rb")
    except FileNotFoundError:
        raise PuzzlegenError(f"{path}: no such file. Check its name and folder.") from None
    except OSError as error:
        raise PuzzlegenError(f"can't read {path}: {error.strerror}.") from None


def read_bytes(path: Path, limit: int = WORD_FILE_LIMIT) -> bytes:
    with open_input(path) as file:
        return within_limit(file.read(limit + 1), str(path), limit)


def within_limit(data: bytes, name: str, limit: int = WORD_FILE_LIMIT) -> bytes:
    if len(data) > limit:
        raise PuzzlegenError(f"{name} is over the limit of {limit // MEGABYTE} MB.")
    return data


def read_text(path: Path, limit: int = WORD_FILE_LIMIT, encoding: str | None = None) -> str:
    return decode_text(read_bytes(path, limit), str(path), encoding=encoding)


def decode_text(
    data: bytes, name: str, code_pages: tuple[str, ...] = CODE_PAGES, encoding: str | None = None
) -> str:
    """Text with "\\n" line ends, in the given encoding or else the one that chardet finds."""
    encoding = encoding or encoding_of(data, name, code_pages)
    try:
        text = data.decode(encoding)
    except LookupError:
        said = "there is no encoding {encoding}. Try utf-8 or cp1252 ({--encoding})."
        raise PuzzlegenError(Notice("no-encoding", said, encoding=quoted(encoding))) from None
    except ValueError:
        said = (
            "{name} is not all in the encoding {encoding}."
            " Save it as UTF-8, or name its encoding ({--encoding})."
        )
        raise PuzzlegenError(Notice("wrong-encoding", said, name=name, encoding=encoding)) from None
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def encoding_of(data: bytes, name: str, code_pages: tuple[str, ...] = CODE_PAGES) -> str:
    import chardet

    encoding = chardet.detect(
        data,
        include_encodings=(*_ENCODINGS, *code_pages),
        max_bytes=len(data) + 1,
        compat_names=False,
        no_match_encoding="utf-8",
    )["encoding"]
    if not encoding:
        raise PuzzlegenError(Notice("not-text", _NOT_TEXT, name=name))
    return encoding
