"""The words that could be mistaken for an answer."""

from collections.abc import Iterator
from functools import cache, lru_cache

from puzzlegen.words import Dictionary
from puzzlegen.words.screen import rude_words

GAP = "_"


def fits(word: str, shown: str) -> bool:
    return len(word) == len(shown) and all(b in (a, GAP) for a, b in zip(word, shown, strict=True))


class Lookalikes:
    """A dictionary's words, found by pattern or by letters."""

    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._shelves: dict[int, _Shelf] = {}

    def fitting(self, pattern: str) -> Iterator[str]:
        """C_T gives CAT, COT and CUT."""
        shelf = self._shelf(len(pattern))
        found = shelf.everything
        for place, letter in enumerate(pattern):
            if letter != GAP:
                found &= shelf.having(letter, place)
        return shelf.members(found)

    def anagrams(self, letters: str) -> list[str]:
        shelf = self._shelf(len(letters))
        found = shelf.everything
        for place in range(len(letters)):
            found &= sum(shelf.having(letter, place) for letter in set(letters))
        return [word for word in shelf.members(found) if sorted(word) == sorted(letters)]

    def _shelf(self, length: int) -> "_Shelf":
        if length not in self._shelves:
            self._shelves[length] = _Shelf(self._dictionary.words(length))
        return self._shelves[length]


@lru_cache(maxsize=2)
def lookalikes_in(dictionary: Dictionary) -> Lookalikes:
    """For a large dictionary, whose index every puzzle of a book can share."""
    return Lookalikes(dictionary)


@cache
def rude_lookalikes() -> Lookalikes:
    # The screen also has spellings without vowels, which nobody would read into C_T.
    return Lookalikes(
        Dictionary(x for x in rude_words() if not x.isascii() or set(x) & set("AEIOUY"))
    )


class _Shelf:
    """Words of one length. A set of them is a number, in which bit n stands for word n."""

    def __init__(self, words: list[str]) -> None:
        self.everything = (1 << len(words)) - 1
        self._words, self._text = words, "".join(words)
        self._zeros = dict.fromkeys(map(ord, set(self._text)), "0")
        self._having: dict[tuple[str, int], int] = {}

    def having(self, letter: str, place: int) -> int:
        if self._words and (letter, place) not in self._having:
            column = self._text[place :: len(self._words[0])]
            digits = self._zeros | {ord(letter): "1"}
            self._having[letter, place] = int(column[::-1].translate(digits), 2)
        return self._having.get((letter, place), 0)

    def members(self, found: int) -> Iterator[str]:
        while found:
            lowest = found & -found
            yield self._words[lowest.bit_length() - 1]
            found ^= lowest
