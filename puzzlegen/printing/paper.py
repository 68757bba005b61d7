"""Sizes of paper, of books and of clippings, in points."""

import re

from puzzlegen.errors import PuzzlegenError
from puzzlegen.text import quoted

INCH = 72.0
_UNITS = {"in": INCH, "mm": INCH / 25.4, "cm": INCH / 2.54, "pt": 1.0}

PAPERS = {"a4": (595.276, 841.89), "letter": (8.5 * INCH, 11 * INCH)}
ALL_PAPERS = PAPERS | {"a5": (419.528, 595.276), "half-letter": (5.5 * INCH, 8.5 * INCH)}

_LENGTH = r"(\d{1,4}(?:\.\d{1,6})?)(in|mm|cm|pt)?"
_WIDTHS, _HEIGHTS = (4, 13), (6, 17)  # inches
_LEAST_PAPER, _LARGEST_PAPER = 4, 17
_COLUMNS = 40, 300  # millimetres


def trim_size(trim: str) -> tuple[float, float]:
    """From a name such as "a5", or a size such as "6x9" (inches) or "170x240mm"."""
    width, height = _size(trim)
    if _WIDTHS[0] <= width / INCH <= _WIDTHS[1] and _HEIGHTS[0] <= height / INCH <= _HEIGHTS[1]:
        return width, height
    raise PuzzlegenError(
        f'{quoted(trim)} is not a trim size. Use "a4", "a5", or a size such as "6x9" or '
        f'"170x240mm", from {_WIDTHS[0]}x{_HEIGHTS[0]} to {_WIDTHS[1]}x{_HEIGHTS[1]} inches.'
    )


def paper_size(paper: str) -> tuple[float, float]:
    """The same for a loose sheet, which may also lie on its side."""
    size = _size(paper)
    if not all(_LEAST_PAPER <= side / INCH <= _LARGEST_PAPER for side in size):
        raise ValueError(
            f"should be {', '.join(ALL_PAPERS)}, or a size such as 6x9 (inches) or 170x240mm, "
            f"with sides of {_LEAST_PAPER} to {_LARGEST_PAPER} inches"
        )
    return size


def column_width(width: str) -> float:
    """From a length such as "120mm" or "3.5in". A bare number is in millimetres."""
    found = re.fullmatch(_LENGTH, "".join(width.lower().split()))
    points = float(found[1]) * _UNITS[found[2] or "mm"] if found else 0
    if not _COLUMNS[0] <= round(points / _UNITS["mm"], 3) <= _COLUMNS[1]:
        raise ValueError(
            "should be a width such as 120mm or 3.5in, from {} to {} mm".format(*_COLUMNS)
        )
    return points


def _size(text: str) -> tuple[float, float]:
    """Nought by nought, if it is no size."""
    name = "".join(text.lower().split())
    if not (custom := re.fullmatch(f"{_LENGTH}[x×]{_LENGTH}", name)):
        return ALL_PAPERS.get(name, (0, 0))
    width = float(custom[1]) * _UNITS[custom[2] or custom[4] or "in"]
    return width, float(custom[3]) * _UNITS[custom[4] or custom[2] or "in"]
