"""What a puzzle shows, in parts that every renderer knows.

Each part that a pupil fills in carries its answer, so the sheet, the key and the playable file all
come from the one view.
"""

from collections.abc import Iterable, Iterator
from dataclasses import KW_ONLY, dataclass
from string import ascii_uppercase
from typing import Literal, NamedTuple

from puzzlegen.words.languages import without_accents
from puzzlegen.words.word import Word

Cell = tuple[int, int]  # a grid's column and row, from 0
Point = tuple[float, float]  # in cells

# A "bare" square is text between boxes. Three are a guess's marks, and two a grid's unused cells.
Face = Literal["box", "bare", "right", "elsewhere", "absent", "hole", "block"]


@dataclass(frozen=True)
class Text:
    """An "alphabet" is loose letters to cross out. `marked` has the places that are bold."""

    text: str
    role: Literal["body", "word", "note", "heading", "display", "alphabet"] = "body"
    marked: tuple[int, ...] = ()


class Square(NamedTuple):
    """`letter` is the capital that belongs in it, and `text` is how that is printed."""

    letter: str = ""
    text: str = ""
    is_given: bool = False
    face: Face = "box"
    label: str = ""  # a small number
    link: str = ""  # the squares of a view that have the same link hold the same letter
    is_shaded: bool = False

    @property
    def is_blank(self) -> bool:
        return self.face == "box" and not self.is_given


@dataclass(frozen=True)
class Strip:
    """Letter boxes, or with "lines" a blank for each letter, with its label underneath.

    `answer` is how the key prints it. `tiles` are letters that a player can tap into it.
    """

    squares: tuple[Square, ...]
    answer: str = ""
    look: Literal["boxes", "lines"] = "boxes"
    tiles: str = ""
    name: str = ""  # for the key, if it stands in no row


@dataclass(frozen=True)
class Line:
    """To write a word on. `start` is printed in grey; `spoken` is what a screen says aloud."""

    answer: str = ""
    _: KW_ONLY
    letters: int = 0  # that it must have room for, if not the answer's
    start: str = ""
    has_guides: bool = False
    is_optional: bool = False  # left out where the page is short of room
    spoken: str = ""
    also_right: tuple[str, ...] = ()


@dataclass(frozen=True)
class Tick:
    """A box to tick."""


@dataclass(frozen=True)
class Place:
    """Where a row's answer is in the view's grid. It prints nothing."""

    cells: tuple[Cell, ...]
    answer: str


@dataclass(frozen=True)
class Choice:
    """Options under the letters A, B, C and so on, of which the one at `right` is right."""

    options: tuple[str, ...]
    right: int

    @property
    def answer(self) -> str:
        return f"{ascii_uppercase[self.right]}  {self.options[self.right]}"


Item = Text | Strip | Line | Tick | Place | Choice


@dataclass(frozen=True)
class Row:
    """`clue` is small type beside or under the parts. `note` follows the answer in the key."""

    label: str
    parts: tuple[Item, ...]
    _: KW_ONLY
    clue: str = ""
    picture: str = ""
    note: str = ""

    @property
    def answer(self) -> str:
        return next(filter(None, (getattr(part, "answer", "") for part in self.parts)), "")

    @property
    def prompt(self) -> str:
        return " ".join(part.text for part in self.parts if isinstance(part, Text))


@dataclass(frozen=True)
class Rows:
    """Rows with the same sorts of part. A "slip" is cut off, with a line for a name and a score.

    Each row that is "marked" has a place for its mark.
    `heads` stand over the parts. A dashed line runs before the part whose place is `fold`.
    """

    rows: tuple[Row, ...]
    heading: str = ""
    _: KW_ONLY
    look: Literal["plain", "ruled", "marked", "centred", "slip"] = "plain"
    heads: tuple[str, ...] = ()
    fold: int | None = None


@dataclass(frozen=True)
class Columns:
    """Lists under their headings, side by side or one after another as in a newspaper."""

    lists: tuple[Rows, ...]


class Bar(NamedTuple):
    """A break in a phrase, before `cell`."""

    cell: Cell
    is_across: bool
    is_hyphen: bool


@dataclass(frozen=True)
class Grid:
    """Boxes to fill in, or letters to search, in which a key draws `loops` from end to end.

    `outline` is the shape of letters that don't fill their rectangle, if it is a smooth one.
    `directions` are the steps that words may take in a search.
    """

    rows: tuple[tuple[Square | None, ...], ...]
    _: KW_ONLY
    look: Literal["boxes", "letters"] = "boxes"
    bars: tuple[Bar, ...] = ()
    loops: tuple[tuple[Cell, ...], ...] = ()
    outline: tuple[Point, ...] = ()
    directions: tuple[Cell, ...] = ()
    is_solved: bool = False

    def squares(self) -> dict[Cell, Square]:
        rows = enumerate(self.rows)
        return {(x, y): square for y, row in rows for x, square in enumerate(row) if square}


class Banked(NamedTuple):
    text: str
    letters: str


@dataclass(frozen=True)
class Bank:
    heading: str
    words: tuple[Banked, ...]


class Pair(NamedTuple):
    """A word with the numbers of its clues, and on the same line the numbered clue of another."""

    word: str
    right: tuple[str, ...]
    number: str
    clue: str
    picture: str = ""


