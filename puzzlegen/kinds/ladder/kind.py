"""The word ladder, as a kind: its options, its making and its view."""

from collections.abc import Sequence

from puzzlegen.context import Context
from puzzlegen.document import Difficulty
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kind import Kind, Order, Plan, Series, each_alone
from puzzlegen.kinds.ladder.rules import Ladder, faults, make_ladder
from puzzlegen.limits import check_puzzle_count
from puzzlegen.notices import Notify
from puzzlegen.options.declaring import option
from puzzlegen.options.puzzle import PuzzleOptions
from puzzlegen.options.shared import count_option
from puzzlegen.printing.style import Style
from puzzlegen.seeds import random_stream
from puzzlegen.view import Square, Strip, View
from puzzlegen.words.lookalikes import GAP
from puzzlegen.words.sources import game_dictionary

_A_PAGEFUL, _SECONDS_FOR_ONE = 6, 0.03


class LadderOptions(PuzzleOptions):
    count: int | None = count_option("How many ladders: six, unless you say.")
    length: int = option(
        4, "Letters in a word", "From 3 to 5.", metavar="N", is_main=True, ge=3, le=5
    )
    difficulty: Difficulty = option(
        "medium",
        "Difficulty",
        "Easy is short, with a letter on each rung; hard is long.",
        is_main=True,
    )


def _run(
    options: LadderOptions, count: int, seed: int, earlier: Sequence[Ladder], context: Context
) -> list[Ladder]:
    """No word is at the end of two ladders, for as long as there are others."""
    dictionary, made = game_dictionary(options.dictionary, options.lang), list[Ladder]()
    taken = {word for ladder in earlier for word in (ladder.rungs[0], ladder.rungs[-1])}
    rng = random_stream(seed, "ladders")
    while len(made) < count:
        if ladder := make_ladder(dictionary, options.length, options.difficulty, taken, rng):
            made.append(ladder)
            taken |= {ladder.rungs[0], ladder.rungs[-1]}
            context.progress(len(made) / count)
        elif not taken:
            raise PuzzlegenError("the dictionary's words make no such ladder. Try shorter words.")
        else:
            taken.clear()
    return made


def _make(order: Order[LadderOptions], context: Context) -> list[list[Ladder]]:
    count = order.options.count or _A_PAGEFUL
    check_puzzle_count(count * order.copies)
    made = _run(order.options, count * order.copies, order.seed, (), context)
    return [made[start : start + count] for start in range(0, len(made), count)]


def _series(series: Series[LadderOptions, Ladder], notify: Notify) -> Plan[Ladder]:
    def make(context: Context) -> list[Ladder]:
        return _run(series.options, series.count, series.seed, series.earlier, context)

    return Plan(series.count, series.count * _SECONDS_FOR_ONE, make)


def _view(ladder: Ladder, style: Style) -> View:
    def rung(word: str, shown: str) -> Strip:
        cells = zip(word, shown, strict=True)
        squares = (
            Square(x, style.letters(x), y != GAP, is_shaded=GAP not in shown) for x, y in cells
        )
        return Strip(tuple(squares), style.words(word))

    return View(
        title=style.say("title"),
        instructions=style.say("instructions"),
        how_to=style.say("how_to"),
        parts=tuple(map(rung, ladder.rungs, ladder.shown)),
        is_small=True,
    )


KIND = Kind[LadderOptions, Ladder](
    folder="kinds/ladder",
    options=LadderOptions,
    puzzle=Ladder,
    make=_make,
    faults=each_alone(faults),
    view=_view,
    answers=lambda ladder: ladder.rungs[1:-1],
    series=_series,
    example="ladders.pdf --count 12 --length 4",
)
