"""What to tell the user about the words that a crossword left out."""

from collections.abc import Iterator

from puzzlegen.crossword import Crossword, Options
from puzzlegen.crossword.fitting import most_with_room


def placement_report(puzzle: Crossword, options: Options) -> Iterator[str]:
    yield f"placed {len(puzzle.entries)} of {len(puzzle.entries) + len(puzzle.skipped)} words"
    yield from (f"skipped {word}" for word in puzzle.skipped)
    if puzzle.skipped:
        yield _advice(puzzle, options)


def _advice(puzzle: Crossword, options: Options) -> str:
    """It names an option only after a quick search has shown that it helps."""
    placed = [entry.answer for entry in puzzle.entries]
    skipped = ["".join(filter(str.isalnum, each.word)) for each in puzzle.skipped]
    words, them = placed + skipped, "it" if len(skipped) == 1 else "them"
    is_classic = options.layout == "classic"
    if (most := most_with_room(words, options.layout)) > len(placed):
        flags = "--size auto" + " (add --layout dense for a smaller board)" * is_classic
    elif is_classic and (most := most_with_room(words, "dense")) > len(placed):
        flags = "--layout dense --size auto"
    else:
        return f"No layout or size seems to fit {them}. Try more --effort, or change the list."
    return f"To fit {them if most == len(words) else 'more of them'}, use {flags}."
