"""What a sheet says beside its instructions, in any format."""

from puzzlegen.printing.style import Style
from puzzlegen.wordsearch.clues import answers, respellings
from puzzlegen.wordsearch.model import Direction, WordSearch

_CLOCKWISE = "e", "se", "s", "sw", "w", "nw", "n", "ne"


def instructions(puzzle: WordSearch, style: Style) -> str:
    return style.say(f"{puzzle.clues}_instructions")


def how_to(puzzle: WordSearch, style: Style) -> str:
    return f"{instructions(puzzle, style)} {style.say('how_to')}"


def clockwise(puzzle: WordSearch) -> list[Direction]:
    return sorted(puzzle.directions, key=_CLOCKWISE.index)


def arrows(puzzle: WordSearch) -> list[str]:
    return [way.arrow for way in clockwise(puzzle)]


def notes(puzzle: WordSearch, style: Style) -> list[str]:
    """How many words there are if they are not listed, and how the grid spells them."""
    words, is_bank = [entry.word for entry in puzzle.entries], puzzle.clues == "bank"
    said = {
        "count": puzzle.clues == "none",
        "no_articles": is_bank and any(word.article for word in words),
        "no_spaces": is_bank and any(word.phrase for word in words),
    }
    lines = [style.say(key, count=len(words)) for key, is_said in said.items() if is_said]
    spellings = ", ".join(respellings(puzzle))
    return [*lines, style.words(spellings)] if spellings else lines


def message_instructions(puzzle: WordSearch, style: Style) -> str:
    return style.say("exact_message" if puzzle.is_message_exact else "first_message")


def message_answer(puzzle: WordSearch, style: Style) -> str:
    return puzzle.message and f"{style.say('message')}: {style.words(puzzle.message)}"


def numbered_answers(puzzle: WordSearch, style: Style) -> str:
    """On one line, where the sheet has clues."""
    return ", ".join(f"{x.label} {x.text}" for x in answers(puzzle, style.lowercase) if x.label)


def not_placed(puzzle: WordSearch, style: Style) -> list[str]:
    words = ", ".join(style.words(each.word) for each in puzzle.skipped)
    return [f"{style.say('not_placed')}: {words}"] if words else []
