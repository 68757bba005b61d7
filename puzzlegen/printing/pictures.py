"""Pictures of a PDF's pages."""

import struct
import threading
import zlib
from collections.abc import Iterable

import pypdfium2  # type: ignore[import-untyped]

from puzzlegen.printing.paper import INCH

PDFIUM = threading.Lock()  # it may not be called from two threads at once


def to_pngs(pdf: bytes, dpi: int, pages: Iterable[int] | None = None) -> list[bytes]:
    """Of these pages, counted from 0, or of all."""
    pictures = []
    with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        for index in range(len(document)) if pages is None else pages:
            page = document[index]
            bitmap = page.render(scale=dpi / INCH, rev_byteorder=True)
            pictures.append(_png(bitmap, dpi))
            bitmap.close()
            page.close()
    return pictures


def _png(bitmap: pypdfium2.PdfBitmap, dpi: int) -> bytes:
    """From rows of red, green and blue. Pillow would do it, but the browser has no Pillow."""
    pixels, length = memoryview(bitmap.buffer).cast("B"), 3 * bitmap.width
    rows = (b"\0" + pixels[top : top + length] for top in range(0, len(pixels), bitmap.stride))
    dots_a_metre = round(dpi / 0.0254)
    chunks = [
        b"IHDR" + struct.pack(">2I5B", bitmap.width, bitmap.height, 8, 2, 0, 0, 0),
        b"pHYs" + struct.pack(">2IB", dots_a_metre, dots_a_metre, 1),
        b"IDAT" + zlib.compress(b"".join(rows), 3),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(x) - 4) + x + struct.pack(">I", zlib.crc32(x)) for x in chunks
    )


def page_count(pdf: bytes) -> int:
    with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        return len(document)
