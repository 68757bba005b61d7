"""Entries that are not one to a line: several on one, or one on several."""

import re
from collections import Counter
from itertools import pairwise, permutations
from statistics import mode

from puzzlegen.notices import Notice
from puzzlegen.words.documents.table import Row, Table
from puzzlegen.words.reading.cleaning import INNER_MARKER, MARKER, answer_words, without_marker
from puzzlegen.words.reading.model import SAMPLE, Line, most, nearly_all
from puzzlegen.words.reading.sentences import is_word_and_sentence
from puzzlegen.words.reading.separators import split_clearly
from puzzlegen.words.reading.vocabulary import is_heading, is_prose, is_sentence, tokens
from puzzlegen.words.written import ends_sentence

_LABEL = re.compile(r"[-* ]{0,4}([^\W\d][\w .]{0,20}):\**\s+(?=\S)")
_DEFINITION = re.compile(r"[^\W\d_a-z][\w'’-]* \w[\w'’-]*,? \w")  # a sentence, not an entry


def entry_lines(lines: list[Line]) -> list[Line]:
    """One line for each entry of a numbered or bulleted list, or of a list of definitions."""
    marked = [line.text for line in lines[:SAMPLE] if MARKER.match(line.text)]
    many = len(lines[:SAMPLE]) / 3  # an entry may take three lines
    if len(marked) >= many and (len(marked) > 1 or any(map(INNER_MARKER.search, marked))):
        lines = [entry for line in lines for entry in _unmarked(line)]
    clues = [b.text for a, b in pairwise(lines[:SAMPLE]) if ":" in a.text[-1:] + b.text[:1]]
    if len(clues) < max(2, many) or not most(clue[0] == ":" or is_sentence(clue) for clue in clues):
        return lines
    joined = lines[:1]
    for line in lines[1:]:
        if ":" in (above := joined[-1]).text[-1:] + line.text[:1] and ":" not in above.text[:-1]:
            joined[-1] = above._replace(text=f"{above.text} {line.text}")
        else:
            joined.append(line)
    return joined


def _unlabelled(lines: list[Line]) -> list[Line]:
    """A line whose label recurs under the words, as `Example:` does, counts as indented."""
    labels = [_LABEL.match(line.text) for line in lines]
    counts = Counter(label[1] for label in labels if label)
    usual = {label for label, count in counts.items() if count > max(1, len(lines) / 8)}
    if sum(map(counts.__getitem__, usual)) > 0.85 * len(lines):  # the words have a label too
        return lines
    return [
        Line(line.number, line.text[x.end() :], indent=1) if x and x[1] in usual else line
        for line, x in zip(lines, labels, strict=True)
    ]


