"""A stream of bytes, however it was saved and cut up, as whole lines."""

import codecs
from collections.abc import Iterable, Iterator
from itertools import chain

LONGEST_LINE = 1_000_000

_WIDE_MARKS = (  # UTF-32 comes first: its little-endian mark begins like UTF-16's
    ("utf-32", (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)),
    ("utf-16", (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)),
)
_MARK_STARTS = b"\x00\xef\xfe\xff"
_LONGEST_MARK = 4


class LineTooLongError(Exception):
    """The line after those already given is over the limit."""


def whole_lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Stretches of lines, each ending in "\\n", as soon as they are complete."""
    unfinished = bytearray()
    for chunk in _with_plain_line_ends(_as_utf8(iter(chunks))):
        # No piece is over the limit, so only a line that spans pieces can be.
        for start in range(0, len(chunk), LONGEST_LINE):
            piece = chunk[start : start + LONGEST_LINE]
            end = piece.rfind(b"\n") + 1
            if len(unfinished) + (piece.index(b"\n") if end else len(piece)) > LONGEST_LINE:
                raise LineTooLongError
            if end:
                yield bytes(unfinished) + piece[:end]
                unfinished.clear()
            unfinished += piece[end:]
    if last := unfinished.rstrip(b"\x1a"):  # Ctrl-Z ends a DOS file
        yield bytes(last) + b"\n"


def _as_utf8(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """Without a byte-order mark. PowerShell and Notepad may write UTF-16."""
    head = b""
    for chunk in chunks:
        head += chunk
        if len(head) >= _LONGEST_MARK or head[:1] not in _MARK_STARTS:
            break
    for encoding, marks in _WIDE_MARKS:
        if head.startswith(marks):
            return map(str.encode, codecs.iterdecode(chain([head], chunks), encoding, "replace"))
    return chain([head.removeprefix(codecs.BOM_UTF8)], chunks)


def _with_plain_line_ends(chunks: Iterator[bytes]) -> Iterator[bytes]:
    after_return = False
    for chunk in filter(None, chunks):
        text = chunk.removeprefix(b"\n") if after_return else chunk
        after_return = chunk.endswith(b"\r")
        yield text.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in text else text
