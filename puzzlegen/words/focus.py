"""Marking the letters of the week's rule in every word that has them."""

import re
from dataclasses import replace

from puzzlegen.notices import Notice, Notify
from puzzlegen.text import quoted
from puzzlegen.words.word import Word

_PATTERN = re.compile(r"(-?)([^\W\d_']+|'[^\W\d_]*)(?:[-_]([^\W\d_]+))?(-?)")


def patterns_in(focus: str) -> dict[str, re.Pattern[str]]:
    """`dge` is anywhere, `kn-` at the start, `-tion` at the end, and `a-e` around a consonant."""
    patterns = {}
    for text in filter(None, re.split(r"[,;/\s]+", focus)):
        if not (parts := _PATTERN.fullmatch(text)):
            raise ValueError(f"{quoted(text)} should be letters, as in dge,kn")
        ends, first, second, starts = parts.groups("")
        letters = f"({first})" + f"[^aeiou\\W]({second})" * bool(second)
        before, after = r"\b" * (starts > ends), r"\b" * (ends > starts)
        patterns[text] = re.compile(before + letters + after, re.IGNORECASE)
    return patterns


def with_focus(words: list[Word], focus: str, notify: Notify) -> list[Word]:
    patterns = patterns_in(focus)
    texts = "\n".join(word.written for word in words)
    if absent := [quoted(text) for text, pattern in patterns.items() if not pattern.search(texts)]:
        notify(Notice("no-focus", "No word has {letters} ({--focus}).", letters=absent))
    return [_marked(word, list(patterns.values())) for word in words]


def _marked(word: Word, patterns: list[re.Pattern[str]]) -> Word:
    found = (x for pattern in patterns for x in pattern.finditer(word.written, len(word.article)))
    spans = (span for match in found for span in match.regs[1:])
    places = {place for span in spans for place in range(*span)}
    return replace(word, marked=tuple(sorted(places.union(word.marked))))
