"""Reading files as people save them, and writing files whole or not at all."""

import codecs
import os
import re
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from puzzlegen.errors import PuzzlegenError

STANDARD_STREAM = Path("-")
MEGABYTE = 1_000_000
WORD_FILE_LIMIT = 5 * MEGABYTE

# UTF-32 comes first: its little-endian mark begins like UTF-16's.
_MARKED_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENT_SIGNATURES = (b"%PDF-", b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0")
_BINARY_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
# The wrong choice of Windows-1252 or Mac Roman gives "didnÕt", "cafŽ" or "cafÈ".
_MISREAD = re.compile("[a-z][À-ÖØ-ÞŒŽŠŸ‡ˆ‰¸˜˚˙\ufffd]")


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


def read_text(path: Path, limit: int = WORD_FILE_LIMIT, code_page: str = "cp1252") -> str:
    return decode_text(read_bytes(path, limit), str(path), code_page)


def decode_text(data: bytes, name: str, code_page: str = "cp1252") -> str:
    """Text with "\\n" line ends, from UTF-8, UTF-16, UTF-32 or else the Windows code page."""
    if wide := _wide_encoding(data):
        text = data.decode(wide, errors="replace")
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        text = _decode_narrow(data, code_page)
    if data.startswith(_DOCUMENT_SIGNATURES) or _BINARY_CONTROLS.search(text):
        raise PuzzlegenError(f"{name} is a binary file, not text. Save it as plain text.")
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _decode_narrow(data: bytes, code_page: str) -> str:
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8")
    # Line by line: a file that two editors have saved may mix the encodings.
    lines = data.splitlines(keepends=True)
    text = "".join(_decode_line(line, code_page) for line in lines)
    if code_page == "cp1252" and (oddities := len(_MISREAD.findall(text))):
        from_a_mac = "".join(_decode_line(line, "mac_roman") for line in lines)
        if len(_MISREAD.findall(from_a_mac)) < oddities / 2:
            return from_a_mac
    return text


def _decode_line(line: bytes, code_page: str) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode(code_page, errors="replace")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKED_ENCODINGS:
        if data.startswith(mark):
            return encoding
    if b"\0" in data and len(data) % 2 == 0:
        # With no mark, UTF-16 shows in its high bytes: Latin, Greek, Cyrillic or punctuation.
        for high_bytes, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
            if not high_bytes.translate(None, b"\x00\x01\x02\x03\x04\x20"):
                return encoding
    return None


def check_outputs(outputs: Iterable[Path], inputs: Iterable[Path] = ()) -> None:
    """Refuse, before any work is done, outputs that can't be written or would destroy a file."""
    taken = [(path, "an input file") for path in inputs]
    for path in outputs:
        with _writing(path):
            target = Path(os.path.realpath(path))
            if path.is_dir():
                raise PuzzlegenError(f"can't write {path}: it is a folder. Name a file in it.")
            if _is_device(path):
                continue
            if not target.parent.is_dir():
                raise PuzzlegenError(f"can't write {path}: there is no folder {path.parent}.")
            for other, role in taken:
                if _same_file(path, other):
                    raise PuzzlegenError(f"won't write {path}: it is {role}. Choose another name.")
            needed = [target.parent, target] if target.exists() else [target.parent]
            if not all(os.access(each, os.W_OK) for each in needed):
                raise PuzzlegenError(f"can't write {path}: permission denied.")
        taken.append((path, "named as an output twice"))


@contextmanager
def whole_file(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only when the block ends without an error."""
    with _writing(path):
        if _is_device(path):
            with path.open("wb") as device:
                yield device
            return
        target = Path(os.path.realpath(path))  # through a link, not over it
        draft = target.with_name(f".puzzlegen-{os.urandom(6).hex()}.tmp")
        mode = 0o600 if private else 0o666
        try:
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if target.exists() and not private:
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write the files, replacing none of them until all are written."""
    with ExitStack() as drafts:
        for path, data in contents.items():
            file = drafts.enter_context(whole_file(path))
            file.write(data)
            file.flush()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise PuzzlegenError(f"can't write {path}: {error.strerror or error}.") from None


def _is_device(path: Path) -> bool:
    return path.exists() and not path.is_file() and not path.is_dir()


def _same_file(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.samefile(other)
    return os.path.realpath(one) == os.path.realpath(other)
