"""Turning pages into a PDF that has the same bytes on every run, with all fonts embedded."""

import io
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import getFont
from reportlab.pdfgen.canvas import Canvas

from puzzlegen import __version__
from puzzlegen.printing.art import image_bytes, is_image, outline
from puzzlegen.printing.page import (
    Art,
    Layer,
    Page,
    Photo,
    Point,
)
from puzzlegen.printing.painting import REACH, Painted, Shown, painted
from puzzlegen.printing.typeface import Typeface

_SUBSETTING = threading.Lock()  # documents share their fonts, each with one place in its file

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

    def layers() -> Iterator[tuple[Painted]]:
        for number, page in enumerate(pages, 1):
            left, top = corner(number)
            yield (painted(page, (left, size[1] - top), thinnest),)

    return bound(layers(), size, title=title, author=author, lang=lang)


def bound(
    pages: Iterable[Sequence[Painted]], size: Point, *, title: str, author: str = "", lang: str
) -> bytes:
    """Each page is painted already, in one layer or more."""
    first = next(rest := iter(pages))
    file = _File(size, first[0].face, title, author, lang)
    for layers in chain([first], rest):
        for layer in layers:
            file.write(layer)
        file.canvas.showPage()
    return file.finished()


def cropped_pdf(pages: Sequence[tuple[Page, Point]], *, title: str, lang: str) -> bytes:
    """Each page has a size of its own, and no margins."""
    file = _File(pages[0][1], pages[0][0].face, title, "", lang)
    for page, size in pages:
        file.canvas.setPageSize(size)
        file.write(painted(page, (0, size[1])))
        file.canvas.showPage()
    return file.finished()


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
    canvas = (file := _File(size, first.face, title, author, None)).canvas
    for layer in layers:
        canvas.saveState()
        match layer:
            case Layer(page, (x, y), degrees):
                canvas.translate(x, size[1] - y)
                canvas.rotate(degrees)
                file.write(painted(page, (0, 0), thinnest))
            case Photo(image, box):
                canvas.drawImage(ImageReader(image), box.left, size[1] - box.bottom, *box[2:])
        canvas.restoreState()
    canvas.showPage()
    return file.finished()


class _File:
    def __init__(
        self, size: Point, face: Typeface, title: str, author: str, lang: str | None
    ) -> None:
        self.canvas = canvas = Canvas(
            io.BytesIO(),
            size,
            invariant=True,
            pageCompression=1,
            initialFontName=face.name(),  # type: ignore[arg-type]  # the stub is wrong
            lang=lang,
        )
        canvas.setTitle(title)
        canvas.setAuthor(author)
        canvas.setSubject("")
        canvas.setCreator(f"puzzlegen {__version__}")
        self._shown: dict[Shown, str] = {}

    def write(self, page: Painted) -> None:
        for piece in page.pieces:
            if isinstance(piece, Art):
                self._draw(piece)
            else:
                texts = (self._shown.get(x) or self._encoded(x, page.face) for x in piece.texts)
                self.canvas.addLiteral(piece.operators % tuple(texts))

    def finished(self) -> bytes:
        with _SUBSETTING:
            return bytes(self.canvas.getpdfdata())  # type: ignore[no-untyped-call]

    def _encoded(self, shown: Shown, face: Typeface) -> str:
        (name, size, text), document = shown, self.canvas._doc  # type: ignore[attr-defined]
        font: Any = getFont(face.loaded(name))
        self._shown[shown] = "".join(
            f"{font.getSubsetInternalName(subset, document)} {size:.3f} Tf <{codes.hex()}> Tj "
            for subset, codes in font.splitString(text, document)
        )
        return self._shown[shown]

    def _draw(self, art: Art) -> None:
        canvas, box = self.canvas, art.box
        if is_image(art.source):
            canvas.drawImage(_Jpeg(art.source), *box, preserveAspectRatio=True)
            return
        (x, y), side = box.centre, min(box[2:])
        scale = f"{side / 1000:.5f} 0 0 {-side / 1000:.5f}"
        canvas.addLiteral(f"q {scale} {x - side / 2:.2f} {y + side / 2:.2f} cm")
        canvas.doForm(_form(canvas, art.source))
        canvas.addLiteral("Q")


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
                " ".join(f"{1000 * v:.0f}" for x in step for v in x) + REACH[len(step)]
                for step in steps
            )
            canvas.addLiteral(f"{1000 * start[0]:.0f} {1000 * start[1]:.0f} m {' '.join(curves)} h")
        canvas.addLiteral("f")
        canvas.endForm()
    return name
