"""How a word's cells line up with the way that it is written."""

import re
from itertools import accumulate

from puzzlegen.words import Word

# The letters that may fill two cells. Only German spreads its umlauts, so they come second.
_WIDE = ("", "ßẞæÆœŒĳĲ", "ßẞæÆœŒĳĲäÄöÖüÜ")


def own_letters(word: Word, lowercase: bool = True) -> list[str]:
    """What the list has in each cell. For "Bär" in the cells BAER, that is B, ä, nothing, r."""
    letters = list(filter(str.isalnum, word.printed(lowercase)[len(word.article) :]))
    for wide in _WIDE:
        cells = [cell for x in letters for cell in ((x, "") if x in wide else (x,))]
        if len(cells) == len(word.answer):
            return cells
    return list(word.letters(lowercase))


def breaks(word: Word) -> dict[int, str]:
    """The spaces, hyphens and apostrophes of a phrase, by the place of the cell after each."""
    pieces = re.split(r"([ '-]+)", word.phrase)
    return dict(zip(accumulate(map(len, pieces[::2])), pieces[1::2], strict=False))


def parts(word: Word) -> list[range]:
    """The places of each word of a phrase."""
    starts = [0, *breaks(word)]
    return list(map(range, starts, [*starts[1:], len(word.answer)]))


def article(word: Word, lowercase: bool) -> str:
    """What is printed before the cells."""
    return word.printed(lowercase)[: len(word.article)]
