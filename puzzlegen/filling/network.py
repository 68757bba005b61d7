"""Arc consistency between words that share letters: at a grid's crossings, or in a cipher."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from puzzlegen.filling.lexicon import Column, Lexicon


class State(NamedTuple):
    """What is still possible: the set of words for each slot, and the codes for each cell."""

    words: list[int]
    letters: list[Sequence[int]]

    def copy(self) -> "State":
        return State(self.words[:], self.letters[:])


class Network:
    """Slots, each a row of names. Equal names hold one letter. `cells` are those that matter."""

    def __init__(
        self, slots: Sequence[Sequence[Hashable]], cells: Sequence[Hashable], lexicon: Lexicon
    ) -> None:
        self._letters = len(lexicon.alphabet)
        self.shelves = [lexicon.shelf(len(slot)) for slot in slots]
        self.failures = [1] * len(slots)  # how often each slot has led to a dead end
        numbers = {name: cell for cell, name in enumerate(cells)}
        self.cells_of: list[list[tuple[int, Column]]] = []
        self.slots_of: list[list[tuple[int, Column]]] = [[] for _ in cells]
        for slot, names in enumerate(slots):
            columns = dict(zip(names, self.shelves[slot].columns, strict=True))
            self.cells_of.append([(numbers[x], y) for x, y in columns.items() if x in numbers])
            for cell, column in self.cells_of[slot]:
                self.slots_of[cell].append((slot, column))

    def blank(self) -> State:
        every_letter = range(self._letters)
        return State([shelf.all for shelf in self.shelves], [every_letter] * len(self.slots_of))

    def settle(self, state: State, changed: Iterable[int], horizon: float) -> bool:
        """Strike out all that the changed slots rule out. False if a slot is left with no word.

        A slot with more words than the `horizon` is passed over, as so many seldom rule out much.
        """
        words, letters = state
        waiting = {slot: words[slot].bit_count() for slot in changed}
        while waiting:
            slot = min(waiting, key=waiting.__getitem__)
            if waiting.pop(slot) > horizon:
                break
            for cell, column in self.cells_of[slot]:
                if len(before := letters[cell]) > 1:
                    own = words[slot]
                    left = [code for code in before if column[code] & own]
                    if len(left) < len(before) and not self.narrow(state, cell, left, waiting):
                        self.failures[slot] += 1
                        return False
        return True

    def narrow(self, state: State, cell: int, left: list[int], waiting: dict[int, int]) -> bool:
        """Leave a cell these letters, and note in `waiting` each slot that loses words by it."""
        words = state.words
        state.letters[cell] = left
        for slot, column in self.slots_of[cell]:
            fitting = 0
            for code in left:
                fitting |= column[code]
            if (fitting := fitting & words[slot]) != words[slot]:
                if not fitting:
                    self.failures[slot] += 1
                    return False
                words[slot], waiting[slot] = fitting, fitting.bit_count()
        return bool(left)
