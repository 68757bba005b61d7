"""The books that the page offers, and the manifest for what she has chosen."""

import tomllib
from collections.abc import Mapping, Sequence
from itertools import accumulate, cycle, islice, pairwise
from typing import Any

from puzzlegen.publishing.book.starters import STARTERS, Starter, starter_text
from puzzlegen.web.messages import Json

MOST_IN_A_BOOK = 150  # puzzles

_ABOUT: dict[Starter, tuple[str, str]] = {
    "variety": ("Variety", "Crosswords, codewords, cryptograms, ladders and more"),
    "large-print": ("Large print", "Word searches in big, bold letters"),
    "children": ("For children", "Three picture puzzles on each theme"),
}
_FOR_EACH_THEME = "picture", "text"


def offered_books() -> list[Json]:
    books = []
    for name in STARTERS:
        manifest = tomllib.loads(starter_text(name))
        sections = manifest["section"]
        books.append(
            {
                "name": name,
                "label": _ABOUT[name][0],
                "summary": _ABOUT[name][1],
                "title": manifest["title"],
                "subtitle": manifest["subtitle"],
                "themes": [theme for section in sections for theme in section.get("words", ())],
                "needsPictures": any(section.get("pictures") for section in sections),
                "count": sum(_size(section) * _kinds(section) for section in sections),
                "step": min(map(_kinds, sections)),
                "most": MOST_IN_A_BOOK,
            }
        )
    return books


def manifest_for(
    name: Starter, texts: Mapping[str, str], themes: Sequence[str], count: int
) -> Json:
    """The sections keep their shares of the puzzles, and themes come round again if they must."""
    manifest = tomllib.loads(starter_text(name))
    sections = manifest["section"]
    themed = [section for section in sections if "words" in section]
    homes = {theme: section for section in themed for theme in section["words"]}
    chosen = [[x for x in themes if homes.get(x, themed[-1]) is section] for section in sections]
    for_each_theme = sum(map(_size, themed)) / len(themes)
    weights = [
        len(own) * for_each_theme if "words" in section else _size(section)
        for section, own in zip(sections, chosen, strict=True)
    ]
    rounds = -(-count // min(map(_kinds, sections)))
    edges = [round(rounds * x / sum(weights)) for x in accumulate(weights, initial=0)]
    sizes = (stop - start for start, stop in pairwise(edges))
    sized = [_sized(*each) for each in zip(sections, chosen, sizes, strict=True) if each[2]]
    return manifest | {"copyright": "", **texts, "section": sized}


def _sized(section: Json, themes: list[str], size: int) -> Json:
    if isinstance(levels := section.get("difficulty"), list):
        section = section | {"difficulty": levels[:size]}
    if "words" not in section:
        return section | {"count": size}
    words = list(islice(cycle(themes), size))

    def following_the_themes(key: str, value: Any) -> Any:
        if isinstance(value, dict):
            return {name: following_the_themes(name, each) for name, each in value.items()}
        if key not in _FOR_EACH_THEME:
            return value
        own = dict(zip(section["words"], value, strict=True))
        return [own.get(theme, "") for theme in words]

    return {key: following_the_themes(key, x) for key, x in section.items()} | {"words": words}


def _size(section: Json) -> int:
    return int(section.get("count") or len(section["words"]))


def _kinds(section: Json) -> int:
    return len(section["kind"]) if isinstance(section["kind"], list) else 1
