"""What a book, and the volumes before it, have used: to draw other words, and to count repeats."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from puzzlegen.formats.saved import saved
from puzzlegen.kinds import kind_named
from puzzlegen.printing.book.model import BookPuzzle
from puzzlegen.publishing.book.kept import KeptBook, digest
from puzzlegen.publishing.book.slots import Slot
from puzzlegen.text import counted
from puzzlegen.view import Grid
from puzzlegen.words.word import Word, found_in


class Ledger:
    """`volumes` are by the names that `after` gives them."""

    def __init__(self, volumes: Mapping[str, KeptBook]) -> None:
        self.after = list(volumes)
        self._before: defaultdict[str, list[Any]] = defaultdict(list)
        self._answers_before: Counter[str] = Counter()
        for each in (each for volume in volumes.values() for each in volume.puzzles):
            self._before[each.origin.kind].append(each.puzzle)
            self._answers_before.update(_answers(each.origin.kind, each.puzzle))
        self._digests_before = {digest(saved(x)) for own in self._before.values() for x in own}
        self._puzzles: defaultdict[str, list[Any]] = defaultdict(list)
        self._answers: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._clued: Counter[str] = Counter()  # the answers whose clues are printed
        self._clues: Counter[str] = Counter()
        self._book: list[BookPuzzle] = []

    @property
    def salt(self) -> str:
        """For seeds, so that a volume's puzzles differ even where their words don't."""
        return digest(sorted(self._digests_before)) if self.after else ""

    def add(self, each: BookPuzzle) -> None:
        self._book.append(each)
        self.avoid(each.setting.kind, each.puzzle)
        if words := [word for word in found_in(each.puzzle, Word) if word.shown_clue]:
            parts = tuple(part for part in each.view.parts if not isinstance(part, Grid))
            printed = "\n".join(found_in(parts, str))
            clues = {x.answer: x.clue for x in words if x.clue in printed and not _is_scramble(x)}
            self._clued.update(clues.keys())
            self._clues.update(set(clues.values()))

    def avoid(self, kind: str, puzzle: Any) -> None:
        self._puzzles[kind].append(puzzle)
        self._answers[kind].update(_answers(kind, puzzle))

    def of_earlier_volumes(self, kind: str) -> list[Any]:
        return self._before[kind]

    def of_this_book(self, kind: str) -> list[Any]:
        return self._puzzles[kind]

    def uses(self, kind: str) -> Counter[str]:
        """By puzzles of this kind, and by any of an earlier volume."""
        return self._answers[kind] + self._answers_before

    @property
    def clued(self) -> Counter[str]:
        return self._clued

    def would_repeat(self, slot: Slot, puzzle: Any) -> bool:
        """Whether it has what an earlier volume has, where another puzzle might not."""
        answers = () if slot.has_fixed_words else _answers(slot.course.kind_name, puzzle)
        return self.is_repeat(puzzle) or any(x in self._answers_before for x in answers)

    def is_repeat(self, puzzle: Any) -> bool:
        return bool(self.after) and digest(saved(puzzle)) in self._digests_before

    def report(self) -> str:
        clues = sum(uses > 1 for uses in self._clues.values())
        said = f"repeats: {counted(clues, 'clue')} within the book"
        if not self.after:
            return said
        puzzles = sum(self.is_repeat(each.puzzle) for each in self._book)
        own = {x for each in self._book for x in _answers(each.setting.kind, each.puzzle)}
        answers = counted(len(own & self._answers_before.keys()), "answer")
        return f"{said}; {counted(puzzles, 'puzzle')} and {answers} of {', '.join(self.after)}"


def _answers(kind: str, puzzle: Any) -> Iterable[str]:
    return kind_named(kind).answers(puzzle)


def _is_scramble(word: Word) -> bool:
    return sorted(word.clue) == sorted(word.answer)
