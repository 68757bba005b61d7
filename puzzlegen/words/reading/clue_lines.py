"""Lines that pair a word with its clue, turned into a table of two columns."""

import re
from collections import Counter
from itertools import cycle, starmap

from puzzlegen.words.reading.cleaning import answer_words
from puzzlegen.words.reading.model import SAMPLE, Line, ReadOptions, Row, Table, share
from puzzlegen.words.reading.sentences import (
    are_words_and_sentences,
    clues_start_with_capitals,
    is_word_and_sentence,
    split_sentence,
)
from puzzlegen.words.reading.vocabulary import ends_sentence, is_prose, is_sentence

_SEPARATOR = re.compile(r"\t|=>|-?->|→|::|:(?!//)\**|=| --? |--| ?[–—]|-(?= )|\.{3,20}|…| [~|/] ")
# These have other uses, so they part a line only where no proper separator does.
_WEAK_SEPARATORS = (
    re.compile(r" ?\([^()]{1,15}\) "),  # cat (n.) a pet
    re.compile(r" (?:n|v|adj|adv)\. | /[^/ ]{1,30}/ "),  # cat n. a pet; cat /kæt/ a pet
    re.compile(r" \((?=[^()]{1,300}\)$)"),  # cat (a pet)
    re.compile(r"(?<=\?) (?=[^?]{1,40}$)"),  # What purrs? cat
)
_GAP = re.compile(r" {2,}")  # between columns that are lined up with spaces
_TIGHT_HYPHEN = re.compile(r"-(?=\w+ \w)")
_HEAD = 400  # a separator further in than this is part of the clue


def separated_clues(lines: list[Line]) -> Table | None:
    """The table of lines such as `word: clue` and `word - clue`, if that is what they are."""
    texts = [line.text for line in lines[:SAMPLE]]
    pairs = {text: pair for text in texts if (pair := _split(text))}
    if share(text in pairs for text in texts) > 0.5 and (
        len(pairs) > 1 or any(starmap(_is_clear, pairs.items()))
    ):
        return _labelled_records(lines) or _table(lines, _usual_separator(texts))
    if len(texts) > 2 and share(_TIGHT_HYPHEN.search(text[:30]) for text in texts) >= 0.8:
        return _table(lines, "-")
    return None


def unseparated_clues(lines: list[Line], options: ReadOptions) -> Table | None:
    """The table of lines whose wording shows clues, or of which only a few have one."""
    texts = [line.text for line in lines[:SAMPLE]]
    if not options.phrases and _alternate(texts):
        pairs = zip(lines[::2], [*lines[1::2], Line(0, "")], strict=False)
        return Table([Row(one.number, [one.text, other.text]) for one, other in pairs])
    clued = [text for text in texts if (pair := _split(text)) and _is_clear(text, pair)]
    others = [text for text in texts if text not in clued]
    # Where many lines have a separator, sentences between them are examples and not entries.
    examples = len(clued) > len(texts) / 4 and not clues_start_with_capitals(others)
    if options.read == "clues" or (
        not examples and are_words_and_sentences(others, phrases=options.phrases)
    ):
        return _sentence_table(lines)
    rows_of_words = share(" " in text and not is_sentence(text) for text in others) > 0.5
    return _table(lines, _usual_separator(clued)) if clued and not rows_of_words else None


def split_clue_line(text: str) -> list[str]:
    """The word and the clue of a line that is known to start with its word."""
    pair = _split(text) or [side.strip() for side in re.split("[,;]", text, maxsplit=1)]
    if len(pair) == 2 and answer_words(pair[0]) and not is_word_and_sentence(text):
        return pair
    return split_sentence(text, at_capital=False)


def _split(text: str, usual: str = "") -> list[str] | None:
    """The two sides of a line's separator, if one of them could be an answer."""
    if text.isalpha():
        return None
    found = list(_SEPARATOR.finditer(text, 0, _HEAD))
    like_usual = [match for match in found if match[0].strip(" *") == usual.strip()]
    weak = (match for each in _WEAK_SEPARATORS if (match := each.search(text, 0, _HEAD)))
    for match in [*like_usual[:1], *found[:1]]:
        if answer_words(text[: match.start()].strip()):
            return _sides(text, match)
    for match in [*like_usual[-1:], *found[-1:], *weak]:
        if any(map(answer_words, sides := _sides(text, match))):
            return sides
    sides = _GAP.split(text, maxsplit=1)
    lined_up = len(sides) == 2 and answer_words(sides[0]) and "  " not in sides[1]
    return sides if lined_up and is_word_and_sentence(f"word {sides[1]}") else None


