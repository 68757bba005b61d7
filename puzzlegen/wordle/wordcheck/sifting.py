"""Testing an array of words against the clues."""

from itertools import islice

import numpy as np

from puzzlegen.wordle.wordcheck.arrays import Flags, Lines, as_lines, as_matrix
from puzzlegen.wordle.wordcheck.clues import Clues
from puzzlegen.wordle.wordcheck.symbols import mask_of, masks_of

_QUICK_TESTS = 2  # of placed symbols, before the words that pass are read in full


def sift_text(text: bytes, length: int, clues: Clues) -> bytes:
    return sift(as_lines(text, length), clues).tobytes()


def sift(lines: Lines, clues: Clues) -> Lines:
    """The words that fit. The cheapest tests come first."""
    for position, symbol in islice(clues.placed.items(), _QUICK_TESTS):
        lines = lines.compress(as_matrix(lines)[:, position] == symbol)
    if not len(lines := sift_by_places(lines, clues)):
        return lines
    present = mask_of(clues.present)
    return lines.compress(masks_of(lines) & (present | mask_of(clues.absent)) == present)


def sift_by_places(lines: Lines, clues: Clues) -> Lines:
    """Every test but that of which symbols a word has."""
    return lines.compress(_fit_places(lines, clues)) if clues.present and len(lines) else lines


def _fit_places(lines: Lines, clues: Clues) -> Flags:
    columns = as_matrix(lines).T.copy()
    flags = np.ones(len(lines), np.bool_)
    for pairs, test in ((clues.placed.items(), np.equal), (clues.barred, np.not_equal)):
        if pairs:
            positions, symbols = zip(*pairs, strict=True)
            wanted = np.array(symbols, np.uint8)[:, None]
            flags &= test(columns.take(positions, axis=0), wanted).all(axis=0)
    for symbol, least in clues.present.items():
        if (least > 1 or symbol in clues.exact) and flags.any():
            copies = (columns == symbol).view(np.uint8)
            total = copies.sum(axis=0, dtype=np.min_scalar_type(len(columns)))
            flags &= total == least if symbol in clues.exact else total >= least
    return flags
