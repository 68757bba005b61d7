"""A solver that knows only what the page shows, and looks for a second way to fill the grid."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from puzzlegen.crossword.model import Cell, Crossword
from puzzlegen.words import Dictionary

# Each step tries one word in one slot. Once the first budget is spent, the second shrinks.
_STEPS_IN_ALL = 30_000
_STEPS_FOR_A_RIVAL, _STEPS_WHEN_TIRED = 2_000, 20

Choices = list[list[str]]  # for each entry, the words that its slot may still take


class _OutOfStepsError(Exception):
    pass


class Fillings:
    def __init__(self, puzzle: Crossword, listed: Dictionary, dictionary: Dictionary) -> None:
        self._entries = puzzle.entries
        self._letters = puzzle.letters
        self._cells = [entry.cells for entry in puzzle.entries]
        self._choices = _choices(puzzle, listed, dictionary)
        self._steps = self._last_step = 0

        self._slots_at: dict[Cell, list[tuple[int, int]]] = defaultdict(list)
        self._bank_slots: dict[int, list[int]] = defaultdict(list)
        for slot, entry in enumerate(puzzle.entries):
            for index, cell in enumerate(entry.cells):
                self._slots_at[cell].append((slot, index))
            if entry.style == "bank":
                self._bank_slots[len(entry.answer)].append(slot)

    @property
    def is_tired(self) -> bool:
        return self._steps > _STEPS_IN_ALL

    def doubts(self, hints: Collection[Cell]) -> Iterator[frozenset[Cell]]:
        """For other fillings that these hints allow, the cells where each differs from ours.

        If there are none, the puzzle has one answer.
        """
        choices = list(self._choices)
        for cell in hints:
            for slot, index in self._slots_at[cell]:
                choices[slot] = [w for w in choices[slot] if w[index] == self._letters[cell]]
        self._narrow(choices, range(len(choices)))
        for slot, entry in enumerate(self._entries):
            for word in choices[slot]:
                if word != entry.answer and (doubt := self._doubt(choices, slot, word)):
                    yield doubt
            # Every filling that differs here has been accounted for.
            choices[slot] = [entry.answer]
            self._narrow(choices, [slot])

    def _doubt(self, choices: Choices, slot: int, word: str) -> frozenset[Cell]:
        self._last_step = self._steps + (_STEPS_WHEN_TIRED if self.is_tired else _STEPS_FOR_A_RIVAL)
        try:
            rival = self._rival(choices, slot, word)
        except _OutOfStepsError:
            rival = {slot: word}  # not ruled out, so a hint must rule it out
        return frozenset(
            cell
            for changed, other in rival.items()
            for cell, letter in zip(self._cells[changed], other, strict=True)
            if letter != self._letters[cell]
        )

    def _rival(self, choices: Choices, slot: int, word: str) -> dict[int, str]:
        """The changes that make a whole filling with this word in this slot; empty if none do."""
        if self._steps == self._last_step:
            raise _OutOfStepsError
        self._steps += 1
        choices = [*choices[:slot], [word], *choices[slot + 1 :]]
        if not self._narrow(choices, [slot]):
            return {}
        # A slot that can keep our answer does, so only the others are searched.
        changed = [i for i, entry in enumerate(self._entries) if entry.answer not in choices[i]]
        undecided = [i for i in changed if len(choices[i]) > 1]
        if not undecided:
            return {i: choices[i][0] for i in changed}
        slot = min(undecided, key=lambda i: len(choices[i]))
        # The words that were pushed out come first: taking one closes the chain of changes.
        pushed_out = {self._entries[i].answer for i in changed}
        for other in sorted(choices[slot], key=lambda each: each not in pushed_out):
            if rival := self._rival(choices, slot, other):
                return rival
        return {}

    def _narrow(self, choices: Choices, changed: Iterable[int]) -> bool:
        """Drop the words that the changed slots rule out. False if a slot is left with none."""
        queue = list(changed)
        while queue:
            for slot, words in self._consequences(choices, queue.pop()):
                if not words:
                    return False
                if len(words) < len(choices[slot]):
                    choices[slot] = words
                    queue.append(slot)
        return True

    def _consequences(self, choices: Choices, slot: int) -> Iterator[tuple[int, list[str]]]:
        words = choices[slot]
        for index, cell in enumerate(self._cells[slot]):
            for other, other_index in self._slots_at[cell]:
                if other != slot:
                    letters = {word[index] for word in words}
                    yield other, [word for word in choices[other] if word[other_index] in letters]
        if len(words) == 1 and self._entries[slot].style == "bank":
            for other in self._bank_slots[len(words[0])]:
                if other != slot and words[0] in choices[other]:
                    yield other, [word for word in choices[other] if word != words[0]]


def _choices(puzzle: Crossword, listed: Dictionary, dictionary: Dictionary) -> Choices:
    bank = [entry.answer for entry in puzzle.entries if entry.style == "bank"]
    choices = []
    for entry in puzzle.entries:
        match entry.style:
            case "written":
                words = [entry.answer]
            case "bank":
                words = [word for word in bank if len(word) == len(entry.answer)]
            case "anagram":
                words = [entry.answer, *listed.anagrams(entry.answer)]
                words += dictionary.anagrams(entry.answer)
        choices.append(sorted(set(words)))
    return choices
