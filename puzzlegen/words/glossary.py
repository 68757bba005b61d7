"""What English words mean. The entries are in data/glossary/, whose README gives their form."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from puzzlegen.words.dictionary import english
from puzzlegen.words.school import is_unsuitable

FOLDER = Path(__file__).parent / "data" / "glossary"

# An ending, the part of speech that takes it, and what the borrowed clue says of it.
_INFLECTIONS = (
    ("s", "n", "plural"),
    ("s", "v", "-s form"),
    ("ed", "v", "past tense"),
    ("ing", "v", "-ing form"),
    ("er", "adj", "comparative"),
    ("est", "adj", "superlative"),
    ("ly", "adj", "adverb"),
)
_SUFFIXES = "s ed ing er est ly y or ful less ness ment able ous ion ation al ist ish th".split()  # noqa: SIM905
_PREFIXES = ("un", "dis", "mis")
_SHORTEST_STEM = 3


class Meaning(NamedTuple):
    clue: str
    sentence: str  # empty where an inflection borrows its base's clue


class Definition(NamedTuple):
    word: str
    part: str  # of speech: n, v, adj, adv or x
    clue: str
    sentence: str
    british: str = ""  # the entry that an American spelling refers to


def meaning(written: str) -> Meaning | None:
    """The clue and sentence for a word in any case. Case only tells `May` from `may`."""
    word = written.strip().replace("’", "'")
    if entry := _entry(word):
        return Meaning(entry.clue, entry.sentence)
    return _borrowed(word.lower())


@cache
def headwords() -> tuple[str, ...]:
    """The entries that we may choose for a grid: in upper case, of letters only, and in order."""
    words = {entry.word.upper() for entry in entries() if entry.word.isalpha()}
    return tuple(sorted(word for word in words if not is_unsuitable(word)))


def entries() -> Iterator[Definition]:
    for letter in ascii_lowercase:
        yield from _page(letter).values()


@cache
def other_senses() -> dict[tuple[str, str], str]:
    """Clues that only inflections use, by headword and part of speech: PARKED is not grassy."""
    rows = (line.split("|") for line in _lines("senses.txt"))
    return {(word, part): clue for word, part, clue in rows}


def stem(word: str) -> str:
    """The upper-case headword that a family shares: RUN for RAN, RUNS and RUNNER.

    It errs towards one family (CORNER is with CORN), which costs a grid little.
    """
    return _british(_root(_british(word.lower()))).upper()


def _british(word: str) -> str:
    entry = _entry(word)
    return entry.british if entry and entry.british else word


def _root(word: str) -> str:
    if word in _irregular():
        return _irregular()[word]
    bases = [base.word.lower() for suffix in _SUFFIXES for base in _bases(word, suffix)]
    bases += [word[len(p) :] for p in _PREFIXES if word.startswith(p) and _entry(word[len(p) :])]
    return next((_root(base) for base in bases if _SHORTEST_STEM <= len(base) < len(word)), word)


def _borrowed(word: str) -> Meaning | None:
    for ending, part, label in _INFLECTIONS:
        for base in _bases(word, ending):
            clue = base.clue if base.part == part else other_senses().get((base.word, part))
            if not clue or word.upper() not in english():
                continue
            if ending == "ed" and base.word in _irregular().values():
                continue  # SEED is not the past of SEE, nor SINGED of SING
            noted = f"{clue[:-1]}, {label})" if clue.endswith(")") else f"{clue} ({label})"
            return Meaning(noted, "")
    return None


def _bases(word: str, ending: str) -> list[Definition]:
    """The entries that make this word with this ending, by the regular rules of spelling."""
    cut = word[: -len(ending)]
    guesses = [cut + "e", cut, cut[:-1], cut[:-1] + "y", cut[:-2] + "y", cut[:-1] + "ie"]
    guesses += [cut + "le", cut + "l", cut[:-2]]
    found = (_entry(guess) for guess in guesses if word in _with_ending(guess, ending))
    return [entry for entry in found if entry]


def _with_ending(base: str, ending: str) -> tuple[str, ...]:
    if re.search("[^aeiou]y$", base) and not ending.startswith("i"):
        return (base[:-1] + ("ies" if ending == "s" else "i" + ending),)
    if ending == "s":
        if base.endswith(("o", "ch")):
            return base + "s", base + "es"
        return (base + ("es" if base.endswith(("s", "x", "z", "sh")) else "s"),)
    if ending == "ly":
        if base.endswith(("le", "ll")):
            return base + "ly", base.removesuffix("e") + "y"  # palely, humbly, dully
        return (base + "ly", base + "ally") if base.endswith("ic") else (base + "ly",)
    if ending[0] not in "aeiouy":
        return (base + ending,)
    if base.endswith("ie") and ending == "ing":
        return (base[:-2] + "ying",)
    if base.endswith("e"):
        kept = base.endswith(("ee", "oe", "ye")) and ending[0] != "e"
        return ((base if kept else base[:-1]) + ending,)
    if re.search("(?:qu|[^aeiou]|^)[aeiou][^aeiouwxy]$", base):
        doubled = base + base[-1] + ending
        one_syllable = len(re.findall("[aeiouy]+", base)) == 1
        return (doubled,) if one_syllable else (doubled, base + ending)
    return (base + ending,)


def _entry(word: str) -> Definition | None:
    letter = word[:1].lower()
    if not letter or letter not in ascii_lowercase:
        return None
    page = _page(letter)
    forms = (word, word.lower(), word.capitalize(), word.upper())
    return next((page[form] for form in forms if form in page), None)


@cache
def _page(letter: str) -> dict[str, Definition]:
    rows = [line.split("|") for line in _lines(f"{letter}.txt")]
    page = {row[0]: Definition(*row) for row in rows if not row[1].startswith("=")}
    for word, reference in (row for row in rows if row[1].startswith("=")):
        british = page[reference[1:]]
        page[word] = Definition(
            word,
            british.part,
            british.clue.replace("UK spelling", "US spelling"),
            re.sub(rf"\b{british.word}\b", word, british.sentence),
            british.word,
        )
    return page


@cache
def _irregular() -> dict[str, str]:
    """The base of each irregular form."""
    families = map(str.split, _lines("irregular.txt"))
    return {form: base for base, *forms in families for form in forms}


def _lines(name: str) -> list[str]:
    return (FOLDER / name).read_text(encoding="utf-8").splitlines()
