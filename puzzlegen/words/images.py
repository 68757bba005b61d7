"""The image files that a list names, scaled down to be kept with its words."""

import base64
import io
import os
from dataclasses import replace
from pathlib import Path

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import MEGABYTE, read_bytes
from puzzlegen.notices import Notice, Notify, about_file
from puzzlegen.text import quoted
from puzzlegen.words.options import ReadOptions
from puzzlegen.words.reading.model import Reading
from puzzlegen.words.taking.offers import chosen
from puzzlegen.words.written import IMAGE_FILE

SIDE = 256  # pixels
IMAGE_LIMIT = 30 * MEGABYTE
_MOST_PIXELS = 60_000_000
_MOST_IMAGES = 1_000
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")


def with_images(reading: Reading, options: ReadOptions, folder: Path, notify: Notify) -> Reading:
    """A picture that can't be had costs only itself."""
    named = [item for item in chosen(reading, options.only) if IMAGE_FILE.fullmatch(item.picture)]
    if len({item.picture for item in named}) > _MOST_IMAGES:
        raise PuzzlegenError(f"{reading.name} names over {_MOST_IMAGES:,} images, the limit.")
    urls: dict[str, str] = {}
    for item in named:
        try:
            if item.picture not in urls:
                urls[item.picture] = data_url(_read(item.picture, folder))
        except PuzzlegenError as error:
            urls[item.picture] = ""
            said = "left out the picture {name}: {reason}"
            notice = Notice(
                "no-image", said, name=quoted(item.picture), reason=str(error).strip(".")
            )
            notify(about_file(f"{reading.name}, {reading.unit} {item.number}", notice))
    items = [item._replace(picture=urls.get(item.picture, item.picture)) for item in reading.items]
    return replace(reading, items=items)


def data_url(data: bytes) -> str:
    """A JPEG, which a PDF takes as it is: upright, on white, and without its metadata."""
    from PIL import Image, ImageOps

    try:
        image = Image.open(io.BytesIO(data), formats=_FORMATS)
        image.draft("RGB", (2 * SIDE, 2 * SIDE))
        if image.width * image.height > _MOST_PIXELS:
            raise PuzzlegenError(f"it is over the limit of {_MOST_PIXELS:,} pixels")
        small = ImageOps.exif_transpose(image).convert("RGBA")
        small.thumbnail((SIDE, SIDE))
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise PuzzlegenError("it is damaged, or no image. Save it as PNG or JPEG") from None
    page = Image.new("RGB", small.size, "white")
    page.paste(small, mask=small)
    page.save(saved := io.BytesIO(), "jpeg", quality=88)
    return f"data:image/jpeg;base64,{base64.b64encode(saved.getvalue()).decode()}"


def _read(name: str, folder: Path) -> bytes:
    """A list that came from someone else must not fetch the user's other photos."""
    given = Path(name.replace("\\", "/").replace("\0", ""))
    home = Path(os.path.realpath(folder))
    if given.anchor or not (path := Path(os.path.realpath(home / given))).is_relative_to(home):
        raise PuzzlegenError("it is not in the list's folder. Put it there, and give only its name")
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        raise PuzzlegenError("there is no such file beside the list")
    return read_bytes(path, IMAGE_LIMIT)
