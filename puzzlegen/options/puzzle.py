"""The options that every kind begins with, and those for reading its word list."""

from dataclasses import fields, replace
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, model_validator

from puzzlegen.limits import (
    LONGEST_WORD,
    MOST_WORDS,
)
from puzzlegen.options import WORDS
from puzzlegen.options.declaring import Declared, option, options_of
from puzzlegen.options.shared import Code, NameOrNumber
from puzzlegen.source import Source
from puzzlegen.words import Dictionary, ReadOptions
from puzzlegen.words.focus import patterns_in
from puzzlegen.words.languages import language_codes
from puzzlegen.words.pools import DICTIONARY_LIMIT
from puzzlegen.words.sources import SYSTEM, proof_dictionary, system_dictionary


def _joined(value: object) -> object:
    return ",".join(map(str, value)) if isinstance(value, list | tuple) else value or ""


def _checked_focus(focus: str) -> str:
    patterns_in(focus)
    return focus


def _column(holds: str) -> Any:
    help = f"A table's {holds}" + ("." if holds == "words" else ", or none.")
    return option(None, f"Column of {holds}", help, metavar="NAME|N", group=WORDS)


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
        "Valid words, in place of our English ones: a file, or the system's list for the language.",
        choices=[SYSTEM],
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

    @model_validator(mode="before")
    @classmethod
    def _with_system_words(cls, values: object) -> object:
        if isinstance(values, dict) and values.get("dictionary") == SYSTEM:
            lang = values.get("lang") and str(values["lang"]).lower()
            return values | {"dictionary": system_dictionary(lang)}
        return values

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
    read: Literal["list", "words", "table", "clues"] | None = option(
        None, "Read the file as", "Force the way that the file is read.", group=WORDS
    )
    answer_column: NameOrNumber | None = _column("words")
    clue_column: NameOrNumber | None = _column("clues")
    sentence_column: NameOrNumber | None = _column("sentences")
    picture_column: NameOrNumber | None = _column("pictures")
    group_column: NameOrNumber | None = _column("groups")
    article_column: NameOrNumber | None = _column("articles")
    sheet: NameOrNumber | None = option(
        None, "Sheet", "The workbook's sheet to read.", metavar="NAME|N", group=WORDS
    )
    only: NameOrNumber | None = option(
        None, "Only this group", "Take one week or unit of the list.", metavar="GROUP", group=WORDS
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
    suggest: bool | None = option(
        None,
        "Suggest meanings",
        "Fill in the clues and sentences that an English list lacks.",
        group=WORDS,
    )
    pictures: bool = option(
        False,
        "Pictures",
        "Give words the pictures that we have for them.",
        group=WORDS,
        is_main=True,
    )
    focus: Annotated[str, BeforeValidator(_joined), AfterValidator(_checked_focus)] = option(
        "",
        "Letters of the week",
        "Mark these letters in every word, as in dge,kn.",
        metavar="LETTERS,...",
        group=WORDS,
    )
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


class ReadingOptions(ListOptions):
    """For reading a list whole, with no puzzle in view."""

    def words_to_read(self, usually: int) -> int | None:
        return self.max_words


READING = {
    name: each
    for name, each in options_of(ReadingOptions).items()
    if name not in ("dictionary", "seed", "pick")
}
