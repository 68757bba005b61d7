"""One word list as many crosswords: the same words, in different grids."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle, islice

from puzzlegen.context import Context
from puzzlegen.crossword.layout import Layout
from puzzlegen.crossword.options import Options
from puzzlegen.crossword.variety import SPARES, alternatives, varied_pile
from puzzlegen.notices import Notice
from puzzlegen.text import counted

_PATIENCE = {"classic": 8, "dense": 3}  # when this many searches add no grid, more seldom would
_FEW_SPARES = 3  # once there are enough grids, and more only add variety
_QUICKLY_LAID = 30  # words


def layouts_for_copies(
    first: Layout, options: Options, seeds: Sequence[int], context: Context
) -> list[Layout]:
    """A layout for each seed, to follow the first in the pile."""
    count = 1 + len(seeds)
    layouts = varied_pile(first, _searched(first, options, seeds, context), count)
    if len(layouts) < count:
        advice = (
            "A {--size} that is two or three cells larger, "
            "or {--every-word=true}, leaves more room."
        )
        message = (
            "Found only {grids} for {count} copies. Equal grids lie far apart in the pile, "
            "and their scrambles vary. "
        ) + ("More words would give more grids." if options.every_word else advice)
        grids = counted(len(layouts), "different grid")
        context.notify(Notice("few-grids", message, grids=grids, count=count))
    return list(islice(cycle(layouts), 1, count))


def _searched(
    first: Layout, options: Options, seeds: Sequence[int], context: Context
) -> list[Layout]:
    """A search for each seed: a few at a time while grids are scarce, from the latest found."""
    starts = [first]
    if options.layout == "dense" and first.size.width == first.size.height:
        starts.append(first.transposed())
    found = {each.picture: each for each in starts}
    done, patience = 0, _PATIENCE[options.layout]
    while done < len(seeds):
        has_enough = len(found) > len(seeds)
        end, most = (len(seeds), _FEW_SPARES) if has_enough else (done + patience, SPARES)
        tasks = [
            partial(alternatives, start, options.layout, seed, options.effort, most)
            for seed, start in zip(seeds[done:end], cycle(reversed(found.values())))
        ]
        share = context.during(done / len(seeds), (done := done + len(tasks)) / len(seeds))
        # Starting a new Python takes longer than two rounds, or than all the searches with room.
        is_brief = done <= 2 * patience or (options.every_word and len(first) <= _QUICKLY_LAID)
        finds = (
            layout
            for each in context.run(tasks, share.progress, is_brief=is_brief)
            for layout in each
        )
        if not (new := {each.picture: each for each in finds if each.picture not in found}):
            break
        found |= new
    return list(found.values())
