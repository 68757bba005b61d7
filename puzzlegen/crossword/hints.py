"""Starter letters: the fewest that leave one answer, and more on request."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from puzzlegen.crossword.candidates import candidates
from puzzlegen.crossword.fillings import Fillings
from puzzlegen.crossword.model import Cell, Crossword, reading_order
from puzzlegen.words import Dictionary, Word

# Past these, which only large banks of look-alike words reach, a spare hint may be given.
_EXACT_ROUNDS = 150
_MOST_DOUBTS = 400
_DOUBTS_AT_A_TIME = 10
_STEPS_FOR_A_COVER = 3_000

Doubt = frozenset[Cell]  # a hint in any of these cells rules out one other filling


def with_hints(
    puzzle: Crossword, dictionary: Dictionary, listed: Dictionary, unplaced: Iterable[Word] = ()
) -> Crossword:
    """With the fewest more starter letters that leave one answer; first letters where they do."""
    fillings = Fillings(puzzle, candidates(puzzle, listed, dictionary, unplaced))
    given, firsts = set(puzzle.hints), set(puzzle.numbers)
    hints: set[Cell] = set()
    known: set[Doubt] = set()
    # Cover the doubts found so far with the fewest cells, then ask the solver for new doubts.
    for _ in range(_EXACT_ROUNDS):
        if not (doubts := set(islice(fillings.doubts(given | hints), _MOST_DOUBTS))):
            return _showing(puzzle, given | hints)
        known |= doubts
        hints = _cover(known, firsts)
        if len(known) > _MOST_DOUBTS or fillings.is_tired:
            break
    while doubts := set(islice(fillings.doubts(given | hints), _DOUBTS_AT_A_TIME)):
        known |= doubts
        hints |= _cover(doubts, firsts)
    # Later hints make some of the earlier ones needless.
    for cell in sorted(hints, key=lambda cell: (cell in firsts, cell)):
        others = given | hints - {cell}
        if all(doubt & others for doubt in known) and not any(fillings.doubts(others)):
            hints.remove(cell)
    return _showing(puzzle, given | hints)


def own_words(puzzle: Crossword) -> Dictionary:
    """All that a finished puzzle knows of its list."""
    return Dictionary([*(x.answer for x in puzzle.entries), *(x.word for x in puzzle.skipped)])


def has_one_answer(puzzle: Crossword, dictionary: Dictionary) -> bool:
    fillings = Fillings(puzzle, candidates(puzzle, own_words(puzzle), dictionary))
    return not any(fillings.doubts(puzzle.hints))


def with_first_letters(puzzle: Crossword) -> Crossword:
    return _showing(puzzle, {*puzzle.hints, *puzzle.numbers})


def reveal(puzzle: Crossword, count: int, rng: random.Random) -> Crossword:
    """With at least `count` starter letters, first letters first, in the words that show least."""
    hints = set(puzzle.hints)
    words = [entry.cells for entry in rng.sample(puzzle.entries, len(puzzle.entries))]
    while len(hints) < min(count, len(puzzle.letters)):
        cells = min(words, key=lambda x: (x[0] in hints, len(hints.intersection(x)) / len(x)))
        hidden = [cell for cell in cells if cell not in hints]
        hints.add(rng.choice(hidden) if cells[0] in hints else cells[0])
    return _showing(puzzle, hints)


def _showing(puzzle: Crossword, hints: set[Cell]) -> Crossword:
    return replace(puzzle, hints=tuple(sorted(hints, key=reading_order)))


def _cover(doubts: set[Doubt], firsts: set[Cell]) -> set[Cell]:
    ordered = sorted(doubts, key=lambda doubt: (len(doubt), sorted(doubt)))
    essential: list[Doubt] = []
    for doubt in ordered:
        if not any(smaller <= doubt for smaller in essential):
            essential.append(doubt)
    return {x for group in _linked_groups(essential) for x in _smallest_cover(group, firsts)}


def _linked_groups(doubts: list[Doubt]) -> Iterator[list[Doubt]]:
    while doubts:
        cells, grown = frozenset[Cell](), doubts[0]
        while grown != cells:
            cells = grown
            grown = cells.union(*(doubt for doubt in doubts if doubt & cells))
        yield [doubt for doubt in doubts if doubt & cells]
        doubts = [doubt for doubt in doubts if not doubt & cells]


def _smallest_cover(doubts: list[Doubt], firsts: set[Cell]) -> list[Cell]:
    """Branch and bound. The first branch is the greedy one, so there is always a result."""
    best: list[Cell] = []
    steps = 0

    def cost(cells: list[Cell], more: int = 0) -> tuple[int, int]:
        return len(cells) + more, sum(cell not in firsts for cell in cells)

    def extend(chosen: list[Cell], left: list[Doubt]) -> None:
        nonlocal best, steps
        steps += 1
        if best and (steps > _STEPS_FOR_A_COVER or cost(chosen, _disjoint(left)) >= cost(best)):
            return
        if not left:
            best = chosen
            return
        reach = Counter(cell for doubt in left for cell in doubt)
        outcomes = []
        for cell in sorted(left[0], key=lambda x: (-reach[x], x not in firsts, reading_order(x))):
            still_left = [doubt for doubt in left if cell not in doubt]
            if still_left not in outcomes:
                outcomes.append(still_left)
                extend([*chosen, cell], still_left)

    extend([], doubts)
    return best


def _disjoint(doubts: list[Doubt]) -> int:
    """How many of the doubts share no cell, and so need a hint each."""
    taken: set[Cell] = set()
    count = 0
    for doubt in doubts:
        if taken.isdisjoint(doubt):
            taken |= doubt
            count += 1
    return count
