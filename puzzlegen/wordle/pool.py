"""Which words make fair secrets."""

from collections.abc import Iterable, Iterator

from puzzlegen.words import Dictionary, Level, Screen, english, is_rude
from puzzlegen.words.school import school_words

# An ending, and what stands in its place in the word that it comes from.
_INFLECTIONS = (
    ("S", ""),
    ("ES", ""),
    ("IES", "Y"),
    ("VES", "F"),
    ("VES", "FE"),
    ("ED", ""),
    ("ED", "E"),
    ("IED", "Y"),
    ("CKED", "C"),
)


def answer_pool(dictionary: Dictionary, length: int, screen: Screen = is_rude) -> list[str]:
    """The common words of a length that the screen lets through, in alphabetical order.

    From the shipped English dictionary, plain plurals and past tenses are left out too.
    """
    common = dictionary.words(length, Level.COMMON)
    return uninflected((word for word in common if not screen(word)), dictionary)


def school_pool(dictionary: Dictionary, length: int) -> list[str]:
    """The answers that we draw for a printed page."""
    return uninflected(school_words(dictionary, length), dictionary)


def uninflected(words: Iterable[str], dictionary: Dictionary) -> list[str]:
    """The words without plain plurals and past tenses, where the dictionary lets us tell."""
    if dictionary is not english():
        return list(words)
    return [word for word in words if not _is_inflected(word, dictionary)]


def _is_inflected(word: str, dictionary: Dictionary) -> bool:
    # GREED and TWEED are not the past tenses of GREE and TWEE, as FREED is of FREE.
    level = Level.COMMON if word.endswith("EED") else Level.VALID
    return any(dictionary.has(stem, level) for stem in _stems(word))


def _stems(word: str) -> Iterator[str]:
    """The words that this one could be the plural or the past tense of."""
    if word.endswith("SS"):  # BRASS is not the plural of BRAS
        return
    for ending, replacement in _INFLECTIONS:
        if word.endswith(ending):
            yield word.removesuffix(ending) + replacement
    if word.endswith(("ED", "ES")) and word[-3:-2] == word[-4:-3]:  # STOPPED, QUIZZES
        yield word[:-3]
