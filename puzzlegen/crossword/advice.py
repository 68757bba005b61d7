"""What to tell the user about the words that a crossword left out."""

from puzzlegen.crossword.choices import CrosswordOptions
from puzzlegen.crossword.model import Crossword
from puzzlegen.crossword.sizing import most_with_room
from puzzlegen.notices import Notice


def advice(puzzle: Crossword, options: CrosswordOptions) -> Notice | None:
    """It names an option only after a quick search has shown that it helps."""
    placed = [entry.answer for entry in puzzle.entries]
    skipped = [each.as_listed().answer for each in puzzle.skipped]
    if not (skipped := [word for word in skipped if len(word) > 1 and word not in placed]):
        return None
    words, them = placed + skipped, "it" if len(skipped) == 1 else "them"
    if options.for_maker.every_word or (most := most_with_room(words)) <= len(placed):
        message = "No layout or size seems to fit {them}. Try more {--effort}, or change the list."
        return Notice("no-remedy", message, them=them)
    limits = {"layout": options.layout == "classic", "size": options.size not in (None, "auto")}
    in_the_way = " and ".join(f"{{--{name}}}" for name, is_given in limits.items() if is_given)
    message = "To fit {them}, use {--every-word=true}" + f" without {in_the_way}" * bool(in_the_way)
    return Notice("remedy", f"{message}.", them=them if most == len(words) else "more of them")
