"""Telling a text's titles, headings and comments from its words."""

import re
from itertools import pairwise

from puzzlegen.words.reading import vocabulary
from puzzlegen.words.reading.cleaning import letter_case
from puzzlegen.words.reading.model import SAMPLE, Line, ReadOptions, most, nearly_all
from puzzlegen.words.reading.sentences import is_word_and_sentence
from puzzlegen.words.reading.vocabulary import is_heading, is_prose, is_title, is_worksheet_word

_RULE = re.compile(r"[-=_*~`]{3,}")
_COMMENT = re.compile(r"#+\D|// ")
_LABELLED_WORDS = re.compile(r"([^:,;]{1,40}):((?: ?[^\s,;:]+ ?[,;]){2}[^:]*| ?[a-z]+, ?[a-z]+)")
_INSTRUCTION = re.compile(r"[A-Z][\w ,'’]*[.!]")
_PUNCTUATED = re.compile(r"[,;\t=]|(?:[:–—-] |[^\w\s:–—.'’&(#-])[^:]* [a-z]")  # a row, or a clue
_BARE_WORDS = re.compile(r"(?:[^\W\d_]|[ ,;\t'’-])*")


def without_headings(lines: list[Line], options: ReadOptions) -> tuple[list[Line], list[Line]]:
    """The lines that hold words, and those that are titles, headings or comments."""
    settled = lines[: options.header is not None]
    headings, body = (settled, []) if options.header else ([], list(settled))
    judge = _Judge(lines[:SAMPLE], options)
    has_labels = _are_labelled_words([line.text for line in lines[:SAMPLE]])
    for line, below in pairwise([*lines[len(settled) :], Line(0, "")]):
        text = line.text
        labelled = ":" in text and _LABELLED_WORDS.fullmatch(text)
        if line.marked or (body and text.isalnum()):
            body.append(line)
        elif _RULE.fullmatch(text):
            continue
        elif options.is_final:
            (headings if _COMMENT.match(text) or vocabulary.is_sure_heading(text) else body).append(
                line
            )
        elif labelled and (has_labels or is_heading(text) or is_title(text)):
            headings.append(Line(line.number, labelled[1]))
            body.append(Line(line.number, labelled[2].strip()))
        else:
            (headings if judge.is_heading(line, below, at_top=not body) else body).append(line)
    if options.is_final:
        return body, headings
    kept = [] if options.header else settled
    body, unmarked = _without_unmarked_headings(body[len(kept) :])
    return kept + body, headings + unmarked


def may_open_with_title(lines: list[Line], options: ReadOptions) -> bool:
    """Whether the first line looks like a title, as it would be above lines with clues."""
    if len(lines) < 3 or lines[0].marked or options.is_final or options.header is not None:
        return False
    text = lines[0].text
    if not (text[0].isupper() and re.fullmatch(r"[\w'’&]+(?: +[\w'’&]+){0,5}", text)):
        return False
    unlike = lines[1].text[0].islower() or lines[1].number > lines[0].number + 1
    unlike = unlike and text.split()[-1].istitle()
    return not is_word_and_sentence(text) and (_is_set_apart(lines[0], lines[1:]) or unlike)


class _Judge:
    """Holds a line against the others: a plain list keeps all its words unless one stands out."""

    def __init__(self, sample: list[Line], options: ReadOptions) -> None:
        self._sample = sample
        texts = [line.text for line in sample]
        self._one_a_line = most(" " not in text.replace(", ", "") for text in texts[1:])
        self._bare = all(_BARE_WORDS.fullmatch(text) or is_heading(text) for text in texts)
        self._classic = self._bare and "".join(texts).isascii() and not options.lang
        words = (word for text in texts[1:] for word in re.findall(r"\w+", text[:100]))
        self._about_school = most(map(is_worksheet_word, words))

    def is_heading(self, line: Line, below: Line, *, at_top: bool) -> bool:
        text = line.text
        if _COMMENT.match(text) or is_heading(text):
            return True
        if not at_top:
            return self._one_a_line and self._names_the_list(line)
        if is_word_and_sentence(text):
            return False
        instruction = self._one_a_line and _INSTRUCTION.fullmatch(text) and is_prose(text)
        underlined = _RULE.fullmatch(below.text)
        return bool(underlined or instruction or self._names_the_list(line) or self._differs(line))

    def _names_the_list(self, line: Line) -> bool:
        text = line.text
        if " " not in text or not is_title(text) or _PUNCTUATED.search(text):
            return False
        if not _BARE_WORDS.fullmatch(text) or not self._bare:
            # `Theme: Main Idea` is an entry if the lines below are written like it.
            same = (":" in x.text and x.text.istitle() == text.istitle() for x in self._below(line))
            return ":" not in text or not most(same)
        if self._about_school or not self._below(line):
            return False
        if self._one_a_line or _is_set_apart(line, self._below(line)):
            return True
        unlike = most(_cases(other.text) != _cases(text) for other in self._below(line))
        unlike = unlike or all(map(is_worksheet_word, text.split()))
        return unlike and vocabulary.is_worded_like_title(text)

    def _differs(self, line: Line) -> bool:
        """Whether its capitals alone show a title, as in `Frutas` above `PERA` and `UVA`."""
        if line != self._sample[0] or self._classic or not self._bare or not self._one_a_line:
            return False
        below, case = self._sample[1:], letter_case(line.text)
        cases = {letter_case(other.text) for other in below}
        # Word gives the first word of a list a capital, and short words in capitals are acronyms.
        plain = "upper" in cases or (case == "upper" and len(line.text) > 4)
        unlike = len(below) > 2 and len(cases) == 1 and case not in (*cases, "lower")
        return unlike and (plain or _is_set_apart(line, below))

    def _below(self, line: Line) -> list[Line]:
        return [other for other in self._sample if other.number > line.number]


def _is_set_apart(line: Line, below: list[Line]) -> bool:
    return len(below) > 1 and below[0].number - line.number > below[1].number - below[0].number


def _cases(text: str) -> list[str]:
    words = re.findall(r"\w+", text[:100]) or [""]
    return [letter_case(words[0]), letter_case(words[-1])]


def _are_labelled_words(texts: list[str]) -> bool:
    """Whether lines such as "Fruit: apple, pear, plum" are too long to be words with synonyms."""
    matches = [_LABELLED_WORDS.fullmatch(text) for text in texts if ":" in text]
    parts = [part.strip() for match in matches if match for part in re.split("[,;]", match[2])]
    synonyms = len(parts) < (4 if len(matches) > 3 else 3) * len(matches)
    return all(matches) and not synonyms and nearly_all(" " not in part for part in parts)


def _without_unmarked_headings(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Among numbered lines, one with no number is a heading unless it is written like the rest."""
    sample = lines[:SAMPLE]
    cases = [letter_case(line.text) for line in sample if line.marked]
    if not cases:
        return lines, []
    first = next(index for index, line in enumerate(sample) if line.marked)
    if all(line.marked == (index % 2 == 0) for index, line in enumerate(sample[first:])):
        first -= first and (len(lines) - first) % 2  # if the last is marked, the clues are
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
