"""What one cell of a class list says: a heading, a name, a title or a remark."""

import re
import tomllib
import unicodedata
from enum import Enum, auto
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from puzzlegen.limits import LONGEST_NAME
from puzzlegen.text import tidy
from puzzlegen.words.dictionary import Level, english
from puzzlegen.words.documents.markup import without_markup

# As in "Pupil's name", "Apellido(s)", "Alumno/a", "Schüler*in" and "[01]First_Name".
_DECORATION = re.compile(r"['’]s\b|[/(*:](?:[aens]|as|e[ns]|in|innen|τρια|τριας)\b|^\[\d+\]")
_INITIALS = re.compile(r"(?<=\b\w)\.(?=\w\b)")  # as in "Ф.И.О."
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[a-z])(?=\d)")
_COMPOUND = re.compile(r"(.+?)(name|naam|namn)")
_DATE = re.compile(r"\b(?:19|20)\d\d\b|\d[/.]\d+[/.]\d")
_MARKER = re.compile(r"^(?:\d{1,3}(?:[.)]|\s[-–]\s|\s)\s*(?=[^\d\s])|[-*•]\s)")
# As in "Ann Roe (EAL)", "Ann Roe - sits in front" and "Ann Roe*", and not as in "Sam (B)".
_REMARK = re.compile(
    r"[(\[](?!\w\.?[)\]])[^()\[\]]*[)\]]?|<[^<>]*>|(?:\s[-–—=|/#>]+|[:;])\s.*|\*+|\s[\d.,]+ ?%.*"
)
_BETWEEN_WORDS = re.compile(r" |-(?=\w{6})")  # "Ji-woo" is one
_LONGEST_PARTICLE = 3  # van, de, bin; the vocabulary has the longer ones
_MOST_NAME_WORDS = 7
_NOUNS = ("name", "given", "family")


class Part(Enum):
    """What a column holds of a name."""

    WHOLE = auto()
    UNSAID = auto()  # "Name" is the family name beside "Vorname", and "Nombre" the given one
    GIVEN = auto()
    MIDDLE = auto()
    PREFIX = auto()
    FAMILY = auto()
    SECOND_FAMILY = auto()


class NameHeading(NamedTuple):
    part: Part
    rank: tuple[int, bool]  # of two columns for one part, the lower is used
    could_be_a_name: bool  # Child and Last are family names too


def cell_text(cell: str) -> str:
    """Without what a web page leaves in it. A second line is a remark, as in a Word table."""
    first, _, rest = without_markup(cell).partition("\n")
    is_remark = rest.strip() and " " in first.strip() and not is_heading(tidy(cell))
    return tidy(f"{first} ; {rest}" if is_remark else f"{first} {rest}")


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """In small letters, without accents or marks."""
    spaced = _DECORATION.sub(
        "", _WORD_START.sub(" ", _INITIALS.sub("", text[:LONGEST_NAME])).casefold()
    )
    letters = (c for c in unicodedata.normalize("NFKD", spaced) if not unicodedata.combining(c))
    return tuple(re.findall(r"[^\W_]+", "".join(letters)))


@cache
def _vocabulary() -> dict[str, dict[str, set[str]]]:
    tables = tomllib.loads((files(__package__) / "vocabulary.toml").read_text(encoding="utf-8"))
    return {
        table: {key: {" ".join(words_of(x)) for x in text.split()} for key, text in groups.items()}
        for table, groups in tables.items()
    }


def _senses(word: str) -> list[str]:
    groups = _vocabulary()["name"]
    if sense := next((key for key, words in groups.items() if word in words), None):
        return [sense]
    if compound := _COMPOUND.fullmatch(word):
        return [*_senses(compound[1]), "name"]
    return ["unknown"]


def name_heading(cell: str) -> NameHeading | None:
    senses = [sense for word in words_of(cell) for sense in _senses(word)]
    if senses in (["given", "unknown"], ["family", "unknown"]):  # "Prénom 1", "Apellido 2"
        senses[1] = {"1": "first", "2": "second"}.get(words_of(cell)[-1], "unknown")
    if "unknown" in senses or (part := _part(senses)) is None:
        return None
    formality = 2 if "legal" in senses else 1 if "preferred" in senses else 0
    has_noun = any(sense in (*_NOUNS, "whole") for sense in senses)
    is_the_pupils = has_noun and "pupil" in senses
    return NameHeading(part, (formality, not is_the_pupils), could_be_a_name=not has_noun)


def _part(senses: list[str]) -> Part | None:
    has = set(senses)
    nouns = sum(sense in _NOUNS for sense in senses)
    is_full = "full" in has and nouns > 0
    if "whole" in has or is_full or nouns > 1 or {"first", "last"} <= has:
        return Part.WHOLE
    if "prefix" in has:
        return Part.PREFIX
    if has & {"family", "last"}:
        return Part.SECOND_FAMILY if "second" in has else Part.FAMILY
    if "first" in has or has & {"given", "second"} == {"given"}:
        return Part.GIVEN
    if "second" in has:
        return Part.MIDDLE
    return Part.UNSAID if has & {"name", "pupil"} else None


def _phrase(cell: str, *without: str) -> str:
    dropped = [_vocabulary()["name"][key] for key in without]
    words = (x for x in words_of(cell) if not x.isdigit() and not any(x in d for d in dropped))
    return " ".join(words)


