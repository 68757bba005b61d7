"""The answers as their file spells them. The game has ELEVE, but a translator needs "élève"."""

import re
from collections.abc import Collection
from contextlib import suppress

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import decode_text, read_bytes
from puzzlegen.server.settings import Settings
from puzzlegen.text import plain
from puzzlegen.words import spell
from puzzlegen.words.languages import code_pages
from puzzlegen.words.pools import DICTIONARY_LIMIT, parse_game_words

_LINE_START = re.compile(r"^\W*?([^\W\d_]+)", re.MULTILINE)


def written_forms(settings: Settings, answers: Collection[str]) -> dict[str, str]:
    path, lang = settings.answers or settings.dictionary, settings.lang
    if path is None or not path.is_file():  # a pipe can't be read a second time
        return {}
    data = read_bytes(path, DICTIONARY_LIMIT)
    if settings.answers:
        return {word.answer: word.written for word in parse_game_words(data, str(path), lang)}
    forms: dict[str, str] = {}
    wanted, longest = set(answers), max(map(len, answers))
    with suppress(PuzzlegenError):  # as for a workbook
        text = plain(decode_text(data, str(path), code_pages(lang)))
        for written in () if text.isascii() else _LINE_START.findall(text):
            if len(written) <= longest and (answer := spell(written, lang)) in wanted:
                forms.setdefault(answer, written)
    return forms
