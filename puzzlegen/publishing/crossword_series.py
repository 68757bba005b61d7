"""Many crosswords from one pool, with no answer repeated until the pool is used up."""

from collections.abc import Callable, Collection
from functools import partial

from puzzlegen.crossword import Options
from puzzlegen.crossword.fitting import could_fit, lay_out
from puzzlegen.crossword.layout import Attempt
from puzzlegen.crossword.options import parse_size
from puzzlegen.progress import Progress, stage
from puzzlegen.publishing.workers import Workers
from puzzlegen.seeds import derive_seed, random_stream
from puzzlegen.text import counted

_CAUTION = 0.5  # letters a word: a share that could only just fit seldom does
_FULL_SHARE = 3  # hands' worth of words: ample to replace those that don't fit


def draw_series(
    pool: list[str],
    taken: Collection[str],
    options: Options,
    count: int,
    seed: int,
    workers: Workers,
    notify: Callable[[str], None],
    progress: Progress,
) -> list[Attempt]:
    """Deal the unused words into shares, lay one puzzle from each share, and repeat.

    Shares have no word in common, so they can be laid at the same time.
    """
    pick = options.pick or len(pool)
    stream = random_stream(seed, "series")
    unused = [word for word in stream.sample(pool, len(pool)) if word not in taken]
    done: list[Attempt] = []
    first_repeat = None
    most_shares = count
    while len(done) < count:
        dealt = _deal(unused, pick, min(most_shares, count - len(done)), options)
        shares = [stream.sample(share, len(share)) for share in dealt]
        if used_up := not shares:
            # The last unused words go first, and words that were used make up the rest.
            waiting = set(unused)
            used = [word for word in stream.sample(pool, len(pool)) if word not in waiting]
            shares = [unused[: pick * _FULL_SHARE] + used]
        round_seed = stream.getrandbits(32)
        jobs = [
            partial(lay_out, share, options, derive_seed(round_seed, n))
            for n, share in enumerate(shares)
        ]
        reached = stage(progress, len(done) / count, (len(done) + len(jobs)) / count)
        laid = [each for each in workers.run(jobs, reached) if used_up or len(each.layout) == pick]
        placed = {word for attempt in laid for word in attempt.layout.words}
        if used_up and not placed.issubset(unused):
            first_repeat = first_repeat or len(done) + 1
            unused, most_shares = stream.sample(pool, len(pool)), count
        elif len(laid) < len(shares):
            most_shares = (len(shares) - len(laid)) // 2  # fewer shares have more to choose from
        unused = [word for word in unused if word not in placed]
        done += laid
    if first_repeat:
        notify(
            f"the pool of {counted(len(pool), 'word')} has no unused ones left that fill a grid, "
            f"so answers repeat from its puzzle {first_repeat} on."
        )
    return done


def _deal(words: list[str], pick: int, most: int, options: Options) -> list[list[str]]:
    """As many shares as could each fill a grid, with the short words spread evenly."""
    size = parse_size(options.size)
    for count in range(min(most, len(words) // pick), 0, -1):
        for dealt in (words[: count * pick * _FULL_SHARE], words):
            by_length = sorted(dealt, key=len)
            shares = [by_length[start::count] for start in range(count)]
            least_lengths = [len(word) + _CAUTION for word in shares[-1][:pick]]
            if size == "auto" or could_fit(least_lengths, size):
                return shares
    return [words] if most and len(words) >= pick else []
