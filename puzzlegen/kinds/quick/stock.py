"""The words that a quick crossword may have, each with its clue."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import filterfalse
from typing import NamedTuple

from puzzlegen.document import Difficulty
from puzzlegen.errors import OptionError
from puzzlegen.filling.filler import Stem
from puzzlegen.filling.patterns import SHORTEST_WORD
from puzzlegen.filling.vocabulary import LAST_RANK, english_ranks, english_stem
from puzzlegen.kinds.quick.options import QuickOptions
from puzzlegen.notices import Notice, Notify
from puzzlegen.source import Source
from puzzlegen.words import Word, glossary
from puzzlegen.words.clues import has_meaning
from puzzlegen.words.loading import is_ready_list, load_words
from puzzlegen.words.school import is_unsuitable
from puzzlegen.words.sources import is_foreign


class Stock(NamedTuple):
    ranks: Mapping[str, int]
    word: Callable[[str], Word]  # for an answer
    stem: Stem


def stock_for(options: QuickOptions, notify: Notify) -> Stock:
    if options.answers:
        return _own(options.answers, options, notify)
    if is_foreign(options.lang):
        said = "only English clues are built in. For {lang}, give {--answers} a list with clues."
        raise OptionError(Notice("no-clues", said, lang=options.lang))
    return Stock(_ranks(options.difficulty), _from_glossary, english_stem)


def read(file: Source | Sequence[Word], options: QuickOptions, notify: Notify) -> list[Word]:
    """English words that have no clue get the glossary's."""
    given = file.name if isinstance(file, Source) and is_ready_list(file.name) else file
    lang = options.lang or (None if options.answers else "en")
    return load_words(given, replace(options.reading(), lang=lang, suggest=True), notify)


def _own(file: Source, options: QuickOptions, notify: Notify) -> Stock:
    words: dict[str, Word] = {}
    for word in read(file, options, notify):
        if SHORTEST_WORD <= len(word.answer) <= options.size:
            words.setdefault(word.answer, word)
    ranks = dict.fromkeys(words, 0)
    if not is_foreign(options.lang):
        ranks = english_ranks(words, options.difficulty)
    ranks |= {answer: LAST_RANK for answer, word in words.items() if not has_meaning(word)}
    return Stock(ranks, words.__getitem__, str if is_foreign(options.lang) else english_stem)


@cache
def _ranks(difficulty: Difficulty) -> dict[str, int]:
    """A grid keeps to one spelling, the British."""
    american = {entry.word.upper() for entry in glossary.entries() if entry.british}
    words = (x for x in glossary.headwords() if len(x) >= SHORTEST_WORD and x not in american)
    return english_ranks(filterfalse(is_unsuitable, words), difficulty)


def _from_glossary(answer: str) -> Word:
    found = glossary.meaning(answer.lower())
    return Word(answer, found.clue if found else "")
