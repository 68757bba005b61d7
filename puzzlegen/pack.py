"""What one command makes, and one saved file holds: a sheet of puzzles, or a class set of them."""

from dataclasses import dataclass, replace
from typing import Generic, Literal, TypeVar

from puzzlegen.crossword import Crossword
from puzzlegen.match import MatchPuzzle
from puzzlegen.wordle.puzzle import Deduction, Difficulty
from puzzlegen.words import language

Kind = Literal["crossword", "wordle", "match"]
Puzzle = Crossword | Deduction | MatchPuzzle

P = TypeVar("P", bound=Puzzle, covariant=True)


@dataclass(frozen=True)
class Sheet(Generic[P]):
    """One solver's puzzles. In a class set, the code matches the sheet to its key."""

    puzzles: tuple[P, ...]
    code: str = ""
    name: str = ""


@dataclass(frozen=True)
class Pack:
    """All of its puzzles are of one kind. With no title, each kind has its own."""

    sheets: tuple[Sheet[Puzzle], ...]
    title: str | None = None
    lang: str | None = None
    seed: int | None = None
    difficulty: Difficulty | None = None

    @property
    def puzzles(self) -> list[Puzzle]:
        return [puzzle for sheet in self.sheets for puzzle in sheet.puzzles]

    @property
    def kind(self) -> Kind:
        return kind_of(self.sheets[0].puzzles[0])

    @property
    def heading(self) -> str:
        first = self.sheets[0].puzzles[0]
        is_anagram = isinstance(first, Crossword) and first.clue_style == "anagram"
        key = "anagram_title" if is_anagram else f"{self.kind}_title"
        return self.title or language(self.lang or "en").headings[key]


def key_sheets(pack: Pack) -> list[Sheet[Puzzle]]:
    """The sheets as their keys show them: a class set lists each pattern's words only once."""
    if pack.kind != "match" or len(pack.sheets) == 1:
        return list(pack.sheets)
    sheets = [
        replace(
            sheet, puzzles=tuple(replace(x, words=()) for x in only(MatchPuzzle, sheet.puzzles))
        )
        for sheet in pack.sheets
    ]
    shared = dict.fromkeys(replace(x, examples=()) for x in only(MatchPuzzle, pack.puzzles))
    return [*sheets, Sheet(tuple(shared))]


def kind_of(puzzle: Puzzle) -> Kind:
    match puzzle:
        case Crossword():
            return "crossword"
        case Deduction():
            return "wordle"
        case MatchPuzzle():
            return "match"


def only(kind: type[P], puzzles: "tuple[Puzzle, ...] | list[Puzzle]") -> list[P]:
    return [puzzle for puzzle in puzzles if isinstance(puzzle, kind)]


def match_boxes(puzzle: MatchPuzzle) -> list[list[str]]:
    """For each example, its boxes: the pattern's letters in place, and "" for the rest."""
    parts = (word.partition(puzzle.pattern) for word in puzzle.examples)
    return [[*[""] * len(before), *pattern, *[""] * len(after)] for before, pattern, after in parts]
