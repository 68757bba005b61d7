"""Sizes of paper and of books, in points."""

import re
from typing import Literal

from puzzlegen.errors import PuzzlegenError
from puzzlegen.text import quoted

Paper = Literal["a4", "letter"]

INCH = 72.0
_UNITS = {"in": INCH, "mm": INCH / 25.4, "cm": INCH / 2.54}

PAPERS = {"a4": (595.276, 841.89), "letter": (8.5 * INCH, 11 * INCH)}

_TRIMS = PAPERS | {"a5": (419.528, 595.276)}
_CUSTOM = re.compile(r"(\d+(?:\.\d+)?)(in|mm|cm)?[x×](\d+(?:\.\d+)?)(in|mm|cm)?")
_WIDTHS, _HEIGHTS = (4, 13), (6, 17)  # inches


def trim_size(trim: str) -> tuple[float, float]:
    """From a name such as "a5", or a size such as "6x9" (inches) or "170x240mm"."""
    name = "".join(trim.lower().split())
    if name in _TRIMS:
        return _TRIMS[name]
    if custom := _CUSTOM.fullmatch(name):
        width = float(custom[1]) * _UNITS[custom[2] or custom[4] or "in"]
        height = float(custom[3]) * _UNITS[custom[4] or custom[2] or "in"]
        if _WIDTHS[0] <= width / INCH <= _WIDTHS[1] and _HEIGHTS[0] <= height / INCH <= _HEIGHTS[1]:
            return width, height
    raise PuzzlegenError(
        f'{quoted(trim)} is not a trim size. Use "a4", "a5", or a size such as "6x9" or '
        f'"170x240mm", from {_WIDTHS[0]}x{_HEIGHTS[0]} to {_WIDTHS[1]}x{_HEIGHTS[1]} inches.'
    )
