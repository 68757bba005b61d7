"""Which clues tell their word from the rest of the list, and sentences as clues."""

import re
from collections import Counter
from collections.abc import Sequence

from puzzlegen.words.word import Word

BLANK = "________"


def meaning(word: Word) -> tuple[str, str]:
    """The same for clues that a reader would call equal: "A pet." and "a pet"."""
    return " ".join(word.shown_clue.casefold().split()).rstrip(
        " .!?"
    ) or word.shown_clue, word.picture


def has_meaning(word: Word) -> bool:
    return bool(word.clue or word.picture)


def told_by_clue(words: Sequence[Word]) -> set[str]:
    """The answers whose clue or picture no other word has."""
    uses = Counter(map(meaning, words))
    told = {word.answer for word in words}
    return told - {x.answer for x in words if not has_meaning(x) or uses[meaning(x)] > 1}


def around_the_word(word: Word) -> tuple[str, ...]:
    """What its sentence has before and after it, if that holds it just once."""
    pieces = mention(word.spelt).split(word.sentence)
    return tuple(pieces) if len(pieces) == 2 else ()


def mention(text: str, ending: str = "") -> re.Pattern[str]:
    return re.compile(rf"(?<![\w']){re.escape(text)}{ending}(?!\w)", re.IGNORECASE)
