"""Our own printed text. A folder keeps its phrases in phrases.toml, with a table a language."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

SHARED = "printing"


@cache
def phrasebook(folder: str) -> Mapping[str, Mapping[str, str]]:
    """`folder` is within the package, as in "exercises/pairs"."""
    return tomllib.loads((Path(__file__).parent / folder / "phrases.toml").read_text("utf-8"))
