"""The one record that a kind of puzzle offers, and the values that it is given."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple, TypeVar

from puzzlegen.context import Context
from puzzlegen.document import Difficulty
from puzzlegen.formats.playable import Playable
from puzzlegen.formats.saved import Saved
from puzzlegen.formats.text import Texts
from puzzlegen.notices import Notify
from puzzlegen.options.puzzle import PuzzleOptions
from puzzlegen.printing.layouts import Pages
from puzzlegen.printing.style import Style
from puzzlegen.seeds import derive_seed, random_stream
from puzzlegen.words import Dictionary, Word

C = TypeVar("C", bound=PuzzleOptions)  # a kind's choices: its options
P = TypeVar("P")  # its puzzle, a frozen value


@dataclass(frozen=True)
class Order(Generic[C]):
    """A request for `copies` sheets that differ, on the same words.

    In a pack, `levels` has each sheet's difficulty, which then stands in place of the option's.
    """

    options: C
    words: Sequence[Word]
    seed: int
    copies: int = 1
    levels: Sequence[Difficulty] = ()

    def hand(self, pick: int | None, notify: Notify) -> list[Word]:
        """All the words, or `pick` of them at random, in the list's order."""
        if pick and pick > len(self.words):
            notify(f"--pick asks for {pick} words, but the list has only {len(self.words)}.")
        count = min(pick or len(self.words), len(self.words))
        places = random_stream(self.seed, "pick").sample(range(len(self.words)), count)
        return [self.words[place] for place in sorted(places)]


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


class Plan(NamedTuple, Generic[P]):
    """A series that is checked but not yet made. `seconds` is a guess, for the progress bar."""

    puzzle_count: int
    seconds: float
    make: Callable[[Context], Sequence[P]]


class Export(NamedTuple):
    """How to write a puzzle for another program. The style always has a title."""

    style: Style
    solution: bool
    notify: Notify


Exporter = Callable[[P, Export], bytes]


@dataclass(frozen=True, kw_only=True)
class Kind(Generic[C, P]):
    """docs/architecture.md says how to add one."""

    folder: str  # within the package; it holds phrases.toml
    options: type[C]
    saved: type[Saved[P]]
    make: Make[C, P]
    answers: Callable[[P], Iterable[str]]  # what a book should not use twice
    # The proof: why puzzles that were saved together are unfair, if they are.
    faults: Callable[[Sequence[P], Dictionary], Iterable[str]]
    texts: Texts[P]
    pages: Pages[P]
    # Its sheets may list their words, so a word can be in two of a book's themes.
    shows_words: bool = False
    uses_color: bool = False
    example: str = ""  # what follows the command's name in --help, if not a list and a PDF
    # For a book, if `make` on each list, or on hands dealt from the pool, will not do.
    series: Callable[[Series[C, P], Notify], Plan[P]] | None = None
    # For a book, the options that stand for each difficulty, if it has no option of that name.
    levels: Mapping[Difficulty, Mapping[str, object]] = field(default_factory=dict)
    # Makes a saved puzzle fair for a book, which otherwise refuses one that has a fault.
    mend: Callable[[P, C, Dictionary, Notify], P] | None = None
    exports: Mapping[str, Exporter[P]] = field(default_factory=dict)  # by suffix
    playable: Playable[P] | None = None  # for .html
    # Where a teacher would choose otherwise than the command's defaults.
    for_teachers: Mapping[str, object] = field(default_factory=dict)

    def styled(self, style: Style) -> Style:
        """The style, speaking this kind's phrases."""
        return replace(style, phrases=self.folder)
