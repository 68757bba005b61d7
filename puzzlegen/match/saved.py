"""A Three Letter Match puzzle in a saved file."""

from typing import Annotated, Self

from pydantic import Field

from puzzlegen.formats.saved import Letters, Shape
from puzzlegen.match.sheet import MatchPuzzle
from puzzlegen.notices import Notify

Example = Annotated[Letters, Field(max_length=20)]

_MOST_EXAMPLES = 16


class SavedMatch(Shape):
    pattern: Annotated[Letters, Field(min_length=3, max_length=3)]
    examples: Annotated[list[Example], Field(min_length=1, max_length=_MOST_EXAMPLES)]
    words: Annotated[list[Letters], Field(min_length=1)]
    targets: Annotated[list[Annotated[int, Field(ge=0, le=999)]], Field(min_length=3, max_length=3)]

    @classmethod
    def of(cls, puzzle: MatchPuzzle) -> Self:
        return cls(
            pattern=puzzle.pattern,
            examples=list(puzzle.examples),
            words=list(puzzle.words),
            targets=list(puzzle.targets),
        )

    def restore(self, notify: Notify) -> MatchPuzzle:
        for word in self.examples + self.words:
            if self.pattern not in word:
                raise ValueError(f"{word} does not contain {self.pattern}")
        good, great, expert = self.targets
        examples, words = tuple(self.examples), tuple(self.words)
        return MatchPuzzle(self.pattern, examples, words, (good, great, expert))
