"""Text that is nothing but words: a list, even where its words could be a title or a header."""

import re
from itertools import pairwise

from puzzlegen.words.reading.headers import is_known_header
from puzzlegen.words.reading.model import SAMPLE, Line, Row, share
from puzzlegen.words.reading.vocabulary import header_role, is_worksheet_word, terms, tokens

_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_BETWEEN_CELLS = re.compile(r" *[,;\t][,;\t ]*")
_BETWEEN_WORDS = re.compile(r"[,;\t ]+")
_LONGEST_LINE = 400  # characters of a line that are judged
_COMPARED = 40  # the lines that a would-be title is held against


def are_separated_words(lines: list[Line]) -> bool:
    """Whether commas, semicolons or tabs part single words, and nothing shows a table."""
    sample = lines[:SAMPLE]
    rows = [Row(line.number, _split(line.text, _BETWEEN_CELLS)) for line in sample]
    cells = [cell for row in rows for cell in row.cells]
    if any(" " in cell for cell in cells) or share(map(_WORD.fullmatch, cells)) < 0.9:
        return False
    if all(len(row.cells) <= 2 for row in rows) and share("\t" in x.text for x in sample) > 0.5:
        return False  # a word and its translation, as flashcards are exported
    return not (_has_header(rows) or _has_categories(rows))


def is_one_of_the_rows(line: Line, lines: list[Line]) -> bool:
    """Whether a line that reads like a title, such as "Word List", is written like the others."""
    others = [other for other in lines[:_COMPARED] if other != line]
    words, rows = line.text.split(), [_split(other.text, _BETWEEN_WORDS) for other in others]
    if not rows or not all(_WORD.fullmatch(word) for row in [words, *rows] for word in row):
        return False
    below = [other.number for other in others if other.number > line.number]
    if len(below) > 1 and below[0] - line.number > below[1] - below[0]:
        return False  # a blank line sets it apart
    # In a list of words such as "name" and "clue", one more of them proves nothing.
    lone_words = [word for row in rows if not _reads_as_title(row, rows) for word in row]
    telling = share(map(is_worksheet_word, lone_words)) < 0.2
    spaced = [other.text.split() for other in others if " " in other.text.replace(", ", "")]
    signs = (
        share(_same_case(words, row) for row in rows) < 0.5,
        (line.text.istitle() or line.text.isupper()) and share(r[0].islower() for r in rows) > 0.5,
        sum(len(row) == len(words) for row in spaced) < len(rows) / 4,
        telling and _is_worded_like_title(words),
        line == lines[0] and len(rows) > 1 and not spaced,
        telling and line == lines[0] and all(map(is_worksheet_word, words)),
    )
    return sum(signs) < 2


def _split(text: str, separator: re.Pattern[str]) -> list[str]:
    return list(filter(None, separator.split(text[:_LONGEST_LINE]))) or [text]


def _has_header(rows: list[Row]) -> bool:
    """Whether names that we know stand over columns, and are not just more of the same words."""
    top = next((index for index, row in enumerate(rows[:3]) if len(row.cells) > 1), None)
    if top is None:
        return False
    header, *body = rows[top:]
    roles = [header_role(cell) for cell in header.cells]
    if not body or not is_known_header(header):
        return False
    if "aside" in roles and {"answer", "clue", "names"}.isdisjoint(roles):
        return False  # "name, date"
    below = [cell for row in body for cell in row.cells]
    stands_out = all(cell[0].isupper() for cell in header.cells) and any(map(str.islower, below))
    in_columns = share(len(row.cells) == len(roles) for row in body) > 0.5
    named = stands_out or (all(roles) and (len(roles) == 2 or "clue" in roles))
    return named and in_columns and share(map(is_worksheet_word, below)) < 0.2


def _has_categories(rows: list[Row]) -> bool:
    """Whether a column keeps repeating itself, as in `Hund, dog, noun`. A list doesn't."""
    columns = ([row.cell(index) for row in rows if row.cell(index)] for index in range(10))
    return any(len(set(cells)) <= len(cells) / 2 for cells in columns if len(cells) > 2)


def _reads_as_title(row: list[str], rows: list[list[str]]) -> bool:
    """Whether it is a second heading among words that stand one to a line."""
    return len(row) > 1 and _is_worded_like_title(row) and share(len(r) == 1 for r in rows) > 0.5


def _is_worded_like_title(words: list[str]) -> bool:
    """As "Animal Words" and "Words to learn" are."""
    bare = tokens(" ".join(words))
    return bare[-1] in terms("title") or any(
        word in terms("title") and after in terms("small_words") for word, after in pairwise(bare)
    )


def _same_case(words: list[str], row: list[str]) -> bool:
    def cases(line: list[str]) -> list[tuple[bool, bool]]:
        return [(word.islower(), word.isupper()) for word in (line[0], line[-1])[: len(row)]]

    return cases(words) == cases(row)
