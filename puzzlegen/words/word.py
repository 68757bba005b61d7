"""One item of a word list: what the teacher wrote, and how that lines up with its cells."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, is_dataclass, replace
from functools import cached_property
from typing import Any, Self, TypeVar

T = TypeVar("T")

SPARSE = {"sparse": True}  # a field's metadata: it is not saved while it is empty

_GREEK_STRESS = re.compile("(?<=[Α-Ω])(\u0308?)\u0301")
# The letters that may fill two cells. Only German spreads its umlauts, so they come second.
_WIDE = ("", "ßẞæÆœŒĳĲ", "ßẞæÆœŒĳĲäÄöÖüÜ")
_APOSTROPHES = "'’"


def _extra(empty: object = "") -> Any:
    return field(default=empty, compare=False, kw_only=True, metadata=SPARSE)


@dataclass(frozen=True)
class Word:
    """`written` is the word as its list has it, such as "l'élève" or "¿Cómo estás?".

    `answer` has the letters that get cells, and `phrase` their spaces, hyphens and apostrophes too,
    if there are any. A puzzle's own items are subclasses, so every kind saves a word in one shape.
    """

    answer: str
    clue: str = field(default="", metadata=SPARSE)
    phrase: str = field(default="", metadata=SPARSE)
    written: str = _extra()
    article: str = _extra()  # the start of `written` that has no cells: "l'", or "das "
    note: str = _extra()  # such as "f" or "+ Akk.", without its brackets
    sentence: str = _extra()
    picture: str = _extra()  # an emoji, or a JPEG as a data: URL
    group: str = _extra()
    marked: tuple[int, ...] = _extra(())  # places in `written`: ba[dge]
    suggested: tuple[str, ...] = _extra(())  # the fields that we filled in

    @classmethod
    def of(cls, word: "Word", **own: Any) -> Self:
        """The word as an item of a puzzle, with that item's own fields."""
        return cls(**{each.name: getattr(word, each.name) for each in fields(Word)} | own)

    def as_listed(self) -> "Word":
        """The list's word, without what a puzzle added."""
        return Word.of(self)

    def reworded(self, word: "Word") -> Self:
        """With another word's meaning: its clue, sentence and picture."""
        meaning = {name: getattr(word, name) for name in ("clue", "sentence", "picture")}
        return replace(self, **meaning, suggested=word.suggested)

    @property
    def shown_clue(self) -> str:
        """Beside a picture, a clue that we suggested would only be clutter."""
        return "" if self.picture and "clue" in self.suggested else self.clue

    @property
    def pattern(self) -> str:
        """The lengths of a phrase's parts, as in (3,5), (1-3) or (1'3). A plain word has none."""
        return _measured(self.phrase) if self.phrase else ""

    @property
    def lengths(self) -> str:
        """As a newspaper gives them: (5), or (2,5) for St Mary's."""
        return _measured((self.phrase or self.answer).replace("'", ""))

    def printed(self, lowercase: bool = False) -> str:
        """The word in a bank, a list or a key: L'ÉLÈVE, or with `lowercase`, as it was written."""
        if lowercase:
            return self.written or (self.phrase or self.answer).lower()
        text = self.written or self.phrase or self.answer
        for small, capital in ("ßẞ", "iİ"):  # where the cells have a capital that is not Python's
            text = text.replace(small, capital) if capital in self.answer else text
        capitals = text.upper()
        if not _GREEK_STRESS.search(unicodedata.normalize("NFD", self.answer)):
            # Greek in capitals is written without its stress marks.
            capitals = _GREEK_STRESS.sub(r"\1", unicodedata.normalize("NFD", capitals))
        return unicodedata.normalize("NFC", capitals)

    @property
    def spelt(self) -> str:
        """As it was written, without its article."""
        return self.printed(lowercase=True)[len(self.article) :]

    def noted(self, text: str) -> str:
        """The word or its clue, with the note after it."""
        return f"{text} ({self.note})".strip() if self.note else text

    def own_letters(self, lowercase: bool = True) -> list[str]:
        """What the list has in each cell. For "Bär" in the cells BAER, that is B, ä, nothing, r."""
        letters = list(filter(str.isalnum, self.printed(lowercase)[len(self.article) :]))
        for wide in _WIDE:
            cells = [cell for x in letters for cell in ((x, "") if x in wide else (x,))]
            if len(cells) == len(self.answer):
                return cells
        return [cell.lower()[0] if lowercase else cell for cell in self.answer]

    def letters(self, lowercase: bool = False) -> str:
        """One character for each cell. With `lowercase`, in the list's case: Maedchen, pH."""
        if not lowercase:
            return self.answer
        return "".join(
            own if own.upper() == cell else cell if own.isupper() else cell.lower()[0]
            for own, cell in zip(self.own_letters(), self.answer, strict=True)
        )

    @cached_property
    def punctuation(self) -> Mapping[int, str]:
        """The marks and spaces that get no cells, by the place of the cell after each."""
        text = (self.written or self.phrase)[len(self.article) :]
        places = [place for place, letter in enumerate(self.own_letters()) if letter]
        if sum(map(str.isalnum, text)) != len(places):
            text, places = self.phrase, list(range(len(self.answer)))
        between = zip([*places, len(self.answer)], re.split(r"[^\W_]", text), strict=False)
        return {place: marks for place, marks in between if marks}

    @property
    def marked_cells(self) -> list[int]:
        start = len(self.article)
        letters = (n for n, x in enumerate(self.written) if x.isalnum() and n >= start)
        cells = (place for place, letter in enumerate(self.own_letters()) if letter)
        return [cell for n, cell in zip(letters, cells, strict=False) if n in self.marked]

    @property
    def parts(self) -> list[range]:
        """The cells of each word of a phrase. An apostrophe ends none."""
        ends = [n for n, x in self.punctuation.items() if {" ", "-"} & {*x}]
        edges = sorted({0, *ends, len(self.answer)})
        return list(map(range, edges, edges[1:]))

    def in_one_case(self, letters: str, lowercase: bool) -> str:
        """Its cells in any order. A lone capital would give the first letter away."""
        if not lowercase or self.written.isupper():
            return letters
        own = zip(self.answer, self.letters(lowercase), strict=True)
        small = {cell: letter for cell, letter in own if letter.islower() and letter != "ς"}
        return "".join(small.get(cell) or cell.lower()[0] for cell in letters)

    def mixed(self, letters: str, lowercase: bool, *, spaced: bool = False) -> str:
        """A scramble of its cells as it is printed, with any apostrophe in its place."""
        letters = self.in_one_case(letters, lowercase)
        starts = {part.start for part in self.parts[1:]} if spaced else set()
        apostrophes = {n: x for n, x in self.punctuation.items() if x in _APOSTROPHES}
        before = (" " if n in starts else apostrophes.get(n, "") for n in range(len(letters) + 1))
        return "".join(map(str.__add__, before, [*letters, ""]))


