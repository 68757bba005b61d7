"""What print on demand asks for, from public guides to Amazon KDP. Lengths are in points."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Literal

from puzzlegen.printing.paper import INCH
from puzzlegen.printing.style import SMALLEST_TYPE
from puzzlegen.text import counted

if TYPE_CHECKING:
    from puzzlegen.printing.book.preflight import Measured

Stock = Literal["white", "cream", "standard-color", "premium-color"]  # the paper, with its ink

THINNEST_LINE = 0.75
LARGE_PRINT, LARGE_PRINT_NUMBERS, LARGE_PRINT_SOLUTIONS = 16, 10, 14
LEAST_DPI = 300

_LEAST_MARGIN = 0.25 * INCH
_FEWEST_PAGES, _STANDARD_COLOR_PAGES = 24, (72, 600)
# In inches.
_LARGEST_TRIM = 8.5, 11.69
_PAGE_THICKNESS = {
    "white": 0.002252,
    "cream": 0.0025,
    "standard-color": 0.002252,
    "premium-color": 0.002347,
}
_GUTTERS = ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75))  # up to this many pages
_WIDEST_GUTTER = 0.875
_MOST_PAGES = (  # from this width on
    (8.28, {"white": 590, "cream": 550}),
    (8.01, {"white": 780, "cream": 730}),
    (0, {"white": 828, "cream": 776}),
)
_TOLERANCE = 0.01


def gutter(pages: int) -> float:
    """The least inner margin for a book of this many pages."""
    return INCH * next((inches for most, inches in _GUTTERS if pages <= most), _WIDEST_GUTTER)


def spine_width(pages: int, stock: Stock) -> float:
    return pages * _PAGE_THICKNESS[stock] * INCH


def in_inches(*lengths: float) -> str:
    return " x ".join(f"{round(length / INCH, 3):g}" for length in lengths) + " in"


def some_pages(numbers: Sequence[int]) -> str:
    if len(numbers) == 1:
        return f"page {numbers[0]}"
    return f"{counted(len(numbers), 'page')}, from page {numbers[0]}"


def unmet(pages: "Sequence[Measured]", stock: Stock) -> Iterator[str]:
    """Each rule that these finished pages break."""
    yield from unmet_by_size(pages[0].size, len(pages), stock)
    inner = gutter(len(pages))

    def strays(page: "Measured") -> bool:
        left, top, right, bottom = page.margins
        bound = left if page.number % 2 else right
        return bound < inner or min(left, top, right, bottom) < _LEAST_MARGIN

    checks: dict[str, Callable[[Measured], bool]] = {
        f"there is type under {SMALLEST_TYPE} pt on {{}}. Choose a larger trim, or a smaller "
        "board.": lambda page: page.smallest_type < SMALLEST_TYPE - _TOLERANCE,
        f"there are lines under {THINNEST_LINE} pt on {{}}.": lambda page: (
            page.thinnest_line < THINNEST_LINE - _TOLERANCE
        ),
        "there is ink in the margins of {}. Choose a larger trim, or less text.": strays,
        "a font is not embedded on {}.": lambda page: not page.has_its_fonts,
    }
    for message, breaks in checks.items():
        if numbers := [page.number for page in pages if breaks(page)]:
            yield message.format(some_pages(numbers))


def unmet_by_size(trim: tuple[float, float], pages: int, stock: Stock) -> Iterator[str]:
    width, height = (length / INCH for length in trim)
    if width > _LARGEST_TRIM[0] + _TOLERANCE or height > _LARGEST_TRIM[1] + _TOLERANCE:
        largest = in_inches(*(inches * INCH for inches in _LARGEST_TRIM))
        yield f"the trim is {in_inches(*trim)}, and print on demand goes up to {largest}."
    limits = next(limits for narrowest, limits in _MOST_PAGES if width >= narrowest)
    fewest, most = _FEWEST_PAGES, limits.get(stock, limits["white"])
    if stock == "standard-color":
        fewest, most = _STANDARD_COLOR_PAGES
    if pages < fewest:
        yield (
            f"the book has {pages} pages, and print on demand asks for at least {fewest} "
            f"on {stock} paper. Add puzzles."
        )
    elif pages > most:
        yield (
            f"the book has {pages:,} pages, and print on demand binds at most {most} at this trim "
            f"on {stock} paper. Split it into volumes."
        )
