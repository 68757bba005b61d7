"""One list as a crossword for each sheet."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from puzzlegen.context import Context
from puzzlegen.crossword.choices import CrosswordOptions
from puzzlegen.crossword.maker import Maker
from puzzlegen.crossword.model import Crossword
from puzzlegen.kind import Order
from puzzlegen.placing import report_anagrams, report_placing
from puzzlegen.seeds import derive_seed, random_stream
from puzzlegen.words import Word, language
from puzzlegen.words.message import MessageBox, check_message, hide


def make(order: Order[CrosswordOptions], context: Context) -> list[list[Crossword]]:
    from puzzlegen.crossword.copies import layouts_for_copies  # it loads NumPy

    options, seed = order.options, order.seed
    maker = maker_for(order.words, options)
    if options.clues == "written":
        report_anagrams(order.words, context)
    order.check_pick(options.pick, len(maker.pool), context.notify)
    first_share = 1 if order.copies == 1 else 0.25
    grids = order.copies if options.every_word else 1
    attempt = maker.lay_out(seed, context.during(0, first_share).progress, grids)
    levels = order.each_level()
    first = checked(maker.finish(attempt, seed, levels[0]), options, context)
    seeds = [derive_seed(seed, "copy", number) for number in range(1, order.copies)]
    pile = layouts_for_copies(attempt.layout, maker.options, seeds, context.during(first_share, 1))
    copies = [
        maker.finish(attempt._replace(layout=layout), each, level)
        for layout, each, level in zip(pile, seeds, levels[1:], strict=True)
    ]
    sheets = zip((first, *copies), (seed, *seeds), strict=True)
    return [[dressed(puzzle, options, each)] for puzzle, each in sheets]


def maker_for(words: Sequence[Word], options: CrosswordOptions) -> Maker:
    return Maker(words, options.for_maker, options.known_words())


def dressed(puzzle: Crossword, options: CrosswordOptions, seed: int) -> Crossword:
    """With the look that was asked for, and any message."""
    written, entries = options.message or "", puzzle.entries
    message = language(options.lang or "en").spell(written, keep_accents=options.keep_accents)
    check_message(message, entries)
    given = {
        MessageBox(number, place)
        for number, entry in enumerate(entries)
        for place, cell in enumerate(entry.cells)
        if cell in puzzle.hints
    }
    return replace(
        puzzle,
        has_blocks=options.blocks,
        has_lengths=options.lengths,
        message=message,
        message_written=written,
        message_boxes=hide(message, entries, given, random_stream(seed, "message")),
    )


def checked(puzzle: Crossword, options: CrosswordOptions, context: Context) -> Crossword:
    """The puzzle, once the user knows which words it has."""
    from puzzlegen.crossword.advice import advice

    remedy = partial(advice, puzzle, options)
    report_placing(
        len(puzzle.entries), puzzle.skipped, remedy, context, require_all=options.require_all
    )
    return puzzle
