"""The font: which characters it has, and how wide they are."""

import hashlib
import io
import re
import struct
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import chain, groupby
from math import fsum
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Notice
from puzzlegen.printing.art import has_emoji, unjoined
from puzzlegen.printing.font_files import FontPair
from puzzlegen.printing.looks import DEJAVU, Family
from puzzlegen.source import Source
from puzzlegen.text import quoted

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

Font = Literal["school"] | Source | None
Weight = bool | Literal["heading"]  # regular, bold, or the bold of the headings' font

_SHIPPED = Path(__file__).parent / "fonts"
_SCHOOL = "Andika-Regular.ttf", "Andika-Bold.ttf"
_RIGHT_TO_LEFT = ("R", "AL", "RLE", "RLO", "RLI")
_SHRINK_STEP = 0.5
_USUAL_CAP_HEIGHT = 0.73
_EMOJI_WIDTH = 1.15  # in type sizes
_REMEMBERED = 8_192  # texts: every sheet of a class tries the same ones at several sizes
# A word, with any punctuation that is set off from it by a space: "(le …)", "« oui »", "Qui ?"
# A clue's last word keeps the answer's length with it, too.
_UNBROKEN = re.compile(r"\S{1,10} \([\d,-]+\)$|(?:« )?\S+(?: [?!:;»…][?!:;»…).,]*(?!\S))*")


class Run(NamedTuple):
    """Its width is in type sizes. An emoji has no font."""

    text: str
    font: str
    width: float


