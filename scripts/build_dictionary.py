"""Rebuild the shipped English dictionary from Debian's scowl package.

    apt-get install scowl && python scripts/build_dictionary.py

The archive has one member for each word length. Each line of a member is a SCOWL level
and then the words of that level, so that a game loads only the length that it needs.
Beside it go the common words that are also names, by which class lists tell "Brown" from "Shy".
"""

import re
import shutil
import textwrap
import unicodedata
import zipfile
from collections import defaultdict
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
DATA = Path(__file__).parent.parent / "puzzlegen" / "words" / "data"

LEVELS = (10, 20, 35, 40, 50, 55, 60, 70)
SPELLINGS = ("english", "american", "british", "british_z")
VARIANT_SPELLINGS = ("variant_1", "variant_2", "british_variant_1", "british_variant_2")
COMMON_LEVEL = 35
VARIANT_LEVEL = 50  # a second spelling is valid, but never counts as common


def plain_words(path: Path) -> list[str]:
    """The file's lower-case words without their accents: no names, no possessives."""
    if not path.exists():
        return []
    decomposed = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
    bare = "".join(c for c in decomposed if not unicodedata.combining(c))
    return [word.upper() for word in bare.split() if re.fullmatch("[a-z]{2,}", word)]


def levels_by_word() -> dict[str, int]:
    levels: dict[str, int] = {}
    for level in LEVELS:
        for spelling in SPELLINGS + VARIANT_SPELLINGS:
            rank = level if spelling in SPELLINGS else max(level, VARIANT_LEVEL)
            for word in plain_words(SCOWL / f"{spelling}-words.{level}"):
                levels[word] = min(rank, levels.get(word, rank))
    return levels


def words_that_are_names(levels: dict[str, int]) -> list[str]:
    lists = [
        SCOWL / f"english-{kind}.{level}" for kind in ("upper", "proper-names") for level in LEVELS
    ]
    names = " ".join(path.read_text(encoding="utf-8") for path in lists if path.exists())
    return sorted({name for name in names.upper().split() if levels.get(name, 99) <= COMMON_LEVEL})


def main() -> None:
    levels = levels_by_word()
    names = textwrap.fill(" ".join(words_that_are_names(levels)), 100)
    (DATA / "also-names.txt").write_text(f"{names}\n", encoding="utf-8")
    shelves: dict[int, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    for word, level in sorted(levels.items()):
        shelves[len(word)][level].append(word)
    with zipfile.ZipFile(DATA / "english.zip", "w") as archive:
        for length, shelf in sorted(shelves.items()):
            lines = [f"{level} {' '.join(words)}\n" for level, words in sorted(shelf.items())]
            # A bare ZipInfo carries a fixed date, so a rebuild gives the same bytes.
            archive.writestr(zipfile.ZipInfo(str(length)), "".join(lines), zipfile.ZIP_DEFLATED, 9)
    shutil.copyfile(NOTICE, DATA / "SCOWL-LICENSE")


if __name__ == "__main__":
    main()
