"""From an item to a word: what was written, its cells, and the reasons when it can't be used."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from puzzlegen.errors import PuzzlegenError
from puzzlegen.limits import LONGEST_CLUE, LONGEST_WORD
from puzzlegen.notices import Mention, Notice, advised
from puzzlegen.text import quoted, tidy
from puzzlegen.words.languages import Language, language, language_codes, spell
from puzzlegen.words.options import ReadOptions
from puzzlegen.words.reading.cleaning import LONGEST_ANSWER
from puzzlegen.words.reading.model import Item, most, nearly_all
from puzzlegen.words.reading.vocabulary import is_english
from puzzlegen.words.word import Word
from puzzlegen.words.written import emoji_in, parts_of

_BREAK_NAMES = {" ": "a space", "-": "a hyphen", "'": "an apostrophe"}
_PLAIN_MARKS = str.maketrans("’‘ʼ´`‐‑‒–₀₁₂₃₄₅₆₇₈₉", "'''''----0123456789")
_NO_BREAKS = str.maketrans("", "", " -'")
# What a phrase may hold, and gets no cell. A colon or a comma in the middle of a word is a slip.
_PUNCTUATION = re.compile(r'[¿¡"“”„«»]|[.…&]|[,;:!?](?!\w)')
_BREAK_RUN = re.compile(r"[ '-]{2,}")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_DATA_URL = re.compile(r"data:image/(?:png|jpeg);base64,[A-Za-z0-9+/]+=*")
_LIKELIEST = ("en", "de", "fr", "es")  # of the languages that suit a list equally


class UnusableError(PuzzlegenError):
    """Why a word is ignored, as a clause."""


class Intake:
    """Takes a sheet's words one by one. `context` is the start of the same list."""

    def __init__(self, options: ReadOptions, context: Sequence[Item] = (), *, plain: bool) -> None:
        """A `plain` list has phrases, punctuation and accents only if the options allow them."""
        self.options = options
        self.words: list[Word] = []
        self.has_phrases = options.takes_phrases or not plain
        self._context = context
        self._taken: dict[tuple[str, str], Word] = {}
        self.guess = self._guessed_language()
        self._rules = self.guess or language(options.lang or "en")

    @property
    def is_full(self) -> bool:
        return self.options.max_words is not None and len(self.words) >= self.options.max_words

    def add(self, item: Item) -> list[str]:
        """Accept the word and say what was changed in it; or raise UnusableError."""
        if max(len(item.clue), len(item.sentence)) > LONGEST_CLUE:
            raise PuzzlegenError(
                f"the clue of {quoted(item.text)} is over the limit of {LONGEST_CLUE:,} characters."
            )
        word, changes = self.word(item.text)
        if any(item[2:]):
            word = self._with_the_rest(word, item, changes)
        twin = self._taken.get(self.key(word))  # `Essen` is not `essen`, if their clues differ
        if twin and not (twin.written != word.written and "" != twin.clue != word.clue != ""):
            raise UnusableError("it is a duplicate, already in the list")
        self._taken[self.key(word)] = word
        self.words.append(word)
        return changes

    def key(self, word: Word) -> tuple[str, str]:
        written = self._rules.lower(word.written.translate(_PLAIN_MARKS))
        return written, word.note + word.group * self.options.by_group

    def word(self, text: str) -> tuple[Word, list[str]]:
        """The word without its clue, if it is usable, and what was changed in it."""
        if len(text) > LONGEST_ANSWER:
            raise UnusableError(self._too_long(len(text)))
        if text.isascii() and text.isalpha() and self._rules.code == "en":
            return self._measured(Word(text.upper(), written=text)), []
        has_forms = self.has_phrases or bool(self.options.lang)
        written, note, marked, picture, whole = parts_of(tidy(text), has_forms=has_forms)
        plain = written.translate(_PLAIN_MARKS)
        article = written[: len(self._articles.article(plain))] * self.options.drop_articles
        phrase = self._phrase(plain[len(article) :])
        answer = phrase.translate(_NO_BREAKS)
        word = Word(
            answer, "", phrase * (phrase != answer), written=written, article=article, note=note
        )
        forms = {"first": quoted(written), "whole": quoted(whole)} if whole != written else {}
        changes: list[str] = [Notice("form", "took {first} from {whole}", **forms)] if forms else []
        return self._measured(replace(word, marked=marked, picture=picture)), changes

    def _with_the_rest(self, word: Word, item: Item, changes: list[str]) -> Word:
        clue, sentence, group = (_CONTROLS.sub("", tidy(x)) for x in (*item[2:4], item.group))
        picture = item.picture if _DATA_URL.fullmatch(item.picture) else emoji_in(item.picture)
        if item.picture and not picture:
            said = "left out the picture {name}"
            changes.append(Notice("no-image", said, name=quoted(item.picture)))
        if emoji_in(clue) == clue:
            picture, clue = picture or clue, ""
        clue = clue.removesuffix(f" {word.pattern}")  # we add it
        blanked = _blanked(clue, word.written[len(word.article) :])
        is_translation = clue.count(" ") < 3 and clue != sentence
        if blanked != clue and not (is_translation and self._has_translations):
            said = "blanked {it} in its own clue" if blanked else "left out the clue that is {it}"
            changes += [Notice("own-clue", said, it=quoted(word.written))] * (clue != sentence)
            clue = blanked
        word = replace(word, picture=picture or word.picture, suggested=item.suggested)
        return replace(word, clue=clue, sentence=sentence, group=group)

    def _measured(self, word: Word) -> Word:
        if len(word.answer) < 2 and not self.options.phrases:
            raise UnusableError("it is too short, with only one letter")
        if len(word.answer) > self.options.max_length:
            raise UnusableError(self._too_long(len(word.answer)))
        return word

    def _phrase(self, text: str) -> str:
        spaced = (
            _PUNCTUATION.sub(lambda x: " " * (x[0] in "&…"), text) if self.has_phrases else text
        )
        if not (letters := spaced.translate(_NO_BREAKS)):
            raise UnusableError("it has no letters" if text else "it is a clue with no answer")
        phrase = self._capitals(spaced)
        cells = phrase.translate(_NO_BREAKS)
        if marks := [c for c in cells if not c.isalpha() and c not in "0123456789"]:
            raise UnusableError(f"{quoted(marks[0])} is not a letter")
        faults = [self._digit_fault(cells), self._letter_fault(letters)]
        faults += [self._break_fault(text) if letters != text else ""]
        if faults := list(filter(None, faults)):
            raise UnusableError(joined(faults))
        return _BREAK_RUN.sub(lambda run: min(run[0], key="- '".index), phrase).strip(" -'")

    def _capitals(self, text: str) -> str:
        return self._rules.spell(text, keep_accents=self.options.keep_accents)

    def _digit_fault(self, cells: str) -> str:
        digit = "" if self.options.digits else next(filter(str.isdigit, cells), "")
        said = "{digit} is not a letter"
        return digit and advised("digit", said, "{--digits} allows it", digit=quoted(digit))

    def _letter_fault(self, letters: str) -> str:
        letters = "".join(filter(str.isalpha, letters))
        if not (stranger := next((x for x in letters if not self._has_cell(x)), "")):
            return ""
        alphabet = f"of {self._rules.name}" if self.options.lang else "from A to Z"
        said, fields = f"{{letter}} is not a letter {alphabet}", {"letter": quoted(stranger)}
        if code := next((each.code for each in self._languages if each.writes(letters)), ""):
            return Notice("letter", f"{said} (try {{--lang={code}}})", **fields)
        if not self.options.lang and all(map(_is_latin, letters)):
            return advised("letter", said, "{--keep-accents} allows it", **fields)
        return Notice("letter", said + ", nor of any {--lang}", **fields)

    def _has_cell(self, letter: str) -> bool:
        if not self.options.lang and self.options.keep_accents:
            return _is_latin(letter)
        cells = self._rules.spell(letter)
        if self.options.lang:
            return set(cells) <= set(self._rules.alphabet)
        return (cells if self.guess else letter).isascii()

    def _break_fault(self, text: str) -> str:
        if self.has_phrases:
            return ""
        mark = next(name for mark, name in _BREAK_NAMES.items() if mark in text)
        said, flags = f"it has {mark}, which is not a letter", remedy(self.options, "phrases", True)
        return advised("break", said, "{flags} allows it", flags=flags)

    def _too_long(self, length: int) -> str:
        limit = self.options.max_length
        said = f"it is too long, with {length:,} letters, over the limit of {limit}"
        flags = remedy(self.options, "size", length)
        notice = advised("too-long", said, "{flags} takes it", flags=flags)
        return notice if length <= LONGEST_WORD else said

    def _guessed_language(self) -> Language | None:
        """With none given, the one whose rule takes a list's accents down to A to Z."""
        texts = [item.text[:LONGEST_ANSWER] for item in self._context]
        is_open = self.has_phrases and not (self.options.lang or self.options.keep_accents)
        if not is_open or all(letter.isascii() for letter in "".join(texts) if letter.isalpha()):
            return None
        best = language("en") if most(map(is_english, texts)) else self._languages[0]
        return best if best.alphabet.replace("Ñ", "").isascii() else None

    @cached_property
    def _languages(self) -> list[Language]:
        """Every language, starting with the one whose letters best suit the list."""
        letters = [c for item in self._context for c in item.text[:50] if not c.isascii()]
        languages = map(language, dict.fromkeys([*_LIKELIEST, *language_codes()]))
        return sorted(languages, key=lambda each: -sum(map(each.writes, letters)))

    @cached_property
    def _articles(self) -> Language:
        if self.options.lang or not self.options.drop_articles:
            return self._rules
        texts = [item.text[:LONGEST_ANSWER].translate(_PLAIN_MARKS) for item in self._context]
        return max(self._languages, key=lambda each: sum(bool(each.article(t)) for t in texts))

    @cached_property
    def _has_translations(self) -> bool:
        """Then `le bus` may well be `bus`. A column that only repeats the words has none."""
        clued = [item for item in self._context if item.clue]
        is_copy = len(clued) > 2 and nearly_all(x.clue.lower() == x.text.lower() for x in clued)
        in_english = most(is_english(f"{item.text} {item.clue}") for item in clued)
        return not is_copy and (self._rules.code != "en" or not in_english)


