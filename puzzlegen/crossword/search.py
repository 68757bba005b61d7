"""How hard to search: narrow beams first, and wider ones only while they may gain a word."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, islice
from math import ceil

from puzzlegen.crossword.beam import BeamSearch
from puzzlegen.crossword.bitboards import Geometry
from puzzlegen.crossword.layout import Layout, Placement, Rules, Size
from puzzlegen.crossword.weights import FOR_REACH, FOR_ROOM, FOR_SHAPE, Weights
from puzzlegen.progress import Progress, silent, stage
from puzzlegen.seeds import derive_seed

# Beam widths for 20 words on 15x15. Larger jobs get narrower beams.
NARROWEST, NARROW, WIDE, WIDEST = 60, 400, 2_000, 4_000
QUICK = (NARROWEST, NARROW)
_LAST_WIDTHS = {"classic": 20_000, "dense": 12_000}  # at an effort of 1
_WIDEST = 28_000  # about 200 MiB; more effort buys more passes instead
_NARROWEST = 8
# If under one board in this many takes the first beam's last word, a wider beam seldom adds one.
_SCARCE = 125
# A list that a narrow beam completes has many layouts, and each seed should find its own.
_NOISE = {NARROWEST: 600, NARROW: 300, WIDE: 120, WIDEST: 120}
_STANDARD_JOB = 20 * Geometry(15, 15).inside.nbytes
_POLISH_WIDTHS = {"classic": 250, "dense": 5_000}


@dataclass(frozen=True)
class Search:
    """One list on one board."""

    words: Sequence[str]
    size: Size
    rules: Rules
    seed: int

    @cached_property
    def connectable(self) -> list[str]:
        return connectable(self.words, self.rules)

    def best(self, effort: float = 1, progress: Progress = silent) -> Layout:
        return self.polish(self.widen(widths_for(self.rules, effort), progress, effort), effort)

    def widen(
        self, widths: Sequence[int], progress: Progress = silent, effort: float = 1
    ) -> Layout:
        """Try each width until every word that can be connected is in, or hope of more is gone."""
        found: list[Layout] = []
        for number, (width, total) in enumerate(zip(widths, accumulate(widths), strict=True)):
            share = stage(progress, (total - width) / sum(widths), total / sum(widths))
            weights = FOR_ROOM[self.rules]
            weights = replace(weights, noise=_NOISE.get(width, weights.noise))
            plenty = ceil(self._narrowed(WIDEST) / (_SCARCE * effort)) if width >= WIDEST else 1
            finishers = list(islice(self.run(width, weights, f"room {number}", (), share), plenty))
            found.append(finishers[0])
            if found[-1].is_sparse and not self._is_complete(found[-1]):
                found.append(next(self.run(width, FOR_REACH, f"reach {number}")))
            if self._is_complete(found[-1]) or len(finishers) < plenty:
                break
        return self._best_of(found[::-1])  # of equals, the one that was chosen from the most

    def polish(self, layout: Layout, effort: float = 1) -> Layout:
        if not self._is_complete(layout):
            return layout
        # A short list gets a narrow beam, or every seed would end at the same layout.
        width = round(_POLISH_WIDTHS[self.rules] * effort * min(len(layout) / 20, 1) ** 2)
        weightings = enumerate(FOR_SHAPE[self.rules])
        return self._best_of(
            [layout, *(next(self.run(width, x, f"shape {n}")) for n, x in weightings)]
        )

    def run(
        self,
        width: int,
        weights: Weights,
        purpose: str,
        guide: Sequence[Placement] = (),
        progress: Progress = silent,
    ) -> Iterator[Layout]:
        """One pass. It yields the boards that took the most words, the best first."""
        seed = derive_seed(self.seed, purpose)
        beam = BeamSearch(self.connectable, self.size, self.rules, weights, seed, guide)
        layouts = beam.run(self._narrowed(width), progress)
        return layouts if self.rules == "classic" else (each.centred() for each in layouts)

    def _narrowed(self, width: int) -> int:
        job = max(_STANDARD_JOB, len(self.connectable) * Geometry(*self.size).inside.nbytes)
        return max(_NARROWEST, min(width, _WIDEST) * _STANDARD_JOB // job)

    def _is_complete(self, layout: Layout) -> bool:
        return len(layout) == len(self.connectable)

    def _best_of(self, layouts: list[Layout]) -> Layout:
        return max(layouts, key=lambda layout: layout.merit(self.rules))


def widths_for(rules: Rules, effort: float) -> list[int]:
    total = ceil(_LAST_WIDTHS[rules] * effort)
    last = [min(_WIDEST, total - spent) for spent in range(0, total, _WIDEST)]
    return [width for width in (NARROWEST, NARROW, WIDEST) if width < total] + last


def connectable(words: Sequence[str], rules: Rules) -> list[str]:
    """The largest group of words that shared letters link, and that the rules can start from."""
    groups: list[set[str]] = []
    for word in words:
        linked = [letters for letters in groups if not letters.isdisjoint(word)]
        groups = [letters for letters in groups if letters not in linked]
        groups.append(set(word).union(*linked))
    choices = [[word for word in words if word[0] in letters] for letters in groups]
    if rules == "classic":
        longest = max(map(len, words))
        choices = [group for group in choices if max(map(len, group)) == longest]
    return max(choices, key=lambda group: (len(group), sum(map(len, group))))
