"""All that some marks have shown, in a form that is quick to test."""

from puzzlegen.wordle.marks import ABSENT, RIGHT

SYMBOLS = b"-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz"


class Clues:
    """A word fits these exactly when it would have given the same marks to every guess."""

    def __init__(self) -> None:
        self.absent = b""
        self.present: dict[int, int] = {}  # the least copies of each symbol
        self.placed: dict[int, int] = {}  # the symbol at a position
        self.barred: set[tuple[int, int]] = set()  # a position, and a symbol that is elsewhere
        self.exact: dict[int, int] = {}

    def learn(self, guess: bytes, marks: str) -> None:
        if marks.strip(ABSENT):
            earned: dict[int, int] = {}
            for symbol, mark in zip(guess, marks, strict=True):
                if mark != ABSENT:
                    earned[symbol] = earned.get(symbol, 0) + 1
            for position, (symbol, mark) in enumerate(zip(guess, marks, strict=True)):
                if mark == RIGHT:
                    self.placed[position] = symbol
                elif symbol in earned:
                    self.barred.add((position, symbol))
                    if mark == ABSENT:
                        self.exact[symbol] = earned[symbol]
            for symbol, copies in earned.items():
                self.present[symbol] = max(copies, self.present.get(symbol, 0))
            guess = guess.translate(None, bytes(earned))
        if newly_absent := guess.translate(None, self.absent):
            self.absent += bytes(set(newly_absent))

    def fit_one(self, word: bytes | bytearray) -> bool:
        if word.translate(None, self.absent) != word:
            return False
        for position, symbol in self.placed.items():  # it rules out the most, so it is kept quick
            if word[position] != symbol:
                return False
        for symbol, least in self.present.items():
            if (copies := word.count(symbol)) < least or copies > self.exact.get(symbol, copies):
                return False
        return not self.barred or self.barred.isdisjoint(enumerate(word))