@dataclass(frozen=True)
class Matching:
    """Words to join to their clues, within groups."""

    groups: tuple[tuple[Pair, ...], ...]


@dataclass(frozen=True)
class Passage:
    """Paragraphs of text and gaps. The gaps are of one width, and numbered from 1."""

    paragraphs: tuple[tuple[str | Line, ...], ...]

    @property
    def gaps(self) -> list[Line]:
        return [x for paragraph in self.paragraphs for x in paragraph if isinstance(x, Line)]


class Sorted(NamedTuple):
    """`right` has the places of the headings under which it is right."""

    text: str
    right: tuple[int, ...]
    picture: str = ""
    is_given: bool = False  # it stands under its heading as an example


@dataclass(frozen=True)
class Sorting:
    """Words to put under headings: by writing them, or if `is_cut` by cutting and pasting."""

    headings: tuple[str, ...]
    words: tuple[Sorted, ...]
    lines: tuple[int, ...]  # under each heading
    is_cut: bool = False


class Card(NamedTuple):
    """One with no text and no picture is a star. `underlined` is a place in the text."""

    text: str = ""
    picture: str = ""
    underlined: int | None = None


@dataclass(frozen=True)
class Cards:
    """A board of cards, in rows, with any `heads` over its columns."""

    rows: tuple[tuple[Card, ...], ...]
    heads: tuple[str, ...] = ()


@dataclass(frozen=True)
class Deck:
    """Cards to cut out, each with two faces: back to back, folded, or side by side as a domino."""

    cards: tuple[tuple[Card, Card], ...]
    look: Literal["flash", "fold", "domino"]


@dataclass(frozen=True)
class Fields:
    """Short items side by side in a frame, of which the last is a score to fill in."""

    items: tuple[str, ...]


@dataclass(frozen=True)
class Table:
    """The first row is its head."""

    rows: tuple[tuple[str, ...], ...]


class Panel(NamedTuple):
    caption: str
    parts: "tuple[Part, ...]"
    note: str = ""


@dataclass(frozen=True)
class Panels:
    """Small puzzles or solved grids, several to a page."""

    panels: tuple[Panel, ...]

    @property
    def is_prose(self) -> bool:
        """Side by side, one panel's line would run on into the next one's."""
        return any(isinstance(x, Strip) and x.look == "lines" for x in self.panels[0].parts)


Part = (
    Text
    | Strip
    | Rows
    | Columns
    | Grid
    | Bank
    | Matching
    | Passage
    | Sorting
    | Cards
    | Deck
    | Fields
    | Table
    | Panels
)


@dataclass(frozen=True, kw_only=True)
class View:
    """`key` has what only the teacher is told, beyond the answers that the parts carry.

    Views that are `small` share their pages, their `legend` and their bank.
    """

    title: str
    instructions: str
    parts: tuple[Part, ...]
    version: str = ""  # such as "A", where a test has several
    how_to: str = ""  # for a book's "How to play"
    legend: Rows | None = None
    key: tuple[Part, ...] = ()
    is_small: bool = False

    @property
    def grid(self) -> Grid | None:
        return next((part for part in self.parts if isinstance(part, Grid)), None)

    def lists(self) -> Iterator[Rows]:
        for part in self.parts:
            if isinstance(part, Rows | Columns):
                yield from part.lists if isinstance(part, Columns) else [part]


def present(*parts: "Part | Literal[False, ''] | None") -> tuple[Part, ...]:
    """The parts that a puzzle has, of those that it might."""
    return tuple(part for part in parts if part)


def bare(text: str) -> Square:
    return Square(text=text, is_given=True, face="bare")


def strip_of(word: Word, squares: Iterable[Square], lowercase: bool, tiles: str = "") -> Strip:
    """A square for each of the word's cells, with its article and punctuation in their places."""
    printed = word.printed(lowercase)
    article = printed[: len(word.article)]
    strip = [bare(article.strip()), *map(bare, " " * article.endswith(" "))] if article else []
    for place, square in enumerate([*squares, None]):
        strip += map(bare, word.punctuation.get(place, ""))
        strip += [square] if square and (square.text or square.face != "bare") else []
    return Strip(tuple(strip), printed, tiles=tiles)


def bank_of(words: Iterable[Word], heading: str, lowercase: bool) -> Bank | None:
    """In alphabetical order, or None for no words."""
    ordered = sorted(words, key=lambda word: (without_accents(word.answer), word.answer))
    banked = tuple(Banked(word.noted(word.printed(lowercase)), word.answer) for word in ordered)
    return Bank(heading, banked) if banked else None


def gathered(views: Iterable[tuple[str, View]]) -> tuple[Part, ...]:
    """Small views under their captions, after one bank of all their words."""
    panels, banks = [], []
    for caption, view in views:
        banks += [part for part in view.parts if isinstance(part, Bank)]
        panels.append(Panel(caption, tuple(x for x in view.parts if not isinstance(x, Bank))))
    words = {word for bank in banks for word in bank.words}
    ordered = tuple(sorted(words, key=lambda word: (without_accents(word.letters), word)))
    return present(Bank(banks[0].heading, ordered) if banks else None, Panels(tuple(panels)))
