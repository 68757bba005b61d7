"""The languages: their letters and crossword conventions. Each is one TOML file."""

import tomllib
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import CODE_PAGES
from puzzlegen.text import quoted, tidy

_FOLDER = Path(__file__).parent / "data" / "languages"


@dataclass(frozen=True)
class Language:
    """`alphabet` has the letters that get cells; `accented`, the language's other letters."""

    code: str
    name: str
    alphabet: str
    accented: str = field(compare=False, repr=False)
    code_page: str = field(compare=False, repr=False)
    spellings: Mapping[str, str] = field(compare=False, repr=False)
    vocabulary: Mapping[str, str] = field(compare=False, repr=False)
    articles: Sequence[str] = field(default=(), compare=False, repr=False)
    capitals: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)

    def upper(self, text: str) -> str:
        """By the language's own rule: the capital of a Turkish i has a dot."""
        for small, capital in self.capitals.items():
            text = text.replace(small, capital)
        return text.upper()

    def lower(self, text: str) -> str:
        for small, capital in self.capitals.items():
            text = text.replace(capital, small)
        return text.lower()

    def spell(self, text: str, *, keep_accents: bool = False) -> str:
        """The text in crossword capitals. What the alphabet can't express stays as it is."""
        capitals = self.upper(text.replace("ß", "ẞ") if keep_accents else text)
        capitals = unicodedata.normalize("NFC", capitals)
        if capitals.isascii():
            return capitals
        for character in set(capitals).difference(self.alphabet):
            is_accented = character == "ẞ" or without_accents(character) not in (character, "")
            if not (keep_accents and is_accented):
                capitals = capitals.replace(character, self._respell(character))
        return capitals

    def writes(self, text: str) -> bool:
        """Whether every letter of the text is one of the language's own."""
        own = self.lower(self.alphabet + self.accented)
        return all(c in own for c in self.lower(text) if c.isalpha())

    def article(self, text: str) -> str:
        """The article, or a verb's "to", that a longer text starts with: "la ", "L'" or none."""
        starts = (each if each.endswith("'") else f"{each} " for each in self.articles)
        found = next(filter(text[:10].lower().startswith, starts), "")
        return text[: len(found)] if text[len(found) :].strip() else ""

    def _respell(self, character: str) -> str:
        if character in self.spellings:
            return self.spellings[character]
        bare = without_accents(character)
        return bare if all(letter in self.alphabet for letter in bare) else character


def spell(text: str, lang: str | None = None) -> str:
    """A typed word as the games hold it: in upper case, by the language's conventions if any."""
    return language(lang).spell(tidy(text)) if lang else tidy(tidy(text).upper())


def is_article(word: str) -> bool:
    """In any of our languages."""
    return any(word.lower().replace("’", "'") in language(x).articles for x in language_codes())


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


def code_pages(lang: str | None) -> tuple[str, ...]:
    """The Windows code pages that a file of this language's words may be in.

    Its clues may be in another language, so any will do that leaves the words as they are.
    """
    rules = language(lang or "en")
    letters = rules.lower(rules.alphabet + rules.accented)
    own = letters.encode(rules.code_page, "ignore")
    pages = dict.fromkeys([*CODE_PAGES, rules.code_page])
    return tuple(page for page in pages if letters.encode(page, "ignore") == own)


@cache
def language_codes() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.toml")))


def checked_code(text: str) -> str:
    """For a flag's or a setting's validator, which reports a ValueError in its own way."""
    if text.lower() not in language_codes():
        raise ValueError(f"should be one of {', '.join(language_codes())}, not {quoted(text)}")
    return text.lower()


@cache
def language(code: str) -> Language:
    """The language with a code such as "en" or "pl"."""
    if code not in language_codes():
        choices = ", ".join(language_codes())
        raise PuzzlegenError(f"there is no language {quoted(code)}. Choose from {choices}.")
    rules = tomllib.loads((_FOLDER / f"{code}.toml").read_text(encoding="utf-8"))
    return Language(code, **rules)
