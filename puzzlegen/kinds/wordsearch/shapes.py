"""Grids that are not rectangles: our own outlines, and the dark part of a picture."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, Protocol

from puzzlegen.errors import PuzzlegenError
from puzzlegen.kinds.wordsearch.model import Cell, Size
from puzzlegen.text import quoted

ShapeName = Literal["circle", "diamond", "heart", "star", "tree", "egg"]
Point = tuple[float, float]

MOST_PIXELS = 25_000_000
_KEPT_PIXELS = 200  # a side: four for each cell of the largest grid
_MIDDLE_GREY = 128
_DARK = bytes(255 * (shade < _MIDDLE_GREY) for shade in range(256))
_PGM = re.compile(rb"P5\s+([1-9]\d{0,3})\s+\d{1,4}\s+255\s")
_CURVE_STEPS = 24
_RIM = 0.2  # of a cell: how far an outline stays inside the grid's edge
_NUDGE = 1e-6  # a cell whose centre is on an outline is inside it


class Mask(Protocol):
    @property
    def least_side(self) -> int:
        """Below this, nobody would know it."""

    def cells(self, size: Size) -> list[Cell]:
        """In reading order."""


@dataclass(frozen=True)
class Outline:
    """A mirrored shape. `half` is its right side from top to bottom, with x and y from 0 to 1."""

    name: ShapeName
    half: tuple[Point, ...]
    least_side: int

    def points(self, size: Size) -> list[Point]:
        """All the way round, in cells from the grid's top left corner."""
        right = self._stretched(size)
        left = [(-x, y) for x, y in reversed(right)]
        return [(size.width / 2 + x, y) for x, y in right + left]

    def cells(self, size: Size) -> list[Cell]:
        edges = list(pairwise(self._stretched(size)))
        cells = []
        for row in range(size.height):
            y = row + 0.5
            walls = [
                x0 + (x1 - x0) * (y - y0) / (y1 - y0) + _NUDGE
                for (x0, y0), (x1, y1) in edges
                if (y0 <= y) != (y1 <= y)
            ]
            for column in range(size.width):
                x = abs(column + 0.5 - size.width / 2)
                if sum(wall > x for wall in walls) % 2:
                    cells.append(Cell(column, row))
        return cells

    def _stretched(self, size: Size) -> list[Point]:
        width, height = size.width - 2 * _RIM, size.height - 2 * _RIM
        return [(x * width / 2, _RIM + y * height) for x, y in self.half]


