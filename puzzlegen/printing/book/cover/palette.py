"""A cover's colours, which all follow from one."""

import re
from math import fsum
from typing import NamedTuple, Self

from puzzlegen.printing.page import BLACK, WHITE, Ink

_GOLD = (1.0, 0.82, 0.25)
_LUMINANCE = 0.2126, 0.7152, 0.0722
_DARK = 0.2  # below this luminance, white type has the better contrast


class Palette(NamedTuple):
    ground: Ink
    shade: Ink
    ink: Ink
    accent: Ink
    on_accent: Ink
    tint: Ink  # to highlight black letters

    @classmethod
    def of(cls, color: str) -> Self:
        ground = ink_named(color)
        deep = mixed(ground, BLACK, 0.8)
        if fsum(x * y**2.2 for x, y in zip(_LUMINANCE, ground, strict=True)) < _DARK:
            return cls(ground, mixed(ground, BLACK, 0.35), WHITE, _GOLD, deep, _GOLD)
        return cls(ground, mixed(ground, BLACK, 0.25), mixed(deep, BLACK, 0.5), deep, WHITE, _GOLD)


def ink_named(color: str) -> Ink:
    """From "#17507a" or a CSS name. Anything else is a ValueError."""
    if re.fullmatch("#[0-9a-fA-F]{6}", color):  # the browser has no Pillow
        red, green, blue = (x / 255 for x in bytes.fromhex(color[1:]))
        return red, green, blue
    from PIL import ImageColor

    red, green, blue = (min(x, 255) / 255 for x in ImageColor.getrgb(color.replace(" ", ""))[:3])
    return red, green, blue


def mixed(one: Ink, other: Ink, share: float) -> Ink:
    red, green, blue = (round(x + (y - x) * share, 3) for x, y in zip(one, other, strict=True))
    return red, green, blue
