"""The live state of a search: which word lies where, and where another could go."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from puzzlegen.kinds.wordsearch.model import Placement
from puzzlegen.kinds.wordsearch.scanner import Scanner
from puzzlegen.kinds.wordsearch.tape import Run, Tape

BLANK = " "


class Board:
    """Words cross, but no two that lie along one line share a cell.

    A tight board lets them, as in STOPEN, unless one could vanish in the other, as CAT in CATFISH.
    """

    def __init__(self, tape: Tape, words: Sequence[str], scanner: Scanner, is_tight: bool) -> None:
        self.tape, self.words, self.is_tight, self._scanner = tape, words, is_tight, scanner
        self.runs: dict[str, Run] = {}
        self.letters = [BLANK] * len(tape.cells)
        self.room = len(tape.cells)  # how many cells are blank
        self._uses = [0] * len(tape.cells)
        self._blank = tape.inside
        self._holding = dict.fromkeys("".join(words), 0)  # by letter, a mask of the tape
        self._lanes = 0
        self._relatives = {word: _relatives(word, words) for word in words} if is_tight else {}

    def copy(self) -> "Board":
        twin = object.__new__(Board)
        twin.__dict__ = self.__dict__.copy()
        twin.runs, twin._holding = self.runs.copy(), self._holding.copy()
        twin.letters, twin._uses = self.letters.copy(), self._uses.copy()
        return twin

    @property
    def placements(self) -> list[Placement]:
        runs = ((word, self.runs[word]) for word in self.words if word in self.runs)
        return [Placement(word, self.tape.cells[x.cells[0]], x.direction) for word, x in runs]

    @property
    def waiting(self) -> list[str]:
        return [word for word in self.words if word not in self.runs]

    @property
    def blanks(self) -> list[int]:
        return [cell for cell, letter in enumerate(self.letters) if letter == BLANK]

    def spots(self, word: str) -> int:
        """A mask of the spots from which the word fits."""
        blank, holding, barred = self._blank, self._holding, self._lanes
        for other in self._relatives.get(word, ()):
            barred |= self.runs[other].lane if other in self.runs else 0
        spots = -1
        if barred:
            for letter in reversed(word):
                spots = spots >> 1 & (blank | holding[letter]) & ~barred
        else:
            for letter in reversed(word):
                spots = spots >> 1 & (blank | holding[letter])
        return spots

    def near_spots(self, word: str) -> tuple[int, int, int]:
        """The spots from which it would fit, but for up to one, two and three letters."""
        none = one = two = three = -1
        inside = self.tape.inside
        for letter in reversed(word):
            agrees = self._blank | self._holding[letter]
            none, one, two = none >> 1, one >> 1, two >> 1
            three = three >> 1 & agrees | two & inside
            two = two & agrees | one & inside
            one = one & agrees | none & inside
            none &= agrees
        return one, two, three

    def covering(self, cells: Iterable[int], length: int) -> int:
        """The spots from which a word of this length would cover one of the cells."""
        spots = sum(self.tape.bits[cell] for cell in cells)
        for _ in range(length - 1):
            spots |= spots >> 1
        return spots

    def most_crossed(self, word: str, spots: int) -> int:
        """Those of the spots where most of its letters are there already."""
        if spots & (spots - 1):
            for digit in self._crossings(word, spots):
                spots = spots & digit or spots
        return spots

    def least_crossed(self, word: str, spots: int) -> int:
        for digit in self._crossings(word, spots):
            spots = spots & ~digit or spots
        return spots

    def _crossings(self, word: str, spots: int) -> tuple[int, int, int]:
        """A count for each spot, as three binary digits."""
        ones = twos = fours = 0
        for offset, letter in enumerate(word):
            if shared := self._holding[letter] >> offset & spots:
                carry = ones & shared
                ones, twos, fours = ones ^ shared, twos ^ carry, fours | twos & carry
        return fours, twos, ones

    def in_the_way(self, word: str, spot: int) -> list[str]:
        cells = self.tape.run(spot, len(word)).cells
        clashes = {c for c, letter in zip(cells, word, strict=True) if self.letters[c] != letter}
        return [other for other, run in self.runs.items() if not clashes.isdisjoint(run.cells)]

    def put(self, word: str, spot: int) -> None:
        run = self.runs[word] = self.tape.run(spot, len(word))
        self.write(run.cells, word)
        if not self.is_tight:
            self._lanes ^= run.lane

    def take(self, word: str) -> None:
        run = self.runs.pop(word)
        self.erase(run.cells)
        if not self.is_tight:
            self._lanes ^= run.lane

    def write(self, cells: Iterable[int], letters: str) -> None:
        """Letters that may be no word. Each cell is blank, or has that letter already."""
        uses, holding = self._uses, self._holding
        for cell, letter in zip(cells, letters, strict=False):
            if not uses[cell]:
                bits = self.tape.bits[cell]
                holding[letter] = holding.get(letter, 0) | bits
                self._blank ^= bits
                self.letters[cell] = letter
                self.room -= 1
            uses[cell] += 1

    def erase(self, cells: Iterable[int]) -> None:
        uses = self._uses
        for cell in cells:
            uses[cell] -= 1
            if not uses[cell]:
                bits = self.tape.bits[cell]
                self._holding[self.letters[cell]] ^= bits
                self._blank ^= bits
                self.letters[cell] = BLANK
                self.room += 1

    def strays(self, cells: Iterable[int]) -> Iterator[str]:
        """The listed and rude words that the lines through these cells spell by chance."""
        tape, letters = self.tape, self.letters
        for number in dict.fromkeys([line for cell in cells for line in tape.lines_through[cell]]):
            line = tape.lines[number]
            for first, last, word in self._scanner.sightings(letters, line):
                here = line[first : last + 1]
                # WAS and SAW are one sighting, so either may be the one that belongs here.
                for run in (self.runs.get(word), self.runs.get(word[::-1])):
                    if run and run.cells in (here, here[::-1]):
                        break
                else:
                    yield word


def any_spot(spots: int, rng: Random) -> int:
    """The first spot of a mask from a random point on: not quite even, but quick."""
    skip = int(rng.random() * spots.bit_length())
    rest = spots >> skip
    return skip + (rest & -rest).bit_length() - 1


def fair_spot(spots: int, rng: Random) -> int:
    """Any spot of a mask, each as likely as the next."""
    rank, low, high = rng.randrange(spots.bit_count()), 0, spots.bit_length()
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if (spots >> middle).bit_count() > rank else (low, middle)
    return low


def _relatives(word: str, words: Sequence[str]) -> list[str]:
    either = word, word[::-1]
    return [x for x in words if x != word and any(x in y or y in x for y in either)]
