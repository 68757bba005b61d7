"""Users' text, made safe to show."""

import re
import unicodedata

_UNSEEN = re.compile(
    "\x1b\\[[0-9;]*m|[\u00ad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
_LIGATURES = re.compile("[\ufb00-\ufb06]")  # text copied from a PDF has "fi" as one character
# Sorting a letter's accents takes quadratic time, so a pile of them is normalised in parts.
_PILE_OF_MARKS = re.compile(r"([^\w\s\x00-\x7f]{30})")


def printable(text: str) -> str:
    """The text with its control characters spelled out, so that a terminal can't act on them."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def tidy(text: str) -> str:
    """One NFC line, with single spaces and without the invisible marks that pasting leaves."""
    return " ".join(plain(text).split())


def plain(text: str) -> str:
    """The text in NFC, without invisible marks, colour codes, ligatures or non-breaking spaces."""
    if text.isascii() and "\x1b" not in text:
        return text
    text = _LIGATURES.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    parts = _PILE_OF_MARKS.split(_UNSEEN.sub("", text))
    return "".join(unicodedata.normalize("NFC", part) for part in parts).replace("\u00a0", " ")


def quoted(text: str, limit: int = 40) -> str:
    """The text as a message names it: in quotes, safe, and cut short."""
    return f'"{printable(text[:limit])}{"..." if len(text) > limit else ""}"'


def counted(number: int, noun: str, plural: str = "") -> str:
    """As in "1 word" and "1,200 words"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
