"""Entries that are not one to a line: alternate lines, blocks, headings, labels and cards."""

import re
from itertools import pairwise, permutations
from statistics import mode

from puzzlegen.text import counted
from puzzlegen.words.documents.table import Row, Table
from puzzlegen.words.reading.cleaning import answer_words
from puzzlegen.words.reading.model import SAMPLE, Line, most, nearly_all
from puzzlegen.words.reading.vocabulary import (
    ends_sentence,
    is_heading,
    is_prose,
    is_sentence,
)
from puzzlegen.words.reading.wording import is_word_and_sentence

_DEFINITION = re.compile(r"[^\W\d_a-z][\w'’-]* \w[\w'’-]*,? \w")  # a sentence, not an entry


def alternate(lines: list[Line]) -> Table:
    """Each answer has a line to itself, and so has its clue."""
    pairs = (lines[start : start + 2] for start in range(0, len(lines), 2))
    rows = [Row(pair[0].number, [line.text for line in pair]) for pair in pairs]
    in_step = len(lines) % 2 == 0 or len(lines) > SAMPLE
    return Table(rows * in_step, source="lines", notes=("took the lines two at a time",))


def blocks(lines: list[Line]) -> Table:
    """A blank line ends each entry, which has its word, its clue and perhaps an example."""
    rows: list[Row] = []
    above = -1
    for number, text, _ in lines:
        if number > above + 1:
            rows.append(Row(number, [text]))
        elif len(cells := rows[-1].cells) > 1 and text[0].islower() and is_unfinished(cells[-1]):
            cells[-1] += f" {text}"
        else:
            cells.append(text)
        above = number
    usable = len(rows) > 1 and nearly_all(len(row.cells) > 1 for row in rows)
    return Table(rows * usable, source="lines", notes=("took each block of lines as one entry",))


def glossary(lines: list[Line]) -> Table | None:
    """Each term is a heading, as in `## Atom`, and the line under it is its definition."""
    texts = [line.text for line in lines[:SAMPLE] if line.text[0] != "#"]
    if not most(_DEFINITION.match(text) and not is_word_and_sentence(text) for text in texts):
        return None
    pairs = [(a, b) for a, b in pairwise(lines) if a.text[0] == "#" != b.text[0]]
    level = mode([a.text.count("#") for a, _ in pairs] or [0])  # the others are titles
    rows = [Row(a.number, [a.text[level:], b.text]) for a, b in pairs if a.text.count("#") == level]
    terms, clues = sides(rows[:SAMPLE])
    if len(rows) < 2 or not _are_sentences(clues) or most(map(is_heading, terms)):
        return None
    rest = len(lines) - 2 * len(rows)
    note = "took headings as words" + f", and left out {counted(rest, 'line')}" * bool(rest)
    return Table(rows, header=Row(0, []), source="lines", notes=(note,))


def is_unfinished(clue: str) -> bool:
    """Whether a clue may have been too long for its line."""
    return 40 < len(clue) < 400 and not ends_sentence(clue)


def sides(rows: list[Row]) -> list[list[str]]:
    return [[row.cell(column) for row in rows] for column in (0, 1)]


def shows_clues(table: Table) -> bool:
    """Whether the first two lines of the entries are short answers and sentences, either way."""
    return len(table.rows) > 1 and any(
        nearly_all(answer_words(x) and not is_prose(x) and "," not in x for x in answers)
        and not most(" " in answer for answer in answers)
        and _are_sentences(clues)
        and not all(map(is_word_and_sentence, clues))
        for answers, clues in permutations(sides(table.rows))
    )


def _are_sentences(texts: list[str]) -> bool:
    return nearly_all(map(is_sentence, texts)) and most(map(is_prose, texts))


def labels_in(texts: list[str]) -> list[str]:
    """The labels of lines such as `Word: cat`, `Clue: A pet`, `Word: dog`..."""
    fields = [text.partition(":")[0] for text in texts]
    labels = list(dict.fromkeys(fields))
    in_turn = all(":" in text for text in texts) and all(a != b for a, b in pairwise(fields))
    recur = fields.count(labels[0]) >= max(len(fields) / len(labels), 2, len(labels) / 4)
    return labels if in_turn and recur and most(fields.count(x) > 1 for x in labels) else []


def labelled(labels: list[str], lines: list[Line]) -> Table:
    rows: list[Row] = []
    for line in lines:
        label, _, value = line.text.partition(":")
        if not (column := labels.index(label) if label in labels else 0):
            rows.append(Row(line.number, [""] * len(labels)))
        rows[-1].cells[column] = value.strip() if label in labels else line.text
    return Table(rows, header=Row(0, labels), source="lines")


def cards_in(line: Line) -> list[Line]:
    """Quizlet can export a whole set as one line: term,definition;term,definition;..."""
    cards = [card.strip() for card in line.text.split(";") if card.strip()]
    return [Line(number, card) for number, card in enumerate(cards, 1)] if len(cards) > 2 else []
