"""The word ladder, as a kind: its options, its making and its view."""

from collections.abc import Iterator, Sequence

from puzzlegen.document import Difficulty
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kind import Kind, each_alone
from puzzlegen.kinds.ladder.rules import Ladder, faults, make_ladder
from puzzlegen.kinds.runs import series_from, sheets_from
from puzzlegen.notices import Notify
from puzzlegen.options.declaring import option
from puzzlegen.options.puzzle import PuzzleOptions
from puzzlegen.options.shared import count_option
from puzzlegen.printing.style import Style
from puzzlegen.seeds import random_stream
from puzzlegen.view import Square, Strip, View
from puzzlegen.words.lookalikes import GAP
from puzzlegen.words.sources import game_dictionary


class LadderOptions(PuzzleOptions):
    count: int | None = count_option("How many ladders.", default=6)
    length: int = option(
        4, "Letters in a word", "From 3 to 5.", metavar="N", is_main=True, ge=3, le=5
    )
    difficulty: Difficulty = option(
        "medium",
        "Difficulty",
        "Easy is short, with a letter on each rung; hard is long.",
        is_main=True,
    )


def _ladders(
    options: LadderOptions, seed: int, earlier: Sequence[Ladder], notify: Notify
) -> Iterator[Ladder]:
    """No word is at the end of two ladders, for as long as there are others."""
    dictionary, rng = (
        game_dictionary(options.dictionary, options.lang),
        random_stream(seed, "ladder"),
    )
    taken = {word for ladder in earlier for word in (ladder.rungs[0], ladder.rungs[-1])}
    while True:
        if ladder := make_ladder(dictionary, options.length, options.difficulty, taken, rng):
            taken |= {ladder.rungs[0], ladder.rungs[-1]}
            yield ladder
        elif not taken:
            raise PuzzlegenError("the dictionary's words make no such ladder. Try shorter words.")
        else:
            taken.clear()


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
    make=sheets_from(_ladders),
    faults=each_alone(faults),
    view=_view,
    answers=lambda ladder: ladder.rungs[1:-1],
    series=series_from(_ladders),
    example="ladders.pdf --count 12 --length 4",
)
