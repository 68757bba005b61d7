"""One list as a word search for each sheet."""

from dataclasses import replace
from functools import partial

from puzzlegen.context import Context
from puzzlegen.kind import Order
from puzzlegen.kinds.wordsearch.choices import WordSearchOptions
from puzzlegen.kinds.wordsearch.clues import clued
from puzzlegen.kinds.wordsearch.maker import NO_PLACE, TOO_LONG, Hiding, Maker
from puzzlegen.kinds.wordsearch.model import DIRECTIONS, Size, WordSearch
from puzzlegen.notices import Notice
from puzzlegen.placing import report_anagrams, report_placing
from puzzlegen.seeds import derive_seed
from puzzlegen.text import counted

_WORTH_WORKERS = 800  # words in all the copies: fewer are placed before a new Python has started


def make(order: Order[WordSearchOptions], context: Context) -> list[list[WordSearch]]:
    """Every sheet has the same words and the same size, so none shows its pupil's level."""
    options, seed = order.options, order.seed
    levels = order.each_level()
    # What fits in the fewest directions fits in more.
    maker = replace(options.maker(order.words), difficulty=min(levels, key=list(DIRECTIONS).index))
    order.check_pick(options.pick, len(order.words), context.notify)
    if options.clues == "written":
        report_anagrams(order.words, context)
    first_share = 1 / min(order.copies, 4)
    layout = maker.lay_out(seed, context.during(0, first_share).progress)
    first = maker.finish(layout, seed)
    advice = partial(_remedy, first, maker, layout)
    report_placing(
        len(first.words),
        first.skipped,
        advice,
        context,
        require_all=options.require_all,
        size=str(first.size),
    )
    if first.message and not first.is_message_exact:
        message = "No grid left just the message over, so it comes first among the filler."
        context.report(Notice("inexact-message", message))
    its_place = levels.index(maker.difficulty)
    tasks = [
        partial(replace(maker, difficulty=level).copy, layout, derive_seed(seed, "copy", number))
        for number, level in enumerate(levels)
        if number != its_place
    ]
    is_long = layout.is_tight or len(tasks) * len(layout.placements) > _WORTH_WORKERS
    puzzles = context.run(tasks, context.during(first_share, 1).progress, is_brief=not is_long)
    puzzles.insert(its_place, first)
    different = len({frozenset(entry.placement for entry in x.words) for x in puzzles})
    if different < len(puzzles):
        message = (
            "Found only {ways} to place the words, so some sheets have them in the same places. "
            "A larger {--size} gives more."
        )
        context.notify(Notice("few-grids", message, ways=counted(different, "way")))
    known = options.known_words()
    return [
        [clued(puzzle, options.clues, known, derive_seed(seed, "clues", number))]
        for number, puzzle in enumerate(puzzles)
    ]


def _remedy(puzzle: WordSearch, maker: Maker, layout: Hiding) -> Notice | None:
    """It names a size only after a quick search has shown that it helps."""
    if not (reasons := [x.reason for x in puzzle.skipped if x.reason in (TOO_LONG, NO_PLACE)]):
        return None
    them = "it" if len(reasons) == 1 else "them"
    if isinstance(maker.size, Size):
        words = [word for word in maker.words if word.answer in layout.wanted]
        roomy = replace(maker, words=words, size="auto", pick=None).lay_out(seed=0)
        if len(roomy.placements) == len(layout.wanted):
            message = "To fit {them}, use {--size=auto}, which gives about {size}."
            return Notice("remedy", message, them=them, size=str(roomy.size))
    if NO_PLACE not in reasons:
        return Notice("remedy", "To fit {them}, do without {--shape}.", them=them)
    return Notice("no-remedy", "No size seems to fit {them}. Split the list in two.", them=them)
