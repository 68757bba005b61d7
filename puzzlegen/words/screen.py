"""The rude-word screen, for what we choose or scramble. A user's own words never pass it."""

import re
import tomllib
from collections.abc import Callable
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

Screen = Callable[[str], bool]

_ENDINGS = ("ES", "ED", "ING", "INGS")


class _Lists(NamedTuple):
    words: frozenset[str]
    innocent: frozenset[str]
    in_words: re.Pattern[str]
    in_scrambles: dict[str, tuple[str, ...]]  # by their first two letters
    in_grids: dict[str, list[str]]  # by language


def is_rude(word: str) -> bool:
    """Whether an upper-case word is rude, or an inflection or compound of a rude word."""
    lists = _lists()
    return word not in lists.innocent and (word in lists.words or bool(lists.in_words.search(word)))


def hides_rude(letters: str) -> bool:
    """Whether a rude word, of any of our languages, shows anywhere in a run of letters."""
    rude = _lists().in_scrambles.get
    return any(letters.startswith(rude(letters[n : n + 2], ()), n) for n in range(len(letters)))


def rude_words() -> frozenset[str]:
    """The rude words of all our languages, for a puzzle that none of them should fit."""
    return _lists().words.union(*_lists().in_scrambles.values())


def rude_in_grids(lang: str | None) -> frozenset[str]:
    """All that a grid of letters must not spell by chance, where children hunt for words."""
    lists = _lists()
    own = lists.in_grids.get(lang or "en", ())
    return rude_words().union(lists.in_grids["all"], own) - lists.innocent


def _inflections(word: str) -> set[str]:
    stems = {word, word.removesuffix("E"), word + word[-1]}
    if word.endswith("Y"):
        stems.add(word[:-1] + "I")
    return {word, word + "S"} | {stem + ending for stem in stems for ending in _ENDINGS}


@cache
def _lists() -> _Lists:
    text = (Path(__file__).parent / "data" / "rude.toml").read_text(encoding="utf-8")
    tables = tomllib.loads(text)
    in_grids = {lang: words.upper().split() for lang, words in tables.pop("grids").items()}
    lists = {name: words.upper().split() for name, words in tables.items()}
    inflected = {form for word in lists["inflected"] for form in _inflections(word)}
    hidden = [word for name, words in lists.items() if name != "innocent" for word in words]
    foreign = "|".join(lists["foreign"])
    return _Lists(
        words=frozenset(inflected).union(lists["exact"]),
        innocent=frozenset(lists["innocent"]),
        in_words=re.compile("|".join([*lists["anywhere"], f"^(?:{foreign})"])),
        in_scrambles={key: tuple(own) for key, own in groupby(sorted(hidden), lambda x: x[:2])},
        in_grids=in_grids,
    )