def heads(cell: str, column: str) -> bool:
    """Whether the cell is a heading for a "level", "group", "identity" or "role" column."""
    known = _vocabulary()["column"][column]
    return not has_digit(cell) and bool(
        known & {_phrase(cell, "pupil"), _phrase(cell, "pupil", "filler")}
    )


def mentions_grouping(cell: str) -> bool:
    columns = _vocabulary()["column"]
    return heads(cell, "level") or bool((columns["level"] | columns["group"]) & {*words_of(cell)})


def is_teaching_group(cell: str) -> bool:
    """As "Reading group" is, and "Year group" and "Tutor group" are not."""
    is_a_class = mentions(cell, "label") or mentions(cell, "intake")
    return not is_a_class and bool(_vocabulary()["column"]["group"] & {*words_of(cell)})


def is_one_of(cell: str, group: str) -> bool:
    return _phrase(cell, "filler") in _vocabulary()["row"][group]


def mentions(cell: str, group: str) -> bool:
    return not _vocabulary()["row"][group].isdisjoint(words_of(cell))


@lru_cache(maxsize=4096)
def is_heading(cell: str) -> bool:
    """Of any column that class lists are known to have."""
    if has_digit(cell):
        return False
    return (
        name_heading(cell) is not None
        or any(heads(cell, column) for column in _vocabulary()["column"])
        or is_one_of(cell, "title")
        or is_one_of(cell, "summary")
    )


def is_title(cell: str) -> bool:
    """As in "Hill School", "Room 12" and "Monday:", and not as in "Ann Page" or "Pupil 12"."""
    is_labelled = has_digit(cell) and mentions(cell, "label")
    is_marked = cell.endswith(":") or cell.startswith("#")
    return is_labelled or is_marked or mentions(cell, "title") or bool(_DATE.search(cell))


def is_summary(cell: str) -> bool:
    """As in "Points Possible" and "Class total: 28"."""
    groups = _vocabulary()["row"]
    words = set(_phrase(cell, "pupil", "filler").split())
    is_made_of_them = (
        bool(words & groups["summary"]) and words <= groups["summary"] | groups["title"]
    )
    return is_made_of_them or is_one_of(cell, "summary")


def has_digit(cell: str) -> bool:
    return any(map(str.isdigit, cell))


def has_a_word(cell: str) -> bool:
    """Unlike a number, a date, a code such as S1001, or an address."""
    return "@" not in cell and any(
        not has_digit(word) and any(map(str.isalpha, word)) for word in cell.split()
    )


def small_words(cell: str) -> int:
    """How many words have no capital, though a name would give them one."""
    return sum(
        word.islower() and len(word) > _LONGEST_PARTICLE and not is_one_of(word, "particle")
        for word in cell.split()
    )


def is_prose(cell: str) -> bool:
    """More than a name with a slip of the shift key."""
    words = cell.split()
    if cell.islower():  # "maria de la cruz" is a name that was typed in haste
        return (
            len(words) > _MOST_NAME_WORDS or sum(map(is_a_plain_word, words)) > 1 < len(words) - 1
        )
    return len(words) > 2 and bool(small_words(cell))


@cache
def _also_names() -> frozenset[str]:
    listed = (files("puzzlegen.words") / "data" / "also-names.txt").read_text(encoding="utf-8")
    return frozenset(listed.split())


def is_a_plain_word(word: str) -> bool:
    """An English word that is not known as a name too: "Shy", but not "Brown"."""
    is_a_name = word.upper() in _also_names() or is_one_of(word, "particle")
    return english().has(word.upper(), Level.COMMON) and not (
        is_a_name or is_one_of(word, "surname")
    )


def reads_as_a_note(cell: str) -> bool:
    """A rare family name may too, so one such cell proves little."""
    words = words_of(cell)
    is_an_adult = len(words) > 1 and is_one_of(words[0], "honorific")
    return is_an_adult or mentions(cell, "trait") or any(map(is_a_plain_word, words))


def is_more_than_a_name(cell: str) -> bool:
    """As "Ann Roe needs glasses", "Ann Roe shy" and "Ann Roe, Front Row" are."""
    name, _, rest = cell.rpartition(",")
    small = [
        word for word in _BETWEEN_WORDS.split(cell)[2:] if word.islower() and not cell.islower()
    ]
    runs_on = (" " in name and reads_as_a_note(rest)) or any(map(is_a_plain_word, small))
    is_coded = not cell.isupper() and any(
        x.isupper() and is_one_of(x, "code") for x in cell.split()
    )
    return runs_on or is_coded or is_prose(cell) or mentions(cell, "remark")


def split_remarks(cell: str) -> tuple[str, list[str]]:
    """The name in a cell, without its number or bullet, and the remarks that stand with it."""
    cell = _MARKER.sub("", cell).strip()
    remarks = _REMARK.findall(cell)
    name, comma, rest = _REMARK.sub(" ", cell).rpartition(",")
    is_small = rest.islower() and not name.islower()
    if comma and (is_small or mentions(rest, "remark") or is_one_of(rest, "code")):
        remarks, comma, rest = [*remarks, rest], "", ""
    return tidy(name + comma + rest).strip(", "), [remark.strip() for remark in remarks]
