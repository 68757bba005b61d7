"""Three Letter Match puzzles in number: a run with no repeated pattern, and copies for a class."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import chain, cycle, islice

from puzzlegen.batches import batched
from puzzlegen.context import Context
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kind import Order, Plan, Series
from puzzlegen.limits import check_puzzle_count
from puzzlegen.match.game import checked_pattern
from puzzlegen.match.options import MatchOptions
from puzzlegen.match.sheet import MatchPuzzle, make_sheet, sheet_patterns
from puzzlegen.notices import Notice, Notify
from puzzlegen.seeds import derive_seed, random_stream, shuffles
from puzzlegen.words import Dictionary, spell
from puzzlegen.words.sources import game_dictionary

_TASK_SIZE = 200  # puzzles: enough to be worth a process's start


def make(order: Order[MatchOptions], context: Context) -> list[Sequence[MatchPuzzle]]:
    if order.words:
        message = "match takes no word list, so it is not used. Give letters with {--pattern}."
        context.notify(Notice("unused-list", message))
    options, given = order.options, _given_patterns(order.options)
    count = max(options.count or 1, len(given))
    check_puzzle_count(count * order.copies)
    dictionary = game_dictionary(options.dictionary, options.lang)
    patterns = _choose_patterns(given, dictionary, count, order.seed)
    if len(patterns) < count:
        message = "The patterns ran out, so there are {made} of the {count} puzzles."
        context.notify(Notice("ran-out", message, made=len(patterns), count=count))
    return _copies(patterns, dictionary, order.copies, order.seed, context)


def plan(section: Series[MatchOptions, MatchPuzzle], notify: Notify) -> Plan[MatchPuzzle]:
    options, seed, given = section.options, section.seed, _given_patterns(section.options)
    if not (count := max(section.count, len(given))):
        return Plan(0, lambda context: [])
    dictionary = game_dictionary(options.dictionary, options.lang)
    for pattern in given:
        make_sheet(pattern, dictionary, seed=seed)  # refuses a pattern with too few words
    taken = {puzzle.pattern for puzzle in section.earlier}
    patterns = _choose_patterns(given, dictionary, count, seed, taken)
    if len(patterns) < count:
        so_far = len(patterns) + len(section.earlier)
        message = "the patterns are used up after {count} puzzles, so they repeat."
        notify(Notice("repeats", message, count=so_far))
        patterns = list(islice(cycle(patterns + sorted(taken)), count))
    return Plan(
        count,
        lambda context: _copies(patterns, dictionary, 1, seed, context)[0],
    )


def _given_patterns(options: MatchOptions) -> list[str]:
    return list(dict.fromkeys(checked_pattern(spell(x, options.lang)) for x in options.pattern))


def _choose_patterns(
    given: Sequence[str], dictionary: Dictionary, count: int, seed: int, taken: Collection[str] = ()
) -> list[str]:
    """The given patterns, then drawn ones. Fewer than `count`, if they run out."""
    if len(given) >= count:
        return list(given)
    if not (pool := sheet_patterns(dictionary)) and not given:
        message = "no pattern is in enough of the dictionary's words. Give a {--pattern}."
        raise PuzzlegenError(Notice("no-pattern", message))
    pool = [pattern for pattern in pool if pattern not in given and pattern not in taken]
    return [*given, *random_stream(seed, "patterns").sample(pool, len(pool))][:count]


def _copies(
    patterns: list[str], dictionary: Dictionary, copies: int, seed: int, context: Context
) -> list[Sequence[MatchPuzzle]]:
    """The same patterns, with other boxes and in another order."""
    orders = [
        (pattern, derive_seed(seed, "copy", copy, place))
        for copy, order in enumerate(shuffles(patterns, copies, seed))
        for place, pattern in enumerate(order)
    ]
    tasks = [partial(_make_batch, dictionary, batch) for batch in batched(orders, _TASK_SIZE)]
    return batched(list(chain.from_iterable(context.run(tasks, context.progress))), len(patterns))


def _make_batch(dictionary: Dictionary, orders: Sequence[tuple[str, int]]) -> list[MatchPuzzle]:
    return [make_sheet(pattern, dictionary, seed=seed) for pattern, seed in orders]
