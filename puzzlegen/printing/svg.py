"""A page as SVG. Word and LibreOffice ignore style sheets, so every element is plain."""

import html
from collections.abc import Iterator
from itertools import islice

from puzzlegen.batches import batched
from puzzlegen.printing.art import is_image, svg_path
from puzzlegen.printing.page import BLACK, Art, Box, Figure, Ink, Page, Point, Writing
from puzzlegen.printing.typeface import described
from puzzlegen.text import printable


def to_svg(page: Page, size: tuple[float, float], corner: Point, title: str) -> bytes:
    width, height = map(_number, size)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" version="1.1" width="{width}pt"'
        f' height="{height}pt" viewBox="0 0 {width} {height}">',
        f"<title>{_escaped(title)}</title>",
        f'<rect width="{width}" height="{height}" fill="#ffffff"/>',
        f'<g transform="translate({_at(corner)})" stroke-linecap="square">',
        *_elements(page),
        "</g>",
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def _elements(page: Page) -> Iterator[str]:
    for weight, boxes in page.outlines.items():
        outline = "".join(_around(Box(*box)) for box in batched(boxes, 4))
        yield f'<path d="{outline}" {_paint(weight)}/>'
    for weight, ends in page.segments.items():
        strokes = "".join(f"M{_at((a, b))}L{_at((c, d))}" for a, b, c, d in batched(ends, 4))
        yield f'<path d="{strokes}" {_paint(weight)}/>'
    for mark in page.marks:
        match mark:
            case Writing():
                yield _text(mark)
            case Art():
                yield _art(mark)
            case Figure():
                yield _figure(mark)


def _art(mark: Art) -> str:
    left, top, width, height = map(_number, mark.box)
    if is_image(mark.source):
        place = f'x="{left}" y="{top}" width="{width}" height="{height}"'
        link = 'xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href'
        return f'<image {place} {link}="{_escaped(mark.source)}"/>'
    (x, y), side = mark.box.centre, min(mark.box[2:])
    moved = f"translate({_at((x - side / 2, y - side / 2))}) scale({side / 1000:.5f})"
    return f'<path d="{svg_path(mark.source)}" transform="{moved}" fill="{_colour(mark.ink)}"/>'


def _text(mark: Writing) -> str:
    family, is_bold, width = described(mark.font)
    # The reader may lack our font, and a letter in a cell should stay in the middle of it.
    is_short = len(mark.text) <= 2
    x = mark.x + is_short * width(mark.text, mark.size) / 2
    looks = ' font-weight="bold"' * is_bold + ' text-anchor="middle"' * is_short
    return (
        f'<text x="{_number(x)}" y="{_number(mark.baseline)}" font-size="{_number(mark.size)}"'
        f' font-family="{_escaped(family)}, Verdana, sans-serif"{looks}'
        f' fill="{_colour(mark.ink)}" xml:space="preserve">{_escaped(mark.text)}</text>'
    )


def _figure(mark: Figure) -> str:
    start, *rest = map(_at, mark.points())
    points = iter(rest)
    steps = "".join("LLC"[len(x) - 1] + " ".join(islice(points, len(x))) for x in mark.steps)
    dashes = f' stroke-dasharray="{" ".join(map(_number, mark.dashes))}"' if mark.dashes else ""
    return (
        f'<path d="M{start}{steps}{"Z" * mark.is_closed}"'
        f" {_paint(mark.weight, mark.fill, mark.ink)}"
        f' stroke-linecap="round" stroke-linejoin="round"{dashes}/>'
    )


def _around(box: Box) -> str:
    return f"M{_at(box[:2])}H{_number(box.right)}V{_number(box.bottom)}H{_number(box.left)}Z"


def _paint(weight: float, fill: Ink | None = None, ink: Ink = BLACK) -> str:
    stroke = f' stroke="{_colour(ink)}" stroke-width="{_number(weight)}"' if weight else ""
    return f'fill="{_colour(fill) if fill else "none"}"{stroke}'


def _colour(ink: Ink) -> str:
    return "#" + bytes(round(part * 255) for part in ink).hex()


def _at(point: Point) -> str:
    return ",".join(map(_number, point))


def _number(value: float) -> str:
    return f"{round(value, 2):g}"


def _escaped(text: str) -> str:
    return html.escape(printable(text))
