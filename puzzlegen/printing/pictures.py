"""Pictures of a PDF's pages."""

import io
import threading
from collections.abc import Iterable

import pypdfium2  # type: ignore[import-untyped]

from puzzlegen.printing.paper import INCH

PDFIUM = threading.Lock()  # it may not be called from two threads at once


def to_pngs(pdf: bytes, dpi: int, pages: Iterable[int] | None = None) -> list[bytes]:
    """Of these pages, counted from 0, or of all."""
    pictures = []
    with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        for index in range(len(document)) if pages is None else pages:
            page, file = document[index], io.BytesIO()
            bitmap = page.render(scale=dpi / INCH)
            bitmap.to_pil().save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
            bitmap.close()
            page.close()
            pictures.append(file.getvalue())
    return pictures


def page_count(pdf: bytes) -> int:
    with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        return len(document)
