"""Matching words to the emoji that a child would name with them."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from puzzlegen.notices import Notice, Notify
from puzzlegen.words.glossary import meaning
from puzzlegen.words.languages import language, language_codes
from puzzlegen.words.suggestions import is_english_list
from puzzlegen.words.word import Word

FOLDER = Path(__file__).parent / "data" / "pictures"
HOMOGRAPH = "?"  # after a word that has another sense, as `bat` has


def with_pictures(words: list[Word], lang: str | None, notify: Notify) -> list[Word]:
    code = lang or _language_of(words)
    used, pictured = {word.picture for word in words}, []
    for word in words:
        # One picture for both `boat` and `yacht` would be a clue with two answers.
        if not word.picture and (picture := _picture(word, code)) and picture not in used:
            used.add(picture)
            word = replace(word, picture=picture, suggested=(*word.suggested, "picture"))
        pictured.append(word)
    if words and used == {""}:
        notify(Notice("no-pictures", "We have a picture for none of these words."))
    return pictured


@cache
def pictures(code: str) -> dict[str, str]:
    """Each name's emoji."""
    rows = (row.split("|") for row in (FOLDER / f"{code}.txt").read_text("utf-8").splitlines())
    return {language(code).lower(name): emoji for emoji, *names in rows for name in names}


def _language_of(words: list[Word]) -> str:
    if is_english_list(words):
        return "en"
    return max(language_codes(), key=lambda code: sum(bool(_picture(x, code)) for x in words))


def _picture(word: Word, code: str) -> str:
    written = language(code).lower(word.written.replace("’", "'"))
    name = written.removeprefix(language(code).article(written))
    if written.startswith("to "):  # a verb, and not the thing
        return ""
    if name + HOMOGRAPH in pictures(code):
        usual = meaning(name)
        return pictures(code)[name + HOMOGRAPH] * (word.clue in ("", usual and usual.clue))
    return pictures(code).get(name, "")
