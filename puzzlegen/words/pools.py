"""Whole files of words, for the games and the one-answer proof."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import MEGABYTE, read_bytes, within_limit
from puzzlegen.notices import Notice, Notify
from puzzlegen.source import Source
from puzzlegen.words.dictionary import Dictionary
from puzzlegen.words.documents.formats import is_document
from puzzlegen.words.languages import language, spell
from puzzlegen.words.options import ReadOptions
from puzzlegen.words.reading.reader import decode_words, read_file
from puzzlegen.words.taking.intake import GameIntake
from puzzlegen.words.taking.offers import take_words
from puzzlegen.words.word import Word

DICTIONARY_LIMIT = 50 * MEGABYTE
_LONGEST_WORD = 100
# A word alone on its line, or with Hunspell's flags or a frequency after it.
_ENTRY = re.compile(r"^ *([^\s/,;:=|\"\d]+)(?:/\S*|[ \t,;]+[\d.]+)?[ \t]*$", re.MULTILINE)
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
            notify(_without_advice(message))  # the games lack the options that it names

    options = ReadOptions(lang=lang, encoding=encoding, max_words=None, max_length=_LONGEST_WORD)
    reading = replace(read_file(Source(name, data), options), doubt=None)
    return take_words(reading, options, tell, GameIntake)


def _without_advice(message: object) -> Any:
    if not isinstance(message, Notice):
        return message
    if "advice" in message.fields and "message" not in message.fields:
        return message.fields["what"]
    fields = {name: _without_advice(field) for name, field in message.fields.items()}
    return Notice(message.code, message.template, **fields)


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
