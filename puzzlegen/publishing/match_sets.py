"""Three Letter Match puzzles in number: a run with no repeated pattern, and copies for a class."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import chain

from puzzlegen.batches import batched
from puzzlegen.errors import PuzzlegenError
from puzzlegen.match import MatchPuzzle, make_sheet, sheet_patterns
from puzzlegen.match.game import checked_pattern
from puzzlegen.progress import Progress
from puzzlegen.publishing.roster import shuffles
from puzzlegen.publishing.workers import Workers
from puzzlegen.seeds import derive_seed, random_stream
from puzzlegen.words import Dictionary, spell

_JOB_SIZE = 12  # puzzles: enough to be worth a process's start


def given_patterns(texts: Sequence[str], lang: str | None) -> list[str]:
    return list(dict.fromkeys(checked_pattern(spell(text, lang)) for text in texts))


def choose_patterns(
    given: Sequence[str], dictionary: Dictionary, count: int, seed: int, taken: Collection[str] = ()
) -> list[str]:
    """The given patterns, then drawn ones. Fewer than `count`, if they run out."""
    if len(given) >= count:
        return list(given)
    if not (pool := sheet_patterns(dictionary)) and not given:
        raise PuzzlegenError("no pattern is in enough of the dictionary's words. Give a --pattern.")
    pool = [pattern for pattern in pool if pattern not in given and pattern not in taken]
    return [*given, *random_stream(seed, "patterns").sample(pool, len(pool))][:count]


def match_copies(
    patterns: list[str],
    dictionary: Dictionary,
    copies: int,
    seed: int,
    workers: Workers,
    progress: Progress,
) -> list[Sequence[MatchPuzzle]]:
    """The same patterns, with other boxes and in another order."""
    orders = [
        (pattern, derive_seed(seed, "copy", copy, place))
        for copy, order in enumerate(shuffles(patterns, copies, seed))
        for place, pattern in enumerate(order)
    ]
    jobs = [partial(_make_batch, dictionary, batch) for batch in batched(orders, _JOB_SIZE)]
    return batched(list(chain.from_iterable(workers.run(jobs, progress))), len(patterns))


def _make_batch(dictionary: Dictionary, orders: Sequence[tuple[str, int]]) -> list[MatchPuzzle]:
    return [make_sheet(pattern, dictionary, seed=seed) for pattern, seed in orders]
