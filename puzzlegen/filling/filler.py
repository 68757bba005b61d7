"""Filling one pattern: a search over words, with restarts, budgeted in steps."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from puzzlegen.filling.lexicon import Lexicon
from puzzlegen.filling.network import Network, State
from puzzlegen.filling.patterns import Rows, slots_of

Stem = Callable[[str], str]

_HORIZON = 120  # words
_FIRST_RUN, _GROWTH = 120, 1.3  # steps before a restart, and how that grows
_ROOMY = 60  # words: more make a slot no easier
_LOOKS = 4  # places compared before a wanted word takes one


class Fill(NamedTuple):
    """A grid on its way: what is still possible, and the words that stand, by their slots."""

    state: State
    placed: dict[int, str]


class Filler:
    """A step is one word tried in one slot. `steps` counts all so far."""

    def __init__(self, pattern: Rows, lexicon: Lexicon, stem: Stem, rng: random.Random) -> None:
        self.steps = 0
        self._pattern, self._stem, self._rng = pattern, stem, rng
        self._slots = slots_of(pattern)
        uses = Counter(cell for slot in self._slots for cell in slot)
        crossings = [cell for cell, count in uses.items() if count > 1]
        self._network = Network(self._slots, crossings, lexicon)
        self._shelves = self._network.shelves

    def blank(self) -> Fill | None:
        """None if the pattern plainly can't be filled."""
        state = self._network.blank()
        is_open = all(state.words) and self._network.settle(
            state, range(len(self._slots)), _HORIZON
        )
        return Fill(state, {}) if is_open else None

    def finish(self, fill: Fill, steps: int) -> Rows | None:
        end, run = self.steps + steps, float(_FIRST_RUN)
        while self.steps < end:
            pause = min(end, self.steps + int(run))
            if done := self._search(fill, pause):
                return self._rows(done)
            if self.steps < pause:  # every word has been tried
                break
            run *= _GROWTH
        return None

    def with_one_of(self, fill: Fill, wanted: Callable[[int], int]) -> Fill | None:
        """Place one of the words that `wanted` gives for each length, where it leaves most room."""
        empty = [slot for slot in range(len(self._slots)) if slot not in fill.placed]
        offers = [
            (slot, bit)
            for slot in empty
            for words in [fill.state.words[slot] & wanted(len(self._slots[slot]))]
            for bit in islice(self._shelves[slot].drawn(words, self._rng), _LOOKS)
        ]
        self._rng.shuffle(offers)
        fills = filter(None, (self._with(fill, slot, bit) for slot, bit in offers))
        return max(islice(fills, _LOOKS), key=_room, default=None)

    def _search(self, fill: Fill, pause: int) -> Fill | None:
        if len(fill.placed) == len(self._slots):
            return fill
        for each in self._next_fills(fill, pause):
            if done := self._search(each, pause):
                return done
        return None

    def _next_fills(self, fill: Fill, pause: int) -> Iterator[Fill]:
        """In the slot that has the fewest words for the trouble that it has given."""
        words, failures = fill.state.words, self._network.failures
        empty = (slot for slot in range(len(words)) if slot not in fill.placed)
        slot = min(empty, key=lambda slot: words[slot].bit_count() / failures[slot])
        for bit in self._shelves[slot].drawn(words[slot], self._rng):
            if self.steps >= pause:
                return
            if each := self._with(fill, slot, bit):
                yield each

    def _with(self, fill: Fill, slot: int, bit: int) -> Fill | None:
        self.steps += 1
        word, state = self._shelves[slot].word(bit), fill.state.copy()
        state.words[slot] = bit
        if not self._network.settle(state, [slot], _HORIZON):
            return None
        if is_related(word, tuple(fill.placed.values()), self._stem):
            self._network.failures[slot] += 1
            return None
        return Fill(state, fill.placed | {slot: word})

    def _rows(self, fill: Fill) -> Rows:
        rows = list(map(list, self._pattern))
        for slot, word in fill.placed.items():
            for (x, y), letter in zip(self._slots[slot], word, strict=True):
                rows[y][x] = letter
        return list(map("".join, rows))


def is_related(word: str, others: Sequence[str], stem: Stem) -> bool:
    """Whether it shares a stem with one of them, or one begins the other, as RAIN does RAINBOW."""
    for other in others:
        if other[0] == word[0] and (other.startswith(word) or word.startswith(other)):
            return True
    return stem(word) in map(stem, others)


def _room(fill: Fill) -> int:
    """About the logarithm of the ways to go on. A slot with few words weighs heavily."""
    counts = (words.bit_count() for n, words in enumerate(fill.state.words) if n not in fill.placed)
    return sum((min(count, _ROOMY) ** 4).bit_length() for count in counts)
