"""Telling a text's titles, headings and comments from its words."""

import re
from itertools import pairwise, starmap, takewhile

from puzzlegen.words.reading.bare_words import is_one_of_the_rows
from puzzlegen.words.reading.cleaning import letter_case
from puzzlegen.words.reading.model import SAMPLE, Line, share
from puzzlegen.words.reading.sentences import is_word_and_sentence
from puzzlegen.words.reading.vocabulary import is_heading, is_prose, is_title

_RULE = re.compile(r"[-=_*~`]{3,}")
_COMMENT = re.compile(r"(?:#+|//)\s+\D|##")
_LABELLED_WORDS = re.compile(r"([^:,;]{1,40}):((?: ?[^\s,;:]+ ?[,;]){2}[^:]*| ?[a-z]+, ?[a-z]+)")
_INSTRUCTION = re.compile(r"[A-Z][\w ,'’]*[.!]")
_PUNCTUATED = re.compile(r"[,;\t=]|[:–—-] [^:]* [a-z]")  # like a row, or like a word and its clue
_MOST_TITLES = 6
_MOST_DOUBTED = 30


def without_headings(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines that hold words, and those that are titles, headings or comments."""
    one_a_line = share(" " not in line.text for line in lines[1:SAMPLE]) >= 0.7
    worded = [line for line in lines[:SAMPLE] if _names_list(line.text)]
    rows = {line for line in worded[:_MOST_DOUBTED] if is_one_of_the_rows(line, lines)}

    def names_list(line: Line) -> bool:
        return _names_list(line.text) and line not in rows

    titles = _count_titles(lines, one_a_line, rows)
    body: list[Line] = []
    headings = lines[:titles]
    for line in lines[titles:]:
        text = line.text
        if text.isalnum() or line.marked:
            body.append(line)
        elif _RULE.fullmatch(text):
            continue
        elif (labelled := _LABELLED_WORDS.fullmatch(text)) and (is_heading(text) or is_title(text)):
            headings.append(Line(line.number, labelled[1]))
            body.append(Line(line.number, labelled[2].strip()))
        elif is_heading(text) or _COMMENT.match(text) or (one_a_line and names_list(line)):
            headings.append(line)
        else:
            body.append(line)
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


def _count_titles(lines: list[Line], one_a_line: bool, rows: set[Line]) -> int:
    """How many lines at the top name the list or say what to do with it."""
    rest = [line.text for line in lines[1:SAMPLE]]
    rows_of_words = share(" " in text and text.replace(" ", "").isalpha() for text in rest) > 0.5

    def is_above_list(line: Line, following: Line) -> bool:
        text = line.text
        if line.marked or _LABELLED_WORDS.fullmatch(text) or is_word_and_sentence(text):
            return False
        if _RULE.fullmatch(text) or _RULE.fullmatch(following.text):
            return True
        if line in rows or (rows_of_words and text.istitle() and len(text.split()) > 3):
            return False
        instruction = one_a_line and _INSTRUCTION.fullmatch(text) and is_prose(text)
        return bool(instruction or _COMMENT.match(text) or is_heading(text) or _names_list(text))

    verdicts = starmap(is_above_list, pairwise(lines[: _MOST_TITLES + 1]))
    return len(list(takewhile(bool, verdicts)))


def _names_list(text: str) -> bool:
    return " " in text and is_title(text) and not _PUNCTUATED.search(text)
