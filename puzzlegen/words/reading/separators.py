"""Lines that pair a word with its clue, and whatever stands between the two."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from puzzlegen.words.documents.table import Row, Table
from puzzlegen.words.reading.cleaning import answer_words
from puzzlegen.words.reading.model import Line, most, nearly_all
from puzzlegen.words.reading.sentences import is_word_and_sentence, split_sentence
from puzzlegen.words.reading.vocabulary import is_prose
from puzzlegen.words.written import EMOJI

Split = Callable[[str], list[str] | None]

_HEAD = 400  # a separator further in than this is part of the clue
_MARK = (
    rf"(?!{EMOJI}|\ufe0f)"
    r"""(?:[^\w\s"'“”‘’«»„()\[\]{}*,;?!¿¡`]|_|(?<= )\*(?= )|\b\*\b(?!in(?:nen)?\b))"""
)
_RUN = re.compile(rf" ?(?:{_MARK})+ ?")
# What shows a clue even on a single line.
_PLAIN = re.compile(
    r"\t|=>|-?->|→|::?(?!//)|=| --? |--| ?[–—]|-(?= )| -(?=[A-Z])|\.{3,20}|…| [~|/] "
)
# What stands in brackets and is no clue: (f), (pl.), (+ Akk.), (¨e), (noun), (3,5).
_GRAMMAR = (
    r"(?:[-+¨\d][^()]*|(?:\w{1,4}\. ?/?)++|[mfnv](?:[ /,]*(?:[mf]|pl))?|pl|noun|verb|ad[jv]\w*)\)"
)
_NOTES = (
    r" ?\([^()]{1,15}\) (?![^\w\s])",  # cat (n.) a pet
    r" (?:n|v|adj|adv)\. | [/\[][^/\] ]{1,30}[/\]] ",  # cat n. a pet; cat /kæt/ a pet
    r"(?<=\w\*\*) (?=[\w`*])",  # **cat** a pet
    rf" \((?!{_GRAMMAR})(?=[^()]*\)(?:$| [-–—]))",  # cat (a pet)
    r"(?<=\?) (?=[^?]*$)",  # What purrs? cat
)
_GAP = r"(?<! ) {2,}(?!.*  )"  # between columns that are lined up with spaces
_LEFT_OVER = ("** ", "- ", "– ", ": ")  # of a separator in two parts


@dataclass(frozen=True)
class Separator:
    pattern: re.Pattern[str]
    is_strong: bool  # it has no other use in a list, as a hyphen or a gap has
    repeats: bool = False  # it parts every line into the same three or more columns

    def split(self, text: str) -> list[str] | None:
        if self.repeats and len(cells := self.pattern.split(text)) > 1:
            return [cell.strip() for cell in cells]
        if pair := _split(self.pattern, text) or split_plainly(text):
            return pair
        first = self.pattern.search(text, 0, _HEAD)
        return first and _sides(text, first)

    def table(self, lines: list[Line]) -> Table:
        """Tabs may only set a list out in columns."""
        table = table_of(self.split, lines)
        return replace(table, source="text") if "\t" in self.pattern.pattern else table

    def parts_clues(self, texts: list[str]) -> bool:
        clues = [(_split(self.pattern, text) or [""])[-1] for text in texts]
        are_phrases = len(clues) > 2 and nearly_all(" " in clue for clue in clues)
        return are_phrases or most(map(is_prose, clues))


def candidates(texts: list[str]) -> Iterator[Separator]:
    """Each run of marks, kind of note or gap that stands on most of the lines."""
    runs = (dict.fromkeys(_RUN.findall(text, 0, _HEAD)) for text in texts)
    counts = Counter(key for found in runs for key in dict.fromkeys(map(_pattern_of, found)))
    patterns = [*(key for key, _ in counts.most_common(5)), *((x, True) for x in _NOTES)]
    if any("\t\t" in x for x in texts) and not any(re.search(r"\t[^\t]+\t", x) for x in texts):
        patterns.append(("\t+", True))  # two columns, lined up
    for source, is_strong in [*patterns, (_GAP, False)]:
        pattern = re.compile(source)
        found = [re.findall(f" ?(?:{source}) ?", text[:_HEAD]) for text in texts]
        if len(texts) > 1 and most(found):
            usual = max(found, key=found.count)
            repeats = len(usual) > 1 == len(set(usual)) and found.count(usual) > 2
            repeats = repeats and source not in _NOTES and nearly_all(x == usual for x in found)
            yield Separator(pattern, is_strong, repeats and is_strong)


def table_of(split: Split, lines: list[Line]) -> Table:
    rows: list[Row] = []
    for line in lines:
        cells = None if line.text.isalpha() else split(line.text)
        if not cells and is_word_and_sentence(line.text):
            cells = split_sentence(line.text)
        rows.append(Row(line.number, cells or [line.text, *[""] * line.marked]))
    return Table(rows, source="lines")


def split_clearly(text: str) -> list[str] | None:
    """The word and the clue of a line that has a clue beyond doubt, even if no other line has."""
    if not (pair := split_plainly(text)) or not answer_words(pair[0]):
        return None
    answer, clue = pair
    between = text[len(answer) : len(text) - len(clue)]
    if "(" in between or (answer.endswith(")") and between.isspace()):
        clear = " " in clue
    elif between.isspace() or " " not in between:
        clear = is_prose(clue) and "\t" not in clue and (" " not in answer or between == "\t")
    else:
        clear = bool(clue)
    return pair if clear and not is_word_and_sentence(text) else None


def split_anyhow(text: str, *, at_capital: bool = False) -> list[str]:
    """The word and the clue of a line that is known to start with its word."""
    pair = split_clearly(text)
    if pair and (" " not in pair[0] or "\t" in text):
        return pair
    return split_sentence(text, at_capital=at_capital)


@lru_cache(maxsize=256)
def _pattern_of(run: str) -> tuple[str, bool]:
    """What matches a run of marks and its likes, and whether that is a strong separator."""
    marks = run.strip()
    if len(marks) > 2 and len(set(marks)) == 1:
        return f"{re.escape(marks[0])}{{3,}}", True
    alone = rf"(?<!{_MARK}){re.escape(marks)}(?!{_MARK})"
    if marks not in ("-", "/", ".", "_", "&"):
        return alone, True
    # Words have these in them too, so the spaces around them matter.
    before, after = "=" if run[0] == " " else "!", "=" if run[-1] == " " else "!"
    return f"(?<{before} )(?<!, ){alone}(?{after} )", run in (" - ", "- ", " -", " / ", " _ ")


def split_plainly(text: str) -> list[str] | None:
    splits = (_split(re.compile(pattern), text) for pattern in (_PLAIN, *_NOTES))
    return next(filter(None, splits), None)


def _split(pattern: re.Pattern[str], text: str) -> list[str] | None:
    """The sides of the first match if an answer is before it, or of the last if one is after."""
    if not (first := pattern.search(text, 0, _HEAD)):
        return None
    if answer_words((pair := _sides(text, first))[0]):
        return pair
    *_, last = pattern.finditer(text, 0, _HEAD)
    return pair if answer_words((pair := _sides(text, last))[1]) else None


def _sides(text: str, separator: re.Match[str]) -> list[str]:
    left, right = text[: separator.start()].strip(), text[separator.end() :].strip()
    if separator[0] == " (":
        right = right.replace(")", "", 1)
    elif separator[0].endswith((") ", ". ")) and len(separator[0]) > 3:  # it is the word's note
        left = text[: separator.end()].strip()
    return [left, right.partition(" ")[2] if right.startswith(_LEFT_OVER) else right]
