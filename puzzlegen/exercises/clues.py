"""Which clues tell their word from the rest of the list."""

from collections import Counter
from collections.abc import Sequence

from puzzlegen.words import Word


def meaning(clue: str) -> str:
    """The same for clues that a reader would call equal: "A pet." and "a pet"."""
    return " ".join(clue.casefold().split()).rstrip(" .!?") or clue


def told_by_clue(words: Sequence[Word]) -> set[str]:
    """The answers whose clue no other word has."""
    uses = Counter(meaning(word.clue) for word in words)
    return {word.answer for word in words if word.clue and uses[meaning(word.clue)] == 1}
