"""Headings, ornaments and frames, as each look has them."""

from puzzlegen.printing.blocks import LINE, TINT, Block
from puzzlegen.printing.figures import polyline, rounded
from puzzlegen.printing.page import BLACK, LEADING, WHITE, Box, Ink, Page, Point
from puzzlegen.printing.style import Style

_PASTELS = (1.0, 0.88, 0.5), (0.7, 0.88, 1.0), (0.74, 0.92, 0.68), (1.0, 0.78, 0.82)
_BANNER, _PICTURE = 2.1, 1.65  # in type sizes


def headline(
    title: str, width: float, largest: float, style: Style, *, number: str = "", picture: str = ""
) -> Block:
    """A page's title. `number` is such as "Puzzle 12", and stands alone where there is no title."""
    if style.looks.heading == "banner":
        return _banner(title or number, width, largest, style, number * bool(title), picture)
    is_ruled, side = style.looks.heading == "ruled", largest * _PICTURE * bool(picture)
    text = " · ".join(filter(None, [number, title]))
    lines, size = _fitted(text, width - 2.6 * side, largest, style)
    height = max(len(lines) * size * LEADING, largest * LEADING, side * 1.05)
    reach = max((style.face.width(x, size, bold="heading") for x in lines), default=0) / 2

    def draw(page: Page, x: float, y: float) -> None:
        middle = (
            x + width / 2,
            y + (side / 2 if side else len(lines) * size * LEADING / 2 - size / 4),
        )
        _write(page, lines, size, middle)
        for way in (-1, 1):
            start, end = middle[0] + way * (reach + size * 0.7), middle[0] + way * width / 2
            if picture:
                page.picture(picture, Box(start - side * (way < 0), y, side, side))
                start += way * (side + size * 0.4)
            if is_ruled and way * (end - start) > size:
                page.rule(start, end - way, middle[1], LINE)
                _diamond(page, (start, middle[1]), size * 0.16, BLACK)

    return Block(width, height, draw, about=text)


def _banner(
    title: str, width: float, largest: float, style: Style, number: str, picture: str
) -> Block:
    """A picture at each end, or the bare number at the left."""
    side = min(largest * _PICTURE, width / 8)
    lines, size = _fitted(title, width - 3.4 * side, largest, style)
    height = max(largest * _BANNER, size * (len(lines) * LEADING + 0.6))
    turn, own = sum(map(ord, title + number)), style.looks.pictures
    pictures = picture or own[turn % len(own)], picture or own[(turn + 3) % len(own)]

    def draw(page: Page, x: float, y: float) -> None:
        box, tint = (
            Box(x, y, width, height),
            _PASTELS[turn % len(_PASTELS)] if style.color else TINT,
        )
        draw_frame(page, box, largest * 0.72, 1, style, tint)
        _write(page, lines, size, box.centre)
        left = Box(x + side * 0.3, box.centre[1] - side / 2, side, side)
        page.picture(pictures[1], left._replace(left=box.right - side * 1.3))
        if not number:
            return page.picture(pictures[0], left)
        digits = number.split()[-1]
        page.draw(rounded(left.inset(side * 0.04), side * 0.46, 0, fill=WHITE))
        fitting = style.face.shrink(digits, side * 0.7, side * 0.55, bold="heading")
        return page.centred(left, digits, fitting, bold="heading")

    return Block(width, height + largest * 0.2, draw, about=title)


def _fitted(text: str, width: float, largest: float, style: Style) -> tuple[list[str], float]:
    sizes = largest, min(largest, style.small_size + (not style.large_print))
    return style.face.headline(text, width, largest * 1.6, sizes)


def _write(page: Page, lines: list[str], size: float, middle: Point) -> None:
    for place, line in enumerate(lines):
        y = middle[1] + (place - (len(lines) - 1) / 2) * size * LEADING
        page.centred(Box(middle[0], y, 0, 0), line, size, bold="heading")


def draw_ornament(page: Page, middle: Point, reach: float, style: Style, ink: Ink = BLACK) -> None:
    """A short rule, under a display title."""
    (x, y), step = middle, reach / 7
    if style.looks.heading == "banner":
        wave = [(x + n * step, y + (-1) ** n * step / 3) for n in range(-7, 8)]
        page.draw(polyline(wave, step / 2.5, ink=ink))
    elif style.looks.heading == "ruled":
        for way in (-1, 1):
            page.draw(polyline([(x + way * step * 2.2, y), (x + way * reach, y)], LINE, ink=ink))
            _diamond(page, (x + way * step * 1.3, y), step * 0.3, ink)
        _diamond(page, middle, step * 0.6, ink)
    else:
        page.draw(polyline([(x - reach, y), (x + reach, y)], 1.5, ink=ink))


def _diamond(page: Page, centre: Point, reach: float, ink: Ink) -> None:
    x, y = centre
    corners = [(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)]
    page.draw(polyline(corners, 0, fill=ink, is_closed=True))


def draw_frame(
    page: Page, box: Box, corner: float, weight: float, style: Style, fill: Ink | None = None
) -> None:
    """Within the box. `corner` and `weight` are those of the plain look."""
    look = style.looks
    weight, ink = max(weight * look.frame_weight, LINE), (look.frame_shade,) * 3
    radius = min(corner * look.frame_corner, min(box[2:]) / 2 - weight)
    page.draw(rounded(box.inset(weight / 2), radius, weight, ink=ink, fill=fill))
    if look.has_double_frames and weight > LINE:
        page.draw(rounded(box.inset(weight * 2 + 1), radius, LINE, ink=ink))
