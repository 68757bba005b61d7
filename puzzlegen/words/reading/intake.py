"""The rules that a word must meet, and the reasons given when it doesn't."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cached_property

from puzzlegen.errors import PuzzlegenError
from puzzlegen.limits import LONGEST_CLUE
from puzzlegen.text import quoted, tidy
from puzzlegen.words.languages import Language, language, language_codes
from puzzlegen.words.reading.cleaning import LONGEST_ANSWER, first_form
from puzzlegen.words.reading.model import Item, ReadOptions
from puzzlegen.words.word import Word

_LARGEST_BOARD = 50
_BREAK_NAMES = {" ": "a space", "-": "a hyphen", "'": "an apostrophe"}
_PLAIN_MARKS = str.maketrans("’‘ʼ´`‐‑‒–₀₁₂₃₄₅₆₇₈₉", "'''''----0123456789")
_NO_BREAKS = str.maketrans("", "", " -'")
_BREAK_RUN = re.compile(r"[ '-]{2,}")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_LIKELIEST = ("en", "de", "fr", "es")  # of the languages that suit a list equally


class UnusableError(Exception):
    """Why a word is ignored, as a clause."""


def spell(text: str, lang: str | None = None) -> str:
    """A typed word as the games hold it: in upper case, by the language's conventions if any."""
    return language(lang).spell(tidy(text)) if lang else tidy(tidy(text).upper())


