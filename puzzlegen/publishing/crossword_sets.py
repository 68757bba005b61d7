"""One word list as many crosswords: the same words, in different grids and scrambles."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, cycle, islice

from puzzlegen.crossword import Crossword
from puzzlegen.crossword.layout import Attempt, Layout
from puzzlegen.crossword.maker import Maker
from puzzlegen.crossword.search import Search
from puzzlegen.progress import Progress, stage
from puzzlegen.publishing.workers import Workers
from puzzlegen.seeds import derive_seed
from puzzlegen.text import counted

_SPARES = 30  # layouts that each search brings back, for the searches that find none


def crossword_copies(
    maker: Maker,
    first: Attempt,
    count: int,
    seed: int,
    workers: Workers,
    notify: Callable[[str], None],
    progress: Progress,
) -> list[Crossword]:
    """`first` settles which words are on every sheet."""
    rules, effort = maker.options.layout, maker.options.effort
    seeds = [seed, *(derive_seed(seed, "copy", number) for number in range(1, count))]
    starts = [first.layout]
    if rules == "dense" and first.layout.size.width == first.layout.size.height:
        starts.insert(0, first.layout.transposed())
    jobs = [
        partial(Search(start.words, start.size, rules, each).alternatives, start, _SPARES, effort)
        for each, start in zip(seeds[1:], cycle(starts))
    ]
    layouts = _distinct([[first.layout], *workers.run(jobs, stage(progress, 0, 0.95)), starts])
    if len(layouts) < count:
        notify(
            f"Found only {counted(len(layouts), 'different grid')} for {count} copies. "
            "Equal grids lie as far apart in the pile as they can, and their scrambles vary."
        )
    pile = islice(cycle(layouts), count)
    return [
        maker.finish(first._replace(layout=x), each) for x, each in zip(pile, seeds, strict=True)
    ]


def _distinct(finds: Sequence[Sequence[Layout]]) -> list[Layout]:
    """One new layout from each search first: those of one search differ only in a few words."""
    chosen = {}
    for found in finds:
        if new := next((layout for layout in found if layout.picture not in chosen), None):
            chosen[new.picture] = new
    for layout in chain.from_iterable(finds):
        chosen.setdefault(layout.picture, layout)
    return list(chosen.values())
