"""The options that several kinds have: one flag has one meaning everywhere."""

from dataclasses import fields, replace
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator

from puzzlegen.document import Document
from puzzlegen.limits import (
    FONT_FILE_LIMIT,
    LONGEST_TITLE,
    LONGEST_WORD,
    MOST_COPIES,
    MOST_PUZZLES,
    MOST_WORDS,
)
from puzzlegen.options.declaring import Declared, option
from puzzlegen.printing.paper import Paper
from puzzlegen.printing.style import Style
from puzzlegen.printing.typeface import Font
from puzzlegen.source import Source
from puzzlegen.text import tidy
from puzzlegen.words import Dictionary, ReadOptions
from puzzlegen.words.languages import checked_code, language_codes
from puzzlegen.words.pools import DICTIONARY_LIMIT
from puzzlegen.words.sources import proof_dictionary

WORDS, PAGE, CLASS = "Words", "Page", "Class"  # groups, beside a kind's own "Puzzle"

_KEPT_WITH_THE_PUZZLES = ("title", "sheet_lang", "instructions", "footer")


def _one_line(text: object) -> object:
    if not isinstance(text, str):
        return text
    if len(text) > LONGEST_TITLE:
        raise ValueError(f"should have at most {LONGEST_TITLE} characters")
    # Bytes that are not UTF-8 arrive as lone surrogates, which no file can hold.
    return tidy(text.encode(errors="replace").decode()) or None


def _number_as_text(value: object) -> object:
    return str(value) if type(value) is int else value


Line = Annotated[str | None, BeforeValidator(_one_line)]
Code = Annotated[str, AfterValidator(checked_code)]
NameOrNumber = Annotated[str, BeforeValidator(_number_as_text)]


def count_option(help: str) -> Any:
    return option(None, "Puzzles", help, metavar="N", is_main=True, ge=1, le=MOST_PUZZLES)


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


class PageOptions(Declared):
    """How puzzles that are already made get printed."""

    title: Line = option(None, "Title", "The heading.", metavar="TEXT", group=PAGE, is_main=True)
    instructions: Line = option(
        None, "Instructions", "Your own instructions, in place of ours.", metavar="TEXT", group=PAGE
    )
    footer: Line = option(
        None, "Footer", "A line at the foot of each page.", metavar="TEXT", group=PAGE
    )
    sheet_lang: Code | None = option(
        None,
        "Language of the instructions",
        "The language of headings and instructions, if not the words'.",
        metavar="CODE",
        group=PAGE,
        choices=language_codes(),
    )
    paper: Paper | None = option(
        None, "Paper", "A4, unless PUZZLEGEN_PAPER says letter.", group=PAGE, is_main=True
    )
    no_key: bool = option(False, "Leave the answers out", "Leave the solutions out.", group=PAGE)
    large_print: bool = option(
        False, "Large print", "Larger type, for weak eyes.", group=PAGE, is_main=True
    )
    lowercase: bool = option(
        False,
        "Small letters",
        "Small letters, and the words as you wrote them.",
        group=PAGE,
        is_main=True,
    )
    color: bool = option(False, "Colour", "Colour the marks of deduction puzzles.", group=PAGE)
    font: Font = option(
        None,
        "Font",
        '"school" has the letter shapes that children are taught. Or give a TrueType file.',
        group=PAGE,
        is_main=True,
        file_limit=FONT_FILE_LIMIT,
    )
    duplex: bool = option(
        False,
        "Print on both sides",
        "Add blank pages, so that two pupils never share a leaf.",
        group=CLASS,
    )
    dpi: int = option(
        150, "Picture sharpness", "Dots an inch in a PNG.", metavar="N", group=PAGE, ge=20, le=600
    )

    def applied_to(self, document: Document) -> Document:
        """The document with the wording that these options change."""
        given = {name: value for name in _KEPT_WITH_THE_PUZZLES if (value := getattr(self, name))}
        return replace(document, **given)

    def style(self, document: Document) -> Style:
        looks = {x.name for x in fields(Style)} & type(self).model_fields.keys()
        values = {name: getattr(self, name) for name in looks}
        values |= {name: values[name] or getattr(document, name) for name in _KEPT_WITH_THE_PUZZLES}
        return Style(lang=document.lang, **values)


class ClassOptions(Declared):
    """Who gets a sheet."""

    copies: int | None = option(
        None,
        "Copies",
        "Different sheets for a class.",
        metavar="N",
        group=CLASS,
        ge=1,
        le=MOST_COPIES,
    )
    names: Source | None = option(
        None,
        "Names",
        "A sheet for each pupil of a class list.",
        group=CLASS,
    )
    name_column: list[NameOrNumber] = option(
        [],
        "Column of names",
        "The class list's column of names. Give it twice for first and last names.",
        metavar="NAME|N",
        group=CLASS,
    )