class Intake:
    """Takes a sheet's words one by one. `context` is the start of the same list."""

    def __init__(self, options: ReadOptions, context: Sequence[Item] = ()) -> None:
        self.options = options
        self.words: dict[str, Word] = {}
        self._context = context
        self._rules = language(options.lang or "en")

    @property
    def is_full(self) -> bool:
        return self.options.max_words is not None and len(self.words) >= self.options.max_words

    def add(self, text: str, clue: str = "") -> str:
        """Accept the word and say what was changed in it, if anything; or raise UnusableError."""
        if len(clue) > LONGEST_CLUE:
            raise PuzzlegenError(
                f"the clue of {quoted(text)} is over the limit of {LONGEST_CLUE:,} characters."
            )
        word = self.word(text)
        if word.answer in self.words:
            raise UnusableError("it is a duplicate, already in the list")
        changes = []
        if word.written != tidy(text):
            changes.append(f"took {quoted(word.written)} from {quoted(tidy(text))}")
        if clue:
            clue = _UNPRINTABLE.sub("", tidy(clue)).removesuffix(f" {word.pattern}")  # we add it
            if (blanked := _blanked(clue, word)) != clue:
                what = "blanked {} in its own clue" if blanked else "left out the clue that is {}"
                changes.append(what.format(quoted(word.written)))
            word = Word(word.answer, blanked, word.phrase, word.written, word.article)
        self.words[word.answer] = word
        return ", and ".join(changes)

    def word(self, text: str) -> Word:
        """The word, without a clue, if it is usable."""
        if len(text) > LONGEST_ANSWER:
            raise UnusableError(self._too_long(len(text)))
        if text.isascii() and text.isalpha() and "A" in self._rules.alphabet:
            written, article, phrase = text, "", text.upper()
        else:
            written = tidy(text)
            if self.options.takes_phrases or self.options.lang:
                written = first_form(written)
            marked = written.translate(_PLAIN_MARKS)
            start = len(self._likeliest_articles.article(marked))
            article = written[:start] if self.options.drop_articles else ""
            phrase = self._phrase(marked[len(article) :])
        answer = phrase.translate(_NO_BREAKS)
        if len(answer) < 2:
            raise UnusableError("it is too short, with only one letter")
        if len(answer) > self.options.max_length:
            raise UnusableError(self._too_long(len(answer)))
        return Word(answer, "", "" if phrase == answer else phrase, written, article)

    def _phrase(self, text: str) -> str:
        letters = text.translate(_NO_BREAKS)
        if not letters:
            raise UnusableError("it has no letters" if text else "it is a clue with no answer")
        phrase = self._capitals(text)
        cells = phrase.translate(_NO_BREAKS)
        if marks := [c for c in cells if not c.isalpha() and c not in "0123456789"]:
            raise UnusableError(f"{quoted(marks[0])} is not a letter")
        digit = "" if self.options.digits else next(filter(str.isdigit, cells), "")
        faults = [digit and f"{quoted(digit)} is not a letter (--digits allows it)"]
        faults += [self._letter_fault(letters), self._break_fault(text) if letters != text else ""]
        if any(faults):
            raise UnusableError(", and ".join(filter(None, faults)))
        return _BREAK_RUN.sub(_one_break, phrase).strip(" -'")

    def _capitals(self, text: str) -> str:
        return self._rules.spell(text, keep_accents=self.options.keep_accents)

    def _letter_fault(self, letters: str) -> str:
        letters = "".join(filter(str.isalpha, letters))
        stranger = next((letter for letter in letters if not self._has_cell(letter)), "")
        if not stranger:
            return ""
        alphabet = f"of {self._rules.name}" if self.options.lang else "from A to Z"
        if code := next((e.code for e in self._languages if e.writes(letters)), ""):
            advice = f" (try --lang {code})"
        elif not self.options.lang and all(map(_is_latin, letters)):
            advice = " (--keep-accents allows it)"
        else:
            advice = ", nor of any --lang"
        return f"{quoted(stranger)} is not a letter {alphabet}{advice}"

    def _has_cell(self, letter: str) -> bool:
        if self.options.lang:
            return set(self._rules.spell(letter)) <= set(self._rules.alphabet)
        return letter.isascii() or (self.options.keep_accents and _is_latin(letter))

    def _break_fault(self, text: str) -> str:
        if self.options.takes_phrases:
            return ""
        mark = next(name for mark, name in _BREAK_NAMES.items() if mark in text)
        return (
            f"it has {mark}, which is not a letter ({self.options.remedy('--phrases')} allows it)"
        )

    def _too_long(self, length: int) -> str:
        flags = self.options.remedy(f"--size {length}")
        advice = f" ({flags} takes it)" if length <= _LARGEST_BOARD else ""
        limit = self.options.max_length
        return f"it is too long, with {length:,} letters, over the limit of {limit}{advice}"

    @cached_property
    def _languages(self) -> list[Language]:
        """Every language, starting with the one whose letters best suit the list."""
        letters = [c for item in self._context for c in item.text[:50] if not c.isascii()]
        languages = map(language, dict.fromkeys([*_LIKELIEST, *language_codes()]))
        return sorted(languages, key=lambda each: -sum(map(each.writes, letters)))

    @cached_property
    def _likeliest_articles(self) -> Language:
        if self.options.lang or not self.options.drop_articles:
            return self._rules
        texts = [item.text[:LONGEST_ANSWER].translate(_PLAIN_MARKS) for item in self._context]
        return max(self._languages, key=lambda each: sum(bool(each.article(t)) for t in texts))


class GameIntake(Intake):
    """Takes a game's words: never a phrase, and with no language, letters of any alphabet."""

    def _capitals(self, text: str) -> str:
        return spell(text, self.options.lang)

    def _has_cell(self, letter: str) -> bool:
        return not self.options.lang or super()._has_cell(letter)

    def _break_fault(self, text: str) -> str:
        return "a game's word has only letters"


def _blanked(clue: str, word: Word) -> str:
    """The clue with a blank for its own answer, or its plural. If that is all of it, no clue."""
    answer = word.written[len(word.article) :]
    if answer.lower() not in clue.lower():
        return clue
    blanked = re.sub(rf"(?<!\w){re.escape(answer)}(?=(?:e?s)?(?!\w))", "_____", clue, flags=re.I)
    return "" if re.fullmatch(r"[\W_]*", blanked) else blanked


def _is_latin(letter: str) -> bool:
    return unicodedata.name(letter, "").startswith("LATIN")


def _one_break(run: re.Match[str]) -> str:
    return "-" if "-" in run[0] else " " if " " in run[0] else "'"
