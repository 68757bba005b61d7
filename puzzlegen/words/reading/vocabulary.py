"""The words, in all our languages, that give away a header, a title or a sentence."""

import re
from functools import cache
from itertools import pairwise
from typing import Literal

from puzzlegen.words.dictionary import Level, english
from puzzlegen.words.languages import language, language_codes, without_accents
from puzzlegen.words.reading.model import most, nearly_all, share

Role = Literal["aside", "clue", "answer", "label", "names"]
Kind = Role | Literal["title", "section", "small_words"]

# The first role that a header has a word of wins: "word number" is an aside, "word meaning" a clue.
_ROLES: tuple[Role, ...] = ("aside", "clue", "answer", "label", "names")
_NUMBER_SIGNS = ("#", "№", "nº", "n°", "n.º", "l.p.", "α/α", "№ п/п")
_LONGEST_HEADER = 3
_LETTERS = re.compile(r"[^\W\d_]+")
_NUMBERED_SECTION = re.compile(r"(?:\w+,? ){0,2}?([^\W\d_]+) #?\d+[a-zA-Z]?(?:$|[.:,)]| ?[-–—(])")
_FORM_BLANK = re.compile(r"(?:\w{1,20}|[\w ]{1,20}:) ?_{3,}(?: |$)")


def tokens(text: str) -> list[str]:
    """The first words of a text, without case or accents."""
    return _LETTERS.findall(without_accents(text[:200].casefold()))


@cache
def terms(kind: Kind) -> frozenset[str]:
    lists = (language(code).vocabulary[kind] for code in language_codes())
    return frozenset(without_accents(" ".join(lists).casefold()).split())


def header_role(cell: str) -> Role | None:
    """What a column holds, if the cell is a header that we know."""
    if cell.casefold() in _NUMBER_SIGNS:
        return "aside"
    words = tokens(re.sub(r"\(.*", "", cell[:80]))
    if not words or len(words) > _LONGEST_HEADER or words[0] in ("a", "an", "the"):
        return None
    roles = {next((role for role in _ROLES if word in terms(role)), word) for word in words}
    if roles - set(_ROLES) - terms("small_words"):
        return None
    return next((role for role in _ROLES if role in roles), None)


def is_worksheet_word(word: str) -> bool:
    """Whether it is a word that titles and headers are made of: "name", "list", "clue"."""
    kinds: tuple[Kind, ...] = ("answer", "clue", "title", "section")
    return any(token in terms(kind) for token in tokens(word) for kind in kinds)


def is_article(word: str) -> bool:
    return any(word.lower() in language(code).articles for code in language_codes())


def same_name(cell: str, name: str) -> bool:
    return cell.casefold().strip(" :*") == name.casefold().strip(" :*")


def is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[#(]?[-+]?\d[\d.,:/ -]*[%)]?", cell))


def small_words_in(text: str) -> frozenset[str]:
    return terms("small_words").intersection(tokens(text))


def ends_sentence(text: str) -> bool:
    return bool(re.search(r"[^\s.][.?!]+[\"'”’»)]?$", text[-8:]))


def are_clues(texts: list[str], *, phrases: bool = False) -> bool:
    spaced = len(texts) > 2 and not phrases and nearly_all(" " in text for text in texts)
    return spaced or most(map(is_prose, texts))


def in_english(texts: list[str]) -> float:
    """The share of the texts that are made of English words."""
    return share(
        text.isascii() and all(english().has(word.upper(), Level.KNOWN) for word in tokens(text))
        for text in texts
    )


def differ_in_kind(one: list[str], other: list[str]) -> bool:
    """Whether only one side is English, or only one is phrases, far too often for chance."""
    spaced = [share(" " in text for text in side) for side in (one, other)]
    gap = max(abs(in_english(one) - in_english(other)), abs(spaced[0] - spaced[1]))
    return gap > 0.5 and gap * gap * len(one) > 4.5  # three standard deviations


def is_prose(text: str) -> bool:
    """Whether the text reads like a clue rather than like an answer."""
    length = len(text.split(maxsplit=4))
    return length > 3 or (length > 1 and (ends_sentence(text) or bool(small_words_in(text))))


def is_sentence(text: str) -> bool:
    """Whether more than its length makes the text prose: a long line may be a row of words."""
    capitalised = text[:1].isupper() and text[1:].islower() and "," not in text
    return " " in text and (capitalised or ends_sentence(text) or bool(small_words_in(text)))


def is_heading(text: str) -> bool:
    """Whether a line is a heading wherever it stands: "Lesson 4", "Nouns:", "Name: ____"."""
    if " " not in text:
        return text.endswith(":")
    if text.endswith(":") or (_FORM_BLANK.match(text) and _is_section(tokens(text)[:1])):
        return True
    numbered = _NUMBERED_SECTION.match(text[:80])
    if not numbered or (text[0].islower() and (numbered.start(1) or numbered[0].endswith(","))):
        return False  # "cat dog year 2000, fox" is a row of words
    return _is_section(tokens(numbered[1]))


def is_title(text: str) -> bool:
    """Whether a line that opens a file names the list: "Spelling Words", "Topic: Space"."""
    label, colon, value = text.partition(":")
    if colon and _is_section(tokens(label)) and (value.istitle() or not tokens(value)):
        return True
    words = tokens(label)
    return text[:1].isupper() and len(words) > 1 and not terms("title").isdisjoint(words)


def is_worded_like_title(text: str) -> bool:
    """As "Animal Words" and "Words to learn" are."""
    pairs = pairwise([*tokens(text), ""])
    return any(a in terms("title") and (not b or b in terms("small_words")) for a, b in pairs)


def is_section_name(text: str) -> bool:
    return text[:1].isupper() and _is_section(tokens(text))


def _is_section(words: list[str]) -> bool:
    return bool(words) and all(word in terms("section") or word in terms("title") for word in words)
