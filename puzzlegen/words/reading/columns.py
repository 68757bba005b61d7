"""Choosing a table's answer column and clue column."""

from dataclasses import dataclass
from functools import cached_property
from math import fsum

from puzzlegen.errors import PuzzlegenError
from puzzlegen.text import counted, quoted
from puzzlegen.words.languages import language
from puzzlegen.words.reading.cleaning import answer_words, clean_answer
from puzzlegen.words.reading.headers import is_number, same_name
from puzzlegen.words.reading.model import SAMPLE, ReadOptions, Row, share
from puzzlegen.words.reading.vocabulary import (
    Role,
    header_role,
    is_heading,
    is_prose,
    names_language,
)

WIDEST = 100
_WORTH_BY_WORDS = (0, 1, 0.8, 0.5, 0.3)  # how much a cell of so many words looks like an answer
_WORTH_OF_TWO_LETTERS = 0.7  # more often a symbol or an abbreviation
_LEFTMOST_BONUS = 0.25
_CAPITALS_BONUS = 0.5


@dataclass(frozen=True)
class Column:
    index: int
    name: str
    cells: list[str]  # the filled cells of the first rows
    coverage: float

    def __str__(self) -> str:
        return f"column {self.index + 1}" + (f" ({quoted(self.name)})" if self.name else "")

    @cached_property
    def role(self) -> Role | None:
        return None if is_heading(self.name) else header_role(self.name)

    @cached_property
    def likeness(self) -> float:
        """How much the cells look like answers, from 0 to 1."""
        worth = fsum(
            _WORTH_BY_WORDS[answer_words(cell)] * (1 if len(cell) > 2 else _WORTH_OF_TWO_LETTERS)
            for cell in set(self.cells)
        )
        return worth / len(self.cells) if self.cells else 0

    @cached_property
    def is_content(self) -> bool:
        """Whether it could hold answers or clues, rather than numbers, links or categories."""
        varied = len(set(self.cells)) > len(self.cells) / 2
        noise = share(is_number(cell) or len(cell) < 2 or "://" in cell for cell in self.cells)
        return varied and noise < 0.5 and self.role != "aside"


def columns_of(header: Row | None, body: list[Row]) -> list[Column]:
    sample = body[:SAMPLE]
    names = header or Row(0, [])
    width = min(max(len(row.cells) for row in [names, *sample]), WIDEST)
    filled = ([cell for row in sample if (cell := row.cell(index))] for index in range(width))
    return [
        Column(index, names.cell(index), cells, len(cells) / max(len(sample), 1))
        for index, cells in enumerate(filled)
    ]


def choose_columns(columns: list[Column], options: ReadOptions) -> tuple[Column, Column | None]:
    answers = clues = None
    without_clues = (options.clue_column or "").lower() in ("none", "0")
    if options.answer_column is not None:
        answers = _find(columns, options.answer_column, "--answer-column")
    if options.clue_column is not None and not without_clues:
        clues = _find(columns, options.clue_column, "--clue-column")
    answers = answers or _likeliest_answers([c for c in columns if c != clues] or columns, options)
    if answers == clues:
        raise PuzzlegenError(f"{answers} can't hold both the answers and the clues.")
    if not without_clues:
        clues = clues or _likeliest_clues([c for c in columns if c != answers], answers)
    return answers, clues


def _find(columns: list[Column], wanted: str, flag: str) -> Column:
    """The column with this name, number or spreadsheet letter."""
    named = (column for column in columns if column.name and same_name(column.name, wanted))
    numbered = (column for column in columns if wanted.strip() == str(column.index + 1))
    lettered = (c for c in columns[:26] if wanted.upper() == chr(ord("A") + c.index))
    for column in (*numbered, *named, *lettered):
        return column
    names = ", ".join(quoted(column.name) for column in columns[:12] if column.name)
    raise PuzzlegenError(
        f"{flag} {quoted(wanted)} matches no column. The table has "
        f"{counted(len(columns), 'column')}, counted from 1{f': {names}' if names else ''}."
    )


def _likeliest_answers(columns: list[Column], options: ReadOptions) -> Column:
    candidates = [column for column in columns if column.is_content] or columns
    named = [column for column in columns if column.role == "answer" and column.likeness]
    in_language = [c for c in named or candidates if names_language(c.name, options.lang or "en")]
    if options.lang and in_language and in_language[0].likeness > 0.4:
        return in_language[0]
    candidates = named or [c for c in candidates if c.role != "clue" and c.likeness] or candidates

    def score(column: Column) -> float:
        bonus = _LEFTMOST_BONUS * (column is candidates[0])
        bonus += _CAPITALS_BONUS * (share(c.isupper() and len(c) > 3 for c in column.cells) > 0.7)
        spelt = share(_can_spell(clean_answer(cell), options.lang) for cell in column.cells)
        return column.likeness * (0.5 + column.coverage / 2) * (1 + bonus) * (0.7 + 0.3 * spelt)

    return max(candidates, key=score)


def _can_spell(text: str, lang: str | None) -> bool:
    rules = language(lang or "en")
    return all(c in rules.alphabet for c in rules.spell(text[:40]) if c.isalpha())


def _likeliest_clues(columns: list[Column], answers: Column) -> Column | None:
    if named := [column for column in columns if column.role == "clue" and column.cells]:
        return max(named, key=lambda column: column.coverage >= 0.5)

    def gives_away(column: Column) -> bool:
        pairs = zip(answers.cells, column.cells, strict=False)
        return (
            share(f" {answer.casefold()}" in f" {cell.casefold()}" for answer, cell in pairs) > 0.6
        )

    def preference(column: Column) -> tuple[bool, bool]:
        return column.role == "names", share(map(is_prose, column.cells)) * column.coverage > 0.4

    candidates = [column for column in columns if column.is_content and not gives_away(column)]
    return max(candidates, key=preference, default=None)
