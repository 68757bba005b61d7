"""The lines of a text, without their numbers and bullets."""

from itertools import pairwise

from puzzlegen.words.reading.cleaning import INNER_MARKER, MARKER, answer_words, without_marker
from puzzlegen.words.reading.model import SAMPLE, Line, most
from puzzlegen.words.reading.vocabulary import is_sentence


def entry_lines(lines: list[Line]) -> list[Line]:
    """One line for each entry of a numbered or bulleted list, or of a list of definitions."""
    sample = [line.text for line in lines[:SAMPLE]]
    marked = [text for text in sample if MARKER.match(text)]
    many = len(sample) / 3  # an entry may take three lines
    if len(marked) >= many and (len(marked) > 1 or any(map(INNER_MARKER.search, marked))):
        lines = [item for line in lines for item in _items_of(line)]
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


def _items_of(line: Line) -> list[Line]:
    """The line without its marker: as several, if it is like "1. cat  2. dog"."""
    text = without_marker(line.text)
    if text == line.text:
        return [line]
    parts = [part.strip(" \t,;") for part in INNER_MARKER.split(text)]
    several = len(parts) > 1 and most(map(answer_words, parts))
    return [Line(line.number, part, True) for part in (parts if several else [text]) if part]
