"""Pictures on a page: emoji, drawn as the outlines of Noto Emoji, and users' own images."""

import base64
import io
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, cast

from puzzlegen.errors import PuzzlegenError
from puzzlegen.text import quoted

Point = tuple[float, float]
Contour = list[tuple[Point, ...]]  # its start, then one point for a line or three for a curve

_FONT = Path(__file__).parent / "fonts" / "NotoEmoji-Regular.ttf"
# Joined emoji and skin tones need shaping, so only their first character is kept.
_MODIFIERS = "[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]|\u200d[\u2190-\U0001faff]"


def unjoined(text: str) -> str:
    return text if text.isascii() else re.sub(_MODIFIERS, "", text)


def is_image(source: str) -> bool:
    return source.startswith("data:")


def drawable(source: str) -> str:
    """The picture as it can be drawn: of an emoji, its first character."""
    if not is_image(source) and not has_emoji(source := unjoined(source)):
        raise PuzzlegenError(f"we have no drawing of {quoted(source)}. Choose another picture.")
    return source


def image_bytes(source: str) -> bytes:
    return base64.b64decode(source.partition(",")[2])


def image_shape(source: str) -> tuple[int, int]:
    from reportlab.pdfbase import pdfutils

    width, height, *_ = cast(Any, pdfutils).readJPEGInfo(io.BytesIO(image_bytes(source)))
    return width, height


def has_emoji(character: str) -> bool:
    return len(character) == 1 and character >= "\u2190" and ord(character) in _font().getBestCmap()


@lru_cache(2_048)
def outline(character: str) -> list[Contour]:
    """In a square of side 1, from its top left."""
    from fontTools.pens.basePen import BasePen
    from fontTools.pens.boundsPen import BoundsPen

    glyphs = _font().getGlyphSet()
    glyph = glyphs[_font().getBestCmap()[ord(character)]]
    glyph.draw(bounds := BoundsPen(glyphs))
    left, bottom, right, top = bounds.bounds or (0, 0, 1, 1)
    side, middle = max(right - left, top - bottom), ((left + right) / 2, (top + bottom) / 2)
    contours: list[Contour] = []

    def add(*points: Point) -> None:
        scaled = ((0.5 + (x - middle[0]) / side, 0.5 - (y - middle[1]) / side) for x, y in points)
        contours[-1].append(tuple(scaled))

    def start(point: Point) -> None:
        contours.append([])
        add(point)

    pen = BasePen(glyphs)  # it turns TrueType's quadratic curves into cubic ones
    pen._moveTo, pen._lineTo, pen._curveToOne = start, add, add
    glyph.draw(pen)
    return contours


def svg_path(character: str) -> str:
    """For a view box of 0 0 1000 1000."""

    def step(points: tuple[Point, ...]) -> str:
        return "LLC"[len(points) - 1] + " ".join(f"{x * 1e3:.0f},{y * 1e3:.0f}" for x, y in points)

    return "".join(f"M{''.join(map(step, contour))[1:]}Z" for contour in outline(character))


@cache
def _font() -> Any:
    from fontTools.ttLib import TTFont

    font = TTFont(io.BytesIO(_FONT.read_bytes()))
    for table in ("cmap", "glyf", "hmtx"):
        font[table]  # now, so that threads don't load it at the same time
    return font
