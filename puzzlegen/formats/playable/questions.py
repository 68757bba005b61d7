"""What a pupil is asked, and what counts as right. scripts/seals.js is the other half."""

import hashlib
import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

_HASH_DIGITS = 8


class Question(NamedTuple):
    """`right` has answers as the player reports them, and `spell` puts such an answer in words."""

    word: str
    right: tuple[str, ...]
    spell: Callable[[str], str] = str
    prompt: str = ""  # which may be the word, where the answer is its meaning

    def accepts(self, answer: str, lang: str | None) -> bool:
        return folded(answer, lang) in {folded(each, lang) for each in self.right}


def small(text: str, lang: str | None) -> str:
    return (text.replace("I", "ı") if lang == "tr" else text).replace("İ", "i").lower()


def folded(text: str, lang: str | None) -> str:
    """Without what a tablet's keyboard changes unasked: capitals, quotes, spaces and stops."""
    text = small(unicodedata.normalize("NFC", text), lang)
    return " ".join(re.sub("[¿?¡!.,]", "", re.sub("[‘’ʼ]", "'", text)).split())


def word_key(word: str, lang: str | None) -> str:
    """The same for a word however a view prints it: in capitals, with a note or with marks."""
    return "".join(filter(str.isalnum, folded(re.sub(r" \(.*", "", word), lang)))


def digest(text: str, digits: int = _HASH_DIGITS) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:digits]
