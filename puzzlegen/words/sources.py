"""Which dictionary a job gets: the user's, or ours."""

from functools import lru_cache
from pathlib import Path

from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Notice
from puzzlegen.source import Source
from puzzlegen.words.dictionary import Dictionary, english
from puzzlegen.words.languages import language
from puzzlegen.words.pools import DICTIONARY_LIMIT, parse_dictionary

SYSTEM = "system"  # in place of a dictionary's file
SYSTEM_FOLDER = Path("/usr/share/dict")
SYSTEM_LIMIT = 2 * DICTIONARY_LIMIT  # the Polish list has over 60 MB
_SYSTEM_NAMES = {
    "en": ["american-english", "british-english", "words"],
    "de": ["ngerman", "german", "swiss", "ogerman"],
    "pt": ["portuguese", "brazilian"],
}


def answers_file(path: Path | None) -> Source | None:
    return Source.read(path) if path else None


def system_dictionary(lang: str | None) -> Source:
    """The word list that the system keeps for its spelling checkers."""
    rules = language(lang or "en")
    names = _SYSTEM_NAMES.get(rules.code, [rules.name.lower()])
    for path in (SYSTEM_FOLDER / name for name in names):
        if path.is_file():
            return Source.read(path, SYSTEM_LIMIT)
    said = (
        "there is no {language} word list in {folder}. Install one (Debian's is w{package}),"
        " or give {--dictionary} a file."
    )
    package = names[0].partition("-")[0]
    raise PuzzlegenError(
        Notice("no-dictionary", said, language=rules.name, folder=SYSTEM_FOLDER, package=package)
    )


def dictionary_file(path: Path | None, lang: str | None = None) -> Source | None:
    if str(path) == SYSTEM:
        return system_dictionary(lang)
    return Source.read(path, DICTIONARY_LIMIT) if path else None


def is_foreign(lang: str | None) -> bool:
    return lang not in (None, "en")


def proof_dictionary(file: Source | None, lang: str | None) -> Dictionary:
    """With no dictionary for the language, the proof covers the list's own words."""
    if file:
        return _parsed(file, lang)
    return Dictionary() if is_foreign(lang) else english()


def game_dictionary(file: Source | None, lang: str | None) -> Dictionary:
    """For a game that can't do without one."""
    if not file and is_foreign(lang):
        said = "only English words are built in. For {lang}, give {--dictionary} a file, or system."
        raise PuzzlegenError(Notice("no-dictionary", said, lang=lang))
    return proof_dictionary(file, lang)


@lru_cache(1)  # the activities of a pack, and the puzzles of a section, all ask for the same one
def _parsed(file: Source, lang: str | None) -> Dictionary:
    return parse_dictionary(file.data, file.name, lang)
