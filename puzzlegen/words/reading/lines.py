"""The lines of a text, without their numbers and bullets."""

from itertools import pairwise

from puzzlegen.words.reading.cleaning import INNER_MARKER, MARKER, answer_words, without_marker
from puzzlegen.words.reading.model import SAMPLE, Line, share
from puzzlegen.words.reading.vocabulary import is_sentence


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
    if len(below) < max(2, len(lines[:SAMPLE]) / 3) or share(map(is_sentence, below)) < 0.6:
        return lines
    joined: list[Line] = []
    for line in lines:
        if joined and joined[-1].text.endswith(":"):
            joined[-1] = joined[-1]._replace(text=f"{joined[-1].text} {line.text}")
        else:
            joined.append(line)
    return joined
