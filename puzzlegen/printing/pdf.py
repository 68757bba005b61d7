"""Turning pages into a PDF that has the same bytes on every run, with all fonts embedded."""

import io
import threading
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import getFont
from reportlab.pdfgen.canvas import Canvas

from puzzlegen import __version__
from puzzlegen.batches import batched
from puzzlegen.printing.art import image_bytes, is_image, outline
from puzzlegen.printing.page import (
    BLACK,
    Art,
    Figure,
    Ink,
    Layer,
    Page,
    Photo,
    Point,
    Steps,
    Writing,
)

_SUBSETTING = threading.Lock()  # documents share their fonts, each with one place in its file
# PDF's operators: by the number of a step's points, and by whether it has an outline and a fill.
_REACH = {1: " l", 3: " c"}
_PAINT = {(True, True): "B*", (True, False): "S", (False, True): "f*", (False, False): "n"}

rl_config.useA85 = 0  # it would make a file a fifth larger, and slowly


def to_pdf(
    pages: Iterable[Page],
    size: tuple[float, float],
    corner: Callable[[int], Point],
    *,
    title: str,
    author: str = "",
    lang: str = "en",
    thinnest: float = 0,
) -> bytes:
    """`corner` gives, for a page number, the left and top margins. No line is under `thinnest`."""
    canvas = _canvas(size, first := next(rest := iter(pages)), title, author, lang)
    for number, page in enumerate(chain([first], rest), 1):
        left, top = corner(number)
        _Painter(canvas, left, size[1] - top, thinnest).paint(page)
        canvas.showPage()
    return _finished(canvas)


def cropped_pdf(pages: Sequence[tuple[Page, Point]], *, title: str, lang: str) -> bytes:
    """Each page has a size of its own, and no margins."""
    canvas = _canvas(pages[0][1], pages[0][0], title, "", lang)
    for page, size in pages:
        canvas.setPageSize(size)
        _Painter(canvas, 0, size[1], 0).paint(page)
        canvas.showPage()
    return _finished(canvas)


def layered_pdf(
    layers: Sequence[Layer | Photo],
    size: tuple[float, float],
    *,
    title: str,
    author: str = "",
    thinnest: float = 0,
) -> bytes:
    """One page, with each layer over those before it."""
    first = next(each.page for each in layers if isinstance(each, Layer))
    canvas = _canvas(size, first, title, author, None)
    for layer in layers:
        canvas.saveState()
        match layer:
            case Layer(page, (x, y), degrees):
                canvas.translate(x, size[1] - y)
                canvas.rotate(degrees)
                _Painter(canvas, 0, 0, thinnest).paint(page)
            case Photo(image, box):
                canvas.drawImage(ImageReader(image), box.left, size[1] - box.bottom, *box[2:])
        canvas.restoreState()
    canvas.showPage()
    return _finished(canvas)


def _canvas(
    size: tuple[float, float], first: Page, title: str, author: str, lang: str | None
) -> Canvas:
    canvas = Canvas(
        io.BytesIO(),
        size,
        invariant=True,
        pageCompression=1,
        initialFontName=first.face.name(),  # type: ignore[arg-type]  # the stub is wrong
        lang=lang,
    )
    canvas.setTitle(title)
    canvas.setAuthor(author)
    canvas.setSubject("")
    canvas.setCreator(f"puzzlegen {__version__}")
    return canvas


def _finished(canvas: Canvas) -> bytes:
    with _SUBSETTING:
        return bytes(canvas.getpdfdata())  # type: ignore[no-untyped-call]


class _Painter:
    """Paints one page in PDF's own operators: ReportLab's calls take several times as long."""

    def __init__(self, canvas: Canvas, left: float, top: float, thinnest: float) -> None:
        self._canvas, self._left, self._top, self._thinnest = canvas, left, top, thinnest
        self._write: Callable[[str], object] = canvas.addLiteral
        self._fill, self._font = BLACK, ""

    def paint(self, page: Page) -> None:
        write, at = self._write, self._at
        write("2 J")  # square ends, so that lines meet in a corner
        for weight, boxes in page.outlines.items():
            path = (f"{at(x, y + h)} {w:.2f} {h:.2f} re" for x, y, w, h in batched(boxes, 4))
            write(f"{self._pen(weight)} {' '.join(path)} S")
        for weight, ends in page.segments.items():
            path = (f"{at(a, b)} m {at(c, d)} l" for a, b, c, d in batched(ends, 4))
            write(f"{self._pen(weight)} {' '.join(path)} S")
        for mark in page.marks:
            if isinstance(mark, Writing):
                self._paint_writing(*mark)
            elif isinstance(mark, Figure):
                self._paint_figure(mark)
            else:
                self._paint_art(mark)

    def _paint_writing(
        self, x: float, baseline: float, text: str, font: str, size: float, ink: Ink
    ) -> None:
        self._fill_with(ink)
        embedded: Any = getFont(font)
        document, shown = self._canvas._doc, ""  # type: ignore[attr-defined]
        for subset, codes in embedded.splitString(text, document):
            chosen = f"{embedded.getSubsetInternalName(subset, document)} {size:.3f} Tf "
            shown += f"{chosen * (chosen != self._font)}<{codes.hex()}> Tj "
            self._font = chosen
        self._write(f"BT {self._at(x, baseline)} Td {shown}ET")

    def _paint_art(self, art: Art) -> None:
        canvas, box = self._canvas, art.box
        if is_image(art.source):
            corner = self._left + box.left, self._top - box.bottom
            canvas.drawImage(_Jpeg(art.source), *corner, *box[2:], preserveAspectRatio=True)
            return
        (x, y), side = box.centre, min(box[2:])
        self._fill_with(art.ink)
        self._write(f"q {side / 1000:.5f} 0 0 {-side / 1000:.5f}")
        self._write(f"{self._at(x - side / 2, y - side / 2)} cm")
        canvas.doForm(_form(canvas, art.source))
        self._write("Q")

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
    parts = (" ".join(f"{x:.2f} {y:.2f}" for x, y in step) + _REACH[len(step)] for step in steps)
    return f"{start[0]:.2f} {start[1]:.2f} m {' '.join(parts)}"


class _Jpeg(str):
    """A data: URL that ReportLab embeds as it is, with no need of Pillow."""

    def jpeg_fh(self) -> io.BytesIO:
        return io.BytesIO(image_bytes(self))


def _form(canvas: Canvas, emoji: str) -> str:
    """The name of the emoji's drawing, which a file holds once however many sheets have it."""
    if not canvas.hasForm(name := f"emoji{ord(emoji)}"):
        canvas.beginForm(name, 0, 0, 1000, 1000)
        for (start,), *steps in outline(emoji):
            curves = (
                " ".join(f"{1000 * v:.0f}" for x in step for v in x) + _REACH[len(step)]
                for step in steps
            )
            canvas.addLiteral(f"{1000 * start[0]:.0f} {1000 * start[1]:.0f} m {' '.join(curves)} h")
        canvas.addLiteral("f")
        canvas.endForm()
    return name


@lru_cache(64)
def _colour(ink: Ink) -> str:
    """A print shop charges for a colour page if even a grey is mixed from colours."""
    return f"{ink[0]:.4g} g" if len(set(ink)) == 1 else "{:.4g} {:.4g} {:.4g} rg".format(*ink)
