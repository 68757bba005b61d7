"""Many crosswords from one pool, with no answer repeated until the pool is used up."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial

from puzzlegen.context import Context
from puzzlegen.crossword import Options
from puzzlegen.crossword.fitting import could_fit, lay_out
from puzzlegen.crossword.layout import Attempt
from puzzlegen.crossword.options import parse_size
from puzzlegen.notices import Notice
from puzzlegen.seeds import derive_seed, random_stream

_FULL_SHARE = 3  # hands' worth of words: ample to replace those that don't fit
# Letters to add to each word, as a hand that could only just fit seldom does.
_CAUTION, _CAUTION_WITH_LEFTOVERS = 0.5, 1.2

Shares = list[list[str]]  # each is the pool of one puzzle, in the order to draw from it


def draw_series(
    pool: list[str],
    taken: Collection[str],
    options: Options,
    numbers: Sequence[int],
    seed: int,
    context: Context,
) -> list[Attempt]:
    """Deal the least used words into shares, lay one puzzle from each share, and repeat.

    The shares don't depend on each other, so they can be laid at the same time.
    """
    stream, dealer, count = random_stream(seed, "series"), _Dealer(options), len(numbers)
    uses, lap = Counter(taken), 0  # a word is fresh while it has no more uses than there were laps
    done: list[Attempt] = []
    most_shares = count
    while len(done) < count:
        words = sorted(stream.sample(pool, len(pool)), key=uses.__getitem__)
        fresh = [word for word in words if uses[word] <= lap]
        dealt = dealer.fresh_shares(fresh, min(most_shares, count - len(done)))
        shares = [stream.sample(share, len(share)) for share in dealt]
        shares = shares or dealer.mixed_shares(fresh, words[len(fresh) :], count - len(done))

        seeds = [derive_seed(seed, stream.getrandbits(32)) for _ in shares]
        tasks = [partial(lay_out, x, options, each) for x, each in zip(shares, seeds, strict=True)]
        reached = context.during(len(done) / count, (len(done) + len(tasks)) / count).progress
        laid = [
            x for x in context.run(tasks, reached) if not dealt or len(x.layout) == options.pick
        ]
        placed = [word for attempt in laid for word in attempt.layout.words]
        if len(laid) < len(shares):
            most_shares = (len(shares) - len(laid)) // 2  # fewer shares have more to choose from
        elif set(fresh).isdisjoint(placed):
            lap, most_shares = lap + 1, count
        uses.update(placed)
        done += laid
    if number := _first_repeat(done, taken):
        message = (
            "the pool has too few unused words left to fill a grid, "
            "so answers repeat from puzzle {number} on."
        )
        context.notify(Notice("repeats", message, number=numbers[number - 1]))
    return done


def _first_repeat(series: list[Attempt], taken: Collection[str]) -> int | None:
    seen = set(taken)
    for number, (_, layout) in enumerate(series, 1):
        if not seen.isdisjoint(layout.words):
            return number
        seen.update(layout.words)
    return None


class _Dealer:
    def __init__(self, options: Options) -> None:
        self._pick, self._size = options.pick or 1, parse_size(options.size)

    def fresh_shares(self, fresh: list[str], most: int) -> Shares:
        """As many as could each fill a grid, with no word in common and the short ones spread."""
        for count in range(min(most, len(fresh) // self._pick), 0, -1):
            for words in (fresh[: count * self._pick * _FULL_SHARE], fresh):
                shares = _spread(words, count)
                if self._could_fit(shares[-1][: self._pick], _CAUTION):
                    return shares
        return [fresh] if most and len(fresh) >= self._pick else []

    def mixed_shares(self, leftovers: list[str], used: list[str], most: int) -> Shares:
        """The last fresh words, which tend to be long, made up with short ones that were used."""
        if not leftovers:
            return []
        for each in range(min(self._pick, len(leftovers)), 0, -1):
            count = max(1, min(most, len(leftovers) // each, len(used) // self._pick))
            firsts = _spread(leftovers[: count * each], count)
            fillers = _spread(used[: count * self._pick * _FULL_SHARE], count)
            shares = [first + filler for first, filler in zip(firsts, fillers, strict=True)]
            if self._could_fit(shares[-1][: self._pick], _CAUTION_WITH_LEFTOVERS):
                break
        # Words may repeat from here on, so each share can fall back on the whole pool.
        return [list(dict.fromkeys(share + used + leftovers)) for share in shares]

    def _could_fit(self, hand: list[str], caution: float) -> bool:
        lengths = [len(word) + caution for word in hand]
        return self._size == "auto" or could_fit(lengths, self._size)


def _spread(words: list[str], count: int) -> Shares:
    """Dealt round from the shortest, so that the last share is the heaviest."""
    by_length = sorted(words, key=len)
    return [by_length[start::count] for start in range(count)]
