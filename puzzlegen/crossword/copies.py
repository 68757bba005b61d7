"""One word list as many crosswords: the same words, in different grids and scrambles."""

from functools import partial
from itertools import cycle, islice

from puzzlegen.context import Context
from puzzlegen.crossword.layout import Attempt
from puzzlegen.crossword.maker import Maker
from puzzlegen.crossword.model import Crossword
from puzzlegen.crossword.variety import alternatives, varied_pile
from puzzlegen.seeds import derive_seed
from puzzlegen.text import counted


def crossword_copies(
    maker: Maker, first: Attempt, count: int, seed: int, context: Context
) -> list[Crossword]:
    """`first` settles which words are on every sheet."""
    rules, effort = maker.options.layout, maker.options.effort
    seeds = [seed, *(derive_seed(seed, "copy", number) for number in range(1, count))]
    starts = [first.layout]
    if rules == "dense" and first.layout.size.width == first.layout.size.height:
        starts.insert(0, first.layout.transposed())
    tasks = [
        partial(alternatives, start, rules, each, effort)
        for each, start in zip(seeds[1:], cycle(starts))
    ]
    layouts = varied_pile(
        first.layout, [*context.run(tasks, context.during(0, 0.95).progress), starts], count
    )
    if len(layouts) < count:
        context.notify(
            f"Found only {counted(len(layouts), 'different grid')} for {count} copies. "
            "Equal grids lie far apart in the pile, and their scrambles vary. "
            "A --size that is two or three cells larger leaves room for more."
        )
    pile = islice(cycle(layouts), count)
    return [
        maker.finish(first._replace(layout=x), each) for x, each in zip(pile, seeds, strict=True)
    ]
