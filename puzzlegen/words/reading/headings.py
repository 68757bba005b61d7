"""Telling a text's titles, headings and comments from its words."""

import re
from itertools import pairwise

from puzzlegen.words.options import ReadOptions
from puzzlegen.words.reading import vocabulary
from puzzlegen.words.reading.cleaning import letter_case
from puzzlegen.words.reading.model import SAMPLE, Line, most, nearly_all
from puzzlegen.words.reading.sentences import is_word_and_sentence
from puzzlegen.words.reading.vocabulary import is_heading, is_prose, is_title, is_worksheet_word

_RULE = re.compile(r"[-=_*~`]{3,}")
_COMMENT = re.compile(r"#+\D|// ")
_LABELLED_WORDS = re.compile(r"([^:,;]{1,40}):((?: ?[^\s,;:]+ ?[,;]){2}[^:]*| ?[a-z]+, ?[a-z]+)")
_INSTRUCTION = re.compile(r"[A-Z][\w ,.'’]*[.!]")
_LESSON_LABEL = re.compile(r"Rule|Pattern|Focus|Sound|Test|Due|(?:Set|Group) \w")
_GREETING = re.compile(r"[A-Z]\w+(?: [\w/]+){1,4},")
_PUNCTUATED = re.compile(r"[,;\t=]|(?:[:–—-] |[^\w\s:–—.'’&(#-])[^:]* [a-z]")  # a row, or a clue
_BARE_WORDS = re.compile(r"(?:[^\W\d_]|[ ,;\t'’-])*")


def without_headings(lines: list[Line], options: ReadOptions) -> tuple[list[Line], list[Line]]:
    """The lines that hold words, and those that are titles, headings or comments."""
    settled = lines[: options.header is not None]
    headings, body = (settled, []) if options.header else ([], list(settled))
    judge = _Judge(lines, options)
    for line, below in pairwise([*lines[len(settled) :], Line(0, "")]):
        text = line.text
        labelled = ":" in text and _LABELLED_WORDS.fullmatch(text)
        is_sure = not text.isalpha() and (_COMMENT.match(text) or vocabulary.is_sure_heading(text))
        if line.marked or (body and text.isalnum() and text.islower()):
            body.append(line)
        elif _RULE.fullmatch(text):
            continue
        elif is_sure or options.is_final:
            (headings if is_sure else body).append(line)
        elif labelled and (judge.has_labels or is_heading(text) or is_title(text)):
            headings.append(Line(line.number, labelled[1]))
            body.append(Line(line.number, labelled[2].strip()))
        else:
            (headings if judge.is_heading(line, below, at_top=not body) else body).append(line)
    unmarked = set() if options.is_final else _unmarked_headings(body).difference(settled)
    return [line for line in body if line not in unmarked], [*headings, *unmarked]


def may_open_with_title(lines: list[Line], options: ReadOptions) -> bool:
    """Whether the first line looks like a title, as it would be above lines with clues."""
    if len(lines) < 3 or lines[0].marked or options.is_final or options.header is not None:
        return False
    (number, text, *_), second = lines[:2]
    is_short = text[0].isupper() and re.fullmatch(r"[\w'’&]+(?: +[\w'’&]+){0,5}", text)
    unlike = text.split()[-1].istitle() and (second.text[0].islower() or second.number > number + 1)
    stands_out = unlike or _is_set_apart(lines[0], lines[1:3])
    return bool(is_short) and stands_out and not is_word_and_sentence(text)


class _Judge:
    """Holds a line against the others: a plain list keeps all its words unless one stands out."""

    def __init__(self, lines: list[Line], options: ReadOptions) -> None:
        self._sample = lines[:SAMPLE]
        texts = [line.text for line in self._sample]
        self._one_a_line = most(" " not in text.replace(", ", "") for text in texts[1:])
        self._bare = all(_BARE_WORDS.fullmatch(text) or is_heading(text) for text in texts)
        words = (word for text in texts[1:] for word in re.findall(r"\w+", text[:100]))
        self._about_school = most(map(is_worksheet_word, words))
        is_classic = "".join(texts).isascii() and not options.lang
        self._titles = _unlike_those_below(lines, is_classic) if self._one_a_line else set()
        self._titles |= _greetings(lines) | _page_furniture(self._sample)
        # Lines such as "Fruit: apple, pear, plum" are too long to be words with their synonyms.
        rows = [_LABELLED_WORDS.fullmatch(text) for text in texts if ":" in text]
        parts = [part.strip() for row in rows if row for part in re.split("[,;]", row[2])]
        are_long = len(parts) >= (4 if len(rows) > 3 else 3) * len(rows)
        self.has_labels = all(rows) and are_long and nearly_all(" " not in part for part in parts)

    def is_heading(self, line: Line, below: Line, *, at_top: bool) -> bool:
        text = line.text
        if is_heading(text) or line in self._titles or (at_top and _RULE.fullmatch(below.text)):
            return True
        is_said = self._one_a_line and (at_top or text.count(" ") > 3) and is_prose(text)
        is_said = is_said and bool(_INSTRUCTION.fullmatch(text))
        is_named = (at_top or self._one_a_line) and self._names_the_list(line)
        return (is_said or is_named) and not is_word_and_sentence(text)

    def _names_the_list(self, line: Line) -> bool:
        text = line.text
        if " " not in text or not is_title(text) or _PUNCTUATED.search(text):
            return False
        below = [other for other in self._sample if other.number > line.number]
        if not _BARE_WORDS.fullmatch(text) or not self._bare:
            # `Theme: Main Idea` is an entry if the lines below are written like it.
            same = (":" in x.text and x.text.istitle() == text.istitle() for x in below)
            return ":" not in text or not most(same)
        unlike = most(letter_case(other.text) != letter_case(text) for other in below)
        unlike = unlike or all(map(is_worksheet_word, text.split()))
        stands_out = self._one_a_line or _is_set_apart(line, below)
        stands_out = stands_out or (unlike and vocabulary.is_worded_like_title(text))
        return bool(below) and stands_out and not self._about_school


