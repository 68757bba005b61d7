"""The rules that a word must meet, and the reasons given when it doesn't."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from puzzlegen.text import quoted, tidy
from puzzlegen.words.languages import Language, language, language_codes
from puzzlegen.words.reading.model import ReadOptions
from puzzlegen.words.word import Word

_LARGEST_BOARD = 50
_BREAK_NAMES = {" ": "a space", "-": "a hyphen", "'": "an apostrophe"}
_PLAIN_BREAKS = str.maketrans("’‘ʼ´`‐‑‒–", "'''''----")
_NO_BREAKS = str.maketrans("", "", " -'")
_BREAK_RUN = re.compile(r"[ '-]{2,}")
# Where several languages have a letter, the one that uses it most comes first.
_LIKELIEST = ("fr", "es", "de")


class UnusableError(Exception):
    """Why a word is ignored, as a clause."""


def spell(text: str, lang: str | None = None) -> str:
    """A typed word as the games hold it: in upper case, by the language's conventions if any."""
    return language(lang).spell(tidy(text)) if lang else tidy(tidy(text).upper())


class Intake:
    """Takes a crossword's words one by one. `context` is more text from the same list."""

    def __init__(self, options: ReadOptions, context: Iterable[str] = ()) -> None:
        self.options = options
        self.words: dict[str, Word] = {}
        self._context = "".join(text for text in context if not text.isascii())
        self._fitting: list[Language] = []
        self._alphabet = frozenset(language(options.lang).alphabet if options.lang else "")
        self._latin = not options.lang or "A" in self._alphabet

    @property
    def is_full(self) -> bool:
        return self.options.max_words is not None and len(self.words) >= self.options.max_words

    def add(self, text: str, clue: str = "") -> None:
        """Accept the word, or raise UnusableError."""
        answer, phrase = self.spelled(text)
        if answer in self.words:
            raise UnusableError("it is a duplicate, already in the list")
        if phrase:  # we print the pattern ourselves
            clue = clue.removesuffix(f" {Word(answer, phrase=phrase).pattern}")
        self.words[answer] = Word(answer, clue, phrase, tidy(text))

    def spelled(self, text: str) -> tuple[str, str]:
        """The letters of a usable word, and its phrase if it has breaks."""
        if self._latin and text.isascii() and text.isalpha():
            answer = phrase = text.upper()
        else:
            phrase = self._phrase(tidy(text.translate(_PLAIN_BREAKS)))
            answer = phrase.translate(_NO_BREAKS)
        if len(answer) < 2:
            raise UnusableError("it is too short, with only one letter")
        if len(answer) > self.options.max_length:
            raise UnusableError(self._too_long(len(answer)))
        return answer, "" if phrase == answer else phrase

    def _phrase(self, text: str) -> str:
        phrase = spell(text, self.options.lang)
        letters = text.translate(_NO_BREAKS)
        if not letters:
            raise UnusableError("it has no letters" if text else "it is a clue with no answer")
        wanting = [self._letter_fault(letters, phrase.translate(_NO_BREAKS))]
        if letters != text:
            wanting.append(self._break_fault(text))
        if any(wanting):
            raise UnusableError(", and ".join(filter(None, wanting)))
        return _BREAK_RUN.sub(_one_break, phrase).strip(" -'")

    def _letter_fault(self, letters: str, capitals: str) -> str:
        if self.options.lang:
            strangers = [c for c in capitals if c not in self._alphabet]
        else:
            strangers = [c for c in letters if not (c.isascii() and c.isalpha())]
        if not strangers:
            return ""
        code = self._fitting_code(letters)
        if not code and (marks := [c for c in strangers if not c.isalpha()]):
            raise UnusableError(f"{quoted(marks[0])} is not a letter")
        alphabet = f"of {language(self.options.lang).name}" if self.options.lang else "from A to Z"
        advice = f" (try --lang {code})" if code else ", nor of any --lang"
        return f"{quoted(strangers[0])} is not a letter {alphabet}{advice}"

    def _break_fault(self, text: str) -> str:
        if self.options.phrases:
            return ""
        mark = next(name for mark, name in _BREAK_NAMES.items() if mark in text)
        return f"it has {mark}, which is not a letter (--phrases allows it)"

    def _too_long(self, length: int) -> str:
        advice = f" (--size {length} takes it)" if length <= _LARGEST_BOARD else ""
        limit = self.options.max_length
        return f"it is too long, with {length:,} letters, over the limit of {limit}{advice}"

    def _fitting_code(self, letters: str) -> str:
        """A language that has these letters: of several, the one that suits the whole list."""
        if letters.isascii():
            return "en" if letters.isalpha() else ""
        if not self._fitting:
            self._fitting = _by_fit(self._context)
        letters = letters[:_LARGEST_BOARD]
        for each in self._fitting:
            own = _letters_of(each)
            if any(set(form.lower()) <= own for form in _forms(letters, each)):
                return each.code
        spelling = (e.code for e in self._fitting if set(e.spell(letters)) <= set(e.alphabet))
        return next(spelling, "")


class GameIntake(Intake):
    """Takes a game's words: never a phrase, and with no language, letters of any alphabet."""

    def _letter_fault(self, letters: str, capitals: str) -> str:
        if not self.options.lang and capitals.isalpha():
            return ""
        return super()._letter_fault(letters, capitals)

    def _break_fault(self, text: str) -> str:
        return "a game's word has only letters"

    def _too_long(self, length: int) -> str:
        return f"it is too long, with {length:,} letters"


def _one_break(run: re.Match[str]) -> str:
    return "-" if "-" in run[0] else " " if " " in run[0] else "'"


def _by_fit(text: str) -> list[Language]:
    counts = Counter(c for c in text if not c.isascii())

    def fit(each: Language) -> int:
        own = _letters_of(each)
        unusual = "".join(counts)
        return max(
            sum(n for c, n in zip(form, counts.values(), strict=True) if c.lower() in own)
            - (form != unusual)
            for form in _forms(unusual, each)
        )

    codes = dict.fromkeys([*_LIKELIEST, *language_codes()])
    return sorted(map(language, codes), key=fit, reverse=True)


@cache
def _letters_of(candidate: Language) -> frozenset[str]:
    return frozenset((candidate.alphabet + candidate.accented).lower())


def _forms(text: str, candidate: Language) -> list[str]:
    """The text, and what it would be if its file were in the language's old code page."""
    forms = [text]
    with suppress(UnicodeError):
        forms.append(text.encode("cp1252").decode(candidate.code_page))
    return forms
