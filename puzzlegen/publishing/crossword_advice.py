"""What to tell the user about the words that a crossword left out."""

from collections.abc import Iterator

from puzzlegen.crossword import Crossword, Options
from puzzlegen.crossword.options import parse_size


def placement_report(puzzle: Crossword, options: Options) -> Iterator[str]:
    yield f"placed {len(puzzle.entries)} of {len(puzzle.entries) + len(puzzle.skipped)} words"
    yield from (f"skipped {word}" for word in puzzle.skipped)
    if puzzle.skipped:
        yield _advice(puzzle, options)


def _advice(puzzle: Crossword, options: Options) -> str:
    words = [entry.answer for entry in puzzle.entries] + [each.word for each in puzzle.skipped]
    them = "it" if len(puzzle.skipped) == 1 else "them"
    untried = ["--layout dense"] * (options.layout != "dense")
    untried += ["--size auto"] * (parse_size(options.size) != "auto")
    if all(_stands_alone(each.word, words) for each in puzzle.skipped):
        return (
            f"No option can fit {them}: add a word that shares a letter with {them} and the rest."
        )
    if untried:
        return f"To fit {them}, try {' '.join(untried)}."
    return f"To fit {them}, try a higher --effort, or add a word that gives {them} more to cross."


def _stands_alone(word: str, words: list[str]) -> bool:
    return all(set(word).isdisjoint(other) for other in words if other != word)
