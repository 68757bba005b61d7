"""A workbook's numbers and dates as their formats show them: 50%, $1,200.00, 25 December."""

import datetime
import re
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Context, Decimal

from puzzlegen.notices import Notice
from puzzlegen.text import quoted

_LITERAL = r'"[^"]*"|\\.|[_*].|\[[^\]]*\]'  # text, an escape, padding, a colour or a currency
_AFFIX = rf"((?:{_LITERAL}|[ $€£¥%()+-])*)"
_NUMBER_FORMAT = re.compile(rf"{_AFFIX}([#,]*0+|[#,]*#)(?:\.(0*)(#*))?{_AFFIX}")
_DATE_PART = re.compile(rf"{_LITERAL}|am/pm|y+|m+|d+|h+|s+", re.IGNORECASE)
# How files name the short date of whoever opens them; and lengths of time.
_NO_FIXED_DATE = re.compile(r"mm-dd-yy$|m/d/yy$|\[[hms]+\]|General")


def shown(value: object, style: str | None, notify: Callable[[str], None]) -> str:
    """The cell's text. For a format that we can't apply, its bare value, with a notice."""
    if value is None or isinstance(value, str | bool):
        return str(value).upper() if isinstance(value, bool) else value or ""
    sections = (style or "General").split(";")
    if isinstance(value, datetime.date | datetime.time) and not _NO_FIXED_DATE.match(sections[0]):
        day = datetime.date.min if isinstance(value, datetime.time) else value
        time = value if isinstance(value, datetime.time | datetime.datetime) else datetime.time()
        time = time.time() if isinstance(time, datetime.datetime) else time
        return _date(datetime.datetime.combine(day, time), sections[0])
    bare = f"{value:.11g}" if isinstance(value, float) else str(value).removesuffix(" 00:00:00")
    if isinstance(value, int | float):
        if value < 0 and len(sections) > 1:
            value, sections = -value, sections[1:]
        if parts := _NUMBER_FORMAT.fullmatch(sections[0]):
            return _number(Decimal(f"{value:.15g}"), *parts.groups(""))
    if sections[0].lower() not in ("general", "@"):
        said = "gave the plain value of cells in the format {style}"
        notify(Notice("number-format", said, style=quoted(sections[0])))
    return bare


def _number(value: Decimal, before: str, whole: str, fixed: str, spare: str, after: str) -> str:
    if "%" in re.sub(_LITERAL, "", before + after):
        value *= 100
    rounded = Context(400, ROUND_HALF_UP).quantize(abs(value), Decimal(10) ** -len(fixed + spare))
    units, _, decimals = format(rounded, ",f" if "," in whole else "f").partition(".")
    decimals = decimals.rstrip("0").ljust(len(fixed), "0")
    digits = units.zfill(whole.count("0")) + (decimals and f".{decimals}")
    before, after = (re.sub(_LITERAL, lambda text: _literal(text[0]), x) for x in (before, after))
    return f"{'-' * (value < 0)}{before}{digits}{after}".strip()


def _date(moment: datetime.datetime, style: str) -> str:
    hour = (moment.hour % 12 or 12) if "am/pm" in style.lower() else moment.hour
    numbers = {"d": moment.day, "m": moment.month, "h": hour, "s": moment.second}
    names = {"mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "yy": "%y", "am/pm": "%p"}

    def part(match: re.Match[str]) -> str:
        code = match[0].lower()
        if code in names or code[0] == "y":
            return moment.strftime(names.get(code, "%Y"))
        if code[0] not in numbers:
            return _literal(match[0])
        around = f"{style[: match.start()]}|{style[match.end() :]}".lower()
        is_minute = code[0] == "m" and re.search(r"h[:.]\||\|[:.]s", around)
        return str(moment.minute if is_minute else numbers[code[0]]).zfill(min(len(code), 2))

    return _DATE_PART.sub(part, style)


def _literal(text: str) -> str:
    if text[0] == "[":
        return text[2:-1].partition("-")[0] if text[1] == "$" else ""
    return "" if text[0] in "_*" else text[1:].removesuffix('"')
