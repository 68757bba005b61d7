"""Finished grids: plain, built round a theme, or with every letter of an alphabet."""

import random
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache, partial
from itertools import chain

from puzzlegen.filling.filler import Fill, Filler, Stem
from puzzlegen.filling.lexicon import Lexicon
from puzzlegen.filling.patterns import MINI, Rows, loose_patterns, patterns, words_in

STEPS, BRIEF = 150_000, 3_000  # before a grid is given up, and before more words are let in

_STEPS_FOR_A_PATTERN, _STEPS_FOR_A_MINI = 500, 3_000
_SETTING_UP = 40  # what a new pattern costs, in steps
_THEME_STEPS, _STEPS_TO_FINISH = 9_000, 200


class Setter:
    """Makes grids of one size. Words of lower rank are preferred, and the `theme` above all.

    `stem` gives a word's family, of which a grid has at most one.
    """

    def __init__(
        self,
        size: int,
        ranks: Mapping[str, int],
        stem: Stem,
        rng: random.Random,
        theme: Collection[str] = (),
    ) -> None:
        self._stem, self._rng, self._theme = stem, rng, theme
        self._patience = _STEPS_FOR_A_MINI if size == MINI else _STEPS_FOR_A_PATTERN
        self._lexicon = Lexicon.ranked({**ranks, **dict.fromkeys(theme, -1)}, rng)
        self._wanted = Counter(map(len, theme))
        supply = Counter(map(len, ranks))
        self._loose = loose_patterns(size, supply, rng)
        self._patterns = chain(
            patterns(size, supply, rng, self._wanted), patterns(size, supply, rng)
        )

    def plain(self, steps: int = STEPS) -> Iterator[Rows]:
        """If a brief search finds nothing, looser patterns get their turn."""
        fillers = chain(
            self._fillers(BRIEF),
            self._fillers((steps - BRIEF) // 2, self._loose),
            self._fillers((steps - BRIEF) // 2),
        )
        for filler, blank in fillers:
            if rows := filler.finish(blank, self._patience):
                yield rows

    def themed(self) -> Iterator[Rows]:
        """On pattern after pattern, lay theme words until no more fit, and then fill round them.

        Where that fails, the last are taken up again, for as long as the best grid could be beaten.
        The best comes first.
        """
        found, most = list[Rows](), 0
        for filler, blank in self._fillers(_THEME_STEPS):
            fills = [blank]
            while fill := filler.with_one_of(fills[-1], self._theme_words):
                fills.append(fill)
            for fill in reversed(fills[most + 1 :]):
                if rows := filler.finish(fill, _STEPS_TO_FINISH):
                    found.append(rows)
                    most = sum(word in self._theme for word in words_in(rows))
                    break
            if most == len(self._theme):
                break
        yield from reversed(found)
        yield from self.plain()

    def pangrams(self, letters: str, steps: int = STEPS) -> Iterator[Rows]:
        """Grids with all these letters. Each that is missing gets a word, in their order."""

        @cache
        def having(letter: str, length: int) -> int:
            code = self._lexicon.alphabet.find(letter)
            return self._lexicon.shelf(length).having(code) if code >= 0 else 0

        for filler, blank in self._fillers(steps):
            fill = _with_letters(filler, blank, letters, having)
            if fill and (rows := filler.finish(fill, _STEPS_TO_FINISH)):
                yield rows

    def _theme_words(self, length: int) -> int:
        return self._lexicon.shelf(length).tiers[0] if self._wanted[length] else 0

    def _fillers(
        self, steps: int, source: Iterator[Rows] | None = None
    ) -> Iterator[tuple[Filler, Fill]]:
        while steps > 0 and (pattern := next(source or self._patterns, None)):
            filler = Filler(pattern, self._lexicon, self._stem, self._rng)
            if blank := filler.blank():
                yield filler, blank
            steps -= filler.steps + _SETTING_UP


def _with_letters(
    filler: Filler, blank: Fill, letters: str, having: Callable[[str, int], int]
) -> Fill | None:
    fill: Fill | None = blank
    for letter in letters:
        if fill and not any(letter in word for word in fill.placed.values()):
            fill = filler.with_one_of(fill, partial(having, letter))
    return fill
