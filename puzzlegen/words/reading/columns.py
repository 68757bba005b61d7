"""Giving a table's columns their roles."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property, partial
from math import sqrt
from statistics import fmean

from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Mention, Notice
from puzzlegen.text import counted, quoted
from puzzlegen.words.documents.table import WIDEST, Row
from puzzlegen.words.languages import is_article, language
from puzzlegen.words.options import CLEAN_HEADER, ROLE_OPTIONS, ReadOptions, Role
from puzzlegen.words.reading import vocabulary
from puzzlegen.words.reading.cleaning import answer_words, bare, clean_text
from puzzlegen.words.reading.model import SAMPLE, most, nearly_all, share
from puzzlegen.words.reading.vocabulary import is_number, is_prose, same_name, tokens
from puzzlegen.words.written import is_picture

_WORTH_BY_WORDS = (0, 1, 0.8, 0.5, 0.3)  # how much a cell of so many words looks like an answer
_WORTH_OF_TWO_LETTERS = 0.7  # more often a symbol or an abbreviation
# What a column gains, as a share of its likeness.
_LEFTMOST = 0.3
_IN_CAPITALS = 0.5
_IN_THE_LANGUAGE = 0.6
_NOISE = re.compile(r"[ˈˌːəɪʊʃʒŋɔɑɜɛ]|://|^[-¨]+\w{0,3}$")  # a pronunciation, a link or an ending
_is_unprintable = partial(
    re.search, "[\u0590-\u1cff\u2e80-\ud7ff]"
)  # by our pages; slow to compile
_SAME_STEM = 0.7


@dataclass(frozen=True, eq=False)
class Column:
    index: int
    name: str
    values: list[str]  # of the first rows

    def __str__(self) -> str:
        return f"column {self.index + 1}" + (f" ({quoted(self.name)})" if self.name else "")

    @cached_property
    def cells(self) -> list[str]:
        return list(filter(None, self.values))

    @cached_property
    def coverage(self) -> float:
        return share(self.values)

    @cached_property
    def role(self) -> vocabulary.Named | None:
        """What its header says."""
        return None if vocabulary.is_heading(self.name) else vocabulary.header_role(self.name)

    @cached_property
    def likeness(self) -> float:
        """How much the cells look like answers, from 0 to 1."""
        worths = ((_WORTH_BY_WORDS[answer_words(x)], len(x)) for x in self.cells or [""])
        return fmean(worth * (1 if size > 2 else _WORTH_OF_TWO_LETTERS) for worth, size in worths)

    @cached_property
    def in_english(self) -> float:
        return share(vocabulary.is_english(bare(x)) for x in self.cells if answer_words(x))

    @cached_property
    def is_varied(self) -> bool:
        return len(set(self.cells)) > len(self.cells) / 2

    @cached_property
    def is_content(self) -> bool:
        """Whether it could hold answers or clues, rather than numbers, links or categories."""
        noise = (is_number(x) or not x[1:] or _NOISE.search(x) for x in self.cells)
        return self.role not in ("aside", "group", "picture") and self.is_varied and not most(noise)


Roles = dict[Role, Column]


def columns_of(header: Row | None, body: list[Row]) -> list[Column]:
    sample = list({tuple(row.cells): row for row in body[:SAMPLE]}.values())  # each row once
    names = header or Row(0, [])
    width = min(max(len(row.cells) for row in [names, *sample]), WIDEST)
    return [Column(i, names.cell(i), [row.cell(i) for row in sample]) for i in range(width)]


def roles_of(columns: list[Column], options: ReadOptions) -> Roles:
    """First the roles that were asked for, and then each other for the column that suits it."""
    asked, roles = options.columns, Roles()
    if tuple(column.name for column in columns) == CLEAN_HEADER and not asked:
        return dict(zip(CLEAN_HEADER, columns, strict=True))
    for role, wanted in asked.items():
        if role == "word" or wanted.lower() not in ("none", "0"):
            if (column := find_column(columns, wanted, ROLE_OPTIONS[role])) in roles.values():
                raise PuzzlegenError(f"{column} can't hold both {role}s and something else.")
            roles[role] = column

    def free() -> list[Column]:
        return [column for column in columns if column not in roles.values() and column.cells]

    def give(role: Role, candidates: list[Column]) -> None:
        if candidates and role not in asked and (len(free()) > 1 or "word" in roles):
            roles[role] = candidates[0]

    give("picture", [column for column in free() if most(map(is_picture, column.cells))])
    articles, is_named = _articles(free()), any(x.role in ("answer", "names") for x in columns)
    nouns = [x for x in free() if x.likeness and any(x.index == y.index + 1 for y in articles)]
    if "word" not in roles:
        rest = [column for column in free() if column not in articles] or columns
        roles["word"] = _words(nouns if nouns and not is_named else rest, options.lang)
    give("article", [x for x in articles if abs(x.index - roles["word"].index) == 1 or x.name])
    give("group", _groups(free()))
    give("sentence", _sentences(free(), roles["word"]))
    give("clue", _clues(free(), roles))
    # A sentence with a gap makes a clue, where no other column will do.
    is_clued = "clue" in roles and not most(map(_is_unprintable, roles["clue"].cells))
    is_settled = {"clue", "sentence"} & asked.keys() or any(x.role == "clue" for x in columns)
    if "sentence" in roles and not is_clued and not is_settled:
        roles["clue"] = roles["sentence"]
    return roles


def find_column(columns: list[Column], wanted: str, option: str) -> Column:
    """The column with this name, number or spreadsheet letter."""
    named = (column for column in columns if column.name and same_name(column.name, wanted))
    numbered = (column for column in columns if wanted.strip() == str(column.index + 1))
    lettered = (c for c in columns[:26] if wanted.upper() == chr(ord("A") + c.index))
    for column in (*numbered, *named, *lettered):
        return column
    names = ", ".join(quoted(column.name) for column in columns[:12] if column.name)
    has = f"{counted(len(columns), 'column')}, counted from 1{f': {names}' if names else ''}"
    said = "{option} {wanted} matches no column. The table has {has}."
    fields = {"option": Mention(option), "wanted": quoted(wanted), "has": has}
    raise PuzzlegenError(Notice("no-column", said, **fields))


def _articles(columns: list[Column]) -> list[Column]:
    others = [x for x in columns if x.role not in ("answer", "clue")]
    return [x for x in others if nearly_all(is_article(y) or y == "-" for y in x.cells)]


def _groups(columns: list[Column]) -> list[Column]:
    """Weeks and units come before topics."""
    named = [x for x in columns if x.role == "group" or most(map(vocabulary.is_heading, x.cells))]
    return sorted(named, key=lambda column: not most(re.search(r"\d", x) for x in column.cells))


def _words(columns: list[Column], lang: str | None) -> Column:
    candidates = [column for column in columns if column.is_content] or columns
    is_sure = any(column.role == "clue" for column in columns)
    named = [x for x in columns if x.role == "answer" and not all(map(is_number, x.cells))]
    named = [x for x in named if x.likeness and not most(map(is_prose, x.cells))] or named * is_sure
    if lang:
        names = set(tokens(language(lang).vocabulary["names"]))
        in_language = [c for c in [*named, *candidates] if names.intersection(tokens(c.name))]
        named = [c for c in in_language if most(map(answer_words, c.cells))][:1] or named
    candidates = named or [c for c in candidates if c.role != "clue" and c.likeness] or candidates

    def score(column: Column) -> float:
        capitals = nearly_all(cell.isupper() and len(cell) > 3 for cell in column.cells)
        bonus = _LEFTMOST * (column is candidates[0]) + _IN_CAPITALS * capitals
        bonus += _IN_THE_LANGUAGE * _fit(column, lang)
        return column.likeness * (1 + column.coverage) * (1 + bonus)

    return max(candidates, key=score) if len(candidates) > 1 else candidates[0]


def _fit(column: Column, lang: str | None) -> float:
    """How far the cells' letters, articles and English words show this language: from -1 to 1."""
    rules = language(lang or "en")
    texts = [bare(cell) for cell in column.cells if answer_words(cell)]
    if not lang:
        return -share(rules.alphabet.find(rules.spell(text)[0]) < 0 for text in texts)
    starts = (rules.article(text) * (answer_words(text) == 1) for text in texts)
    with_article = share(start and not vocabulary.INDEFINITE.match(start) for start in starts)
    # Few words show their language in their letters, so those that do count for more.
    own = sqrt(share(not text.isascii() and rules.writes(text) for text in texts))
    foreign = sqrt(share(not rules.writes(text) for text in texts))
    fit = max(with_article, own) - foreign + column.in_english * (1 if lang == "en" else -1)
    return max(-1, min(fit, 1))


