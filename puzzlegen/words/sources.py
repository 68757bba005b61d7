"""Which dictionary a job gets: the user's, or ours."""

from functools import lru_cache
from pathlib import Path

from puzzlegen.errors import PuzzlegenError
from puzzlegen.source import Source
from puzzlegen.words.dictionary import Dictionary, english
from puzzlegen.words.pools import DICTIONARY_LIMIT, parse_dictionary


def answers_file(path: Path | None) -> Source | None:
    return Source.read(path) if path else None


def dictionary_file(path: Path | None) -> Source | None:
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
        raise PuzzlegenError(f"only English words are built in. For {lang}, add --dictionary FILE.")
    return proof_dictionary(file, lang)


@lru_cache(1)  # the activities of a pack, and the puzzles of a section, all ask for the same one
def _parsed(file: Source, lang: str | None) -> Dictionary:
    return parse_dictionary(file.data, file.name, lang)
