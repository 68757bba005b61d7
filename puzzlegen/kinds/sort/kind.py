"""A word sort: words to write, or cut and paste, under the list's groups or its patterns."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Annotated, Self

from pydantic import Field

from puzzlegen.context import Context
from puzzlegen.document import Difficulty
from puzzlegen.errors import PuzzlegenError
from puzzlegen.formats.saved import Words
from puzzlegen.kind import Kind, Order
from puzzlegen.notices import Notice, Notify
from puzzlegen.options.declaring import option
from puzzlegen.options.exercise import ExerciseOptions
from puzzlegen.printing.style import Style
from puzzlegen.seeds import shuffles
from puzzlegen.text import quoted
from puzzlegen.view import Sorted, Sorting, View
from puzzlegen.words import ReadOptions, Word
from puzzlegen.words.focus import patterns_in
from puzzlegen.words.word import SPARSE

_MOST_HEADINGS = 12


class SortOptions(ExerciseOptions):
    cut: bool = option(
        False, "Cut and paste", "Print the words as cards to cut out and paste.", is_main=True
    )

    def reading(self) -> ReadOptions:
        return replace(super().reading(), by_group=True)


@dataclass(frozen=True, kw_only=True)
class Sortable(Word):
    """`under` has the places of the headings that it is right under."""

    under: Annotated[tuple[int, ...], Field(min_length=1)]
    is_given: bool = field(default=False, metadata=SPARSE | {"alias": "given"})


@dataclass(frozen=True)
class Sort:
    """With `counted`, a heading has as many lines as it has words."""

    headings: Annotated[tuple[str, ...], Field(min_length=2, max_length=_MOST_HEADINGS)]
    words: Words[Sortable]
    counted: bool = False
    cut: bool = False

    def checked(self, notify: Notify) -> Self:
        if any(not 0 <= place < len(self.headings) for x in self.words for place in x.under):
            raise ValueError("a word is under a heading that is not there")
        return self


def _make(order: Order[SortOptions], context: Context) -> list[list[Sort]]:
    options = order.options
    found: dict[str, tuple[Word, dict[str, None]]] = {}
    for word in order.hand(options.pick, context.notify):
        found.setdefault(word.written, (word, {}))[1].update(
            dict.fromkeys(_headings(word, order.words, options.focus))
        )
    headings = tuple(dict.fromkeys(x for _, own in found.values() for x in own))
    if not 2 <= len(headings) <= _MOST_HEADINGS:
        message = (
            "sort needs 2 to {most} headings, and this list gives {count}. Put its words under "
            "headings or in a column of groups, or give spelling patterns with {--focus}."
        )
        raise PuzzlegenError(Notice("no-groups", message, most=_MOST_HEADINGS, count=len(headings)))
    if left := [quoted(written) for written, (_, own) in found.items() if not own]:
        context.notify(Notice("no-group", "Left out, as they fit no heading: {words}.", words=left))
    words = [
        Sortable.of(x, under=tuple(map(headings.index, own))) for x, own in found.values() if own
    ]
    orders = shuffles(words, order.copies + 1, order.seed)[1:]  # the first is the list's own
    return [
        [_sheet(headings, x, level, options.cut)]
        for x, level in zip(orders, order.each_level(), strict=True)
    ]


def _headings(word: Word, words: Sequence[Word], focus: str) -> Iterator[str]:
    """The patterns that were asked for; or else its group; or else its marked letters."""
    if focus:
        yield from (
            name
            for name, x in patterns_in(focus).items()
            if x.search(word.written, len(word.article))
        )
    elif len({each.group for each in words}) > 1:
        yield from filter(None, [word.group])
    elif word.marked:
        runs = groupby(enumerate(word.marked), lambda each: each[1] - each[0])
        yield "-".join("".join(word.written[place] for _, place in run) for _, run in runs).lower()


def _sheet(headings: tuple[str, ...], words: list[Sortable], level: Difficulty, cut: bool) -> Sort:
    """Easy has an example under each heading that can spare one."""
    sizes = Counter(word.under for word in words)
    examples = {
        word.under: word for word in words if len(word.under) == 1 and sizes[word.under] > 2
    }
    given = examples.values() if level == "easy" else ()
    own = (replace(word, is_given=any(word is each for each in given)) for word in words)
    return Sort(headings, tuple(own), counted=level != "hard", cut=cut)


def _view(puzzle: Sort, style: Style) -> View:
    sizes = [sum(place in x.under for x in puzzle.words) for place in range(len(puzzle.headings))]
    words = (
        Sorted(x.noted(x.printed(style.lowercase)), x.under, x.picture, x.is_given)
        for x in puzzle.words
    )
    lines = sizes if puzzle.counted else [max(sizes) + 1] * len(sizes)
    said = ["cut_instructions" if puzzle.cut and not style.is_on_screen else "instructions"]
    said += ["both"] * any(word.under[1:] for word in puzzle.words)
    return View(
        title=style.say("title"),
        instructions=" ".join(map(style.say, said)),
        how_to=" ".join(map(style.say, said)),
        parts=(Sorting(puzzle.headings, tuple(words), tuple(lines), puzzle.cut),),
    )


KIND = Kind[SortOptions, Sort](
    folder="kinds/sort",
    options=SortOptions,
    puzzle=Sort,
    make=_make,
    faults=lambda puzzles, known: (),  # the list itself says what is right
    view=_view,
    example="words.txt sort.pdf --focus dge,kn",
    shows_words=True,
    as_written=True,
)