class Typeface:
    """The fonts that were chosen, or else a look's family, with DejaVu for what that lacks."""

    def __init__(self, font: Font = None, headings: Font = None, family: Family = DEJAVU) -> None:
        self._made_from, (regular, bold) = (font, headings, family), _faces(font, family)
        self._chosen: dict[Weight, Font] = {False: font, True: font, "heading": headings or font}
        heading = _faces(headings, family)[1] if headings else bold
        self._fonts: dict[Weight, TTFont] = {False: regular, True: bold, "heading": heading}
        self.runs = lru_cache(_REMEMBERED)(self._runs)
        self._width = lru_cache(_REMEMBERED)(
            lambda text, bold: fsum(run.width for run in self.runs(text, bold=bold))
        )
        self.wrap = lru_cache(_REMEMBERED)(self._wrap)

    def __reduce__(self) -> tuple[object, ...]:
        return typeface, self._made_from  # a worker process has its own

    def loaded(self, name: str) -> str:
        """The name of a font that its text was set in, perhaps by another process."""
        fonts = chain(self._fonts.values(), map(_shipped, DEJAVU))
        return next(font.fontName for font in fonts if font.fontName == name)

    def name(self, *, bold: Weight = False) -> str:
        return self._fonts[bold].fontName

    def cap_height(self, *, bold: Weight = False) -> float:
        """In type sizes."""
        return _cap_height(self._fonts[bold])

    def width(self, text: str, size: float, *, bold: Weight = False) -> float:
        return size * self._width(text, bold)

    def check(self, text: str) -> None:
        """Refuse what ReportLab would silently print as a black square, or backwards."""
        self.runs(text, bold=False)

    def _runs(self, text: str, *, bold: Weight) -> list[Run]:
        """The text by the font that has it. Symbols that ours lacks are DejaVu's or emoji."""
        text, runs = unjoined(text), list[Run]()
        for font, characters in groupby(text, lambda x: self._font_for(x, bold, text)):
            if font:
                run = "".join(characters)
                runs.append(Run(run, font.fontName, font.stringWidth(run, 1)))
            else:
                runs += (Run(emoji, "", _EMOJI_WIDTH) for emoji in characters)
        return runs

    def _font_for(self, character: str, bold: Weight, text: str) -> "TTFont | None":
        if unicodedata.bidirectional(character) in _RIGHT_TO_LEFT:
            raise PuzzlegenError(f"can't print {quoted(text)}: it is right-to-left text.")
        is_symbol = unicodedata.category(character) in ("So", "Sm", "Cn")
        if character <= "\uffff":  # ReportLab writes a wrong text map for any beyond
            if (own := self._fonts[bold]).face.charToGlyph.get(ord(character)):
                return own
            ours = _shipped(DEJAVU[bool(bold) and not is_symbol])
            if (is_symbol or not self._chosen[bold]) and ours.face.charToGlyph.get(ord(character)):
                return ours
        if is_symbol and has_emoji(character):
            return None
        message = (
            "the font has no {character}, which is in {text}. Choose a font that has it ({--font})."
        )
        raise PuzzlegenError(
            Notice("no-glyph", message, character=quoted(character), text=quoted(text))
        )

    def _wrap(self, text: str, width: float, size: float, *, bold: Weight = False) -> list[str]:
        """Lines that fit the width. A word is broken only if it is longer than a whole line."""
        lines: list[str] = []
        for word in _UNBROKEN.findall(" ".join(text.split())):
            if lines and self.width(joined := f"{lines[-1]} {word}", size, bold=bold) <= width:
                lines[-1] = joined
            else:
                lines += self._pieces(word, width, size, bold)
        return lines

    def wrap_evenly(
        self, text: str, width: float, size: float, *, bold: Weight = False
    ) -> list[str]:
        """As few lines, but of even length: centred text looks wrong with one word left over."""
        lines = self.wrap(text, width, size, bold=bold)
        while len(lines) > 1:
            width *= 0.95
            narrower = self.wrap(text, width, size, bold=bold)
            if len(narrower) > len(lines) or " ".join(narrower) != " ".join(lines):
                break
            lines = narrower
        return lines

    def shrink(self, text: str, width: float, size: float, *, bold: Weight = False) -> float:
        """The size, or the smaller one at which the text fits on one line."""
        return min(size, size * width / (self.width(text, size, bold=bold) or 1))

    def headline(
        self, text: str, width: float, height: float, sizes: tuple[float, float]
    ) -> tuple[list[str], float]:
        """A heading's even lines, at the largest size that fits `height`, or else the least."""
        size, least = sizes
        while size > least and (
            len(self.wrap(text, width, size, bold="heading")) * size > height
            or any(self.width(word, size, bold="heading") > width for word in text.split())
        ):
            size -= _SHRINK_STEP
        return self.wrap_evenly(text, width, size, bold="heading"), size

    def _pieces(self, word: str, width: float, size: float, bold: Weight) -> Iterator[str]:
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


@lru_cache(4)
def typeface(font: Font, headings: Font = None, family: Family = DEJAVU) -> Typeface:
    return Typeface(font, headings, family)


def _faces(font: Font, family: Family) -> "tuple[TTFont, TTFont]":
    """The regular and the bold. A lone file serves as both."""
    if isinstance(font, Source):
        return _load(font), _load(font.bold if isinstance(font, FontPair) else font)
    regular, bold = _SCHOOL if font else family
    return _shipped(regular), _shipped(bold)


@cache
def _cap_height(font: "TTFont") -> float:
    """Some fonts don't state it, and ReportLab then gives their ascent."""
    return min(float(font.face.capHeight) / 1000, _USUAL_CAP_HEIGHT) or _USUAL_CAP_HEIGHT


def described(font: str) -> tuple[str, bool, Callable[[str, float], float]]:
    """A font's family, whether it is bold, and the width of a text at a size."""
    from reportlab.pdfbase import pdfmetrics

    own: Any = pdfmetrics.getFont(font)
    return (
        own.face.familyName.decode(errors="replace"),
        b"Bold" in own.face.styleName,
        own.stringWidth,
    )


@cache
def _shipped(name: str) -> "TTFont":
    return _load(Source.read(_SHIPPED / name))


@lru_cache(8)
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
