"""The letters around the words: the message, near-misses, and then chance letters."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from random import Random

from puzzlegen.document import Difficulty
from puzzlegen.kinds.wordsearch.board import BLANK, Board, fair_spot

# How often a filler letter is one of the list's own, and not just any of the alphabet.
_OWN_LETTERS: dict[Difficulty, float] = {"easy": 0.25, "medium": 0.65, "hard": 1}
_DIGITS = "0123456789"
_DRAWS = 12  # for a cell, before each letter of the alphabet is tried in turn
_NEAR_MISS_SHARE = 0.5  # of the blank cells
_SHORTEST_NEAR_MISS = 3
_LOOK_ALIKES, _LOOK_ALIKE_SHARE = 2, 0.25  # for each odd letter, in up to this share of the blanks


class UnfillableError(Exception):
    """Whatever letter a cell gets, it spells a stray word, such as this one."""

    def __init__(self, word: str) -> None:
        self.word = word


def filled(board: Board, message: str, alphabet: str, difficulty: Difficulty, rng: Random) -> Board:
    """The board with a letter in every cell, and still no stray word."""
    board = board.copy()
    board.write(board.blanks, message)
    letters = "".join(board.runs)
    _add_look_alikes(board, letters, alphabet, rng)
    if difficulty == "hard":
        _add_near_misses(board, rng)
    draws = _draws(letters, alphabet, _OWN_LETTERS[difficulty], rng)
    for cell in board.blanks:
        strays: Counter[str] = Counter()
        for letter in chain((next(draws) for _ in range(_DRAWS)), letters, alphabet):
            if not (stray := _try(board, (cell,), letter)):
                break
            strays[stray] += 1
        else:
            raise UnfillableError(strays.most_common(1)[0][0])
    return board


def _try(board: Board, cells: tuple[int, ...], letters: str) -> str | None:
    """Write the letters, unless they spell a stray word: then return that."""
    board.write(cells, letters)
    if stray := next(board.strays(cells), None):
        board.erase(cells)
    return stray


def _draws(letters: str, alphabet: str, own_share: float, rng: Random) -> Iterator[str]:
    """A digit stands for a digit, and an É for itself, so each is as common as in the words."""
    while True:
        letter = rng.choice(letters)
        family = alphabet if letter in alphabet else _DIGITS if letter in _DIGITS else letter
        yield letter if rng.random() < own_share else rng.choice(family)


def _add_look_alikes(board: Board, letters: str, alphabet: str, rng: Random) -> None:
    """The only Ñ, É or 2 on the page would show where its word is."""
    is_latin = any(letter.isascii() for letter in alphabet)
    odd = [
        letter
        for letter in dict.fromkeys(letters)
        if letter not in alphabet or (is_latin and not letter.isascii())
    ]
    wanted = odd * _LOOK_ALIKES
    del wanted[max(len(odd), int(board.room * _LOOK_ALIKE_SHARE)) :]
    for letter in wanted:
        any(not _try(board, (cell,), letter) for cell in rng.sample(board.blanks, board.room))


def _add_near_misses(board: Board, rng: Random) -> None:
    """Words that start well and come to nothing, as KITTE or KIT for KITTEN."""
    enough = board.room * (1 - _NEAR_MISS_SHARE)
    for word in rng.sample(list(board.runs), len(board.runs)):
        for length in range(len(word) - 1, _SHORTEST_NEAR_MISS - 1, -1):
            if board.room <= enough:
                return
            start, run = word[:length], board.runs[word]
            if spots := board.spots(start) & ~run.lane:
                spot = fair_spot(board.most_crossed(start, spots), rng)
                cells = board.tape.run(spot, length).cells
                if any(board.letters[c] == BLANK for c in cells) and not _try(board, cells, start):
                    break