@dataclass(frozen=True)
class Skipped:
    """A word that a grid left out."""

    word: str
    reason: str = "it was not placed"
    written: str = field(default="", compare=False, repr=False, metadata=SPARSE)

    @classmethod
    def of(cls, word: Word, reason: str) -> Self:
        return cls(word.phrase or word.answer, reason, word.written)

    def as_listed(self) -> Word:
        answer = "".join(filter(str.isalnum, self.word))
        return Word(answer, phrase=self.word * (answer != self.word), written=self.written)

    def __str__(self) -> str:
        return f"{self.as_listed().printed()}: {self.reason}"


def for_a_grid(words: Sequence[Word]) -> tuple[list[Word], list[Skipped]]:
    """The words that can have cells of their own, and why the others can't."""
    taken: dict[str, Word] = {}
    skipped = []
    for word in words:
        if len(word.answer) < 2:
            skipped.append(Skipped.of(word, "a grid needs two letters or more"))
        elif (first := taken.setdefault(word.answer, word)).written != word.written:
            reason = f'in a grid it has the same letters as "{first.printed(lowercase=True)}"'
            skipped.append(Skipped.of(word, reason))
    return list(taken.values()), skipped


def found_in(value: object, sort: type[T]) -> Iterator[T]:
    """Everything of one sort in a puzzle, or in any other tree of dataclasses and tuples."""
    if isinstance(value, sort):
        yield value
    elif isinstance(value, tuple) or is_dataclass(value):
        for _, each in _branches(value):
            yield from found_in(each, sort)


def with_words(value: T, change: Callable[[Word], Word]) -> T:
    """The same tree, with each of its words changed."""
    tree: Any = value
    if isinstance(value, Word):
        tree = change(value)
    elif isinstance(value, tuple) or is_dataclass(value):
        new = {key: x for key, old in _branches(value) if (x := with_words(old, change)) is not old}
        if new:
            is_tuple = isinstance(value, tuple)
            tree = (
                tuple((dict(enumerate(tree)) | new).values()) if is_tuple else replace(tree, **new)
            )
    return tree  # type: ignore[no-any-return]


def in_small_letters(value: T) -> T:
    """A list in capitals throughout was typed that way, and is not a list of acronyms."""
    cased = [x.written for x in found_in(value, Word) if x.written.swapcase() != x.written]
    if sum(map(str.isupper, cased)) < 0.8 * len(cased):
        return value

    def lowered(word: Word) -> Word:
        if not word.written.isupper() or any(map(str.isdigit, word.written)):  # CO2
            return word
        return replace(word, written=word.written.replace("İ", "i").lower())

    return with_words(value, lowered)


def _branches(value: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(value, tuple):
        return enumerate(value)
    return ((each.name, getattr(value, each.name)) for each in fields(value))


def _measured(phrase: str) -> str:
    lengths = re.sub(r"[^ '-]+", lambda part: str(len(part[0])), phrase)
    return f"({lengths.replace(' ', ',')})"