def _sides(text: str, separator: re.Match[str]) -> list[str]:
    left, right = text[: separator.start()].strip(), text[separator.end() :].strip()
    if separator[0] == " (":
        right = "" if re.fullmatch(r"\w{1,4}\.\)|\d+\)", right) else right.removesuffix(")")
    return [left, right.removeprefix("- ").removeprefix("– ").removeprefix(": ")]


def _is_clear(text: str, pair: list[str]) -> bool:
    """Whether a line has a clue beyond doubt, even among lines that have none."""
    answer, clue = pair
    if not answer_words(answer) or is_word_and_sentence(text):
        return False
    between = text[len(answer) : len(text) - len(clue)]
    if "(" in between:
        return " " in clue
    if between.isspace() or " " not in between:
        return is_prose(clue) and (" " not in answer or between == "\t")
    return bool(clue)


def _usual_separator(texts: list[str]) -> str:
    firsts = (_SEPARATOR.search(text, 0, _HEAD) for text in texts)
    counts = Counter(match[0].rstrip("*") for match in firsts if match)
    return next((each for each, n in counts.most_common(1) if n * 3 >= len(texts)), "")


def _table(lines: list[Line], separator: str) -> Table:
    rows: list[Row] = []
    for line in lines:
        text = line.text
        cells = _split(text, separator)
        if not cells and (separator or "  ") in text:
            cells = [side.strip() for side in text.split(separator or "  ", 1)]
        if not cells and is_word_and_sentence(text):
            cells = split_sentence(text, at_capital=False)
        if not cells and rows and _continues(rows[-1], line):
            rows[-1].cells[-1] += f" {text}"
        else:
            rows.append(Row(line.number, cells or [text]))
    return Table(rows)


def _continues(row: Row, line: Line) -> bool:
    """Whether the line is the rest of a clue that was too long for the line before."""
    clue = row.cell(1)
    unfinished = 40 < len(clue) < _HEAD and not ends_sentence(clue)
    follows = unfinished and not line.marked and line.text[0].islower()
    return follows and (is_prose(line.text) or ends_sentence(line.text))


def _sentence_table(lines: list[Line]) -> Table:
    at_capital = clues_start_with_capitals([line.text for line in lines[:SAMPLE]])
    rows = []
    for number, text, _ in lines:
        pair = _split(text)
        if not pair or not _is_clear(text, pair) or (" " in pair[0] and "\t" not in text):
            pair = split_sentence(text, at_capital=at_capital)
        rows.append(Row(number, pair))
    return Table(rows)


def _alternate(texts: list[str]) -> bool:
    """Whether each answer has a line to itself, and so has its clue."""
    if len(texts) < 4 or len(texts) % 2:
        return False
    for answers, clues in ((texts[::2], texts[1::2]), (texts[1::2], texts[::2])):
        short = all(map(answer_words, answers)) and share(map(is_prose, answers)) < 0.2
        short = short and share(" " in answer for answer in answers) <= 0.5
        if short and share(map(is_sentence, clues)) > 0.7 and share(map(is_prose, clues)) > 0.5:
            return not all(map(is_word_and_sentence, clues))
    return False


def _labelled_records(lines: list[Line]) -> Table | None:
    """Lines in a cycle, such as `Word: cat`, `Clue: A pet`, `Word: dog`..."""
    fields = [(line.number, *line.text.partition(":")[::2]) for line in lines[:SAMPLE]]
    labels = list(dict.fromkeys(label for _, label, _ in fields))
    if not 1 < len(labels) <= min(len(fields) // 2, 5) or not all(value for _, _, value in fields):
        return None
    if any(label != due for (_, label, _), due in zip(fields, cycle(labels))):
        return None
    records = (lines[start : start + len(labels)] for start in range(0, len(lines), len(labels)))
    rows = [Row(r[0].number, [line.text.partition(":")[2].strip() for line in r]) for r in records]
    return Table(rows, header=Row(0, labels))