def _sentences(columns: list[Column], words: Column) -> list[Column]:
    def has_the_words(column: Column) -> bool:
        pairs = _beside(words, column)
        return most(len(cell) > 2 and any(x.startswith(word) for x in cell) for word, cell in pairs)

    named = [x for x in columns if x.role == "sentence" and most(" " in y for y in x.cells)]
    return named or [x for x in reversed(columns) if x.role != "clue" and has_the_words(x)]


def _clues(columns: list[Column], roles: Roles) -> list[Column]:
    """Not a column that gives the answer away, such as its plural, nor one that can't print."""

    def is_a_form(column: Column) -> bool:
        pairs = _beside(roles["word"], column)
        is_alike = most(len(cell) < 4 and _is_form(word, cell[-1]) for word, cell in pairs)
        return is_alike and not is_a_pair and column.role != "names"

    def preference(column: Column) -> tuple[bool, ...]:
        prints = not most(map(_is_unprintable, column.cells))
        is_full = column.coverage >= 0.5
        is_wordy = is_full and most(map(is_prose, column.cells))
        differs = abs(roles["word"].in_english - column.in_english) > 0.4
        return prints, column.role == "clue", is_full, column.role == "names", is_wordy, differs

    # With only two columns, what looks like a form is a translation, as `lamp` is of `lampe`.
    is_a_pair = len(columns) == 1 and len(roles) == 1 and not columns[0].role
    fit = (x for x in columns if x.role == "clue" or (x.is_content and not is_a_form(x)))
    return sorted(fit, key=preference, reverse=True)


def _is_form(word: str, other: str) -> bool:
    """As `Tische` is of `Tisch`, and `swam` of `swim`."""
    if word[0] == other[0] and vocabulary.is_english(f"{word} {other}"):
        return True
    return word[:2] == other[:2] and SequenceMatcher(None, word, other).ratio() >= _SAME_STEM


def _beside(words: Column, column: Column) -> list[tuple[str, list[str]]]:
    """The last word of each answer, with the words of the cell beside it."""
    rows = zip(words.values[:50], column.values, strict=False)
    pairs = ((tokens(bare(word)), tokens(clean_text(cell))) for word, cell in rows)
    return [(word[-1], cell) for word, cell in pairs if word and cell]
