"""Choosing a table's answer column and clue column."""

import re
from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from statistics import fmean

from puzzlegen.errors import PuzzlegenError
from puzzlegen.text import counted, quoted
from puzzlegen.words.documents.table import WIDEST, Row
from puzzlegen.words.languages import language
from puzzlegen.words.reading import vocabulary
from puzzlegen.words.reading.cleaning import answer_words, clean_answer
from puzzlegen.words.reading.model import SAMPLE, ReadOptions, most, nearly_all, share
from puzzlegen.words.reading.vocabulary import Role, is_number, is_prose, same_name, tokens

_WORTH_BY_WORDS = (0, 1, 0.8, 0.5, 0.3)  # how much a cell of so many words looks like an answer
_WORTH_OF_TWO_LETTERS = 0.7  # more often a symbol or an abbreviation
# What a column gains, as a share of its likeness.
_LEFTMOST = 0.3
_IN_CAPITALS = 0.5
_IN_THE_LANGUAGE = 0.6
_PRONUNCIATION = re.compile("[ˈˌːəɪʊʃʒŋɔɑɜɛ]")
# "a pet" and "un animal" are as often clues.
_INDEFINITE = re.compile(r"(?:an?|u[nm]\w*|ein\w*|een|des|to) $", re.IGNORECASE)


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
        return None if vocabulary.is_heading(self.name) else vocabulary.header_role(self.name)

    @cached_property
    def likeness(self) -> float:
        """How much the cells look like answers, from 0 to 1."""
        worths = ((_WORTH_BY_WORDS[answer_words(x)], len(x)) for x in self.cells or [""])
        return fmean(worth * (1 if size > 2 else _WORTH_OF_TWO_LETTERS) for worth, size in worths)

    @cached_property
    def is_varied(self) -> bool:
        return len(set(self.cells)) > len(self.cells) / 2

    @cached_property
    def is_content(self) -> bool:
        """Whether it could hold answers or clues, rather than numbers, links or categories."""
        noise = (
            is_number(cell) or len(cell) < 2 or "://" in cell or _PRONUNCIATION.search(cell)
            for cell in self.cells
        )
        return self.role != "aside" and self.is_varied and not most(noise)


def columns_of(header: Row | None, body: list[Row]) -> list[Column]:
    sample = list({tuple(row.cells): row for row in body[:SAMPLE]}.values())  # each row once
    width = max((len(row.cells) for row in [*filter(None, [header]), *sample]), default=0)
    names = header or Row(0, [])
    filled = ([row.cell(i) for row in sample if row.cell(i)] for i in range(min(width, WIDEST)))
    return [Column(i, names.cell(i), c, len(c) / max(len(sample), 1)) for i, c in enumerate(filled)]


def choose_columns(columns: list[Column], options: ReadOptions) -> tuple[Column, Column | None]:
    answers = clues = None
    without_clues = (options.clue_column or "").lower() in ("none", "0")
    if options.answer_column is not None:
        answers = find_column(columns, options.answer_column, "--answer-column")
    if options.clue_column is not None and not without_clues:
        clues = find_column(columns, options.clue_column, "--clue-column")
    answers = answers or _likeliest_answers([c for c in columns if c != clues] or columns, options)
    if answers == clues:
        raise PuzzlegenError(f"{answers} can't hold both the answers and the clues.")
    if not without_clues:
        clues = clues or _likeliest_clues([c for c in columns if c != answers], answers)
    return answers, clues


def find_column(columns: list[Column], wanted: str, flag: str) -> Column:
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
    named = [
        c for c in columns if c.role == "answer" and c.likeness and not most(map(is_prose, c.cells))
    ]
    if options.lang:
        names = set(tokens(language(options.lang).vocabulary["names"]))
        in_language = [c for c in [*named, *candidates] if names.intersection(tokens(c.name))]
        named = [c for c in in_language if most(map(answer_words, c.cells))][:1] or named
    candidates = named or [c for c in candidates if c.role != "clue" and c.likeness] or candidates

    def score(column: Column) -> float:
        capitals = nearly_all(cell.isupper() and len(cell) > 3 for cell in column.cells)
        bonus = _LEFTMOST * (column is candidates[0]) + _IN_CAPITALS * capitals
        bonus += _IN_THE_LANGUAGE * _fit(column, options.lang)
        return column.likeness * (1 + column.coverage) * (1 + bonus)

    return max(candidates, key=score) if len(candidates) > 1 else candidates[0]


def _fit(column: Column, lang: str | None) -> float:
    """How far the cells' letters, articles and English words show this language: from -1 to 1."""
    rules = language(lang or "en")
    texts = [clean_answer(cell) for cell in column.cells if answer_words(cell)]
    if not lang:
        return -share(rules.alphabet.find(rules.spell(text)[0]) < 0 for text in texts)
    in_english = vocabulary.in_english(texts)
    with_article = share(
        (start := rules.article(text)) and not _INDEFINITE.match(start) and answer_words(text) == 1
        for text in texts
    )
    # Few words show their language in their letters, so those that do count for more.
    own = sqrt(share(not text.isascii() and rules.writes(text) for text in texts))
    foreign = sqrt(share(not rules.writes(text) for text in texts))
    fit = max(with_article, own) - foreign + (in_english if lang == "en" else -in_english)
    return max(-1, min(fit, 1))


def _likeliest_clues(columns: list[Column], answers: Column) -> Column | None:
    if named := [column for column in columns if column.role == "clue" and column.cells]:
        return max(named, key=lambda column: column.coverage >= 0.5)

    def preference(column: Column) -> tuple[bool, ...]:
        pairs = zip(answers.cells, column.cells, strict=False)
        examples = most(f" {answer.casefold()}" in f" {cell.casefold()}" for answer, cell in pairs)
        full = column.coverage > 0.5
        return not examples, column.role == "names", full and most(map(is_prose, column.cells))

    return max((column for column in columns if column.is_content), key=preference, default=None)
