"""Different layouts of the same words, for a class set."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from puzzlegen.crossword.layout import Attempt, Layout, Placement, Rules
from puzzlegen.crossword.search import GLANCE, LOOK, STUDY, Search, connectable
from puzzlegen.crossword.tastes import FOR_ROOM
from puzzlegen.seeds import derive_seed

# The passes for another layout, as (width, whim, pull towards the known one): the boldest first.
_QUICK_PASSES = ((GLANCE, 700, 0), (LOOK, 400, 0))
_PASSES = (*_QUICK_PASSES, (STUDY, 200, 0), (STUDY, 300, 150), (STUDY, 300, 600))
_PROBES = 3
_SPARES = 20  # layouts that each search brings back, for the searches that find none
_NEIGHBOURS = 3  # the sheets just before it in the pile, which a sheet should be most unlike


def alternatives(known: Layout, rules: Rules, seed: int, effort: float) -> list[Layout]:
    """More layouts of the same words, as unlike the known one as can be found."""
    return _alternatives(known, rules, seed, [(round(w * effort), *x) for w, *x in _PASSES])


def _alternatives(
    known: Layout, rules: Rules, seed: int, passes: Iterable[Sequence[int]]
) -> list[Layout]:
    search = Search(known.words, known.size, rules, seed)
    others: dict[frozenset[Placement], Layout] = {}
    for number, (width, whim, pull) in enumerate(passes):
        taste = replace(FOR_ROOM[rules], whim=whim, familiar_place=pull)
        for layout in search.run(width, taste, f"copy {number}", known.placements):
            if len(layout) < len(known) or len(others) == _SPARES:
                break
            if layout.picture != known.picture:
                others[layout.picture] = layout
        if others:
            break
    return list(others.values())


def loosened(attempt: Attempt, rules: Rules, seed: int) -> Attempt:
    """A layout of just as many words, which leave room for other layouts.

    The fullest board is often the only one for its words. So where words were left out anyway,
    short ones among them take the place of long ones.
    """
    layout = attempt.layout
    words = sorted(layout.words, key=len)
    fitting = [word for word in attempt.wanted if len(word) <= len(words[-1])]
    spares = sorted((x for x in connectable(fitting, rules) if x not in words), key=len)
    while spares and len(spares[0]) < len(words[-1]) and not _varies(layout, rules, seed):
        words = sorted([*words[:-1], spares.pop(0)], key=len)
        lighter = Search(words, layout.size, rules, seed).widen([GLANCE, LOOK, STUDY])
        layout = max(lighter, layout, key=len)
    return attempt._replace(layout=layout)


def _varies(layout: Layout, rules: Rules, seed: int) -> bool:
    """Whether a few quick searches each come back with plenty of other layouts."""
    seeds = (derive_seed(seed, "probe", number) for number in range(_PROBES))
    return all(len(_alternatives(layout, rules, x, _QUICK_PASSES)) >= _PROBES for x in seeds)


def varied_pile(first: Layout, finds: Sequence[Sequence[Layout]], count: int) -> list[Layout]:
    """Up to `count` different layouts, each as unlike the ones just before it as can be."""
    unused = {each.picture: each for found in finds for each in found}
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
