"""A page as a list of marks, so that it can be laid out first and numbered and placed later.

Lengths are in points, from the top left of the text area.
"""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import cycle
from operator import add
from typing import TYPE_CHECKING, Literal, NamedTuple

from puzzlegen.printing.art import drawable
from puzzlegen.printing.typeface import Typeface, Weight

if TYPE_CHECKING:
    from PIL.Image import Image

Ink = tuple[float, float, float]
Point = tuple[float, float]
Steps = tuple[tuple[Point, ...], ...]
Align = Literal["left", "centre", "right"]

BLACK, WHITE = (0.0, 0.0, 0.0), (1.0, 1.0, 1.0)
HAIRLINE = 0.5
LEADING = 1.3

CAP_HEIGHT = 0.73
_ANCHOR = {"left": 0, "centre": 0.5, "right": 1}


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def below(self, height: float) -> "Box":
        """What is left when this much is taken from the top."""
        return Box(self.left, self.top + height, self.width, self.height - height)

    def above(self, height: float) -> "Box":
        """What is left when this much is taken from the bottom."""
        return self._replace(height=self.height - height)

    def inset(self, by: float) -> "Box":
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)

    def columns(self, count: int, gap: float) -> list["Box"]:
        width = (self.width - gap * (count - 1)) / count
        return [
            self._replace(left=self.left + n * (width + gap), width=width) for n in range(count)
        ]


class Writing(NamedTuple):
    x: float
    baseline: float
    text: str
    font: str
    size: float
    ink: Ink


class Art(NamedTuple):
    """An emoji or a JPEG's data: URL, as large as it can be in the middle of its box."""

    source: str
    box: Box
    ink: Ink = BLACK


class Figure(NamedTuple):
    """A path with round joints. A step is one point for a line, or three for a Bézier curve.

    Its points are measured from `origin`, so that a thousand like boxes can share them.
    """

    start: Point
    steps: Steps
    is_closed: bool
    weight: float  # 0 for a fill with no outline
    ink: Ink = BLACK
    fill: Ink | None = None
    dashes: tuple[float, ...] = ()
    origin: Point = 0, 0

    def points(self) -> list[Point]:
        own = self.start, *(point for step in self.steps for point in step)
        return [(self.origin[0] + x, self.origin[1] + y) for x, y in own]


@dataclass
class Page:
    face: Typeface
    number: int = 0
    marks: list[Writing | Art | Figure] = field(default_factory=list)
    # By weight, four numbers for each: a thick book has a million of these.
    segments: dict[float, "array[float]"] = field(default_factory=dict)
    outlines: dict[float, "array[float]"] = field(default_factory=dict)

    def text(
        self,
        x: float,
        top: float,
        text: str,
        size: float,
        *,
        bold: Weight = False,
        align: Align = "left",
        ink: Ink = BLACK,
    ) -> float:
        """Write one line, with its capitals just under `top`, and return its width."""
        width = self.face.width(text, size, bold=bold)
        x, baseline = x - width * _ANCHOR[align], top + size * CAP_HEIGHT
        for run, font, length in self.face.runs(text, bold=bold):
            if font:
                self.marks.append(Writing(x, baseline, run, font, size, ink))
            else:
                box = Box(x, baseline - size * 0.88, length * size, size * 1.04)
                self.marks.append(Art(run, box, ink))
            x += length * size
        return width

    def centred(
        self, box: Box, text: str, size: float, *, bold: Weight = False, ink: Ink = BLACK
    ) -> None:
        x, y = box.centre
        top = y + size * (self.face.cap_height(bold=bold) / 2 - CAP_HEIGHT)
        self.text(x, top, text, size, bold=bold, align="centre", ink=ink)

    def lines(
        self,
        box: Box,
        lines: list[str],
        size: float,
        *,
        bold: Weight = False,
        align: Align = "left",
        ink: Ink = BLACK,
    ) -> Box:
        """Write from the top of the box, and return what is left of it."""
        x = box.left + box.width * _ANCHOR[align]
        for line in lines:
            self.text(x, box.top, line, size, bold=bold, align=align, ink=ink)
            box = box.below(size * LEADING)
        return box

    def paragraph(self, box: Box, text: str, size: float, *, align: Align = "left") -> Box:
        wrap = self.face.wrap_evenly if align == "centre" else self.face.wrap
        return self.lines(box, wrap(text, box.width, size), size, align=align)

    def line(self, start: Point, end: Point, weight: float = HAIRLINE) -> None:
        self.segments.setdefault(weight, array("d")).extend((*start, *end))

    def rule(self, left: float, right: float, y: float, weight: float = HAIRLINE) -> None:
        self.line((left, y), (right, y), weight)

    def rectangle(self, box: Box, weight: float, fill: Ink | None = None) -> None:
        if fill:
            corners = (box.right, box.top), (box.right, box.bottom), (box.left, box.bottom)
            self.marks.append(Figure(box[:2], tuple(zip(corners)), True, weight, fill=fill))
        else:
            self.outlines.setdefault(weight, array("d")).extend(box)

    def picture(self, source: str, box: Box) -> None:
        self.marks.append(Art(drawable(source), box))

    def absorb(self, other: "Page", dx: float, dy: float) -> None:
        """Take on another page's marks, moved by this much."""

        self.marks += (_moved(x, dx, dy) for x in other.marks) if dx or dy else other.marks
        for own, theirs, by in (
            (self.segments, other.segments, (dx, dy)),
            (self.outlines, other.outlines, (dx, dy, 0, 0)),
        ):
            for weight, numbers in theirs.items():
                own.setdefault(weight, array("d")).extend(map(add, numbers, cycle(by)))

    def draw(self, figure: Figure) -> None:
        """Over the marks before it. figures.py makes them."""
        self.marks.append(figure)


def _moved(mark: Writing | Art | Figure, dx: float, dy: float) -> Writing | Art | Figure:
    if isinstance(mark, Writing):
        return mark._replace(x=mark.x + dx, baseline=mark.baseline + dy)
    if isinstance(mark, Art):
        return mark._replace(box=mark.box._replace(left=mark.box.left + dx, top=mark.box.top + dy))
    return mark._replace(origin=(mark.origin[0] + dx, mark.origin[1] + dy))


def smallest_type(marks: Iterable[object], *, of_letters: bool = False) -> float:
    texts = (mark for mark in marks if isinstance(mark, Writing))
    sizes = (x.size for x in texts if not of_letters or any(map(str.isalpha, x.text)))
    return round(min(sizes, default=72), 1)


class Layer(NamedTuple):
    """A page's marks as part of a larger design, turned anticlockwise about their origin."""

    page: Page
    origin: Point = (0, 0)
    degrees: float = 0


class Photo(NamedTuple):
    image: "Image"
    box: Box
