"""The options that every kind begins with, and those for reading its word list."""

from dataclasses import fields, replace
from typing import Literal

from puzzlegen.limits import (
    LONGEST_WORD,
    MOST_WORDS,
)
from puzzlegen.options.declaring import Declared, option
from puzzlegen.options.shared import WORDS, Code, NameOrNumber
from puzzlegen.source import Source
from puzzlegen.words import Dictionary, ReadOptions
from puzzlegen.words.languages import language_codes
from puzzlegen.words.pools import DICTIONARY_LIMIT
from puzzlegen.words.sources import proof_dictionary


class PuzzleOptions(Declared):
    """What every kind's options begin with."""

    lang: Code | None = option(
        None,
        "Language",
        f"The words' language: {', '.join(language_codes())}.",
        metavar="CODE",
        group=WORDS,
        choices=language_codes(),
    )
    dictionary: Source | None = option(
        None,
        "Dictionary",
        "Valid words, in place of our English ones.",
        group=WORDS,
        file_limit=DICTIONARY_LIMIT,
    )
    encoding: str | None = option(
        None,
        "Text encoding",
        "The files' encoding, such as cp1250, if it is not found by itself.",
        metavar="NAME",
        group=WORDS,
    )
    seed: int | None = option(None, "Seed", "The same seed gives the same result.", metavar="N")

    def known_words(self) -> Dictionary:
        """The words that a solver is taken to know, beside the list's own."""
        return proof_dictionary(self.dictionary, self.lang)

    def reading(self) -> ReadOptions:
        """How to read the list: every word, phrases included."""
        shared = {x.name for x in fields(ReadOptions)} & type(self).model_fields.keys()
        given = ReadOptions(**{name: getattr(self, name) for name in shared})
        return replace(given, phrases=True, max_words=None, max_length=LONGEST_WORD)


class ListOptions(PuzzleOptions):
    """For a kind that takes a word list. A field of `ReadOptions` with the same name is filled."""

    phrases: bool = option(
        False, "Allow phrases", "Allow spaces, hyphens and apostrophes in answers.", group=WORDS
    )
    read: Literal["list", "table", "clues"] | None = option(
        None, "Read the file as", "Force the way that the file is read.", group=WORDS
    )
    answer_column: NameOrNumber | None = option(
        None, "Column of words", "A table's answers.", metavar="NAME|N", group=WORDS
    )
    clue_column: NameOrNumber | None = option(
        None, "Column of clues", "A table's clues.", metavar="NAME|N", group=WORDS
    )
    header: bool | None = option(
        None, "First row is a heading", "Whether the first row is a header.", group=WORDS
    )
    keep_accents: bool = option(
        False, "Keep accents in the squares", "Give accented letters their own cells.", group=WORDS
    )
    drop_articles: bool = option(
        False,
        "Leave articles out of the squares",
        'Keep a leading article, or a verb\'s "to", out of the cells.',
        group=WORDS,
    )
    digits: bool = option(False, "Allow digits", "Allow digits, as in CO2.", group=WORDS)
    max_words: int | None = option(
        None,
        "Most words",
        "Take up to this many words, from the top of the list.",
        metavar="N",
        group=WORDS,
        ge=1,
        le=MOST_WORDS,
    )
    pick: int | None = option(
        None,
        "Words to draw at random",
        "Draw this many from the whole file.",
        metavar="N",
        group=WORDS,
        ge=1,
        le=MOST_WORDS,
    )

    def reading(self) -> ReadOptions:
        return replace(super().reading(), max_words=self.words_to_read(usually=MOST_WORDS))

    def words_to_read(self, usually: int) -> int | None:
        return self.max_words or (None if self.pick else usually)
