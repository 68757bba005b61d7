"""The one record that a kind of puzzle offers, and the values that it is given."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from puzzlegen.context import Context
from puzzlegen.document import Difficulty, Sheet
from puzzlegen.limits import LONGEST_WORD
from puzzlegen.notices import Notice, Notify
from puzzlegen.options.puzzle import PuzzleOptions
from puzzlegen.printing.style import Style
from puzzlegen.seeds import derive_seed, random_stream
from puzzlegen.view import Part, View
from puzzlegen.words import Dictionary, Word
from puzzlegen.words.word import Skipped, found_in, in_small_letters, with_words

C = TypeVar("C", bound=PuzzleOptions)  # a kind's choices: its options
T = TypeVar("T")
P = TypeVar("P")  # its puzzle, a frozen value


@dataclass(frozen=True)
class Order(Generic[C]):
    """A request for `copies` sheets that differ, on the same words.

    `levels` may have each sheet's difficulty, which then stands in place of the option's.
    """

    options: C
    words: Sequence[Word]
    seed: int
    copies: int = 1
    levels: Sequence[Difficulty] = ()

    def hand(self, pick: int | None, notify: Notify) -> list[Word]:
        """All the words, or `pick` of them at random, in the list's order."""
        self.check_pick(pick, len(self.words), notify)
        count = min(pick or len(self.words), len(self.words))
        places = random_stream(self.seed, "pick").sample(range(len(self.words)), count)
        return [self.words[place] for place in sorted(places)]

    @staticmethod
    def check_pick(pick: int | None, words: int, notify: Notify) -> None:
        if pick and pick > words:
            message = "{--pick} asks for {pick} words, but the list has only {words}."
            notify(Notice("short-list", message, pick=pick, words=words))

    def each_level(self) -> list[Difficulty]:
        """One for each sheet."""
        return list(self.levels) or [getattr(self.options, "difficulty", "hard")] * self.copies

    def one_to_a_sheet(self, puzzles: Iterable[P], context: Context) -> list[list[P]]:
        sheets = []
        for puzzle in puzzles:
            sheets.append([puzzle])
            context.progress(len(sheets) / self.copies)
        return sheets


Make = Callable[[Order[C], Context], Sequence[Sequence[P]]]  # gives the puzzles of each sheet


def level_by_level(make: Make[C, P]) -> Make[C, P]:
    """For a `make` that knows only `options.difficulty`: it is called once for each level."""

    def make_levels(order: Order[C], context: Context) -> Sequence[Sequence[P]]:
        if not order.levels:
            return make(order, context)
        made, done = {}, 0
        for level, copies in Counter(order.levels).items():
            options = order.options.model_copy(update={"difficulty": level})
            part = Order(options, order.words, derive_seed(order.seed, level), copies)
            share = context.during(done / order.copies, (done := done + copies) / order.copies)
            made[level] = iter(make(part, share))
        return [next(made[level]) for level in order.levels]

    return make_levels


Faults = Callable[[Sequence[P], Dictionary], Iterable[str]]


def each_alone(faults: Callable[[P, Dictionary], Iterable[str]]) -> Faults[P]:
    """For a proof that needs no other puzzle of the file."""
    return lambda puzzles, known: (fault for each in puzzles for fault in faults(each, known))


class WordList(NamedTuple):
    name: str
    words: Sequence[Word]


@dataclass(frozen=True)
class Series(Generic[C, P]):
    """A request for a book's section: `count` puzzles that don't repeat each other or `earlier`.

    Each list gives one puzzle. With the option `pick`, there is one list: the pool for them all.
    """

    options: C
    lists: Sequence[WordList]
    count: int
    seed: int
    earlier: Sequence[P]
    style: Style
    numbers: Sequence[int] = ()  # in the book, of the puzzles to make
    # How often the book, and those before it, had each answer. It covers `earlier`.
    used: Mapping[str, int] = field(default_factory=dict)