def without_details(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The entries, with wrapped clues joined up; and the examples and notes under them."""
    lines = _unlabelled(lines)
    heads = [x.text for x in lines[:SAMPLE] if not x.indent and _has_clue(x.text)]
    if (
        not max(2, len(lines[:SAMPLE]) / 8) <= len(heads) < len(lines[:SAMPLE])
        or labels_in(heads)[1:]
    ):
        return lines, []
    by_tabs, are_marked = most("\t" in x for x in heads), most(map(MARKER.match, heads))
    entries, details, is_open = lines[:1], list[Line](), lines[0].text in heads
    for above, line in pairwise(lines):
        text, last = line.text, entries[-1]
        is_marked, has_clue = MARKER.match(text), "\t" in text or _has_clue(text)
        is_under = line.indent > last.indent or (is_marked and not (are_marked or has_clue))
        is_under = is_under and (is_prose(text) or not has_clue or ": " in text)
        is_next = line.number == above.number + 1 and above not in details[-1:]
        is_loose = is_next and not (is_marked or has_clue or is_heading(text))
        is_loose = is_loose and (is_under or is_prose(text) or text.endswith("."))
        is_example = ends_sentence(text) and set(tokens(last.text)[:1]) <= set(tokens(text)[1:])
        if is_open and is_loose and (by_tabs or _goes_on(last.text, text)):
            entries[-1] = last._replace(text=f"{last.text} {text}")
        elif is_open and (is_under or (is_loose and is_example)):
            details.append(line)
        else:
            entries.append(line)
            is_open = has_clue
    # Many bare words under a few lines such as `Topic: Space` are the list itself.
    words = sum(answer_words(x.text) == 1 for line in details[:SAMPLE] for x in _unmarked(line))
    are_defined = len(heads) > 2 and most(x.count(" ") > 3 for x in heads)
    return (lines, []) if words > 2 * len(heads) and not are_defined else (entries, details)


def cards_in(line: Line) -> list[Line]:
    """Quizlet can export a whole set as one line: term,definition;term,definition;..."""
    cards = [card.strip() for card in line.text.split(";") if card.strip()]
    return [Line(number, card) for number, card in enumerate(cards, 1)] if len(cards) > 2 else []


def alternate(lines: list[Line]) -> Table:
    in_step = len(lines) % 2 == 0 or len(lines) > SAMPLE
    return _records(lines * in_step, [True, False] * len(lines), "took the lines two at a time")


def blocks(lines: list[Line]) -> Table:
    starts = [True, *(line.number > above.number + 1 for above, line in pairwise(lines))]
    return _records(lines, starts, "took each block of lines as one entry")


def indented(lines: list[Line]) -> Table:
    return _records(lines, [not line.indent for line in lines], "took indented lines as clues")


def glossary(lines: list[Line]) -> Table | None:
    """Each term is a heading, as in `## Atom`, and the line under it is its definition."""
    pairs = [(a, b) for a, b in pairwise(lines) if a.text[0] == "#" != b.text[0]]
    level = mode([len(a.text) - len(a.text.lstrip("#")) for a, _ in pairs] or [0])
    pairs = [(a, b) for a, b in pairs if a.text[: level + 1].count("#") == level]  # not the titles
    rows = [Row(a.number, [a.text[level:], without_marker(b.text)]) for a, b in pairs]
    terms, clues = sides(rows[:SAMPLE])
    texts = [line.text.lstrip("> ") for line in lines[:SAMPLE] if line.text[0] != "#"]
    are_defined = most(_DEFINITION.match(text) for text in texts) and _are_sentences(clues)
    are_short = len(rows) > 4 and len(lines) < 2.6 * len(rows)  # too short to be groups of words
    are_groups = most(is_word_and_sentence(x) or ": " in x[:20] for x in clues)
    are_groups = are_groups or most(map(is_heading, terms))
    if len(rows) < 2 or not (are_defined or are_short) or are_groups:
        return None
    rest = tuple(Row(x.number, [x.text]) for x in sorted(set(lines).difference(*pairs)))
    return Table(rows, header=Row(0, []), source="lines", outside=rest)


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


def _has_clue(text: str) -> bool:
    return bool(split_clearly(without_marker(text))) or is_word_and_sentence(text)


def _goes_on(clue: str, text: str) -> bool:
    """Whether a clue was too long for its line."""
    is_unfinished = clue.endswith(",") or (len(clue) > 40 and not ends_sentence(clue))
    return len(clue) < 2000 and is_unfinished and text[0].islower()


def sides(rows: list[Row]) -> list[list[str]]:
    return [[row.cell(column) for row in rows] for column in (0, 1)]


def shows_clues(table: Table) -> bool:
    """Whether the first two lines of the entries are short answers and sentences, either way."""
    return len(table.rows) > 1 and any(
        nearly_all(answer_words(x) and not is_prose(x) and "," not in x for x in answers)
        and (most(map(ends_sentence, clues)) or not most(" " in answer for answer in answers))
        and _are_sentences(clues)
        and not all(map(is_word_and_sentence, clues))
        for answers, clues in permutations(sides(table.rows))
    )


def _records(lines: list[Line], starts: list[bool], note: str) -> Table:
    """Each entry has its word, its clue and perhaps an example."""
    rows: list[Row] = []
    for (number, text, *_), is_start in zip(lines, starts, strict=False):
        if is_start or not rows:
            rows.append(Row(number, [text]))
        elif len(cells := rows[-1].cells) > 1 and _goes_on(cells[-1], text):
            cells[-1] += f" {text}"
        else:
            cells.append(text)
    usable = len(rows) > 1 and nearly_all(len(row.cells) > 1 for row in rows)
    return Table(rows * usable, source="lines", notes=(Notice("shape", note),))


def _unmarked(line: Line) -> list[Line]:
    """The line without its marker: as several, if it is like "1. cat  2. dog"."""
    if (text := without_marker(line.text)) == line.text:
        return [line]
    parts = [part.strip(" \t,;") for part in INNER_MARKER.split(text)]
    parts = parts if len(parts) > 1 and most(map(answer_words, parts)) else [text]
    return [line._replace(text=part, marked=True) for part in parts if part]


def _are_sentences(texts: list[str]) -> bool:
    return nearly_all(map(is_sentence, texts)) and most(map(is_prose, texts))
