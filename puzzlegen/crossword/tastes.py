"""What the search looks for in a board. The weights were tuned on lists of dictionary words."""

from dataclasses import dataclass, replace

from puzzlegen.crossword.layout import Rules


@dataclass(frozen=True, kw_only=True)
class Taste:
    """What each feature adds to a board's score."""

    free_cell: int
    short_stretch: int  # room for a short word
    long_stretch: int  # room for a typical word of those that wait
    loose_anchor: int  # a letter that is open to cross, but splits the space around it
    word_with_places: tuple[int, ...]  # for a waiting word with 0, 1, 2... places
    letter: int = 0
    crossing: int = 0
    area: int = 0
    whim: int = 0  # the most that chance adds for each word
    familiar_place: int = 0  # a word where the guide has it
    opens_in_centre: bool = False  # with any word; otherwise a long word opens anywhere


# Usually, room runs out first.
FOR_ROOM: dict[Rules, Taste] = {
    "classic": Taste(
        free_cell=7,
        short_stretch=7,
        long_stretch=8,
        loose_anchor=-22,
        word_with_places=(0, 80, 110, 110, 125),
        letter=70,
        whim=20,
    ),
    "dense": Taste(
        free_cell=18,
        short_stretch=12,
        long_stretch=20,
        loose_anchor=-45,
        word_with_places=(0, 30, 36),
        letter=110,
        crossing=330,
        whim=60,
    ),
}

# With short words or a large board, letters to cross run out first.
FOR_REACH = Taste(
    free_cell=1,
    short_stretch=1,
    long_stretch=1,
    loose_anchor=25,
    word_with_places=(0, 60, 85, 90, 100),
    whim=40,
    opens_in_centre=True,
)

# Once every word is in, the rest of a layout's merit counts.
FOR_SHAPE: dict[Rules, tuple[Taste, ...]] = {
    "classic": (
        replace(FOR_ROOM["classic"], area=-15, whim=400),
        replace(FOR_ROOM["classic"], area=-50, whim=1_100),
    ),
    "dense": (replace(FOR_ROOM["dense"], crossing=900, area=-4, whim=400),),
}
