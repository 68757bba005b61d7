"""A page in PDF's own operators, which ReportLab's calls would take several times as long to write.

A painted page is small, and belongs to no file yet. So any process can paint it.
"""

from functools import lru_cache
from typing import NamedTuple

from puzzlegen.batches import batched
from puzzlegen.printing.art import is_image
from puzzlegen.printing.page import BLACK, Art, Figure, Ink, Page, Point, Steps, Writing
from puzzlegen.printing.typeface import Typeface

# PDF's operators: by the number of a step's points, and by whether it has an outline and a fill.
REACH = {1: " l", 3: " c"}
_PAINT = {(True, True): "B*", (True, False): "S", (False, True): "f*", (False, False): "n"}

Shown = tuple[str, float, str]  # a font, a size and a text


class Stretch(NamedTuple):
    """Each "%s" among the operators is for a text, since a file has its own codes for letters."""

    operators: str
    texts: tuple[Shown, ...]


class Painted(NamedTuple):
    """The box of any art is measured upwards from the bottom left of the paper."""

    face: Typeface
    pieces: tuple[Stretch | Art, ...]


def painted(page: Page, origin: Point, thinnest: float = 0) -> Painted:
    """`origin` is the page's top left, from the paper's foot. No line is under `thinnest`."""
    return _Painter(origin, thinnest).paint(page)


class _Painter:
    def __init__(self, origin: Point, thinnest: float) -> None:
        (self._left, self._top), self._thinnest, self._fill = origin, thinnest, BLACK
        self._pieces: list[Stretch | Art] = []
        self._operators: list[str] = []
        self._texts: list[Shown] = []
        self._write = self._operators.append

    def paint(self, page: Page) -> Painted:
        write, at, texts = self._write, self._at, dict[Shown, Shown]()
        write("2 J")  # square ends, so that lines meet in a corner
        for weight, boxes in page.outlines.items():
            path = (f"{at(x, y + h)} {w:.2f} {h:.2f} re" for x, y, w, h in batched(boxes, 4))
            write(f"{self._pen(weight)} {' '.join(path)} S")
        for weight, ends in page.segments.items():
            path = (f"{at(a, b)} m {at(c, d)} l" for a, b, c, d in batched(ends, 4))
            write(f"{self._pen(weight)} {' '.join(path)} S")
        for mark in page.marks:
            if isinstance(mark, Writing):
                x, baseline, text, font, size, ink = mark
                self._fill_with(ink)
                write(f"BT {at(x, baseline)} Td %sET")
                self._texts.append(texts.setdefault(shown := (font, size, text), shown))
            elif isinstance(mark, Figure):
                self._paint_figure(mark)
            else:
                self._paint_art(mark)
        self._fill_with(BLACK)  # as what is painted over it expects
        self._end_stretch()
        return Painted(page.face, tuple(self._pieces))

    def _end_stretch(self) -> None:
        self._pieces.append(Stretch("\n".join(self._operators), tuple(self._texts)))
        self._operators.clear()
        self._texts.clear()

    def _paint_art(self, art: Art) -> None:
        self._fill_with(self._fill if is_image(art.source) else art.ink)
        self._end_stretch()
        box = art.box._replace(left=self._left + art.box.left, top=self._top - art.box.bottom)
        self._pieces.append(art._replace(box=box))

    def _paint_figure(self, figure: Figure) -> None:
        start, steps, is_closed, weight, ink, fill, dashes, origin = figure
        self._fill_with(fill or self._fill)
        dash = f"[{' '.join(f'{x:.2f}' for x in dashes)}] 0 d " if dashes else ""
        self._write(
            f"q 1 0 0 -1 {self._at(*origin)} cm 1 J 1 j {dash}{self._pen(weight)} "
            f"{_colour(ink).upper()} {_path(start, steps)}{' h' * is_closed} "
            f"{_PAINT[bool(weight), bool(fill)]} Q"
        )

    def _at(self, x: float, y: float) -> str:
        return f"{self._left + x:.2f} {self._top - y:.2f}"

    def _fill_with(self, ink: Ink) -> None:
        if ink != self._fill:
            self._fill = ink
            self._write(_colour(ink))

    def _pen(self, weight: float) -> str:
        return f"{max(weight, self._thinnest):g} w" if weight else ""


@lru_cache(256)
def _path(start: Point, steps: Steps) -> str:
    parts = (" ".join(f"{x:.2f} {y:.2f}" for x, y in step) + REACH[len(step)] for step in steps)
    return f"{start[0]:.2f} {start[1]:.2f} m {' '.join(parts)}"


@lru_cache(64)
def _colour(ink: Ink) -> str:
    """A print shop charges for a colour page if even a grey is mixed from colours."""
    return f"{ink[0]:.4g} g" if len(set(ink)) == 1 else "{:.4g} {:.4g} {:.4g} rg".format(*ink)
