"""Words in a cipher that has one symbol for each letter: whether they have one reading, and how
hard a person must think to find it.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from math import inf
from typing import NamedTuple

from puzzlegen.document import Difficulty
from puzzlegen.filling.lexicon import Lexicon, alphabet_of
from puzzlegen.filling.network import Network, State
from puzzlegen.words import Dictionary, english

_STEPS = 3_000  # for a proof
_ENGLISH_LETTERS, _LONE_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ", ["A", "I", "O"]


class _Way(NamedTuple):
    """A person can think of the words for a slot if they are few, and some letters are in place."""

    words: int
    known: Callable[[int], int]  # letters, for a slot's length
    takes_notes: bool  # of the letters that a symbol might be, to compare with another slot's


_AT_A_GLANCE = _Way(6, lambda length: length // 2, takes_notes=False)
_ON_PAPER = _Way(30, lambda length: max(2, length // 3) if length > 2 else 0, takes_notes=True)


@lru_cache(1)
def whole(dictionary: Dictionary) -> Lexicon:
    """All that a reading may use."""
    if dictionary is english():
        return Lexicon(
            _ENGLISH_LETTERS, lambda n: [dictionary.words(n) if n > 1 else _LONE_LETTERS]
        )
    return Lexicon(alphabet_of(dictionary.words()), lambda n: [dictionary.words(n)])


class Cipher:
    """The true letters serve as the symbols.

    Words that the lexicon lacks tell a solver nothing, and nor do any `loose` letters.
    """

    def __init__(self, words: Sequence[str], lexicon: Lexicon, loose: str = "") -> None:
        self.unknown = [word for word in words if not _has(lexicon, word)]
        self._words = [word for word in dict.fromkeys(words) if word not in self.unknown]
        self.letters = alphabet_of([*words, loose])
        self._codes = [lexicon.alphabet.find(letter) for letter in self.letters]
        self._network = Network(self._words, self.letters, lexicon)
        self._blank = self._network.blank()
        for slot, (word, shelf) in enumerate(zip(self._words, self._network.shelves, strict=True)):
            for first, second in combinations(range(len(word)), 2):
                alike = shelf.alike(first, second)
                self._blank.words[slot] &= alike if word[first] == word[second] else ~alike

    def doubtful(self, given: Container[str]) -> str:
        """Letters that another reading would change. With none, the one reading is proved."""
        pairs = zip(self.letters, self._codes, strict=True)
        if foreign := "".join(letter for letter, code in pairs if code < 0 and letter not in given):
            return foreign
        start = self._start(given)
        self._deduce(start, range(len(self._words)))
        waiting = [start]
        for _ in range(_STEPS):
            if not waiting:
                return ""
            if unsettled := self._unsettled(state := waiting.pop()):
                waiting += self._guesses(state, unsettled)
            elif changed := self._changed(state):
                return changed
        return self._changed(start)

    def difficulty(self, given: Container[str]) -> Difficulty:
        """Easy is solved a word at a time. Medium needs lists of the words that fit, compared
        with each other. Hard needs a guess, to be followed until it fails.
        """
        if not self.left_by(given, "easy"):
            return "easy"
        return "hard" if self.left_by(given, "medium") else "medium"

    def left_by(self, given: Container[str], level: Difficulty) -> int:
        """How many letters a person can't find in the ways of an easy puzzle, or a medium one."""
        state = self._start(given)
        self._deduce(state, (), horizon=0)
        while self._reason(state, _AT_A_GLANCE) or (
            level != "easy" and self._reason(state, _ON_PAPER)
        ):
            self._deduce(state, (), horizon=0)
        return len(self._unsettled(state))

    def _start(self, given: Container[str]) -> State:
        state = self._blank.copy()
        for cell, letter in enumerate(self.letters):
            if letter in given:
                self._network.narrow(state, cell, [self._codes[cell]], {})
        return state

    def _reason(self, state: State, way: _Way) -> bool:
        """Learn one thing from the words that fit one slot."""
        for slot, word in enumerate(self._words):
            if (words := state.words[slot]).bit_count() > way.words:
                continue
            known = sum(len(state.letters[self.letters.index(x)]) == 1 for x in word)
            if known < way.known(len(word)):
                continue
            for cell, column in self._network.cells_of[slot]:
                left = [code for code in state.letters[cell] if column[code] & words]
                if len(left) < len(state.letters[cell]) and (way.takes_notes or len(left) == 1):
                    return self._network.narrow(state, cell, left, {})
        return False

    def _deduce(self, state: State, changed: Iterable[int], horizon: float = inf) -> bool:
        """Arc consistency, and no letter for two symbols."""
        while self._network.settle(state, changed, horizon):
            taken = [own[0] for own in state.letters if len(own) == 1 and own[0] >= 0]
            if len(set(taken)) < len(taken):
                return False
            waiting: dict[int, int] = {}
            before = state.letters[:]
            for cell in self._unsettled(state):
                left = [code for code in before[cell] if code not in taken]
                is_fewer = len(left) < len(before[cell])
                if is_fewer and not self._network.narrow(state, cell, left, waiting):
                    return False
            if state.letters == before:
                return True
            changed = waiting
        return False

    def _guesses(self, state: State, unsettled: list[int]) -> Iterator[State]:
        """The true letter comes first, to be tried last."""
        slots_of = self._network.slots_of
        cell = min(unsettled, key=lambda n: len(state.letters[n]) / (len(slots_of[n]) + 0.1))
        for code in sorted(state.letters[cell], key=self._codes[cell].__ne__):
            guess, waiting = state.copy(), dict[int, int]()
            if self._network.narrow(guess, cell, [code], waiting) and self._deduce(guess, waiting):
                yield guess

    def _unsettled(self, state: State) -> list[int]:
        return [cell for cell, own in enumerate(state.letters) if len(own) > 1]

    def _changed(self, state: State) -> str:
        rows = zip(self.letters, self._codes, state.letters, strict=True)
        return "".join(letter for letter, code, own in rows if own != [code])


def _has(lexicon: Lexicon, word: str) -> bool:
    shelf = lexicon.shelf(len(word))
    fitting = shelf.all
    for column, code in zip(shelf.columns, map(lexicon.alphabet.find, word), strict=True):
        fitting &= column[code] if code >= 0 else 0
    return bool(fitting)
