"""What can be read in a line of letters: the listed words and the rude ones, either way.

It is Aho and Corasick's automaton, built only as far as it is used: one look-up for each letter.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from puzzlegen.words.languages import without_accents
from puzzlegen.words.screen import rude_in_grids

Beginnings = dict[str, str]  # each start of a word, forwards or backwards: the word if it is whole


class Sighting(NamedTuple):
    first: int
    last: int
    word: str


class _State(dict[str, "_State"]):
    """The last letters read, as far back as they could begin a word, and where each next leads.

    `bare` is the same without accents, since an accent does not make a word polite.
    """

    __slots__ = ("bare", "tail", "word")

    def __init__(self, tail: str, bare: str, word: str) -> None:
        self.tail, self.bare, self.word = tail, bare, word  # the longest word that ends here


class Scanner:
    def __init__(self, words: Iterable[str], lang: str | None) -> None:
        self._rude = _rude_beginnings(lang)
        self._all = _beginnings(words, self._rude)
        self._start = _State("", "", "")
        self._states = {("", ""): self._start}

    def sightings(self, letters: list[str], line: Iterable[int]) -> list[Sighting]:
        """In these of the letters, all but those inside a longer one: CATFISH, and not its CAT.

        So a grid is fair when every sighting is a listed word in its own place.
        """
        found: list[Sighting] = []
        state = self._start
        for last, cell in enumerate(line):
            try:
                state = state[letters[cell]]
            except KeyError:
                state = self._follow(state, letters[cell])
            if state.word:
                first = last + 1 - len(state.word)
                while found and found[-1].first >= first:
                    found.pop()
                found.append(Sighting(first, last, state.word))
        return found

    def _follow(self, state: _State, letter: str) -> _State:
        tail = _longest_end(state.tail + letter, self._all)
        bare = _longest_end(state.bare + without_accents(letter)[:1], self._rude)
        if (tail, bare) not in self._states:
            word = max(_whole_end(tail, self._all), _whole_end(bare, self._rude), key=len)
            self._states[tail, bare] = _State(tail, bare, word)
        state[letter] = self._states[tail, bare]
        return state[letter]


def _longest_end(text: str, beginnings: Beginnings) -> str:
    while text and text not in beginnings:
        text = text[1:]
    return text


def _whole_end(text: str, beginnings: Beginnings) -> str:
    while text and not beginnings.get(text):
        text = text[1:]
    return text and beginnings[text]


def _beginnings(words: Iterable[str], others: Beginnings) -> Beginnings:
    words = list(words)
    whole = {word[::-1]: word for word in words} | {word: word for word in words}
    parts = {text[:end]: "" for text in whole for end in range(1, len(text))}
    return parts | others | whole


@cache
def _rude_beginnings(lang: str | None) -> Beginnings:
    return _beginnings(sorted(rude_in_grids(lang)), {})
