"""A user's font file, with the bold face that lies beside it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from puzzlegen.source import Source

_REGULAR = re.compile(r"(?i)[-_ ]?(regular|roman|book|medium|normal|reg|r)$")
_BOLD = r"[-_ ]?(bold|bd|b)"  # as in Lora-Bold, arialbd and GenBasB


@dataclass(frozen=True)
class FontPair(Source):
    bold: Source


def with_its_bold(regular: Source, open_beside: Callable[[str], Source]) -> Source:
    path = Path(regular.name)
    if not path.is_file():
        return regular
    stems = "|".join(map(re.escape, (path.stem, _REGULAR.sub("", path.stem))))
    pattern = re.compile(f"({stems}){_BOLD}{re.escape(path.suffix)}", re.IGNORECASE)
    names = (x.name for x in path.parent.glob("*") if pattern.fullmatch(x.name) and x.is_file())
    bold = max(names, key=lambda name: (len(name), name), default=None)
    return FontPair(regular.name, regular.data, open_beside(bold)) if bold else regular
