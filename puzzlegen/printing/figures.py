"""Outlines beyond the square and the circle, for `Page.draw`."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt

from puzzlegen.printing.page import BLACK, HAIRLINE, Box, Figure, Ink, Point, Steps

_BULGE = 0.5523  # how far a Bézier curve's handles reach, to pass for a quarter circle


def polyline(
    points: Sequence[Point],
    weight: float = HAIRLINE,
    *,
    ink: Ink = BLACK,
    fill: Ink | None = None,
    dashes: tuple[float, ...] = (),
    is_closed: bool = False,
) -> Figure:
    steps = tuple((point,) for point in points[1:])
    return Figure(points[0], steps, is_closed, weight, ink, fill, dashes)


def rounded(
    box: Box, radius: float, weight: float = HAIRLINE, *, ink: Ink = BLACK, fill: Ink | None = None
) -> Figure:
    return Figure(
        *_rounded_box(box.width, box.height, radius), True, weight, ink, fill, (), box[:2]
    )


@lru_cache(256)
def _rounded_box(width: float, height: float, radius: float) -> tuple[Point, Steps]:
    return _rounded_off([(width, 0), (width, height), (0, height), (0, 0)], radius)


def capsule(
    start: Point,
    end: Point,
    radius: float,
    weight: float = HAIRLINE,
    *,
    ink: Ink = BLACK,
    fill: Ink | None = None,
) -> Figure:
    """The outline at this distance from a straight line, at any angle."""
    dx, dy = _towards(start, end, radius)
    corners = [
        (end[0] + dx + dy, end[1] + dy - dx),
        (end[0] + dx - dy, end[1] + dy + dx),
        (start[0] - dx - dy, start[1] - dy + dx),
        (start[0] - dx + dy, start[1] - dy - dx),
    ]
    return Figure(*_rounded_off(corners, radius), True, weight, ink, fill)


def _rounded_off(corners: list[Point], radius: float) -> tuple[Point, Steps]:
    def along(corner: Point, other: Point, length: float) -> Point:
        dx, dy = _towards(corner, other, length)
        return corner[0] + dx, corner[1] + dy

    steps: list[tuple[Point, ...]] = []
    handle = radius * (1 - _BULGE)
    for index, corner in enumerate(corners):
        before, after = corners[index - 1], corners[(index + 1) % len(corners)]
        steps.append((along(corner, before, radius),))
        ends = (before, handle), (after, handle), (after, radius)
        steps.append(tuple(along(corner, *end) for end in ends))
    return steps[-1][-1], tuple(steps)


def _towards(start: Point, end: Point, length: float) -> Point:
    dx, dy = end[0] - start[0], end[1] - start[1]
    distance = sqrt(dx * dx + dy * dy)
    return (dx * length / distance, dy * length / distance) if distance else (length, 0)
