"""The words of a passage, and which of them are worth asking for."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from puzzlegen.words.dictionary import Level, english
from puzzlegen.words.glossary import stem
from puzzlegen.words.languages import language
from puzzlegen.words.school import is_easy
from puzzlegen.words.word import Word

WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")

_SENTENCE_END = re.compile(r"(?<=[.!?…])[\"”»’)]*\s+(?=[^a-z])|\n")
_WORDS_TO_A_GAP, _MOST_GAPS = 11, 20
_LEAST_APART = 3  # words between two gaps


class Span(NamedTuple):
    start: int
    stop: int


def word_at(text: str, span: Span, lang: str | None) -> Word:
    """With the sentence that it stands in."""
    ends = [0, *(end.end() for end in _SENTENCE_END.finditer(text)), len(text)]
    start, stop = max(x for x in ends if x <= span.start), min(x for x in ends if x >= span.stop)
    written = text[slice(*span)]
    cells = language(lang or "en").spell(written.replace("’", "'"), keep_accents=True)
    word = Word("".join(filter(str.isalnum, cells)), written=written)
    return replace(word, sentence=" ".join(text[start:stop].split()))


def rarest(text: str, lang: str | None) -> list[Span]:
    """The rarest words, in their order: no names, and few that the text has twice."""
    found = list(WORD.finditer(text))
    uses = Counter(_stem(word[0]) for word in found)
    is_english = lang in (None, "en")

    def rarity(word: str) -> float:
        rank = sum(not english().has(word.upper(), x) for x in (Level.EVERYDAY, Level.COMMON))
        grade = (
            2 * (not is_easy(word.upper()) and not is_easy(stem(word))) + rank if is_english else 0
        )
        return (
            grade + min(len(word), 10) / 3 - 9 * (uses[_stem(word)] > 1) - 2 * word.endswith("ly")
        )

    def candidates() -> Iterator[int]:
        for place, word in enumerate(found):
            if len(word[0]) > 3 and word[0].isalpha() and (word[0].islower() or lang == "de"):
                yield place

    chosen: list[int] = []
    for place in sorted(candidates(), key=lambda place: -rarity(found[place][0])):
        is_new = all(_stem(found[place][0]) != _stem(found[x][0]) for x in chosen)
        if is_new and all(abs(place - x) > _LEAST_APART for x in chosen):
            chosen.append(place)
        if len(chosen) >= min(max(len(found) // _WORDS_TO_A_GAP, 3), _MOST_GAPS):
            break
    return [Span(*found[place].span()) for place in sorted(chosen)]


def _stem(word: str) -> str:
    return word.casefold().removesuffix("s")
