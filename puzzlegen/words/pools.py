"""Whole files of words, for the games and the one-answer proof."""

import re
from pathlib import Path

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import MEGABYTE, read_bytes, within_limit
from puzzlegen.words.dictionary import Dictionary
from puzzlegen.words.documents.formats import is_document
from puzzlegen.words.languages import language
from puzzlegen.words.reading.intake import GameIntake, spell
from puzzlegen.words.reading.model import Notify, ReadOptions
from puzzlegen.words.reading.reader import decode_words, parse_words
from puzzlegen.words.word import Word

DICTIONARY_LIMIT = 50 * MEGABYTE
_LONGEST_WORD = 100
# A word alone on its line, or with Hunspell's flags or a frequency after it.
_ENTRY = re.compile(r"^ *([^\s/,;:=|\"\d]+)(?:/\S*|[ \t,;]+[\d.]+)?[ \t]*$", re.MULTILINE)
# The games lack the flags that the reader's notes point to.
_SHEET_ADVICE = re.compile(
    r" \((?:--(?:read|answer-column|phrases|digits|size)|if [^()]*--)[^()]*\)|; if [^;]*--\w.*\w"
)
_LARGE = 2_000  # lines: from here on, a file of single words is taken as just that


def read_answers(
    path: Path | str, lang: str | None = None, notify: Notify | None = None
) -> list[str]:
    """The distinct words of a list or table, in its order."""
    return parse_answers(read_bytes(Path(path)), str(path), lang, notify)


def read_dictionary(path: Path | str, lang: str | None = None) -> Dictionary:
    """Every word of a file, which may be a large list of one word a line."""
    return parse_dictionary(read_bytes(Path(path), DICTIONARY_LIMIT), str(path), lang)


def parse_answers(
    data: bytes, name: str, lang: str | None = None, notify: Notify | None = None
) -> list[str]:
    return [word.answer for word in parse_game_words(data, name, lang, notify)]


def parse_game_words(
    data: bytes,
    name: str,
    lang: str | None = None,
    notify: Notify | None = None,
    encoding: str | None = None,
) -> list[Word]:
    """The answers, each with its written form."""

    def tell(message: str) -> None:
        if notify:
            notify(_SHEET_ADVICE.sub("", message))

    options = ReadOptions(lang=lang, encoding=encoding, max_words=None, max_length=_LONGEST_WORD)
    return parse_words(data, name, options, tell, GameIntake)


def parse_dictionary(data: bytes, name: str, lang: str | None = None) -> Dictionary:
    text = "" if is_document(data) else decode_words(data, name, lang)
    lines = [line for line in text[:100_000].split("\n") if line.strip()]
    long_list = len(lines) >= _LARGE or name.lower().endswith(".dic")
    if not (long_list and sum(map(bool, map(_ENTRY.match, lines))) > 0.95 * len(lines)):
        within_limit(data, f"{name}, which is not one word a line,")
        return Dictionary(parse_answers(data, name, lang))
    entries = "\n".join(_ENTRY.findall(text))
    capitals = language(lang).spell(entries) if lang else spell(entries)
    letters = f"[{language(lang).alphabet}]" if lang else r"[^\W\d_]"
    if not (words := re.findall(rf"(?<!\S){letters}{{2,{_LONGEST_WORD}}}(?!\S)", capitals)):
        raise PuzzlegenError(f"{name} has no usable word.")
    return Dictionary(words)
