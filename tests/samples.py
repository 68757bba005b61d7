"""Word lists and helpers that several test modules use."""

import io
import random
from pathlib import Path

import pdfplumber
import pypdf
import typer
from typer.testing import CliRunner

from puzzlegen.cli.app import app_for
from puzzlegen.crossword import Options, generate
from puzzlegen.document import Document, Sheet
from puzzlegen.options.page import PageOptions
from puzzlegen.publishing.rendering import render
from puzzlegen.words import Level, english
from puzzlegen.words.word import Word, found_in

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
    return [entry.answer for entry in found_in(puzzle, Word)]


def document_of(*puzzles, kind="crossword", difficulty=None, **about):
    return Document(kind, (Sheet(kind, puzzles, difficulty=difficulty),), **about)


def pdf_of(document, paper="a4", *, part="all", **looks):
    (file,) = render(document, ".pdf", PageOptions(paper=paper, **looks), part)
    return file.data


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


def check_margins(pdf):
    for page in drawn_pages(pdf):
        margin = 26 if page.width < 450 else 42
        assert not stray_marks(page, margin, margin, 18)


def help_for(*path):
    arguments = [*path, "--help"]
    return CliRunner().invoke(app_for(arguments), arguments)


def command_paths(path=()):
    yield path
    command = typer.main.get_command(app_for(list(path)))
    for name in path:
        command = command.commands[name]
    for name in getattr(command, "commands", {}):
        yield from command_paths((*path, name))
