"""The publisher's own images: on the cover, as whole pages, or beside a heading."""

import base64
import io
import warnings
from math import ceil
from typing import TYPE_CHECKING

from puzzlegen.errors import PuzzlegenError
from puzzlegen.limits import MOST_COVER_PIXELS
from puzzlegen.printing.book.rules import LEAST_DPI, in_inches
from puzzlegen.printing.page import WHITE, Box, Ink
from puzzlegen.printing.paper import INCH
from puzzlegen.source import Source

if TYPE_CHECKING:  # the browser has no Pillow
    from PIL.Image import Image

_FORMATS = "JPEG", "PNG", "TIFF", "WEBP"
_WIDE = 1.15  # of its height: such a cover image has the back and the spine too
_MOST_DPI = 400  # more would only swell the file


def opened(file: Source) -> "Image":
    """The right way up. Its size is checked before any of it is decoded."""
    from PIL import Image, ImageOps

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


def is_wide(file: Source) -> bool:
    image = opened(file)
    return image.width > image.height * _WIDE


def fitted(file: Source, box: Box, ground: Ink) -> "tuple[Image, list[str]]":
    """Its middle, in the box's shape; and a warning if that would print blurred."""
    from PIL import Image, ImageOps

    image = opened(file)
    dpi = min(image.width / box.width, image.height / box.height) * INCH
    width, height = (max(1, round(x / INCH * min(dpi, _MOST_DPI))) for x in (box.width, box.height))
    image = ImageOps.fit(_flat(image, ground), (width, height), Image.Resampling.LANCZOS)
    return image, _blurred(file.name, dpi, box[2:])


def whole(file: Source, room: tuple[float, float], *, color: bool) -> tuple[str, list[str]]:
    """All of it as a JPEG's data: URL, for a room of this size; and any warning."""
    image = _flat(opened(file), WHITE)
    scale = min(room[0] / image.width, room[1] / image.height)
    warnings = _blurred(file.name, INCH / scale, (image.width * scale, image.height * scale))
    image.thumbnail((room[0] / INCH * _MOST_DPI, room[1] / INCH * _MOST_DPI))
    image.convert("RGB" if color else "L").save(saved := io.BytesIO(), "jpeg", quality=93)
    return f"data:image/jpeg;base64,{base64.b64encode(saved.getvalue()).decode()}", warnings


def _flat(image: "Image", ground: Ink) -> "Image":
    from PIL import Image

    if image.mode.startswith("I;16"):  # converting it would turn all but the darkest greys white
        image = image.convert("I").point(lambda level: level / 257)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    flat = Image.new("RGB", image.size, tuple(round(x * 255) for x in ground))
    flat.paste(image, mask=image if image.has_transparency_data else None)
    return flat


def _blurred(name: str, dpi: float, size: tuple[float, float]) -> list[str]:
    width, height = (ceil(x / INCH * LEAST_DPI - 0.01) for x in size)
    warning = (
        f"{name} prints at {dpi:.0f} dpi, and print on demand asks for {LEAST_DPI} dpi. "
        f"To fill {in_inches(*size)}, it needs {width} x {height} pixels."
    )
    return [warning] * (dpi < LEAST_DPI - 0.5)
