"""Lines such as `duck A bird that quacks`, where only the wording shows that a clue begins."""

from collections import Counter
from typing import NamedTuple

from puzzlegen.words.reading.cleaning import LONGEST_ANSWER, answer_words
from puzzlegen.words.reading.model import most, nearly_all
from puzzlegen.words.reading.vocabulary import ends_sentence, small_words_in

_OPENING = "\"'“‘«¿¡_"


class _Signs(NamedTuple):
    """What suggests that the words after the first are a sentence."""

    capital: bool = False
    full_stop: bool = False
    small_words: bool = False


def is_word_and_sentence(text: str) -> bool:
    """Whether one line, by itself, leaves little doubt."""
    signs = _signs(text)
    return signs.capital and sum(signs) > 1 and not small_words_in(text.split()[0])


def are_words_and_sentences(texts: list[str], *, phrases: bool) -> bool:
    signs = list(map(_signs, texts))
    if len(texts) > 1 and most(sum(each) > 1 for each in signs):
        return True
    if len(texts) < 3:
        return False
    if nearly_all(s.capital for s in signs) or nearly_all(s.full_stop for s in signs):
        return True
    # A list names each word once, but clues keep using "a", "of" and "the".
    used = Counter(word for text in texts for word in small_words_in(text.partition(" ")[2]))
    wordy = most(t.count(" ") > 2 and s.small_words for t, s in zip(texts, signs, strict=True))
    return wordy and max(used.values(), default=0) > 1 and not phrases


def are_rows_of_words(texts: list[str]) -> bool:
    """Sight words have "I" or "Monday" in second place now and then, but no full stop."""
    signs = [_signs(text) for text in texts if text.count(" ") > 1]
    return not any(s.full_stop for s in signs) and not most(s.capital for s in signs)


def split_sentence(text: str, *, at_capital: bool) -> list[str]:
    """The answer and the clue. The answer is one word, unless capitals show a longer one."""
    words = text.split()
    starts = range(1, min(len(words), 4))
    if words[0].isupper() and not text.isupper():
        start = next((i for i in starts if not words[i].isupper() or len(words[i]) == 1), 1)
    elif at_capital and text[0].islower():
        start = next((i for i in starts if not words[i][0].islower()), 1)
    else:
        start = 1
    return [" ".join(words[:start]), " ".join(words[start:])]


def _signs(text: str) -> _Signs:
    first, *rest = text[:LONGEST_ANSWER].split()
    if len(rest) < 2 or "\t" in text or set(first) & set(",;:") or not answer_words(first):
        return _Signs()
    opening = rest[0].lstrip(_OPENING)
    if opening and not opening[0].isalnum():
        return _Signs()
    titled = opening[:1].isupper() and not opening[1:].isupper()
    titled = titled or (first.isupper() and len(first) > 1 and " ".join(rest).islower())
    goes_on = any(word.islower() and not small_words_in(word) for word in rest[1:])
    return _Signs(titled and goes_on, ends_sentence(text), bool(small_words_in(" ".join(rest))))
