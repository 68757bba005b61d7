"""Word lists and helpers that several test modules use."""

import io
import random
from pathlib import Path

import pdfplumber
import pypdf

from puzzlegen.crossword import Options, generate
from puzzlegen.pack import Pack, Sheet
from puzzlegen.words import Level, english

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
ANIMALS_FILE = EXAMPLES / "words" / "animals.txt"
ANIMALS = ANIMALS_FILE.read_text(encoding="utf-8").upper().split()
QUICK = 0.02  # an effort


def common_words(count, shortest, longest, seed=1):
    words = [w for n in range(shortest, longest + 1) for w in english().words(n, Level.EVERYDAY)]
    return random.Random(seed).sample(words, count)


def quick_crossword(words=ANIMALS, seed=1, **options):
    return generate(words, Options(effort=QUICK, **options), seed=seed)


def answers(puzzle):
    return [entry.answer for entry in puzzle.entries]


def pack_of(*puzzles, **about):
    return Pack((Sheet(puzzles),), **about)


def page_texts(pdf):
    """The text of each page of a PDF, given as a path or as bytes."""
    source = io.BytesIO(pdf) if isinstance(pdf, bytes) else pdf
    return [page.extract_text() for page in pypdf.PdfReader(source).pages]


def drawn_pages(pdf):
    return pdfplumber.open(io.BytesIO(pdf) if isinstance(pdf, bytes) else pdf).pages


def stray_marks(page, left, right, margin):
    """Whatever a page prints beyond these margins."""
    return [
        mark
        for mark in page.chars + page.rects + page.lines + page.curves
        if mark["x0"] < left - 1
        or mark["x1"] > page.width - right + 1
        or mark["top"] < margin
        or mark["bottom"] > page.height - margin
    ]
