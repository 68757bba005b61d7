"""Filling in the clues and sentences that an English list lacks, from the glossary."""

from dataclasses import replace

from puzzlegen.notices import Notice, Notify
from puzzlegen.text import quoted
from puzzlegen.words.glossary import Meaning, meaning
from puzzlegen.words.languages import language, without_accents
from puzzlegen.words.reading.model import SAMPLE, most
from puzzlegen.words.reading.vocabulary import is_english
from puzzlegen.words.word import Word

_STRANGERS = 1 / 8  # of an English list may be unknown to us, as slips and rare words are
_MOST_NAMED = 20


def with_suggestions(words: list[Word], lang: str | None, notify: Notify) -> list[Word]:
    if lang not in (None, "en") or all(word.clue and word.sentence for word in words):
        return words
    if lang is None and not is_english_list(words):
        if not all(word.clue for word in words):
            said = (
                "Suggested no meanings, as the list may not be English. If it is, give {--lang=en}."
            )
            notify(Notice("not-english", said))
        return words
    words = list(map(_filled, words))
    if lacking := [quoted(word.written) for word in words if not word.clue]:
        more = f" and {len(lacking) - _MOST_NAMED:,} more" * (len(lacking) > _MOST_NAMED)
        said = "The glossary has no meaning for {words}{more}."
        notify(Notice("no-meaning", said, words=lacking[:_MOST_NAMED], more=more))
    return words


def is_english_list(words: list[Word]) -> bool:
    """`pain` and `chat` are French too, so the whole list decides. Names prove nothing."""
    words = words[:SAMPLE]
    if all(word.suggested for word in words):
        return True
    if most(word.clue and not word.suggested and " " not in word.clue for word in words):
        return False  # words with their translations
    has_names = not most(word.written[0].isupper() for word in words)
    telling = [word for word in words if not (has_names and word.written[0].isupper())]
    strangers = [x for x in telling if not is_english(x.written) and not meaning(x.written)]
    return len(strangers) <= _STRANGERS * len(telling)


def _filled(word: Word) -> Word:
    if word.suggested or not (found := _meaning(word.written)):
        return word
    lacking = {name: text for name, text in found._asdict().items() if not getattr(word, name)}
    filled = {name: text for name, text in lacking.items() if text}
    return replace(word, suggested=tuple(filled), **filled)


def _meaning(written: str) -> Meaning | None:
    """`the moon` has the clue of `moon`, but not its sentence, which may lack the article."""
    if found := meaning(written) or meaning(without_accents(written)):
        return found
    article = language("en").article(written)
    found = meaning(written[len(article) :]) if article.lower() not in ("", "to ") else None
    return found and Meaning(found.clue, "")
