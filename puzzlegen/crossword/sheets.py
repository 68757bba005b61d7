"""One list as a crossword for each sheet."""

from collections.abc import Sequence

from puzzlegen.context import Context
from puzzlegen.crossword.choices import CrosswordOptions
from puzzlegen.crossword.maker import Maker
from puzzlegen.crossword.model import Crossword
from puzzlegen.document import Difficulty
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kind import Order
from puzzlegen.seeds import derive_seed
from puzzlegen.words import Word


def make(order: Order[CrosswordOptions], context: Context) -> list[list[Crossword]]:
    from puzzlegen.crossword.copies import layouts_for_copies  # it loads NumPy

    options, seed = order.options, order.seed
    maker = maker_for(order.words, options)
    if options.clues == "written" and not any(word.clue for word in order.words):
        context.notify("The list has no written clues, so its words get anagrams.")
    if options.pick and options.pick > len(maker.pool):
        context.notify(
            f"--pick asks for {options.pick} words, but the list has only {len(maker.pool)}."
        )
    first_share = 1 if order.copies == 1 else 0.25
    grids = order.copies if options.every_word else 1
    attempt = maker.lay_out(seed, context.during(0, first_share).progress, grids)
    levels: Sequence[Difficulty] = order.levels or ["hard"] * order.copies
    first = checked(maker.finish(attempt, seed, levels[0]), options, context)
    seeds = [derive_seed(seed, "copy", number) for number in range(1, order.copies)]
    pile = layouts_for_copies(attempt.layout, maker.options, seeds, context.during(first_share, 1))
    copies = [
        maker.finish(attempt._replace(layout=layout), each, level)
        for layout, each, level in zip(pile, seeds, levels[1:], strict=True)
    ]
    return [[each] for each in (first, *copies)]


def maker_for(words: Sequence[Word], options: CrosswordOptions) -> Maker:
    return Maker(words, options.for_maker, options.known_words())


def checked(puzzle: Crossword, options: CrosswordOptions, context: Context) -> Crossword:
    """The puzzle, once the user knows which words it has."""
    from puzzlegen.crossword.advice import placement_report

    for line in placement_report(puzzle, options):
        (context.notify if puzzle.skipped else context.report)(line)
    if options.require_all and puzzle.skipped:
        raise PuzzlegenError("not every word was placed, so --require-all writes nothing.")
    return puzzle
