"""The lines of a text, without their numbers and bullets, and apart from its headings."""

import re
from itertools import pairwise

from puzzlegen.words.reading.cleaning import (
    INNER_MARKER,
    MARKER,
    answer_words,
    letter_case,
    without_marker,
)
from puzzlegen.words.reading.model import SAMPLE, Line, share
from puzzlegen.words.reading.sentences import is_word_and_sentence
from puzzlegen.words.reading.vocabulary import is_heading, is_prose, is_title

_RULE = re.compile(r"[-=_*~`]{3,}")
_COMMENT = re.compile(r"(?:#+|//)\s+\D|##")
_LABELLED_WORDS = re.compile(r"([^:,;]{1,40}):((?: ?[^\s,;:]+ ?[,;]){2}[^:]*| ?[a-z]+, ?[a-z]+)")
_MOST_TITLES = 6


def numbered_lines(text: str) -> list[Line]:
    """The lines that hold anything."""
    stripped = map(str.strip, text.split("\n"))
    return [Line(number, line) for number, line in enumerate(stripped, 1) if line]


def without_markers(lines: list[Line]) -> list[Line]:
    """The lines without numbers or bullets, if this is a numbered or bulleted list."""
    sample = [line.text for line in lines[:SAMPLE]]
    marked = [text for text in sample if MARKER.match(text)]
    several = len(marked) > 1 or any(map(INNER_MARKER.search, marked))
    if not several or len(marked) * 3 < len(sample):
        return lines
    return [item for line in lines for item in _items_of(line)]


def _items_of(line: Line) -> list[Line]:
    """The line without its marker: as several, if it is like "1. cat  2. dog"."""
    text = without_marker(line.text)
    if text == line.text:
        return [line]
    parts = [part.strip(" \t,;") for part in INNER_MARKER.split(text)]
    several = len(parts) > 1 and share(map(answer_words, parts)) > 0.5
    return [Line(line.number, part, True) for part in (parts if several else [text]) if part]


def with_clues_joined(lines: list[Line]) -> list[Line]:
    """The lines, with each "word:" joined to the clue under it if the list is set out so."""
    below = [b.text for a, b in pairwise(lines[:SAMPLE]) if a.text.endswith(":")]
    if len(below) < max(2, len(lines[:SAMPLE]) / 3) or share(map(is_prose, below)) < 0.6:
        return lines
    if share(bool(_LABELLED_WORDS.fullmatch(f"label: {text}")) for text in below) > 0.6:
        return lines
    joined: list[Line] = []
    for line in lines:
        if joined and joined[-1].text.endswith(":"):
            joined[-1] = joined[-1]._replace(text=f"{joined[-1].text} {line.text}")
        else:
            joined.append(line)
    return joined


def without_headings(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines that hold words, and those that are titles, headings or comments."""
    titles = _titles(lines)
    body: list[Line] = []
    headings = lines[:titles]
    for line in lines[titles:]:
        if line.text.isalpha():
            body.append(line)
        elif _RULE.fullmatch(line.text):
            continue
        elif line.marked:
            body.append(line)
        elif _COMMENT.match(line.text):
            headings.append(line)
        elif not is_heading(line.text):
            body.append(line)
        elif labelled := _LABELLED_WORDS.fullmatch(line.text):
            headings.append(Line(line.number, labelled[1]))
            body.append(Line(line.number, labelled[2].strip()))
        else:
            headings.append(line)
    body, unmarked = _without_unmarked_headings(body)
    return body, headings + unmarked


def without_labels(lines: list[Line]) -> tuple[list[Line], list[Line]] | None:
    """The words and the labels of lines such as "Fruit: apple, pear, plum", if they are a list."""
    matches = [_LABELLED_WORDS.fullmatch(line.text) for line in lines[:SAMPLE]]
    tails = [match[2] for match in matches if match]
    parts = [part.strip() for tail in tails for part in re.split("[,;]", tail)]
    if len(tails) < sum(":" in line.text for line in lines[:SAMPLE]) or not tails:
        return None
    synonyms = len(parts) < (4 if len(tails) > 3 else 3) * len(tails)
    if synonyms or share(" " in part for part in parts) > 0.2:
        return None
    split = [(line.number, *line.text.rpartition(":")) for line in lines]
    labels = [Line(number, label) for number, label, _, _ in split if label]
    return [Line(number, words.strip()) for number, _, _, words in split], labels


def may_open_with_title(lines: list[Line]) -> bool:
    """Whether the first line looks like a title, as it would be above lines with clues."""
    if len(lines) < 3 or lines[0].marked or not lines[0].text[0].isupper():
        return False
    first, second, third = lines[:3]
    words = first.text.split()
    if len(words) > 6 or not re.fullmatch(r"[\w'’& ]+", first.text):
        return False
    set_apart = second.number - first.number > third.number - second.number
    unlike = second.text[0].islower() or second.number > first.number + 1
    return not is_word_and_sentence(first.text) and (set_apart or (unlike and words[-1].istitle()))


def _without_unmarked_headings(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Among numbered lines, one with no number is a heading unless it is written like the rest."""
    sample = lines[:SAMPLE]
    cases = [letter_case(line.text) for line in sample if line.marked]
    if not cases:
        return lines, []
    first = next(index for index, line in enumerate(sample) if line.marked)
    if all(line.marked == (index % 2 == 0) for index, line in enumerate(sample[first:])):
        return lines[first:], lines[:first]  # each word has its clue under it
    usual_case = max(sorted(set(cases)), key=cases.count)
    body: list[Line] = []
    headings: list[Line] = []
    for line, following in pairwise([*lines, Line(0, "")]):
        case = letter_case(line.text)
        like_the_rest = case == usual_case and " " not in line.text and not following.marked
        is_item = line.marked or (body and (case == "lower" or like_the_rest))
        (body if is_item else headings).append(line)
    return body, headings


def _titles(lines: list[Line]) -> int:
    """How many lines at the top name the list."""
    rest = [line.text for line in lines[1:SAMPLE]]
    bare_rows = share(" " in text and text.replace(" ", "").isalpha() for text in rest) > 0.5
    one_a_line = share(" " not in text for text in rest) >= 0.8
    count = 0
    for line, following in pairwise(lines[: _MOST_TITLES + 1]):
        text = line.text
        if line.marked or _LABELLED_WORDS.fullmatch(text) or is_word_and_sentence(text):
            break
        underlined = _RULE.fullmatch(following.text)
        if text.isalpha() and not underlined:
            break
        named = is_title(text) and not re.search(r"[,;\t=]", text)
        named = named and not (bare_rows and len(text.split()) > 3 and text.istitle())
        sentence = one_a_line and text[0].isupper() and text[-1] in ".!" and is_prose(text)
        sentence = sentence and not re.search(r"[:=\t]| [-–—] ", text)
        decoration = _RULE.fullmatch(text) or _COMMENT.match(text) or is_heading(text)
        if not (underlined or named or sentence or decoration):
            break
        count += 1
    return count
