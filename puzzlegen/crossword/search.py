"""How hard to search: narrow beams first, and wider ones only while words are left over."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from puzzlegen.crossword.beam import BeamSearch, Taste
from puzzlegen.crossword.bitboards import Geometry
from puzzlegen.crossword.layout import Layout, Placement, Rules, Size
from puzzlegen.progress import Progress, silent
from puzzlegen.seeds import derive_seed

# Beam widths for 20 words on 15x15. Larger jobs get narrower beams.
GLANCE, LOOK, STUDY = 60, 500, 4_000
_WIDEST = 32_000  # about 200 MiB; more effort buys more passes instead
_NARROWEST = 8
_RESTLESS_WHIM = 150  # enough chance that the sheets of a class set go their own ways
_STANDARD_JOB = 20 * Geometry(15, 15).inside.nbytes

_FOR_ROOM: dict[Rules, Taste] = {
    "classic": Taste(),
    "dense": Taste(
        free_cell=18,
        short_stretch=12,
        long_stretch=20,
        loose_anchor=-45,
        letter=110,
        crossing=330,
        word_with_places=(0, 30, 36, 36, 36),
        whim=60,
    ),
}
# Once every word is in, the rest of the merit is worth a pass or two.
_FOR_SHAPE: dict[Rules, list[tuple[Taste, int]]] = {
    "classic": [(Taste(area=-10, whim=80), LOOK), (Taste(area=-40, whim=200), LOOK)],
    "dense": [(replace(_FOR_ROOM["dense"], crossing=900, area=-4, whim=150), STUDY)],
}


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
        return self.polish(self.widen(self.widths(effort), progress), effort)

    def widths(self, effort: float) -> list[int]:
        total = round(_WIDEST * effort)
        passes = -(-total // _WIDEST) or 1
        return [width for width in (GLANCE, LOOK, STUDY) if width < total] + [
            total // passes
        ] * passes

    def widen(self, widths: Sequence[int], progress: Progress = silent) -> Layout:
        """Try each width until every word that can be connected is in."""
        goal = len(self.connectable)
        done = 0.0
        found = []
        for number, width in enumerate(widths):

            def on_word(share: float = width / (goal * sum(widths) or 1)) -> None:
                nonlocal done
                done += share
                progress(min(done, 1))

            found.append(next(self.run(width, ("room", number), on_word=on_word)))
            if len(found[-1]) == goal:
                break
        return self._best_of(found)

    def polish(self, layout: Layout, effort: float = 1) -> Layout:
        if len(layout) < len(self.connectable):
            return layout
        passes = [
            self.run(min(round(width * effort), _WIDEST), ("shape", number), taste)
            for number, (taste, width) in enumerate(_FOR_SHAPE[self.rules])
        ]
        return self._best_of([layout, *map(next, passes)])

    def run(
        self,
        width: int,
        purpose: tuple[str, int],
        taste: Taste | None = None,
        opening: Sequence[Placement] = (),
        on_word: Callable[[], None] = lambda: None,
    ) -> Iterator[Layout]:
        """One pass. It yields the boards that took the most words, the best first."""
        words = self.connectable
        job = len(words) * Geometry(*self.size).inside.nbytes
        width = max(_NARROWEST, min(width, width * _STANDARD_JOB // job))
        seed = derive_seed(self.seed, *purpose)
        beam = BeamSearch(words, self.size, self.rules, taste or _FOR_ROOM[self.rules], seed)
        layouts = beam.run(width, opening, on_word)
        return layouts if self.rules == "classic" else (each.centred() for each in layouts)

    def alternatives(self, known: Layout, count: int, effort: float = 1) -> list[Layout]:
        """Up to `count` more layouts of all the words, as unlike the known one as can be found.

        Where a fresh search fails, it starts again from more and more of the known layout.
        """
        restless = replace(_FOR_ROOM[self.rules], whim=_RESTLESS_WHIM)
        quarter = len(known) / 4
        attempts = [(GLANCE, 0), (LOOK, 0), (STUDY, 0), *((STUDY, n) for n in (0.5, 1, 2, 3))]
        for number, (width, quarters) in enumerate(attempts):
            opening = known.placements[: round(quarters * quarter)]
            width = min(round(width * effort), _WIDEST)
            others: dict[frozenset[Placement], Layout] = {}
            for layout in self.run(width, ("copy", number), restless, opening):
                if len(layout) < len(known) or len(others) == count:
                    break
                if layout.picture != known.picture:
                    others[layout.picture] = layout
            if others:
                return list(others.values())
        return []

    def _best_of(self, layouts: list[Layout]) -> Layout:
        return max(layouts, key=lambda layout: layout.merit(self.rules))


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
