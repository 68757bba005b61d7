"""The choices about how a page looks, and the type sizes that follow from them."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from puzzlegen.words import language

if TYPE_CHECKING:
    from puzzlegen.printing.typeface import Typeface

SMALLEST_TYPE = 7  # what print-on-demand services ask for


@dataclass(frozen=True, kw_only=True)
class Style:
    lang: str | None = None
    large_print: bool = False
    lowercase: bool = False
    color: bool = False
    font: Path | None = None

    @cached_property
    def face(self) -> "Typeface":
        from puzzlegen.printing.typeface import Typeface  # text output has no need of ReportLab

        return Typeface(self.font)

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
        return 14 if self.large_print else 8.5

    @property
    def note_size(self) -> float:
        return 12 if self.large_print else 7.5

    @property
    def clue_sizes(self) -> tuple[float, ...]:
        """From the best to the least that is still legible."""
        return (18, 17, 16) if self.large_print else (12, 11, 10, 9)

    def say(self, key: str, **values: object) -> str:
        return language(self.lang or "en").headings[key].format(**values)

    def words(self, text: str) -> str:
        """Whole words, in the case that was asked for."""
        return text.lower() if self.lowercase else text

    def letters(self, text: str) -> str:
        """Loose letters, of which the last must not turn into a Greek final sigma."""
        return "".join(map(self.words, text))
