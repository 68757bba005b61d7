"""What the solver is told of each word: the word itself, its clue, or its scramble."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from puzzlegen.seeds import random_stream
from puzzlegen.words import Dictionary, hides_rude, language
from puzzlegen.words.languages import without_accents
from puzzlegen.words.scramble import scramble
from puzzlegen.wordsearch.model import COMPASS, Cell, ClueStyle, Entry, Placement, WordSearch


class Prompt(NamedTuple):
    """One item of the list. `label` is a clue's number; a word of the bank has none."""

    label: str
    text: str
    entry: Entry


def clued(puzzle: WordSearch, style: ClueStyle, known: Dictionary, seed: int) -> WordSearch:
    """A word that needs a clue and has none gets a scramble."""
    listed = Dictionary(entry.answer for entry in puzzle.entries)

    def with_clue(entry: Entry) -> Entry:
        if style in ("bank", "none") or (style == "written" and entry.word.clue):
            return replace(entry, scramble="", begins="")
        if entry.scramble:
            return entry
        rng = random_stream(seed, "scramble", entry.answer)
        mixed = scramble(entry.answer, listed=listed, known=known, screen=hides_rude, rng=rng)
        rivals = [x for x in known.anagrams(entry.answer) if x not in listed]
        return replace(entry, scramble=mixed, begins=_beginning(entry, rivals, puzzle))

    return replace(puzzle, clues=style, entries=tuple(map(with_clue, puzzle.entries)))


def prompts(puzzle: WordSearch, lowercase: bool) -> list[Prompt]:
    if puzzle.clues == "none":
        return []
    if puzzle.clues == "bank":
        return answers(puzzle, lowercase)
    return [Prompt(str(n), _clue(x, lowercase), x) for n, x in enumerate(puzzle.entries, 1)]


def answers(puzzle: WordSearch, lowercase: bool) -> list[Prompt]:
    """By their clues' numbers, or else in the order of the language's alphabet."""
    if puzzle.clues in ("written", "anagram"):
        return [
            Prompt(str(n), x.word.printed(lowercase), x) for n, x in enumerate(puzzle.entries, 1)
        ]
    alphabet = language(puzzle.lang or "en").alphabet

    def order(entry: Entry) -> list[tuple[int, str]]:
        plain = (
            x if x in alphabet else without_accents(x) for x in entry.answer.replace("ẞ", "SS")
        )
        return [(alphabet.find(letter), letter) for letter in plain]

    return [Prompt("", x.word.printed(lowercase), x) for x in sorted(puzzle.entries, key=order)]


def respellings(puzzle: WordSearch) -> Iterator[str]:
    """The letters of the words that the grid spells otherwise, as "Ä = AE"."""
    written = "".join(entry.word.written for entry in puzzle.entries)
    spelling = language(puzzle.lang or "en")
    for letter in sorted({"ß" if x in "ßẞ" else x.upper() for x in written if not x.isascii()}):
        if len(spelled := spelling.spell(letter)) > 1 and spelled.isalpha():
            is_kept = any(letter.replace("ß", "ẞ") in row for row in puzzle.grid)
            yield from () if is_kept else [f"{letter} = {spelled}"]


def _clue(entry: Entry, lowercase: bool) -> str:
    if not entry.scramble:
        return f"{entry.word.clue} {entry.word.pattern or f'({len(entry.answer)})'}"
    mixed, begins = (
        "".join(map(str.lower, text)) if lowercase else text
        for text in (entry.scramble, entry.begins)
    )
    return " ".join(filter(None, [mixed, entry.word.pattern, begins and f"({begins}…)"]))


def _beginning(entry: Entry, rivals: list[str], puzzle: WordSearch) -> str:
    """As much of the word as tells it from other words of its letters that are in the grid."""
    own = set(entry.cells)
    seen = [word for word in rivals if any(set(x) != own for x in _places(word, puzzle))]
    starts = (entry.answer[:length] for length in count())
    return next(start for start in starts if not any(word.startswith(start) for word in seen))


def _places(word: str, puzzle: WordSearch) -> Iterator[list[Cell]]:
    for start in (cell for cell, letter in puzzle.letters.items() if letter == word[0]):
        for direction in COMPASS:
            cells = Placement(word, start, direction).cells
            if list(map(puzzle.letters.get, cells)) == list(word):
                yield cells