@dataclass(frozen=True)
class Silhouette:
    """A picture's dark part, cropped, at a byte for each pixel. It keeps its proportions."""

    size: Size
    darkness: bytes
    least_side: int = 13

    def cells(self, size: Size) -> list[Cell]:
        scale = min(size.width / self.size.width, size.height / self.size.height)
        scaled = self.scaled(scale)
        width, height = scaled.size
        left, top = (size.width - width) // 2, (size.height - height) // 2
        dark = (index for index, shade in enumerate(scaled.darkness) if shade >= _MIDDLE_GREY)
        return [Cell(left + index % width, top + index // width) for index in dark]

    def scaled(self, scale: float) -> "Silhouette":
        """Each new pixel is the mean of those that it covers."""
        size = Size(*(max(1, round(side * scale)) for side in self.size))
        columns, rows = map(_spans, self.size, size)
        lines = _lines(self.darkness, self.size.width)
        means = (
            sum(sum(lines[y][xs.start : xs.stop]) for y in ys) / (len(xs) * len(ys))
            for ys in rows
            for xs in columns
        )
        return Silhouette(size, bytes(map(round, means)))


def _spans(old: int, new: int) -> list[range]:
    if new > old:
        return [range(at := int((n + 0.5) * old / new), at + 1) for n in range(new)]
    return [range(*ends) for ends in pairwise(int(n * old / new + 0.5) for n in range(new + 1))]


def _lines(pixels: bytes, width: int) -> list[bytes]:
    return [pixels[start : start + width] for start in range(0, len(pixels), width)]


def silhouette(data: bytes, name: str) -> Silhouette:
    """From the bytes of a PNG, or of the PGM that the web page makes of any picture."""
    if head := _PGM.match(data):
        width, greys = int(head[1]), data[head.end() :]
    else:
        width, greys = _png_greys(data, name)
    lines = _lines(greys.translate(_DARK)[: len(greys) // width * width], width)
    if not (inked := [row for row, line in enumerate(lines) if 255 in line]):
        raise PuzzlegenError(f"{quoted(name)} has no dark part. Use a dark shape on white.")
    left = min(lines[row].index(255) for row in inked)
    right = max(lines[row].rindex(255) for row in inked) + 1
    lines = [line[left:right] for line in lines[inked[0] : inked[-1] + 1]]
    whole = Silhouette(Size(right - left, len(lines)), b"".join(lines))
    return whole.scaled(min(_KEPT_PIXELS / max(whole.size), 1))


def _png_greys(data: bytes, name: str) -> tuple[int, bytes]:
    """Its width and its pixels. What is transparent counts as white."""
    from PIL import Image, PngImagePlugin

    try:
        picture = PngImagePlugin.PngImageFile(io.BytesIO(data))
        if picture.width * picture.height > MOST_PIXELS:
            raise PuzzlegenError(
                f"{quoted(name)} has over {MOST_PIXELS:,} pixels. Use a smaller picture."
            )
        is_deep = picture.mode.startswith("I")  # Pillow clips 16 bits of grey, and does not scale
        shades = (picture.point(lambda x: x / 256) if is_deep else picture).convert("LA")
    except (OSError, SyntaxError, ValueError):
        raise PuzzlegenError(f"{quoted(name)} is not a PNG picture, or it is damaged.") from None
    flat = Image.new("L", shades.size, 255)
    flat.paste(shades.getchannel("L"), mask=shades.getchannel("A"))
    return flat.width, flat.tobytes()


def _curve(*points: Point) -> Iterator[Point]:
    """A Bézier curve. It needs no sine, which might differ from one machine to the next."""
    for step in range(_CURVE_STEPS + 1):
        t, rest = step / _CURVE_STEPS, list(points)
        while len(rest) > 1:
            rest = [(a + (c - a) * t, b + (d - b) * t) for (a, b), (c, d) in pairwise(rest)]
        yield rest[0]


def _oval(widest_at: float, top_bulge: float = 0.5523) -> tuple[Point, ...]:
    bulge, y = 0.5523, widest_at
    return (
        *_curve((0, 0), (top_bulge, 0), (1, y * (1 - bulge)), (1, y)),
        *_curve((1, y), (1, y + (1 - y) * bulge), (bulge, 1), (0, 1)),
    )


_HEART = (
    *_curve((0, 0.2), (0.1, 0.06), (0.28, 0), (0.48, 0)),
    *_curve((0.48, 0), (0.8, 0), (1, 0.13), (1, 0.31)),
    *_curve((1, 0.31), (1, 0.58), (0.45, 0.78), (0, 1)),
)
_STAR = (0, 0), (0.33, 0.31), (1, 0.37), (0.53, 0.64), (0.64, 1), (0, 0.83)
_TREE = (
    *((0, 0), (0.58, 0.29), (0.36, 0.29), (0.82, 0.58), (0.56, 0.58)),
    *((1, 0.86), (0.18, 0.86), (0.18, 1), (0, 1)),
)

_EGG = tuple((0.78 * x, y) for x, y in _oval(widest_at=0.6, top_bulge=0.5))

OUTLINES: dict[str, Outline] = {
    outline.name: outline
    for outline in (
        Outline("circle", _oval(widest_at=0.5), least_side=7),
        Outline("diamond", ((0, 0), (1, 0.5), (0, 1)), least_side=7),
        Outline("heart", _HEART, least_side=11),
        Outline("star", _STAR, least_side=13),
        Outline("tree", _TREE, least_side=15),
        Outline("egg", _EGG, least_side=11),
    )
}
