"""What the search looks for in a board. The weights were tuned on lists of dictionary words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from puzzlegen.crossword.layout import Rules

_USUAL_LENGTH = 6


@dataclass(frozen=True, kw_only=True)
class Weights:
    """What each feature adds to a board's score. A pair is for the first word and the last."""

    free_cell: int = 0
    short_stretch: int  # room for a short word
    long_stretch: int  # room for a typical word of those that wait
    loose_anchor: int  # a letter that is open to cross, but splits the space around it
    word_with_places: tuple[int, ...]  # for a waiting word with 0, 1, 2... places
    letter_with_place: int = 0  # for each letter of such a word beyond the usual length
    letter: int = 0
    odd_length: int = 0  # times the square of a laid word's distance from the usual length
    rare_letters: int = 0  # for a laid word whose letters no other word has
    rare_ends: int = 0  # likewise, for its first and last letters
    crossing: tuple[int, int] = (0, 0)
    area: int = 0
    noise: int = 0  # the most that chance adds for each word
    familiar_place: int = 0  # a word where the guide has it
    opens_in_centre: bool = False  # with any word; otherwise a long word opens anywhere
    width: tuple[int, int] = (100, 100)  # per cent of the beam's

    def worth(self, words: Sequence[str]) -> list[int]:
        """What laying each word adds. It is best to be rid of those that are hard to place."""
        holders = Counter(letter for word in words for letter in set(word))

        def rarity(weight: int, letters: str) -> int:
            lacking = sum(len(words) - holders[letter] for letter in letters)
            return weight * lacking // (len(letters) * len(words))

        return [
            self.letter * len(word)
            + self.odd_length * (len(word) - _USUAL_LENGTH) ** 2
            + rarity(self.rare_letters, word)
            + rarity(self.rare_ends, word[0] + word[-1])
            for word in words
        ]

    def prospects(self, word: str) -> list[int]:
        """What a waiting word adds with 0, 1, 2... places."""
        extra = self.letter_with_place * (len(word) - _USUAL_LENGTH)
        return [0, *(value + extra for value in self.word_with_places[1:])]


# Usually, room runs out first.
FOR_ROOM: dict[Rules, Weights] = {
    "classic": Weights(
        short_stretch=13,
        long_stretch=5,
        loose_anchor=-29,
        word_with_places=(0, 35, 62, 67),
        letter_with_place=-26,
        letter=87,
        odd_length=-6,
        rare_letters=130,
        rare_ends=130,
        noise=10,
    ),
    "dense": Weights(
        free_cell=24,
        short_stretch=22,
        long_stretch=22,
        loose_anchor=-56,
        word_with_places=(0, 33, 10),
        letter_with_place=6,
        letter=220,
        odd_length=-10,
        rare_letters=1_050,
        rare_ends=400,
        crossing=(520, 370),
        noise=60,
        width=(40, 160),
    ),
}

# With short words or a large board, letters to cross run out first.
FOR_REACH = Weights(
    free_cell=1,
    short_stretch=1,
    long_stretch=1,
    loose_anchor=45,
    word_with_places=(0, 40, 60, 60, 65),
    rare_letters=750,
    rare_ends=1_000,
    noise=40,
    opens_in_centre=True,
)

# Once every word is in, the rest of a layout's merit counts.
FOR_SHAPE: dict[Rules, tuple[Weights, ...]] = {
    "classic": (
        replace(FOR_ROOM["classic"], area=-15, noise=400),
        replace(FOR_ROOM["classic"], area=-50, noise=1_100),
    ),
    "dense": (replace(FOR_ROOM["dense"], crossing=(1_200, 1_200), area=-4, noise=400),),
}
