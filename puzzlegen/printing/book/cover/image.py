"""The publisher's own picture, cropped to fill its place."""

import io
import warnings
from math import ceil

from PIL import Image, ImageOps

from puzzlegen.errors import PuzzlegenError
from puzzlegen.limits import MOST_COVER_PIXELS
from puzzlegen.printing.book.rules import LEAST_DPI, in_inches
from puzzlegen.printing.page import Box, Ink
from puzzlegen.printing.paper import INCH
from puzzlegen.source import Source

_FORMATS = "JPEG", "PNG", "TIFF", "WEBP"
_MOST_DPI = 400  # more would only swell the file


def opened(file: Source) -> Image.Image:
    """The right way up. Its size is checked before any of it is decoded."""
    too_large = PuzzlegenError(
        f"{file.name} has over {MOST_COVER_PIXELS // 10**6} million pixels, the limit."
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(file.data), formats=_FORMATS)
            if image.width * image.height > MOST_COVER_PIXELS:
                raise too_large
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise PuzzlegenError(f"{file.name} is not a whole JPEG, PNG, TIFF or WebP image.") from None
    return image


def fitted(file: Source, box: Box, ground: Ink) -> tuple[Image.Image, list[str]]:
    """Its middle, in the box's shape; and a warning if that would print blurred."""
    image, faults = opened(file), []
    dpi = min(image.width / box.width, image.height / box.height) * INCH
    if dpi < LEAST_DPI - 0.5:
        width, height = (ceil(x / INCH * LEAST_DPI - 0.01) for x in (box.width, box.height))
        faults.append(
            f"{file.name} prints at {dpi:.0f} dpi, and print on demand asks for {LEAST_DPI} dpi. "
            f"To fill {in_inches(box.width, box.height)}, it needs {width} x {height} pixels."
        )
    if image.mode.startswith("I;16"):  # converting it would turn all but the darkest greys white
        image = image.convert("I").point(lambda level: level / 257)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    width, height = (max(1, round(x / INCH * min(dpi, _MOST_DPI))) for x in (box.width, box.height))
    image = ImageOps.fit(image, (width, height), Image.Resampling.LANCZOS)
    flat = Image.new("RGB", image.size, tuple(round(x * 255) for x in ground))
    flat.paste(image, mask=image if image.has_transparency_data else None)
    return flat, faults
