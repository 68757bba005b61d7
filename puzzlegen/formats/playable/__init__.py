"""A sheet as one HTML file: what a kind supplies, for the shell that all kinds share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from puzzlegen.formats.playable.vault import Vault
from puzzlegen.printing.style import Style
from puzzlegen.view import Strip
from puzzlegen.words import Word

P = TypeVar("P")

Json = dict[str, object]


@dataclass(frozen=True)
class Playable(Generic[P]):
    """`describe` gives the playable.js of the kind's folder all that it needs for one tab.

    An answer that the sheet doesn't show must go through the vault.
    """

    describe: Callable[[Sequence[P], Style, Vault], Json]
    shares_a_tab: bool = False  # all of a sheet's puzzles, or else each has its own


def alone(describe: Callable[[P, Style, Vault], Json]) -> Callable[..., Json]:
    """For a puzzle that has a tab to itself."""
    return lambda puzzles, style, vault: describe(puzzles[0], style, vault)


def word_bank(words: Iterable[Word], heading: str, style: Style) -> Json:
    listed = [
        {"text": word.printed(style.lowercase), "letters": word.answer}
        for word in sorted(words, key=lambda word: word.answer)
    ]
    return {"heading": heading, "words": listed}


def cells(strip: Strip) -> list[Json]:
    return [
        {"bare": x.text}
        if x.face == "bare"
        else {
            **({"given": x.letter, "text": x.text} if x.is_given else {}),
            **({"number": int(x.label)} if x.label else {}),
        }
        for x in strip.squares
    ]
