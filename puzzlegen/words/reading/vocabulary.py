"""The words, in all our languages, that give away a header, a title or a sentence."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import Literal, get_args

from puzzlegen.words.dictionary import Level, english
from puzzlegen.words.languages import language, language_codes, without_accents
from puzzlegen.words.reading.model import nearly_all, share
from puzzlegen.words.written import ends_sentence

Named = Literal["picture", "group", "aside", "clue", "sentence", "answer", "label", "names"]
Kind = Named | Literal["title", "section", "small_words"]

# The first role that a header has a word of wins: "word number" is an aside, "word meaning" a clue.
_ROLES: tuple[Named, ...] = get_args(Named)
_NUMBER_SIGNS = ("#", "№", "nº", "n°", "n.º", "l.p.", "α/α", "№ п/п")
_LONGEST_HEADER = 3
# "a pet" and "un animal" are as often clues as words.
INDEFINITE = re.compile(r"(?:an?|u[nm][aeo]?|ein\w{0,2}|een|des|to) $", re.IGNORECASE)
_LETTERS = re.compile(r"[^\W\d_]+")
_NUMBERED_SECTION = re.compile(r"(?:\w+,? ){0,2}?([^\W\d_]+) #?\d+[a-zA-Z]?(?:$|[.:,)]| ?[-–—(])")
_FORM_BLANK = re.compile(r"(?:\w{1,20}|[\w ]{1,20}:) ?_{3,}(?: |$)")


def tokens(text: str) -> list[str]:
    """The first words of a text, without case or accents."""
    return _LETTERS.findall(without_accents(text[:200].casefold()))


@cache
def terms(kind: Kind) -> frozenset[str]:
    lists = (language(code).vocabulary.get(kind, "") for code in language_codes())
    return frozenset(without_accents(" ".join(lists).casefold()).split())


def header_role(cell: str) -> Named | None:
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


def same_name(cell: str, name: str) -> bool:
    return cell.casefold().strip(" :*") == name.casefold().strip(" :*")


def is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[#(]?[-+]?\d[\d.,:/ -]*[%)]?", cell))


def small_words_in(text: str) -> frozenset[str]:
    return terms("small_words").intersection(tokens(text))


def is_english(text: str) -> bool:
    """Whether it is made of English words, such as "café" and "we're"."""
    words = tokens(re.sub(r"(?<!ca)(?<!wo)n['’]t|['’](?:[tsdm]|re|ve|ll)\b|[][]", "", text))
    return all(x in ("a", "i") or english().has(x.upper(), Level.KNOWN) for x in words)


def are_bare(*sides: Sequence[str]) -> bool:
    """Whether the cells are single words."""
    return all(nearly_all(re.fullmatch(r"[^\W\d_][\w'’\[\]-]*", x) for x in side) for side in sides)


def are_pairs(one: Sequence[str], other: Sequence[str]) -> bool | None:
    """Whether one side explains the other, or both are English words. None if it can't be told."""
    signs = (lambda x: " " in x), (lambda x: x < "\u0370"), str.isupper, (lambda x: x[:1].isupper())
    *gaps, capitals = (share(map(sign, other)) - share(map(sign, one)) for sign in signs)
    less, more = sorted(share(map(is_english, side)) for side in (one, other))
    is_translated = more - less >= max(0.4, min(0.75, (2 / max(len(one), 1)) ** 0.5))  # not chance
    if is_translated or max(capitals, *map(abs, gaps)) >= 0.75:
        return True
    if less >= 0.6:
        return False  # Word gives capitals to the first side by itself
    sides = ["".join(side[:50]) for side in (one, other)]
    writers = [{code for code in language_codes() if language(code).writes(x)} for x in sides]
    return capitals <= -0.75 or (all(writers) and writers[0].isdisjoint(writers[1])) or None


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
    if (text.endswith(":") and ": " not in text) or (
        _FORM_BLANK.match(text) and _is_section(tokens(text)[:1])
    ):
        return True
    numbered = _NUMBERED_SECTION.match(text[:80])
    if not numbered or (text[0].islower() and (numbered.start(1) or numbered[0].endswith(","))):
        return False  # "cat dog year 2000, fox" is a row of words
    return _is_section(words := tokens(numbered[1])) or bool({"term", *terms("group")} & {*words})


def is_sure_heading(text: str) -> bool:
    """Whether it could be no entry, whatever the options say."""
    is_numbered = text[-1:].isdigit() and text.count(" ") == 1 and is_heading(text)
    return is_numbered or bool(re.match("#+ ", text))


def group_name(heading: str) -> str:
    """What a heading calls the words under it, unless it is a form's blank or an instruction."""
    is_other = "___" in heading or ends_sentence(heading) or heading.count(" ") > 10
    is_blank = heading.endswith(":") and _is_section(tokens(heading)) and heading[:-1].isalpha()
    return "" if is_other or is_blank else heading.strip("#/*_: ")


def is_title(text: str) -> bool:
    """Whether a line that opens a file names the list: "Spelling Words", "Topic: Space"."""
    label, colon, value = text.partition(":")
    if colon and _is_section(tokens(label)) and (value.istitle() or not tokens(value)):
        return True
    words = tokens(label)
    return text[:1].isupper() and len(words) > 1 and not terms("title").isdisjoint(words)


def is_worded_like_title(text: str) -> bool:
    """As "Animal Words" and "Words to learn" are."""
    pairs = pairwise([*tokens(text), "of"])
    return any(word in terms("title") and after in terms("small_words") for word, after in pairs)


def is_section_name(text: str) -> bool:
    return text[:1].isupper() and _is_section(tokens(text))


def _is_section(words: list[str]) -> bool:
    return bool(words) and all(word in terms("section") or word in terms("title") for word in words)
