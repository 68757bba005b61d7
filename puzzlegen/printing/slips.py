"""Slips to cut apart, each with a QR code."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from reportlab.graphics.barcode.qrencoder import QRCode, QRErrorCorrectLevel

from puzzlegen.batches import batched
from puzzlegen.printing.blocks import GREY, rule, stack, text
from puzzlegen.printing.page import BLACK, Box, Page
from puzzlegen.printing.pdf import to_pdf
from puzzlegen.printing.style import Style

LONGEST_CODE = 2_809  # characters, in the largest code that ReportLab chooses

_DOT = 72 / 150  # modules are whole dots of a 150 dpi picture, so that they stay even in one
_LEAST_DOTS, _MOST_DOTS = 3, 5
_QUIET = 4  # modules round a code
_MARGIN, _PADDING = 24.0, 8.0
_MASK = 0  # compressed data is as even under one mask as another, and trying all 8 takes seconds


class Slip(NamedTuple):
    heading: str
    line: str
    hint: str
    link: str


def slips_pdf(slips: Sequence[Slip], size: tuple[float, float], title: str, style: Style) -> bytes:
    frame = Box(0, 0, size[0] - 2 * _MARGIN, size[1] - 2 * _MARGIN)
    codes = [_modules(slip.link) for slip in slips]
    widest = max(map(len, codes)) + 2 * _QUIET
    columns = frame.columns(2 if frame.width / 2 >= widest * _LEAST_DOTS * _DOT else 1, 0)
    width, inner = columns[0].width, columns[0].width - 2 * _PADDING
    heads = [
        stack(
            text(slip.heading, 13, style, inner, bold=True, is_centred=True),
            text(slip.line, 10.5, style, inner, is_centred=True),
            text(slip.hint, 8.5, style, inner, is_centred=True),
            gap=4,
            is_centred=True,
        )
        for slip in slips
    ]
    head = max(block.height for block in heads) + _PADDING
    room = min(width, frame.height - head)
    height = head + min(room, widest * _MOST_DOTS * _DOT)
    cells = [
        column._replace(top=row * height, height=height)
        for row in range(max(1, int(frame.height // height)))
        for column in columns
    ]
    pages: list[Page] = []
    for some in batched(list(zip(heads, codes, strict=True)), len(cells)):
        pages.append(page := Page(style.face, len(pages) + 1))
        for cell, (block, code) in zip(cells, some, strict=False):
            block.draw(page, cell.left + (width - block.width) / 2, cell.top + _PADDING)
            _draw(page, code, cell.below(head))
            rule(page, (cell.left, cell.bottom), (cell.right, cell.bottom), GREY, (3, 3))
            if cell.left:
                rule(page, (cell.left, cell.top), (cell.left, cell.bottom), GREY, (3, 3))
    return to_pdf(pages, size, lambda _: (_MARGIN, _MARGIN), title=title, lang=style.speaks)


def _modules(link: str) -> list[list[bool]]:
    code = QRCode(None, QRErrorCorrectLevel.L)
    code.addData(link)
    code.version = code.calculate_version()  # type: ignore[no-untyped-call]
    code.makeImpl(False, _MASK)
    return list(code.modules)


def _draw(page: Page, code: list[list[bool]], room: Box) -> None:
    fitting = min(room.width, room.height) / (len(code) + 2 * _QUIET)
    side = min(_MOST_DOTS, max(1, int(fitting / _DOT + 0.01))) * _DOT
    left, top = (round((middle - side * len(code) / 2) / _DOT) * _DOT for middle in room.centre)
    for y, row in enumerate(code):
        x = 0
        for is_dark, run in groupby(row, bool):
            length = len(list(run))
            if is_dark:
                # A hair smaller, or a viewer would round each edge up to another dot.
                box = Box(left + x * side, top + y * side, length * side, side).inset(0.02)
                page.rectangle(box, 0, fill=BLACK)
            x += length
