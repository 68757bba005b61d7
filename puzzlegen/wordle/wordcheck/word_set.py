"""A set of words that takes millions at once, or a few at a time, without slowing down."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from puzzlegen.wordle.wordcheck.clues import Clues
from puzzlegen.wordle.wordcheck.planes import PlainWords, sift_text

if TYPE_CHECKING:
    from puzzlegen.wordle.wordcheck.runs import Runs

FEW_WORDS = 64  # up to here, testing them one by one is quickest
RECENT_BYTES = 4096  # up to here, scanning the recent words is quicker than storing them
# Loading NumPy takes 0.1 s and 17 MiB. It pays beyond any of these.
PLAIN_BYTES, PLAIN_LENGTH, PLAIN_STEPS = 2_000_000, 24, 24_000_000
_COUNTS_IN_A_PASS = 4


class Workload:
    """Decides, once and for the whole stream, that NumPy is worth loading.

    A game or a print is about one pass over the words, and a step is one word of a pass.
    """

    def __init__(self) -> None:
        self.passes = 0.0  # also those that have arrived, and are still to be made
        self.is_heavy = False

    def weigh(self, words: int, length: int) -> None:
        self.is_heavy |= (
            words * (length + 1) > PLAIN_BYTES
            or length > PLAIN_LENGTH
            or words * self.passes > PLAIN_STEPS
        )


class WordSet:
    """The recent words as they came, and the rest in a store."""

    def __init__(self, length: int, workload: Workload, lines: bytes | bytearray = b"") -> None:
        self._length, self._workload = length, workload
        self._store: PlainWords | Runs | None = None
        self._recent = bytearray(lines)
        self._few_bytes = FEW_WORDS * (length + 1)

    def add(self, lines: bytes) -> None:
        """Add words of the right length, each with its newline. Repeats are fine."""
        self._recent += lines

    def add_fitting(self, lines: bytes, clues: Clues) -> None:
        if len(lines) <= self._few_bytes:
            self._recent += b"".join([x for x in lines.splitlines(True) if clues.fit_one(x)])
        elif self._workload.is_heavy or self._length > PLAIN_LENGTH:
            from puzzlegen.wordle.wordcheck import sifting

            self._recent += sifting.sift_text(lines, self._length, clues)
        else:
            self._recent += sift_text(lines, self._length, clues)

    def __contains__(self, word: bytes) -> bool:
        if len(word) != self._length:
            return False
        if len(self._recent) > RECENT_BYTES:
            self._settled()
        line = word + b"\n"
        return (self._store is not None and self._store.has(line)) or self._recent.find(line) >= 0

    def is_one_word(self) -> bool:
        return not self._store and len(self._recent) == self._length + 1

    def narrowed(self, clues: Clues) -> tuple[int, "WordSet | None"]:
        """How many words fit; and a set of them, unless they are too many to be worth copying."""
        if self._is_few():
            few = self._few_fitting(clues)
            return len(few), WordSet(self._length, self._workload, b"".join(few))
        self._workload.passes += 1 / _COUNTS_IN_A_PASS
        count, lines = (store := self._settled()).sifted(clues, FEW_WORDS)
        if lines is None:
            return count, None
        if count <= FEW_WORDS:
            return count, WordSet(self._length, self._workload, lines)
        assert not isinstance(store, PlainWords)
        survivors = WordSet(self._length, self._workload)
        survivors._store = store.of_sorted(lines)
        return count, survivors

    def listing(self, clues: Clues) -> Iterator[bytes]:
        """The lines of the words that fit, in ASCII order, a block at a time."""
        if self._is_few():
            return iter([b"".join(sorted(self._few_fitting(clues)))])
        return self._settled().listing(clues)

    def _is_few(self) -> bool:
        return not self._store and len(self._recent) <= self._few_bytes

    def _few_fitting(self, clues: Clues) -> list[bytes]:
        return list(filter(clues.fit_one, set(bytes(self._recent).splitlines(keepends=True))))

    def _settled(self) -> "PlainWords | Runs":
        """The store, with the recent words in it. This is where NumPy takes over."""
        store = self._store or PlainWords(self._length)
        if isinstance(store, PlainWords):
            self._workload.weigh(store.size + len(self._recent) // (self._length + 1), self._length)
            if not self._workload.is_heavy and store.add(self._recent):
                self._store, self._recent = store, bytearray()
                return store
            from puzzlegen.wordle.wordcheck.runs import Runs

            self._workload.is_heavy = True
            self._recent += store.text()
            store = self._store = Runs(self._length)
        if self._recent:
            store.add(self._take_recent())
        return store

    def _take_recent(self) -> bytearray:
        """So that its memory is free as soon as it is sorted."""
        recent, self._recent = self._recent, bytearray()
        return recent
