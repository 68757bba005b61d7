"""The choices about how a page looks, and the type sizes that follow from them."""

from dataclasses import dataclass, replace
from functools import cached_property

from puzzlegen.phrases import SHARED, phrasebook
from puzzlegen.printing.typeface import Font, Typeface

SMALLEST_TYPE = 7  # what print-on-demand services ask for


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
    font: Font = None
    is_key: bool = False

    @cached_property
    def face(self) -> Typeface:
        return Typeface(self.font)

    @property
    def speaks(self) -> str:
        """The language of headings and instructions."""
        return self.sheet_lang or self.lang or "en"

    @property
    def title_size(self) -> float:
        return 28 if self.large_print else 22

    @property
    def heading_size(self) -> float:
        return 18 if self.large_print else 12.5

    @property
    def body_size(self) -> float:
        return 16 if self.large_print else 10.5

    @property
    def small_size(self) -> float:
        return self._least_large if self.large_print else 8.5

    @property
    def note_size(self) -> float:
        return self._least_large if self.large_print else 7.5

    @property
    def clue_sizes(self) -> tuple[float, ...]:
        """From the best to the least that is still legible."""
        return (18, 17, 16) if self.large_print else (12, 11, 10, 9)

    @property
    def _least_large(self) -> float:
        return 14 if self.is_key else 16

    def for_keys(self) -> "Style":
        return replace(self, is_key=True)

    def say(self, key: str, **values: object) -> str:
        own = phrasebook(self.phrases)[self.speaks]
        return (own[key] if key in own else phrasebook(SHARED)[self.speaks][key]).format(**values)

    def words(self, text: str) -> str:
        """Whole words, in the case that was asked for."""
        return text.lower() if self.lowercase else text

    def letters(self, text: str) -> str:
        """Loose letters, of which the last must not turn into a Greek final sigma."""
        return "".join(map(self.words, text))
