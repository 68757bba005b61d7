"""Finding the results that scripts/report.js writes, in text that has been through the mail.

Format 1 is `[PUZZLEGEN-1 DATA 0-END]`: JSON and 8 digits of its SHA-256, in Base32. Only capitals
and digits count, so wrapping and quoting do no harm. The lines above it are for people alone.
"""

import html
import re
from base64 import b32decode, b64decode
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from typing import Annotated, NamedTuple

from pydantic import Field, TypeAdapter

from puzzlegen.files.reading import decode_text
from puzzlegen.formats.playable.questions import digest
from puzzlegen.source import Source
from puzzlegen.text import tidy

_CHECK_DIGITS = 8
_BASE64 = re.compile(r"(?m)(?:^[A-Za-z0-9+/]{60,80}\n)+(?:[A-Za-z0-9+/]*=*$)?")
# Tags, quoted-printable bytes, RTF's and JSON's escapes, and quoting by initials ("AB> ").
_WRAPPING = re.compile(r"<[a-z/][^<>[]*>|=[0-9A-F]{2}|\\[a-z]+|(?m:^[ >]*\w{1,4}>)")
_RESULT = re.compile(r"PUZZLEGEN1((?:(?!PUZZLEGEN1)[A-Z0-9])*?)(?:0END|(?=PUZZLEGEN1)|\Z)")

_Count = Annotated[int, Field(ge=0, le=10**6)]


class Help(NamedTuple):
    checks: _Count
    letters_revealed: _Count
    words_revealed: _Count
    fresh_starts: _Count
    changes_after_finishing: _Count

    def __str__(self) -> str:
        used = ((name.replace("_", " "), x) for name, x in self._asdict().items() if x)
        return ", ".join(f"{name}: {count}" for name, count in used)


class Played(NamedTuple):
    """One activity. `revealed` has places among its answers."""

    id: str
    help: Help
    answers: list[Annotated[str, Field(max_length=500)]]
    revealed: list[int]


class Result(NamedTuple):
    name: str
    title: str
    time: datetime
    played: list[Played]


class Damaged(NamedTuple):
    name: str  # if that much can be read


_CODE = TypeAdapter(tuple[str, str, int, int, list[Played]])


def results_in(file: Source) -> Iterator[Result | Damaged]:
    """Each only once, though a mail may hold it as text, as HTML and in a quotation."""
    found = (x for text in _texts(file) for x in _RESULT.findall(_bare(text)))
    return map(_read, dict.fromkeys(found))


def _texts(file: Source) -> Iterator[str]:
    """It may be several mails pasted together, of which a mail parser would read only the first."""
    yield (text := decode_text(file.data, file.name))
    for body in _BASE64.findall(text):
        with suppress(ValueError):
            yield b64decode(body).decode(errors="replace")


def _bare(text: str) -> str:
    unwrapped = _WRAPPING.sub("", html.unescape(re.sub(r"=\r?\n", "", text)))
    return re.sub("[^A-Z0-9]", "", unwrapped.upper())


def _read(code: str) -> Result | Damaged:
    letters = re.sub("[0189]", "A", code)  # which the checksum will then refuse
    data = b32decode(letters + "A" * (-len(letters) % 8))[: len(letters) * 5 // 8]
    text = data.decode(errors="replace")
    body, check = text[:-_CHECK_DIGITS], text[-_CHECK_DIGITS:]
    try:
        if digest(body, _CHECK_DIGITS) == check:
            name, title, milliseconds, minutes, played = _CODE.validate_json(body)
            zone = timezone(timedelta(minutes=minutes))
            time = datetime.fromtimestamp(milliseconds / 1000, zone)
            return Result(tidy(name)[:80], tidy(title), time, played)
    except (ValueError, OverflowError, OSError):
        pass
    start = re.match(r'\["([^"\ufffd]{1,80})",', text)
    return Damaged(start[1] if start else "")
