"""Different layouts of the same words, for a class set."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlegen.crossword.layout import Layout, Placement, Rules
from puzzlegen.crossword.search import NARROW, NARROWEST, WIDE, Search
from puzzlegen.crossword.weights import FOR_REACH, FOR_ROOM

# The passes for another layout, as (width, noise, pull towards the known one): the boldest first.
_PASSES = (
    (NARROWEST, 700, 0),
    (NARROW, 400, 0),
    (WIDE, 200, 0),
    (WIDE, 300, 150),
    (WIDE, 300, 600),
)
SPARES = 20  # layouts that each search brings back, for the searches that find none
_NEIGHBOURS = 3  # the sheets just before it in the pile, which a sheet should be most unlike


def alternatives(known: Layout, rules: Rules, seed: int, effort: float, most: int) -> list[Layout]:
    """More layouts of the same words, as unlike the known one as can be found."""
    for width, noise, pull in _PASSES:
        if found := _others(known, rules, seed, most, round(width * effort), noise, pull):
            return found
    return []


def has_room_for(grids: int, known: Layout, rules: Rules, seed: int) -> bool:
    """Whether the quickest search for another layout finds plenty."""
    plenty = min(grids, SPARES)
    return len(_others(known, rules, seed, plenty, *_PASSES[0])) == plenty


def _others(
    known: Layout, rules: Rules, seed: int, most: int, width: int, noise: int, pull: int
) -> list[Layout]:
    search = Search(known.words, known.size, rules, seed)
    guide = known.placements if pull else ()
    others: dict[frozenset[Placement], Layout] = {}
    for weights in (FOR_ROOM[rules], FOR_REACH):
        noisy = replace(weights, noise=noise, familiar_place=pull)
        for layout in search.run(width, noisy, f"copy {width} {pull}", guide):
            if len(layout) < len(known) or len(others) == most:
                break
            if layout.picture != known.picture:
                others[layout.picture] = layout
        if others or not known.is_sparse:
            break
    return list(others.values())


def varied_pile(first: Layout, found: Sequence[Layout], count: int) -> list[Layout]:
    """Up to `count` different layouts, each as unlike the ones just before it as can be."""
    unused = {each.picture: each for each in found}
    unused.pop(first.picture, None)
    pile = [first]
    likeness = dict.fromkeys(unused, 0)  # to the nearest layout anywhere in the pile
    while unused and len(pile) < count:
        for picture in unused:
            likeness[picture] = max(likeness[picture], len(picture & pile[-1].picture))
        near = [each.picture for each in pile[-_NEIGHBOURS:]]
        choice = min(unused, key=lambda x: likeness[x] + sum(len(x & other) for other in near))
        pile.append(unused.pop(choice))
    return pile
