"""What a user can choose about a crossword."""

from dataclasses import dataclass
from typing import Literal, get_args

from puzzlegen.crossword.layout import Rules, Size
from puzzlegen.crossword.model import ClueStyle
from puzzlegen.errors import PuzzlegenError
from puzzlegen.limits import MOST_WORDS
from puzzlegen.notices import Mention, Notice
from puzzlegen.text import quoted

SMALLEST_SIDE, LARGEST_SIDE = 2, 50
MOST_EFFORT = 100


@dataclass(frozen=True, kw_only=True)
class Options:
    """The command's flags, under the same names. `size` is 15, (20, 12), "20x12" or "auto".

    `every_word` settles the layout and the size: dense, on a board that is quick to find.
    """

    layout: Rules = "classic"
    size: int | tuple[int, int] | str = 15
    effort: float = 1
    pick: int | None = None
    clues: ClueStyle | None = None
    reveal: int = 0
    hints: bool = True
    every_word: bool = False
    first_letters: bool = False
    bank: bool = False

    def __post_init__(self) -> None:
        if self.every_word:
            object.__setattr__(self, "layout", "dense")
            object.__setattr__(self, "size", "auto")
        parse_size(self.size)
        if self.layout not in get_args(Rules):
            raise _refused("layout", "must be classic or dense.")
        if self.clues not in (None, *get_args(ClueStyle)):
            raise _refused("clues", "must be anagram, written or bank.")
        if not 0 < self.effort <= MOST_EFFORT:
            raise _refused("effort", f"must be over 0 and at most {MOST_EFFORT}.")
        if self.pick is not None and not 1 <= self.pick <= MOST_WORDS:
            raise _refused("pick", f"must be from 1 to {MOST_WORDS}.")
        if self.reveal < 0:
            raise _refused("reveal", "can't be negative.")

    @property
    def longest_word(self) -> int:
        """A classic layout begins with a longest word Across; a dense one may lay it Down."""
        size = parse_size(self.size)
        if size == "auto":
            return LARGEST_SIDE
        return size.width if self.layout == "classic" else max(size)


def parse_size(size: int | tuple[int, int] | str) -> Size | Literal["auto"]:
    text = "x".join(map(str, size)) if isinstance(size, tuple) else str(size).strip().lower()
    if text == "auto":
        return "auto"
    parts = [part.strip() for part in text.replace("×", "x").split("x")]
    sides = [int(part) if part.isdecimal() and len(part) < 5 else 0 for part in parts]
    if len(sides) > 2 or not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in sides):
        sides_allowed = f"with sides from {SMALLEST_SIDE} to {LARGEST_SIDE}"
        raise _refused("size", f"must be N, WxH or auto, {sides_allowed}, not {quoted(text)}.")
    return Size(sides[0], sides[-1])


def _refused(name: str, rule: str) -> PuzzlegenError:
    return PuzzlegenError(Notice("bad-value", "{option} {rule}", option=Mention(name), rule=rule))
