"""The font: which characters it has, and how wide they are."""

import hashlib
import io
import re
import struct
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from puzzlegen.errors import PuzzlegenError
from puzzlegen.source import Source
from puzzlegen.text import quoted

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

Font = Literal["school"] | Source | None

_SHIPPED = Path(__file__).parent / "fonts"
_FAMILIES = {
    None: ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"),
    "school": ("Andika-Regular.ttf", "Andika-Bold.ttf"),
}
_RIGHT_TO_LEFT = ("R", "AL", "RLE", "RLO", "RLI")
_SHRINK_STEP = 0.5
# A word, with any punctuation that is set off from it by a space: "(le …)", "« oui »", "Qui ?"
_UNBROKEN = re.compile(r"(?:« )?\S+(?: [?!:;»…][?!:;»…).,]*(?!\S))*")


class Typeface:
    """DejaVu Sans, Andika, or one TrueType file that serves as both regular and bold."""

    def __init__(self, font: Font = None) -> None:
        own = [_load(font)] * 2 if isinstance(font, Source) else map(_shipped, _FAMILIES[font])
        self._fonts = dict(zip((False, True), own, strict=True))
        self._checked: set[str] = set()
        self._font = font

    def __reduce__(self) -> tuple[type["Typeface"], tuple[Font]]:
        """ReportLab's fonts can't be pickled, so a worker process loads its own."""
        return Typeface, (self._font,)

    @property
    def family(self) -> str:
        return bytes(self._fonts[False].face.familyName).decode(errors="replace")

    def name(self, *, bold: bool = False) -> str:
        return self._fonts[bold].fontName

    def width(self, text: str, size: float, *, bold: bool = False) -> float:
        return float(self._fonts[bold].stringWidth(text, size))

    def check(self, text: str) -> None:
        """Refuse what ReportLab would silently print as a black square, or backwards."""
        if self._checked.issuperset(text):
            return
        for character in text:
            if unicodedata.bidirectional(character) in _RIGHT_TO_LEFT:
                raise PuzzlegenError(f"can't print {quoted(text)}: it is right-to-left text.")
            if not all(font.face.charToGlyph.get(ord(character)) for font in self._fonts.values()):
                raise PuzzlegenError(
                    f"the font has no {quoted(character)} (U+{ord(character):04X}), which is in "
                    f"{quoted(text)}. Choose a font that has it (--font FILE)."
                )
        self._checked.update(text)

    def wrap(self, text: str, width: float, size: float, *, bold: bool = False) -> list[str]:
        """Lines that fit the width. A word is broken only if it is longer than a whole line."""
        lines: list[str] = []
        for word in _UNBROKEN.findall(" ".join(text.split())):
            if lines and self.width(joined := f"{lines[-1]} {word}", size, bold=bold) <= width:
                lines[-1] = joined
            else:
                lines += self._pieces(word, width, size, bold)
        return lines

    def wrap_evenly(self, text: str, width: float, size: float, *, bold: bool = False) -> list[str]:
        """As few lines, but of even length: centred text looks wrong with one word left over."""
        lines = self.wrap(text, width, size, bold=bold)
        while len(lines) > 1:
            width *= 0.95
            narrower = self.wrap(text, width, size, bold=bold)
            if len(narrower) > len(lines) or " ".join(narrower) != " ".join(lines):
                break
            lines = narrower
        return lines

    def shrink(self, text: str, width: float, size: float, *, bold: bool = False) -> float:
        """The size, or the smaller one at which the text fits on one line."""
        return min(size, size * width / (self.width(text, size, bold=bold) or 1))

    def headline(
        self, text: str, width: float, height: float, sizes: tuple[float, float]
    ) -> tuple[list[str], float]:
        """Bold lines of even length, at the largest size that fits `height`, or else the least."""
        size, least = sizes
        while size > least and (
            len(self.wrap(text, width, size, bold=True)) * size > height
            or any(self.width(word, size, bold=True) > width for word in text.split())
        ):
            size -= _SHRINK_STEP
        return self.wrap_evenly(text, width, size, bold=True), size

    def _pieces(self, word: str, width: float, size: float, bold: bool) -> Iterator[str]:
        if self.width(word, size, bold=bold) <= width:
            yield word
            return
        if " " in word:
            for part in word.split():
                yield from self._pieces(part, width, size, bold)
            return
        piece = ""
        for character in word:
            if piece and self.width(piece + character, size, bold=bold) > width:
                yield piece
                piece = ""
            piece += character
        yield piece


@cache
def _shipped(name: str) -> "TTFont":
    return _load(Source.read(_SHIPPED / name))


@lru_cache(4)
def _load(file: Source) -> "TTFont":
    # Text output has no need of ReportLab.
    from reportlab.pdfbase import pdfmetrics
    from reportlab.pdfbase.ttfonts import TTFError, TTFont

    try:
        font = TTFont(f"puzzlegen-{hashlib.sha256(file.data).hexdigest()}", io.BytesIO(file.data))
    except (TTFError, struct.error, LookupError, ValueError):
        raise PuzzlegenError(
            f"{file.name} is not a TrueType font that may be embedded. Choose a .ttf file."
        ) from None
    pdfmetrics.registerFont(font)
    return font
