"""From a crossword's options to the way that its words and its dictionary are read."""

from dataclasses import replace
from pathlib import Path

from puzzlegen.crossword import Options
from puzzlegen.words import Dictionary, ReadOptions, english, read_dictionary

USUAL_WORDS = 20


def reading_for(options: Options, reading: ReadOptions, max_words: int | None) -> ReadOptions:
    """A pick reads the whole pool, and the board decides the longest word."""
    limit = None if options.pick else max_words or USUAL_WORDS
    return replace(reading, max_words=limit, max_length=options.longest_word)


def proof_dictionary(path: Path | None, lang: str | None) -> Dictionary:
    """With no dictionary for the language, the proof covers the list's own words."""
    if path:
        return read_dictionary(path, lang)
    return english() if lang in (None, "en") else Dictionary()