class Plan(NamedTuple, Generic[P]):
    """A series that is checked but not yet made."""

    puzzle_count: int
    make: Callable[[Context], Sequence[P]]


class Export(NamedTuple):
    """How to write a puzzle for another program. The style always has a title."""

    style: Style
    solution: bool
    notify: Notify


OwnText = Callable[[P, Style, Literal["all", "sheets", "keys"]], list[list[str]]]
Exporter = Callable[[P, Export], bytes]


@dataclass(frozen=True, kw_only=True)
class Kind(Generic[C, P]):
    """docs/architecture.md says how to add one."""

    folder: str  # within the package; it holds phrases.toml
    options: type[C]
    puzzle: type[P]  # a frozen dataclass, whose fields are its saved form
    make: Make[C, P]
    faults: Faults[P]  # the proof: why puzzles that were saved together are unfair, if they are
    view: Callable[[P, Style], View]
    # What a book should not use twice.
    answers: Callable[[P], Iterable[str]] = lambda puzzle: [
        x.answer for x in found_in(puzzle, Word)
    ]
    # Its own plain text, where scripts rely on one.
    text: OwnText[P] | None = None
    # The key of loose sheets, where that is more than each sheet's answers.
    class_key: Callable[[Sequence[Sheet[P]], Style], Iterable[Part]] | None = None
    varies_for_all: bool = False  # no two pupils may share a puzzle, which the proof checks
    states_level: bool = False  # after its instructions
    # Its sheets may list their words, so a word can be in two of a book's themes.
    shows_words: bool = False
    as_written: bool = False  # --lowercase is its default
    has_clue_numbers: bool = False  # and so it takes --numbered
    example: str = ""  # what follows the command's name in --help, if not a list and a PDF
    # For a book, if `make` on each list, or on hands dealt from the pool, will not do.
    series: Callable[[Series[C, P], Notify], Plan[P]] | None = None
    # Whether each puzzle of a series follows from its place, so that one is made by making all.
    is_in_order: Callable[[C], bool] = lambda options: False
    # What a series draws from the files that its options name, by the same names as `answers`.
    stock: Callable[[C], Iterable[Word]] | None = None
    # The most letters that a word may have, for a book to draw only words that fit.
    longest: Callable[[C], int] = lambda options: LONGEST_WORD
    # For a book, the options that stand for each difficulty, if it has no option of that name.
    levels: Mapping[Difficulty, Mapping[str, object]] = field(default_factory=dict)
    # Makes a saved puzzle fair for a book, which otherwise refuses one that has a fault.
    mend: Callable[[P, C, Dictionary, Notify], P] | None = None
    exports: Mapping[str, Exporter[P]] = field(default_factory=dict)  # by suffix
    playable: bool = True  # its view can be played on a screen
    # Where a teacher would choose otherwise than the command's defaults.
    for_teachers: Mapping[str, object] = field(default_factory=dict)

    def styled(self, style: Style) -> Style:
        """The style, speaking this kind's phrases."""
        return replace(style, phrases=self.folder)

    def as_printed(self, puzzles: T, style: Style) -> T:
        return in_small_letters(puzzles) if style.lowercase else puzzles

    def view_of(self, puzzle: P, style: Style) -> View:
        return self.view(self.as_printed(puzzle, style), self.styled(style))

    def words(self, puzzle: P) -> list[Word]:
        """The list that the puzzle was made of, as far as it shows."""
        own: list[Any] = [*found_in(puzzle, Word), *found_in(puzzle, Skipped)]
        return [each.as_listed() for each in own]

    def reworded(self, puzzle: P, edited: Iterable[Word]) -> P:
        """The same puzzle, with these words' clues, sentences and pictures. Prove it again."""
        by_spelling = {word.printed(lowercase=True): word for word in edited}

        def change(word: Word) -> Word:
            new = by_spelling.get(word.printed(lowercase=True))
            return word.reworded(new) if new else word

        return with_words(puzzle, change)
