"""One list as a word search for each sheet."""

from dataclasses import replace
from functools import partial

from puzzlegen.context import Context, run_here
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kind import Order
from puzzlegen.seeds import derive_seed
from puzzlegen.text import counted
from puzzlegen.wordsearch.choices import WordSearchOptions
from puzzlegen.wordsearch.clues import clued
from puzzlegen.wordsearch.maker import TOO_LONG, Layout, Maker
from puzzlegen.wordsearch.model import DIRECTIONS, Size, WordSearch

_WORTH_WORKERS = 800  # words in all the copies: fewer are placed before a process has started


def make(order: Order[WordSearchOptions], context: Context) -> list[list[WordSearch]]:
    """Every sheet has the same words and the same size, so none shows its pupil's level."""
    options, seed = order.options, order.seed
    levels = order.levels or [options.difficulty] * order.copies
    # What fits in the fewest directions fits in more.
    maker = replace(options.maker(order.words), difficulty=min(levels, key=list(DIRECTIONS).index))
    _check_list(order, context)
    first_share = 1 / min(order.copies, 4)
    layout = maker.lay_out(seed, context.during(0, first_share).progress)
    first = maker.finish(layout, seed)
    _report(first, maker, layout, context)
    if options.require_all and first.skipped:
        raise PuzzlegenError("not every word was placed, so --require-all writes nothing.")

    its_place = levels.index(maker.difficulty)
    tasks = [
        partial(replace(maker, difficulty=level).copy, layout, derive_seed(seed, "copy", number))
        for number, level in enumerate(levels)
        if number != its_place
    ]
    is_long = layout.is_tight or len(tasks) * len(layout.placements) > _WORTH_WORKERS
    puzzles = (context.run if is_long else run_here)(tasks, context.during(first_share, 1).progress)
    puzzles.insert(its_place, first)
    different = len({frozenset(entry.placement for entry in x.entries) for x in puzzles})
    if different < len(puzzles):
        context.notify(
            f"Found only {counted(different, 'way')} to place the words, so some sheets have them "
            "in the same places. A larger --size gives more."
        )
    known = options.known_words()
    return [
        [clued(puzzle, options.clues, known, derive_seed(seed, "clues", number))]
        for number, puzzle in enumerate(puzzles)
    ]


def _check_list(order: Order[WordSearchOptions], context: Context) -> None:
    options, words = order.options, order.words
    if options.pick and options.pick > len(words):
        context.notify(f"--pick asks for {options.pick} words, but the list has only {len(words)}.")
    if options.clues == "written" and (bare := [word for word in words if not word.clue]):
        context.notify(
            "The list has no written clues, so its words get anagrams."
            if len(bare) == len(words)
            else f"{counted(len(bare), 'word')} of the list got an anagram, for want of a clue."
        )


def _report(puzzle: WordSearch, maker: Maker, layout: Layout, context: Context) -> None:
    placed = f"placed {len(puzzle.entries)} of {len(layout.wanted)} words on {puzzle.size}"
    (context.notify if puzzle.skipped else context.report)(placed)
    for word, reason in puzzle.skipped:
        context.notify(f"skipped {word}: {reason}")
    if puzzle.skipped:
        context.notify(_remedy(puzzle, maker, layout))
    if puzzle.message and not puzzle.is_message_exact:
        context.report("No grid left just the message over, so it comes first among the filler.")


def _remedy(puzzle: WordSearch, maker: Maker, layout: Layout) -> str:
    """It names a size only after a quick search has shown that it helps."""
    them = "it" if len(puzzle.skipped) == 1 else "them"
    if isinstance(maker.size, Size):
        words = [word for word in maker.words if word.answer in layout.wanted]
        roomy = replace(maker, words=words, size="auto", pick=None).lay_out(seed=0)
        if len(roomy.placements) == len(words):
            return f"To fit {them}, use --size auto, which gives about {roomy.size}."
    if all(each.reason == TOO_LONG for each in puzzle.skipped):
        return f"To fit {them}, do without --shape."
    return f"No size seems to fit {them}. Split the list in two."
