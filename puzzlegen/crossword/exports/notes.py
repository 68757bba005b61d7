"""The clues and notes that carry a puzzle to a solver in another program."""

from puzzlegen.crossword.model import Crossword, Entry
from puzzlegen.words import language


def clue_text(puzzle: Crossword, entry: Entry, lang: str) -> str:
    """The entry's clue. A slot of the word bank lists the bank's words of its length."""
    if entry.style != "bank":
        return entry.full_clue
    return f"{language(lang).headings['word_bank']}: {', '.join(puzzle.bank[len(entry.answer)])}"


def bank_lines(puzzle: Crossword, lang: str) -> list[str]:
    label = language(lang).headings["letters"]
    return [f"{label.format(count=n)} - {', '.join(words)}" for n, words in puzzle.bank.items()]


def note_lines(puzzle: Crossword, lang: str) -> list[str]:
    """How to solve the puzzle, and then its word bank if it has one."""
    headings = language(lang).headings
    lines = [headings[f"{puzzle.clue_style}_instructions"]]
    scrambles = ", ".join(entry.clue for entry in puzzle.entries if entry.style == "anagram")
    if scrambles and puzzle.clue_style != "anagram":
        lines.append(f"{headings['anagram_mark'].capitalize()}: {scrambles}")
    return lines + bank_lines(puzzle, lang)
