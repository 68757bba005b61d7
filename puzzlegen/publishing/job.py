"""What a front end can ask for: a job, which is a list of activities."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from puzzlegen.document import Difficulty
from puzzlegen.notices import Notify
from puzzlegen.options.audience import ClassOptions
from puzzlegen.options.declaring import Option, options_of
from puzzlegen.options.page import PageOptions
from puzzlegen.options.puzzle import ListOptions, PuzzleOptions
from puzzlegen.words import Word
from puzzlegen.words.passages import PASSAGE


class Activity(NamedTuple):
    """One kind of sheet for a whole class. `levels` is empty, or has one for each pupil."""

    kind: str
    options: PuzzleOptions
    words: Sequence[Word]
    seed: int
    levels: Sequence[Difficulty] = ()
    own_words: Mapping[Difficulty, Sequence[Word]] = {}  # of the levels that have other words


@dataclass(frozen=True, kw_only=True)
class Job:
    """`activities` takes the options, the words and the seed."""

    name: str
    summary: str
    example: str
    model: type[PuzzleOptions]
    activities: Callable[[Any, Sequence[Word], int, Notify], list[Activity]]
    page_model: type[PageOptions] = PageOptions
    has_clue_numbers: bool = False
    for_teachers: Mapping[str, object] = field(default_factory=dict)

    @property
    def takes_list(self) -> bool:
        return issubclass(self.model, ListOptions)

    @property
    def takes_passage(self) -> bool:
        return PASSAGE in self.model.model_fields

    @property
    def options(self) -> dict[str, Option]:
        options = options_of(self.model, self.page_model, ClassOptions)
        is_used = {"numbered": self.has_clue_numbers, "level_words": self.takes_list}
        return {name: each for name, each in options.items() if is_used.get(name, True)}