def _unlike_those_below(lines: list[Line], is_classic: bool) -> set[Line]:
    """Titles that only their capitals show, as `Frutas` above `PERA`, or one over each block."""
    starts = [i for i, line in enumerate(lines) if i < 1 or line.number > lines[i - 1].number + 1]
    blocks = [lines[start:end] for start, end in pairwise([*starts, len(lines)])]

    def is_headed(block: list[Line]) -> bool:
        case, *below = (letter_case(line.text) for line in block[:SAMPLE])
        is_bare = len(below) > 2 and block[0].text.replace(" ", "").isalpha()
        return is_bare and len(set(below)) == 1 and case not in (below[0], "lower")

    if len(blocks) > 1 and all(map(is_headed, blocks[:SAMPLE])):
        return {block[0] for block in blocks if is_headed(block)}
    if is_classic or not is_headed(lines):
        return set()
    # Word gives the first word of a list a capital, and short words in capitals are acronyms.
    is_plain = lines[1].text.isupper() or (lines[0].text.isupper() and len(lines[0].text) > 4)
    return {lines[0]} if is_plain or _is_set_apart(lines[0], lines[1:3]) else set()


def _greetings(lines: list[Line]) -> set[Line]:
    """A letter home opens with `Dear parents,` and may close with `Thank you,` and a name."""
    open_ended = [line for line in lines if line.text.endswith(",")]
    is_letter = any(_GREETING.fullmatch(line.text) for line in lines[:2])
    if (
        not is_letter
        or open_ended[2:]
        or not any(x.text.count(" ") > 1 for x in lines[1:5] if x.text[-1] in ".:!")
    ):
        return set()
    closing = [x for x in open_ended[1:] if x in lines[-4:]]
    return {open_ended[0], *(x for x in lines[-4:] for start in closing if x >= start)}


def _page_furniture(lines: list[Line]) -> set[Line]:
    """Around words in small letters: `Test: Friday`, a link, or the heads of empty columns."""

    def is_one(text: str) -> bool:
        label, *value = re.split(r": | [-–—] ", text)
        is_labelled = value and (
            _LESSON_LABEL.fullmatch(label) or vocabulary.is_section_name(label)
        )
        are_heads = text.count("\t") > 1 and not any(
            map(str.islower, re.findall(r"(?:^|\t)(.)", text))
        )
        return bool(is_labelled or are_heads or re.match(r"www\.|https?://", text))

    odd = {x for x in lines if not x.marked and is_one(x.text) and "," not in x.text}
    words = [line.text for line in lines if line not in odd]
    is_list = len(words) > max(2, len(odd)) and most(x.isalpha() and x.islower() for x in words)
    return odd if is_list else set()


def _is_set_apart(line: Line, below: list[Line]) -> bool:
    return len(below) > 1 and below[0].number - line.number > below[1].number - below[0].number


def _unmarked_headings(lines: list[Line]) -> set[Line]:
    """Among numbered lines, one with no number is a heading unless it is written like the rest."""
    if not (cases := [letter_case(line.text) for line in lines[:SAMPLE] if line.marked]):
        return set()
    first = next(index for index, line in enumerate(lines) if line.marked)
    if all(line.marked == (index % 2 == 0) for index, line in enumerate(lines[first:SAMPLE])):
        first -= first and (len(lines) - first) % 2  # if the last is marked, the clues are
        return set(lines[:first])  # each word has its clue under it
    usual = max(sorted(set(cases)), key=cases.count)
    return set(lines[:first]).union(
        line
        for line, below in pairwise([*lines[first:], Line(0, "")])
        if not line.marked and (case := letter_case(line.text)) != "lower"
        if case != usual or " " in line.text or below.marked
    )
