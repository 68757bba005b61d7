"""What to tell the user about the words that a crossword left out."""

from collections.abc import Iterator

from puzzlegen.crossword.choices import CrosswordOptions
from puzzlegen.crossword.model import Crossword
from puzzlegen.crossword.sizing import most_with_room


def placement_report(puzzle: Crossword, options: CrosswordOptions) -> Iterator[str]:
    yield f"placed {len(puzzle.entries)} of {len(puzzle.entries) + len(puzzle.skipped)} words"
    yield from (f"skipped {word}" for word in puzzle.skipped)
    if puzzle.skipped:
        yield _advice(puzzle, options)


def _advice(puzzle: Crossword, options: CrosswordOptions) -> str:
    """It names an option only after a quick search has shown that it helps."""
    placed = [entry.answer for entry in puzzle.entries]
    skipped = ["".join(filter(str.isalnum, each.word)) for each in puzzle.skipped]
    words, them = placed + skipped, "it" if len(skipped) == 1 else "them"
    if options.for_maker.every_word or (most := most_with_room(words)) <= len(placed):
        return f"No layout or size seems to fit {them}. Try more --effort, or change the list."
    limits = {"--layout": options.layout == "classic", "--size": options.size not in (None, "auto")}
    in_the_way = " and ".join(flag for flag, is_given in limits.items() if is_given)
    flags = f"--every-word without {in_the_way}" if in_the_way else "--every-word"
    return f"To fit {them if most == len(words) else 'more of them'}, use {flags}."