class GameIntake(Intake):
    """Takes a game's words: never a phrase, and with no language, letters of any alphabet."""

    def key(self, word: Word) -> tuple[str, str]:
        return word.answer, ""

    def add(self, item: Item) -> list[str]:
        return super().add(Item(item.number, item.text))

    def _guessed_language(self) -> None:
        return None

    def _capitals(self, text: str) -> str:
        return spell(text, self.options.lang)

    def _has_cell(self, letter: str) -> bool:
        return not self.options.lang or super()._has_cell(letter)

    def _break_fault(self, text: str) -> str:
        return "a game's word has only letters"


def remedy(options: ReadOptions, name: str, value: int | None = None) -> Notice:
    """The options that lift a limit."""
    every = Mention(options.lifted_by, True)
    said = "{every} or {one}" if options.lifted_by else "{one}"
    return Notice("remedy", said, every=every, one=Mention(name, value))


def joined(clauses: list[str]) -> str:
    first, *rest = clauses
    return Notice("and", "{first}, and {rest}", first=first, rest=joined(rest)) if rest else first


def _blanked(clue: str, answer: str) -> str:
    """The clue with a blank for its own answer, or its plural. If that is all of it, no clue."""
    if answer.lower() not in clue.lower():
        return clue
    plural = "(?:e?s)?" * (len(answer) > 2)
    blanked = re.sub(rf"(?<!\w){re.escape(answer)}(?={plural}(?!\w))", "_____", clue, flags=re.I)
    return "" if re.fullmatch(r"[\W_]*", blanked) else blanked


def _is_latin(letter: str) -> bool:
    return unicodedata.name(letter, "").startswith("LATIN")
