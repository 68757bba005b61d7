"""A solver that knows only what the page shows, and looks for a second way to fill the grid."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from puzzlegen.crossword.candidates import Candidates
from puzzlegen.crossword.model import Cell, Crossword

# Each step tries one word in one slot. Once the first budget is spent, the second shrinks.
_STEPS_IN_ALL = 60_000
_STEPS_FOR_A_RIVAL, _STEPS_WHEN_TIRED = 2_000, 30
# A slot with many words seldom loses a letter along with one word, so only one with few is
# followed up. Few is this, divided by the number of slots that lose the word.
_FOLLOW_UP = 1_000

WordSet = int  # a bit for each word that any slot could take
Choices = list[WordSet]  # for each entry, the words that its slot may still take


class _OutOfStepsError(Exception):
    pass


class _Crossing(NamedTuple):
    slot: int  # the other one
    agreeing: list[tuple[WordSet, WordSet]]  # for each letter: our words with it there, and its


class Fillings:
    def __init__(self, puzzle: Crossword, candidates: Sequence[Candidates]) -> None:
        every_word = sorted(set[str]().union(*(each.words for each in candidates)))
        bits = {word: 1 << n for n, word in enumerate(every_word)}
        self._words = {bit: word for word, bit in bits.items()}
        self._choices = [sum(bits[word] for word in each.words) for each in candidates]
        self._answers = [bits[entry.answer] for entry in puzzle.entries]
        self._letters = puzzle.letters
        self._cells = [entry.cells for entry in puzzle.entries]
        self._steps = self._last_step = 0

        # For each cell, and each slot through it: the words that put each letter there.
        self._giving: dict[Cell, dict[int, dict[str, WordSet]]] = defaultdict(dict)
        for slot, cells in enumerate(self._cells):
            for index, cell in enumerate(cells):
                giving = self._giving[cell][slot] = defaultdict(int)
                for word in candidates[slot].words:
                    giving[word[index]] |= bits[word]
        self._crossings: list[list[_Crossing]] = [[] for _ in candidates]
        for through in self._giving.values():
            for (slot, own), (other, theirs) in permutations(through.items(), 2):
                agreeing = [(own[letter], theirs[letter]) for letter in own if letter in theirs]
                self._crossings[slot].append(_Crossing(other, agreeing))
        self._mates = [
            [
                x
                for x, other in enumerate(candidates)
                if x != slot and own.is_shared and own == other
            ]
            for slot, own in enumerate(candidates)
        ]

    @property
    def is_tired(self) -> bool:
        return self._steps > _STEPS_IN_ALL

    def doubts(self, hints: Collection[Cell]) -> Iterator[frozenset[Cell]]:
        """For other fillings that these hints allow, the cells where each differs from ours.

        If there are none, the puzzle has one answer.
        """
        choices = list(self._choices)
        for cell in hints:
            for slot, giving in self._giving[cell].items():
                choices[slot] &= giving[self._letters[cell]]
        self._narrow(choices, range(len(choices)))
        for slot, answer in enumerate(self._answers):
            for word in _each(choices[slot] & ~answer):
                if doubt := self._doubt(choices, slot, word):
                    yield doubt
                    break
            # Either nothing else fits here, or the caller knows that something does.
            choices[slot] = answer
            self._narrow(choices, [slot])

    def _doubt(self, choices: Choices, slot: int, word: WordSet) -> frozenset[Cell]:
        self._last_step = self._steps + (_STEPS_WHEN_TIRED if self.is_tired else _STEPS_FOR_A_RIVAL)
        try:
            rival = self._rival(choices, slot, word)
        except _OutOfStepsError:
            rival = {slot: word}  # not ruled out, so a hint must rule it out
        return frozenset(
            cell
            for changed, other in rival.items()
            for cell, letter in zip(self._cells[changed], self._words[other], strict=True)
            if letter != self._letters[cell]
        )

    def _rival(self, choices: Choices, slot: int, word: WordSet) -> dict[int, WordSet]:
        """The changes that make a whole filling with this word in this slot; empty if none do."""
        if self._steps == self._last_step:
            raise _OutOfStepsError
        self._steps += 1
        choices = [*choices[:slot], word, *choices[slot + 1 :]]
        if not self._narrow(choices, [slot]):
            return {}
        # A slot that can keep our answer does, so only the others are searched.
        changed = [i for i, answer in enumerate(self._answers) if not answer & choices[i]]
        undecided = [i for i in changed if choices[i].bit_count() > 1]
        if not undecided:
            return {i: choices[i] for i in changed}
        slot = min(undecided, key=lambda i: choices[i].bit_count())
        # The words that were pushed out come first: taking one closes the chain of changes.
        pushed_out = sum(self._answers[i] for i in changed)
        for other in (*_each(choices[slot] & pushed_out), *_each(choices[slot] & ~pushed_out)):
            if rival := self._rival(choices, slot, other):
                return rival
        return {}

    def _narrow(self, choices: Choices, changed: Iterable[int]) -> bool:
        """Drop the words that the changed slots rule out. False if a slot is left with none."""
        queue = set(changed)
        while queue:
            source = queue.pop()
            words = choices[source]
            for slot, agreeing in self._crossings[source]:
                allowed = 0
                for ours, theirs in agreeing:
                    if ours & words:
                        allowed |= theirs
                if (left := choices[slot] & allowed) != choices[slot]:
                    if not left:
                        return False
                    choices[slot] = left
                    queue.add(slot)
            if words.bit_count() == 1:
                mates = self._mates[source]
                few = _FOLLOW_UP // (1 + len(mates))
                for slot in [mate for mate in mates if choices[mate] & words]:
                    left = choices[slot] = choices[slot] ^ words
                    if not left:
                        return False
                    if left.bit_count() <= few:
                        queue.add(slot)
        return True


def _each(words: WordSet) -> Iterator[WordSet]:
    while words:
        yield words & -words
        words &= words - 1
