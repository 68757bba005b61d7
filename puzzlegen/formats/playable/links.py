"""A sheet in a link's fragment, which no server is sent. scripts/link.js is the other half.

Format 1 is `#1.DATA.end`: the sheet's JSON, compressed by zlib, in URL-safe Base64 with no padding.
Links are kept for years. A change to the JSON that the player could not read in old links needs a
new number, and the player must go on reading the old ones.
"""

import re
import zlib
from base64 import urlsafe_b64encode

from puzzlegen.errors import OptionError, PuzzlegenError
from puzzlegen.formats.playable import Json
from puzzlegen.formats.playable.page import compact
from puzzlegen.notices import Notice
from puzzlegen.text import quoted

FORMAT = 1

_MOST_BYTES, _MOST_WITHOUT_PICTURES = 2_000_000, 200_000  # that the player unpacks
_SITE = re.compile(r"(https?://[\w.:\[\]-]+(?:/[^\s?#]*?)??)(?:/play)?(?:/index\.html)?/*", re.I)


def player_address(site: str) -> str:
    """From the address of the site's first page, or of the player itself."""
    if found := _SITE.fullmatch(site.strip()) if site.isascii() and site.isprintable() else None:
        return f"{found[1]}/play/"
    text = "{--site} is the site's address, such as https://example.org/puzzles, not {site}."
    raise OptionError(Notice("not-a-site", text, site=quoted(site)))


def link_to(sheet: Json, player: str) -> str:
    data = compact(sheet).encode()
    plain = re.sub(rb'"picture":"[^"]*"', b"", data)
    if len(data) > _MOST_BYTES or len(plain) > _MOST_WITHOUT_PICTURES * 0.9:
        raise PuzzlegenError("this homework is too large for a link. Use .html files.")
    packed = urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    return f"{player}#{FORMAT}.{packed}.end"
