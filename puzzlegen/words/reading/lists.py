"""Lists: words without clues, one or several to a line."""

import re
from collections.abc import Iterator

from puzzlegen.notices import Notice, advised
from puzzlegen.text import quoted
from puzzlegen.words.documents.table import Row, Table
from puzzlegen.words.options import ReadOptions
from puzzlegen.words.reading.cleaning import bare, unwrapped
from puzzlegen.words.reading.model import SAMPLE, Line, most, nearly_all, share
from puzzlegen.words.reading.vocabulary import header_role, is_english, is_sentence
from puzzlegen.words.written import EMOJI, REPLY, ends_sentence

LONE_DOT = re.compile(r"\.(?<![^\s,;]\.)(?![^\s,;])")
# Codes of what is said only where phrases are taken, and only where they are not.
ROWS, SPLIT = "rows-of-words", "phrases-split"
_BETWEEN_CELLS = re.compile(r"[,;\t\n](?![^()]{0,20}\)| [-¨]+\w{0,3}$)| {3,}| [•·] |(?<=\w) ?_{3,}")
_BEFORE_PICTURE = re.compile(rf"(?<=\w) ?[,;\t] ?(?={EMOJI}(?:$|[,;\t]))")
_WORD = re.compile(rf"(?:^{EMOJI} )?\S+(?: \([^()]{{1,20}}\))?(?: {EMOJI}(?!\S))?")
_LONGEST_PHRASE = 8  # words


def list_table(lines: list[Line], options: ReadOptions) -> Table:
    if most("  " in line.text for line in lines[:SAMPLE]):  # columns, lined up with spaces
        lines = [line._replace(text=line.text.replace("  ", "\t")) for line in lines]
    if most("/" in x.text and is_english(x.text) for x in lines[:SAMPLE]):  # to/too/two
        lines = [line._replace(text=line.text.replace("/", ",")) for line in lines]
    texts = [line.text for line in lines[:SAMPLE]]
    parts = [part for text in texts for part in cells_of(text)[:SAMPLE]]
    in_rows = options.read == "words" or (not options.read and are_rows(parts) is not False)
    # "Yes, please" is one phrase, among phrases that have no commas.
    keeps_commas = share(" " in text for text in texts if "," not in text) > 0.2
    keeps_commas = keeps_commas and not in_rows and not most("," in text for text in texts)
    wrapped = most(_unquoted(part) != part for part in parts)
    rows = []
    for number, whole, *_ in lines:
        text, *stopped = [whole] if whole.isalnum() else LONE_DOT.split(whole, 1)
        text = text if text.isascii() else _BEFORE_PICTURE.sub(" ", text)
        is_one = keeps_commas and (ends_sentence(text) or REPLY.match(text))
        cells = [text] if text.isalnum() or (is_one and ", " in text) else cells_of(text)
        cells = [word for cell in cells for word in words_in(cell)] if in_rows else cells
        rows.append(Row(number, list(map(_unquoted, cells)) if wrapped else cells))
        if stopped:
            break
    notes = () if options.read else tuple(_other_readings(texts, in_rows, options))
    return Table(rows, source="rows" if in_rows else "list", notes=notes)


def cells_of(text: str) -> list[str]:
    return list(filter(None, map(str.strip, _BETWEEN_CELLS.split(text))))


def words_in(text: str) -> list[str]:
    """Each with the note or the emoji that stands beside it."""
    return _WORD.findall(text) if not text.isalnum() else [text]


def are_rows(parts: list[str]) -> bool | None:
    """Whether spaces part words, rather than join a phrase. None if it can't be told."""
    sizes = [len(bare(part).split()) for part in parts]
    if not most(size > 2 for size in sizes) or most(map(ends_sentence, parts)):
        return False
    words = " ".join(parts).lower().split()
    is_even = len(set(sizes[:-1] if sizes[2:] else sizes)) == 1 and sizes[-1] <= sizes[0]
    if most(size > _LONGEST_PHRASE for size in sizes) or words == sorted(words):
        return True
    if most(map(is_sentence, parts)):  # a list names each word once, but phrases share "the"
        return None if is_even and len(set(words)) == len(words) > 6 else False
    return len(parts) == 1 or most(size > 3 for size in sizes) or (None if is_even else False)


def _unquoted(cell: str) -> str:
    """As a program prints a list: ['cat', 'dog']."""
    is_listed = cell.count("[") != cell.count("]") or cell[1:2] in "'\""
    return unwrapped(cell.strip("[]") if is_listed else cell)


def _other_readings(texts: list[str], in_rows: bool, options: ReadOptions) -> Iterator[Notice]:
    if in_rows:
        yield advised(ROWS, "read each line as a row of words", "{--read=list} keeps it whole")
    if len(texts) < 2:
        return
    first, *rest = texts
    unlike = not first.islower() and set(map(str.isupper, rest)) == {not first.isupper()}
    if nearly_all(len(cells_of(x)) == 1 and re.search(r"\w[ /-]+\w", x) for x in texts):
        advice = "for a word and its clue use {--read=clues}, or for one answer, {--phrases}"
        yield advised(SPLIT, "read each line as a list of words", advice)
    elif options.header is None and first.isalpha() and (unlike or header_role(first) == "answer"):
        advice = "if it is a header, use {--header}"
        yield advised("first-word", "read {word} as a word", advice, word=quoted(first))
