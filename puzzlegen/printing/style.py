"""The choices about how a page looks, and the type sizes that follow from them."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from puzzlegen.phrases import SHARED, phrasebook
from puzzlegen.printing.looks import LOOKS, Look, LookName
from puzzlegen.printing.typeface import Font, Typeface, typeface
from puzzlegen.view import Part

SMALLEST_TYPE = 7  # what print-on-demand services ask for
_NEWSPAPERS_NUMBER = 5


@dataclass(frozen=True, kw_only=True)
class Style:
    """`lang` is the words' language. `phrases` is the folder of the kind that is being drawn."""

    lang: str | None = None
    sheet_lang: str | None = None
    phrases: str = SHARED
    title: str | None = None
    instructions: str | None = None
    footer: str | None = None
    large_print: bool = False
    lowercase: bool = False
    color: bool = False
    look: LookName = "plain"
    font: Font = None
    heading_font: Font = None
    age: Literal["young", "older"] | None = None
    letter_size: float | None = None  # in a grid, if not what its cells give
    bold: bool = False  # a grid's letters
    no_name_line: bool = False
    numbered: bool = False  # a kind's own plain text gives way to its view's
    inset: tuple[Part, ...] = ()  # it follows the first puzzle of a sheet
    is_clipping: bool = False
    is_key: bool = False
    is_compact: bool = False  # sheets share their pages
    is_in_book: bool = False
    is_on_screen: bool = False

    @cached_property
    def face(self) -> Typeface:
        return typeface(self.font, self.heading_font, self.looks.family)

    @property
    def looks(self) -> Look:
        return LOOKS[self.look]

    @property
    def speaks(self) -> str:
        """The language of headings and instructions."""
        code = self.sheet_lang or self.lang or "en"
        return code if code in phrasebook(SHARED) else "en"

    @property
    def title_size(self) -> float:
        return 28 if self.large_print else 22 * self.looks.heading_scale

    @property
    def heading_size(self) -> float:
        return 18 if self.large_print else 12.5 * self.looks.text_scale

    @property
    def body_size(self) -> float:
        return 16 if self.large_print else 10.5 * self.looks.text_scale

    @property
    def small_size(self) -> float:
        return max(self.least_letter, 8.5 * self.looks.text_scale)

    @property
    def note_size(self) -> float:
        return max(self.least_letter, 7.5 * self.looks.text_scale)

    @property
    def least_letter(self) -> float:
        if self.large_print:
            return 14 if self.is_key else 16
        return (
            SMALLEST_TYPE if self.is_in_book or self.is_clipping else 10 if self.is_compact else 9
        )

    @property
    def least_number(self) -> float:
        """In the corner of a cell."""
        if self.large_print:
            return 10
        return _NEWSPAPERS_NUMBER if self.is_clipping else self.least_letter

    def for_keys(self) -> "Style":
        return replace(self, is_key=True)

    def say(self, key: str, **values: object) -> str:
        """A phrase may have another wording, as `KEY_on_screen` or `KEY_older`."""
        books = [phrasebook(folder)[self.speaks] for folder in (self.phrases, SHARED)]
        keys = [f"{key}_on_screen"] * self.is_on_screen + [f"{key}_{self.age}", key]
        return next(book[x] for book in books for x in keys if x in book).format(**values)

    def label(self, key: str, value: object = "", **values: object) -> str:
        """As in "Name:" or "Level: Easy". French has a space before its colon."""
        return f"{self.say(key, **values)}{' ' * (self.speaks == 'fr')}: {value}".rstrip()

    def words(self, text: str) -> str:
        """Whole words, in the case that was asked for."""
        if not self.lowercase:
            return text
        return (text.replace("I", "ı") if self.lang == "tr" else text).replace("İ", "i").lower()

    def letters(self, text: str) -> str:
        """Loose letters, of which the last must not turn into a Greek final sigma."""
        return "".join(map(self.words, text))
