"""Lines in which only the wording shows a clue, as in `duck A bird that quacks`, or a passage."""

import re
from statistics import fmean
from typing import NamedTuple

from puzzlegen.words.languages import is_article
from puzzlegen.words.reading.cleaning import LONGEST_ANSWER, answer_words
from puzzlegen.words.reading.model import most, nearly_all, share
from puzzlegen.words.reading.vocabulary import INDEFINITE, is_english, small_words_in
from puzzlegen.words.written import ends_sentence


class _Signs(NamedTuple):
    """What suggests that the words after the first are a sentence of their own."""

    capital: bool = False
    full_stop: bool = False
    small_words: bool = False
    opens_definition: bool = False


def is_word_and_sentence(text: str) -> bool:
    """Whether one line, by itself, leaves little doubt."""
    signs = _signs(text)
    return signs.capital and (signs.full_stop or signs.small_words)


def are_words_and_sentences(texts: list[str]) -> bool:
    signs = list(map(_signs, texts))
    if len(texts) > 1 and most(sum(each[:3]) > 1 for each in signs):
        return True
    agree = nearly_all(x.capital for x in signs) or nearly_all(x.full_stop for x in signs)
    return len(texts) > 2 and (agree or most(each.opens_definition for each in signs))


def may_hold_clues(texts: list[str]) -> bool:
    """As `erosion wearing away of rock` and `Hund dog` may. Idioms open with short words."""
    firsts, _, rests = zip(*(text.partition(" ") for text in texts or [""]), strict=True)
    if len(texts) < 3 or not all(rests) or share(map(small_words_in, firsts)) > 0.2:
        return False
    if most(" " not in rest for rest in rests):
        gap = share(map(is_english, firsts)) - share(map(is_english, rests))
        return len(texts) > 4 and abs(gap) > 0.6
    is_wordy = nearly_all(rest.count(" ") > 1 for rest in rests) and most(
        map(small_words_in, rests)
    )
    return is_wordy and fmean(map(len, firsts)) > 5.5


def is_passage(texts: list[str]) -> bool:
    """Sentences that run on, with "the" and "of" again and again."""
    words = " ".join(texts).lower().split()[:1000]
    small = [word for word in words if word.isalpha() and small_words_in(word)]
    if len(words) < 8 or len(small) < len(words) / 6:
        return False
    long = [text for text in texts if text.count(" ") > 5]
    runs_on = any(re.search(r"\w{3}[.?!] +[^\W\d_a-z]", text) for text in long)
    in_long_lines = sum(map(len, long)) > 0.6 * sum(map(len, texts))
    stops = len(texts) > 2 and nearly_all(x.endswith(".") and x.count(" ") > 2 for x in texts)
    return stops or (in_long_lines and (runs_on or len(small) - len(set(small)) > 2))


def split_sentence(text: str, *, at_capital: bool = False) -> list[str]:
    """The answer and the clue. The answer is one word, unless capitals show a longer one."""
    words = text.split()
    starts = range(1, min(len(words), 4))
    if words[0].isupper() and not text.isupper():  # SEA LION a big seal
        ends = (i for i in starts if not words[i].isupper() or len(words[i]) == 1)
    elif text[0].islower():  # sea lion A big seal
        ends = (i for i in starts if at_capital and not words[i][0].islower())
    else:  # Sea Lion Big seal
        titled = [i for i in starts if all(word[0].isupper() for word in words[: i + 1])]
        ends = (i for i in titled if i == titled[-1] or small_words_in(words[i]))
    start = next(ends, 1)
    return [" ".join(words[:start]), " ".join(words[start:])]


def _signs(text: str) -> _Signs:
    first, *rest = text[:LONGEST_ANSWER].split() or [""]
    if len(rest) < 2 or "\t" in text or set(first) & set(",;:") or not answer_words(first):
        return _Signs()
    opening = rest[0].lstrip("\"'“‘«¿¡_")
    if (opening and not opening[0].isalnum()) or small_words_in(first):
        return _Signs()
    if re.match(r"[^a-z\W]\S*(?: \w\S*){1,3}(?::| [-–—=]) ", text):
        return _Signs()  # Lava Flow - moving rock
    if first.istitle() and opening.islower() and not (is_article(opening) and len(rest) > 4):
        return _Signs()  # the whole line is the sentence
    titled = opening[:1].isupper() and not opening[1:].isupper()
    titled = titled or (first.isupper() and len(first) > 1 and " ".join(rest).islower())
    goes_on = any(word.islower() and not small_words_in(word) for word in rest[1:])
    small = bool(small_words_in(" ".join(rest)))
    defines = bool(INDEFINITE.match(f"{opening} ")) and len(rest) > 3
    return _Signs(titled and goes_on, ends_sentence(text), small, defines)
