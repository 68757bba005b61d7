"""Telling our own files by their content, so that a slip can't replace somebody else's.

Pictures, pages and zips are signed as they are rendered. The other formats, and all that was
written before there were signatures, are known by their shape. When in doubt, it is not ours.
"""

import re
import struct
import zlib
from pathlib import Path

_ENDS = 1 << 16  # bytes at each end that tell the shape
_LARGEST_SIGNED = 200_000_000
_PNG, _ZIP, _PUZ = b"\x89PNG", b"PK\3\4", b"ACROSS&DOWN\0"
_PNG_END = 12  # bytes
_MARKUP = (b"<?xml", b"<svg", b"<!doctype")
_SIGNATURE = re.compile(rb"puzzlegen ([0-9a-f]{8}) \[([^]\n]*)\](?: -->\n|.{16}|)\Z", re.DOTALL)
_PUZ_SPARE = slice(0x20, 0x29)  # in the header, and in no checksum
_PAPERS = ((210, 297), (215.9, 279.4))  # mm

# A kept book is left out: it holds someone's proofreading, and no command can make it again.
_SAVED = rb'\{\s*"format": ?\d+,\s*"kind": ?"(?!book")[a-z]+",(?s:.*?)"puzzles": ?\['
_OPENINGS = (
    _SAVED,
    rb'\{"version": "http://ipuz.org/v2", "kind": \[[^]]*\], "title": ".*", "intro": ".*", '
    rb'"dimensions": \{[^}]*\}, "block": "#", "empty": 0, "puzzle"',
    rb'<\?xml .*\n<svg xmlns="[^"]*" version="1.1" width="[^"]*" height="[^"]*" viewBox="[^"]*">\n'
    rb'<title>.*\n(?:<g transform="translate\(4,4\)">|<rect .*\n<g .* stroke-linecap="square">)\n',
    rb"<!doctype html>\n.*\n<head>\n.*\n<meta http-equiv=.*; base-uri 'none'; form-action 'none'"
    rb'">\n<meta name="viewport" .*interactive-widget=resizes-content">\n<link rel="icon" href="d',
)
_LAST_PARAGRAPH = rb"\n\r?\n(?:Seed: -?\d+|Made with puzzlegen)\r?\n\Z"
_TWO_LINES = rb"\S\r?\n[^\r\n]"
_REPLIES = rb"(?:(?:[+|/]+\n\d+|[\w-]+)\n)*+"
_VERDICT = rb"(?m)^(?:[+|/]+\n\d+|not_exists)$|\A(?:ok\n)+\Z"
_TWO_WINS = rb"^ok$(?s:.*)^ok$"


def signed(data: bytes, label: str = "") -> bytes:
    """With our signature, if its format has room for one. `label` is its place in a set of files.

    The checksum makes the file the user's own once it is edited.
    """

    def after(start: bytes) -> bytes:
        return b"puzzlegen %08x [%b]" % (zlib.crc32(start), label.encode())

    size = len(after(b""))
    if data.startswith(_MARKUP):
        start = data + b"<!-- "
        return start + after(start) + b" -->\n"
    if data.startswith(_PNG):
        start = data[:-_PNG_END] + struct.pack(">I4s", size, b"pzGN")  # a private chunk
        chunk = start + after(start)
        return chunk + struct.pack(">I", zlib.crc32(chunk[-size - 4 :])) + data[-_PNG_END:]
    if data.startswith(_ZIP) and data.endswith(b"\0\0"):
        start = data[:-2] + struct.pack("<H", size)  # the archive's comment
        return start + after(start)
    if data.startswith(_PUZ, 2):
        return data[: _PUZ_SPARE.start] + b"puzzlegen" + data[_PUZ_SPARE.stop :]
    return data


def signed_label(path: Path) -> str | None:
    """The label that it was signed with. None if it has no signature, or was edited since."""
    found = _SIGNATURE.search(tail := _ends(path)[1])
    if not found or path.stat().st_size > _LARGEST_SIGNED:
        return None
    is_intact = zlib.crc32(path.read_bytes()[: found.start() - len(tail)]) == int(found[1], 16)
    return found[2].decode(errors="replace") if is_intact else None


def is_ours(path: Path) -> bool:
    head, tail = _ends(path)
    if _SIGNATURE.search(tail):
        return signed_label(path) is not None
    if head.startswith(b"%PDF"):
        return _is_our_pdf(path)
    if head.startswith(_PNG):
        return _is_our_page(head)
    if head.startswith(_PUZ, 2):
        return head[_PUZ_SPARE] == b"puzzlegen" or _is_our_grid(head)
    if re.search(_LAST_PARAGRAPH, tail):
        return bool(re.search(_TWO_LINES, head))  # a spaced list might end in "Seed: 3"
    if could_be_replies(path):
        has_one_length = len({len(word) for word in head.split()[:-1] if word != b"ok"}) == 1
        proof = _VERDICT + (b"|" + _TWO_WINS) * has_one_length
        return any(re.search(proof, end) for end in (head, tail))
    return any(re.match(opening, head) for opening in _OPENINGS)


def is_saved_puzzle(path: Path) -> bool:
    return bool(re.match(_SAVED, _ends(path)[0]))


def is_server_export(path: Path) -> bool:
    return bool(re.match(rb'\{\s*"format": ?\d+,\s*"kind": ?"server",', _ends(path)[0]))


def could_be_replies(path: Path) -> bool:
    """Whether wordcheck might have written it. So it might a mere list of words."""
    head = _ends(path)[0]
    found = re.match(_REPLIES, head)
    rest = head[found.end() :] if found else head
    return not rest or (len(head) == _ENDS and rest.count(b"\n") <= 1 and len(rest) < len(head))


def _ends(path: Path) -> tuple[bytes, bytes]:
    try:
        with path.open("rb") as file:
            head = file.read(_ENDS)
            file.seek(max(0, file.seek(0, 2) - _ENDS))
            return head, file.read(_ENDS)
    except OSError:
        return b"\0", b"\0"


def _is_our_pdf(path: Path) -> bool:
    """A viewer that adds notes to it also adds a second ending."""
    data = path.read_bytes() if path.stat().st_size <= _LARGEST_SIGNED else b""
    mark = rb"/Creator \(puzzlegen [^)]*\).{0,200}?/Producer \(ReportLab"
    return bool(re.search(mark, data, re.DOTALL)) and data.count(b"\n%%EOF") == 1


def _is_our_page(png: bytes) -> bool:
    """An unsigned one has only these chunks, our level of compression, and a paper's size."""
    chunks = rb".{12}IHDR(.{8})\x08\x02.{11}pHYs(.{4}).{13}IDAT\x78\x5e"
    if not (found := re.match(chunks, png, re.DOTALL)):
        return False
    *sides, per_metre = struct.unpack(">III", found[1] + found[2])
    return any(
        all(abs(side - mm * per_metre / 1000) < 2 for side, mm in zip(sides, paper, strict=True))
        for paper in _PAPERS
    )


def _is_our_grid(puz: bytes) -> bool:
    """An unsigned one has notes but no author, and is far sparser than a newspaper's."""
    if len(puz) < 0x34:
        return False
    width, height, clues = struct.unpack_from("<BBH", puz, 0x2C)
    cells = width * height
    texts = puz[0x34 + 2 * cells :].split(b"\0")
    has_notes = len(texts) > 3 + clues and bool(texts[3 + clues])
    is_sparse = puz.count(b".", 0x34, 0x34 + cells) > cells / 3
    return has_notes and is_sparse and not any(texts[1:3])
