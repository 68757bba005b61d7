"""Measuring a finished PDF as a printer would: with other code than that which wrote it."""

from ctypes import c_float, c_int
from math import inf
from typing import Any, NamedTuple

import pypdfium2  # type: ignore[import-untyped]
from pypdfium2 import raw

from puzzlegen.printing.pictures import PDFIUM

_BROAD = 4  # points


class Measured(NamedTuple):
    """`margins` are the bare paper at the left, top, right and bottom."""

    number: int
    size: tuple[float, float]
    margins: tuple[float, float, float, float]
    smallest_type: float
    thinnest_line: float
    has_its_fonts: bool


def measure(pdf: bytes) -> list[Measured]:
    with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        return [_measured(number, page) for number, page in enumerate(document, 1)]


def _round_stroke(path: Any, width: float) -> tuple[float, float, float, float]:
    """PDFium's own bounds take every joint for a mitre, which on a star's point reaches far."""
    x, y, points, matrix = c_float(), c_float(), [], raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(path, matrix)
    on_page = pypdfium2.PdfMatrix.from_raw(matrix).on_point
    for index in range(raw.FPDFPath_CountSegments(path)):
        raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, index), x, y)
        points.append(on_page(x.value, y.value))
    (xs, ys), reach = zip(*points, strict=True), width / 2
    return min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach


def _measured(number: int, page: Any) -> Measured:
    (width, height), handle = page.get_size(), page.raw
    edges, length, fills, strokes = [c_float() for _ in range(4)], c_float(), c_int(), c_int()
    bounds, sizes, weights, has_its_fonts = [(inf, inf, -inf, -inf)], {inf}, {inf}, True
    for index in range(raw.FPDFPage_CountObjects(handle)):
        mark = raw.FPDFPage_GetObject(handle, index)
        raw.FPDFPageObj_GetBounds(mark, *edges)
        bounds.append((edges[0].value, edges[1].value, edges[2].value, edges[3].value))
        if raw.FPDFTextObj_GetFontSize(mark, length):
            sizes.add(length.value)
            has_its_fonts &= raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(mark)) == 1
        elif raw.FPDFPath_GetDrawMode(mark, fills, strokes) and strokes.value:
            raw.FPDFPageObj_GetStrokeWidth(mark, length)
            weights.add(length.value)
            if length.value > _BROAD:
                bounds[-1] = _round_stroke(mark, length.value)
    page.close()
    lefts, bottoms, rights, tops = zip(*bounds, strict=True)
    margins = min(lefts), height - max(tops), width - max(rights), min(bottoms)
    return Measured(number, (width, height), margins, min(sizes), min(weights), has_its_fonts)
