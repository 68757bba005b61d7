"""What every section of a book has in common: it is checked first, and made later."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from puzzlegen.errors import PuzzlegenError
from puzzlegen.formats.saved import read_pack
from puzzlegen.pack import Puzzle
from puzzlegen.printing.book import BookPuzzle
from puzzlegen.printing.style import Style
from puzzlegen.progress import Progress
from puzzlegen.publishing.manifest import Section
from puzzlegen.publishing.workers import Workers


class Plan(NamedTuple):
    """`work` is a rough count of CPU seconds, for the progress bar."""

    puzzle_count: int
    work: float
    make: Callable[[Workers, Progress], list[BookPuzzle]]


@dataclass(frozen=True)
class Setting:
    """What a section takes from its book. It notes each file that the section reads."""

    folder: Path
    seed: int
    style: Style
    notify: Callable[[str], None]
    inputs: list[Path] = field(default_factory=list)

    def file(self, name: str) -> Path:
        self.inputs.append(self.folder / name)
        return self.inputs[-1]

    def optional_file(self, name: str | None) -> Path | None:
        return self.file(name) if name else None

    def saved(self, section: Section) -> list[BookPuzzle]:
        puzzles: list[BookPuzzle] = []
        for path in map(self.file, section.saved):
            pack = read_pack(path, self.notify)
            if pack.kind != section.kind:
                raise PuzzlegenError(f"{path} holds {pack.kind} puzzles, not {section.kind} ones.")
            theme = (pack.title or "") if len(pack.puzzles) == 1 else ""
            self.style.face.check(theme)
            puzzles += (BookPuzzle(puzzle, theme) for puzzle in pack.puzzles)
        return puzzles


def puzzles_of(included: Sequence[BookPuzzle]) -> list[Puzzle]:
    return [each.puzzle for each in included]
