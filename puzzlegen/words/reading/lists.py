"""Lists: words without clues, one or several to a line."""

import re
from collections.abc import Iterator

from puzzlegen.text import quoted
from puzzlegen.words.reading.cleaning import unwrapped
from puzzlegen.words.reading.model import SAMPLE, Item, Line, Reading, ReadOptions, most, nearly_all
from puzzlegen.words.reading.vocabulary import header_role, is_sentence

STOP = "."
_BETWEEN_ITEMS = re.compile(r"[,;\t]")


def read_list(lines: list[Line], options: ReadOptions) -> Reading:
    parts = [part for line in lines[:SAMPLE] for part in _parts(line)[:SAMPLE]]
    notes = () if options.read else _other_readings(lines[:SAMPLE], options)
    phrases = options.takes_phrases
    in_rows = most(part.count(" ") > 2 and not is_sentence(part) for part in parts)
    if phrases and in_rows and not options.read:
        phrases, notes = False, ("read each line as a row of words (--read list keeps it whole)",)
    return Reading(_items(lines, parts, phrases), notes)


def split_line(line: Line, *, phrases: bool, remark: bool) -> Iterator[Item]:
    """The words of a line. With `remark`, say so when what may be a phrase is taken apart."""
    for part in _parts(line):
        words = part.split()
        if phrases and words[-1] == STOP:
            words = [*filter(None, [" ".join(words[:-1])]), STOP]
        elif phrases:
            words = [part]
        elif remark and len(words) in (2, 3) and STOP not in words:
            count = "two" if len(words) == 2 else "three"
            said = f"read {quoted(part)} as {count} words (--phrases keeps them together)"
            yield Item(line.number, words.pop(0), remark=said)
        yield from (Item(line.number, word) for word in words)


def _items(lines: list[Line], parts: list[str], phrases: bool) -> Iterator[Item]:
    one_by_one = not most(" " in part for part in parts)
    wrapped = most(unwrapped(part.strip("[]")) != part for part in parts)
    for line in lines:
        if line.text.isalnum():
            yield Item(line.number, line.text)
            continue
        for item in split_line(line, phrases=phrases, remark=one_by_one):
            if item.text == STOP:
                return
            yield item._replace(text=unwrapped(item.text.strip("[]"))) if wrapped else item


def _parts(line: Line) -> list[str]:
    return list(filter(None, map(str.strip, _BETWEEN_ITEMS.split(line.text))))


def _other_readings(lines: list[Line], options: ReadOptions) -> tuple[str, ...]:
    if len(lines) < 2:
        return ()
    doubt = "read as a list of words; if each line is a word and its clue, use"
    if nearly_all(len(_parts(line)) == 2 or "\t" in line.text for line in lines):
        return (f"{doubt} --read table",)
    joined = nearly_all(len(_parts(x)) == 1 and re.search(r"\w[ /-]+\w", x.text) for x in lines)
    if joined and not options.takes_phrases:
        return (f"{doubt} --read clues, or if it is one answer, --phrases",)
    first, *rest = (line.text for line in lines)
    unlike = not first.islower() and set(map(str.isupper, rest)) == {not first.isupper()}
    if options.header is None and first.isalpha() and (unlike or header_role(first) == "answer"):
        return (f"read {quoted(first)} as a word; if it is a header, use --header",)
    return ()
