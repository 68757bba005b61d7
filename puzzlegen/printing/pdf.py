"""Turning pages into a PDF that has the same bytes on every run, with all fonts embedded."""

import io
import threading
from collections.abc import Callable, Sequence

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from puzzlegen import __version__
from puzzlegen.batches import batched
from puzzlegen.printing.art import image_bytes, is_image, outline
from puzzlegen.printing.page import BLACK, Art, Figure, Ink, Layer, Page, Photo, Point, Writing

_ROUND, _SQUARE_CAP = 1, 2
_SUBSETTING = threading.Lock()  # documents share their fonts, each with one place in its file
# PDF's operators: by the number of a step's points, and by whether it has an outline and a fill.
_REACH = {1: " l", 3: " c"}
_PAINT = {(True, True): "B*", (True, False): "S", (False, True): "f*", (False, False): "n"}

rl_config.useA85 = 0  # it would make a file a fifth larger, and slowly


def to_pdf(
    pages: Sequence[Page],
    size: tuple[float, float],
    corner: Callable[[int], Point],
    *,
    title: str,
    author: str = "",
    lang: str = "en",
    thinnest: float = 0,
) -> bytes:
    """`corner` gives, for a page number, the left and top margins. No line is under `thinnest`."""
    canvas = _canvas(size, pages[0], title, author, lang)
    for number, page in enumerate(pages, 1):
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
    """Paints one page, and repeats no setting that is already in force."""

    def __init__(self, canvas: Canvas, left: float, top: float, thinnest: float) -> None:
        self._canvas, self._left, self._top, self._thinnest = canvas, left, top, thinnest
        self._fill = BLACK
        self._weight = 0.0
        self._font = "", 0.0
        canvas.setLineCap(_SQUARE_CAP)

    def paint(self, page: Page) -> None:
        for weight, boxes in page.outlines.items():
            path = self._canvas.beginPath()
            for left, top, width, height in batched(boxes, 4):
                path.rect(*self._at(left, top + height), width, height)
            self._stroke_with(weight)
            self._canvas.drawPath(path)
        for weight, ends in page.segments.items():
            self._stroke_with(weight)
            self._canvas.lines(
                [(*self._at(a, b), *self._at(c, d)) for a, b, c, d in batched(ends, 4)]
            )
        for mark in page.marks:
            self._paint_mark(mark)

    def _paint_mark(self, mark: Writing | Art | Figure) -> None:
        canvas = self._canvas
        match mark:
            case Writing(x, baseline, text, font, size, ink):
                if self._font != (font, size):
                    self._font = font, size
                    canvas.setFont(font, size)
                self._fill_with(ink)
                canvas.drawString(*self._at(x, baseline), text)
            case Art():
                self._paint_art(mark)
            case Figure():
                self._paint_figure(mark)

    def _paint_art(self, art: Art) -> None:
        canvas, box = self._canvas, art.box
        if is_image(art.source):
            corner = self._at(box.left, box.bottom)
            canvas.drawImage(_Jpeg(art.source), *corner, *box[2:], preserveAspectRatio=True)
            return
        (x, y), side = box.centre, min(box[2:])
        self._fill_with(art.ink)
        left, top = self._at(x - side / 2, y - side / 2)
        canvas.addLiteral(f"q {side / 1000:.5f} 0 0 {-side / 1000:.5f} {left} {top} cm")
        canvas.doForm(_form(canvas, art.source))
        canvas.addLiteral("Q")

    def _paint_figure(self, figure: Figure) -> None:
        # A sheet of rounded boxes has thousands of points, which ReportLab's paths are slow with.
        canvas, left, top = self._canvas, self._left, self._top
        path = [
            " ".join(f"{left + x:.2f} {top - y:.2f}" for x, y in step) + _REACH[len(step)]
            for step in figure.steps
        ]
        path.insert(0, "{:.2f} {:.2f} m".format(*self._at(*figure.start)))
        path += ["h"] if figure.is_closed else []
        path.append(_PAINT[bool(figure.weight), bool(figure.fill)])
        self._stroke_with(figure.weight or self._weight)
        self._fill_with(figure.fill or self._fill)
        canvas.saveState()
        canvas.setLineCap(_ROUND)
        canvas.setLineJoin(_ROUND)
        canvas.setDash(list(figure.dashes))
        _set(figure.ink, canvas.setStrokeGray, canvas.setStrokeColorRGB)
        canvas.addLiteral(" ".join(path))
        canvas.restoreState()

    def _at(self, x: float, y: float) -> Point:
        return round(self._left + x, 2), round(self._top - y, 2)

    def _fill_with(self, ink: Ink) -> None:
        if ink != self._fill:
            self._fill = ink
            _set(ink, self._canvas.setFillGray, self._canvas.setFillColorRGB)

    def _stroke_with(self, weight: float) -> None:
        if (weight := max(weight, self._thinnest)) != self._weight:
            self._weight = weight
            self._canvas.setLineWidth(weight)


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


def _set(
    ink: Ink, grey: Callable[[float], None], colour: Callable[[float, float, float], None]
) -> None:
    """A print shop charges for a colour page if even a grey is mixed from colours."""
    if len(set(ink)) == 1:
        grey(ink[0])
    else:
        colour(*ink)
