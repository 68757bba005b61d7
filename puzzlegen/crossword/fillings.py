"""A solver that knows only what the page shows, and looks for a second way to fill the grid."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from puzzlegen.crossword.model import Cell, Crossword, Entry
from puzzlegen.words import Dictionary

# Each step tries one word in one slot. Once the first budget is spent, the second shrinks.
_STEPS_IN_ALL = 60_000
_STEPS_FOR_A_RIVAL, _STEPS_WHEN_TIRED = 2_000, 30

WordSet = int  # a bit for each word that any slot could take
Choices = list[WordSet]  # for each entry, the words that its slot may still take


class _OutOfStepsError(Exception):
    pass


class Fillings:
    def __init__(self, puzzle: Crossword, listed: Dictionary, dictionary: Dictionary) -> None:
        candidates = [_candidates(entry, puzzle, listed, dictionary) for entry in puzzle.entries]
        bits = {word: 1 << n for n, word in enumerate(sorted(set[str]().union(*candidates)))}
        self._words = {bit: word for word, bit in bits.items()}
        self._choices = [sum(bits[word] for word in words) for words in candidates]
        self._answers = [bits[entry.answer] for entry in puzzle.entries]
        self._letters = puzzle.letters
        self._cells = [entry.cells for entry in puzzle.entries]
        self._steps = self._last_step = 0

        # For each cell, and each slot through it: the words that put each letter there.
        self._giving: dict[Cell, dict[int, dict[str, WordSet]]] = defaultdict(dict)
        for slot, cells in enumerate(self._cells):
            for index, cell in enumerate(cells):
                giving = self._giving[cell][slot] = defaultdict(int)
                for word in candidates[slot]:
                    giving[word[index]] |= bits[word]
        bank = [slot for slot, entry in enumerate(puzzle.entries) if entry.style == "bank"]
        self._bank_mates = {
            slot: [x for x in bank if x != slot and len(self._cells[x]) == len(self._cells[slot])]
            for slot in bank
        }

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
            for slot, allowed in self._consequences(source, choices[source]):
                if choices[slot] & ~allowed:
                    choices[slot] &= allowed
                    if not choices[slot]:
                        return False
                    queue.add(slot)
        return True

    def _consequences(self, slot: int, words: WordSet) -> Iterator[tuple[int, WordSet]]:
        """The other slots that this one bears on, each with the words that it may then take."""
        for cell in self._cells[slot]:
            for other, giving in self._giving[cell].items():
                if other != slot:
                    own = self._giving[cell][slot]
                    yield other, sum(giving[letter] for letter in own if own[letter] & words)
        if words.bit_count() == 1:
            yield from ((other, ~words) for other in self._bank_mates.get(slot, ()))


def _each(words: WordSet) -> Iterator[WordSet]:
    while words:
        yield words & -words
        words &= words - 1


def _candidates(
    entry: Entry, puzzle: Crossword, listed: Dictionary, dictionary: Dictionary
) -> set[str]:
    match entry.style:
        case "written":
            return {entry.answer}
        case "bank":
            bank = (each.answer for each in puzzle.entries if each.style == "bank")
            return {word for word in bank if len(word) == len(entry.answer)}
        case "anagram":
            letters = entry.answer
            return {letters, *listed.anagrams(letters), *dictionary.anagrams(letters)}
