"""What a solver who has only the page could write in each slot."""

from collections.abc import Iterable
from typing import NamedTuple

from puzzlegen.crossword.model import Crossword, Entry
from puzzlegen.words import Dictionary, Word


class Candidates(NamedTuple):
    words: frozenset[str]
    is_shared: bool  # slots with these same candidates each take a different one


def candidates(
    puzzle: Crossword, listed: Dictionary, dictionary: Dictionary, unplaced: Iterable[Word] = ()
) -> list[Candidates]:
    """For each entry. An unplaced word of the list is a rival where it has the same clue."""
    has_bank = puzzle.has_bank or puzzle.clue_style == "bank"
    prompts = [_prompt(entry) for entry in puzzle.entries]
    answers_to: dict[object, set[str]] = {prompt: set() for prompt in prompts}
    for prompt, entry in zip(prompts, puzzle.entries, strict=True):
        answers_to[prompt].add(entry.answer)
    for word in () if has_bank else unplaced:
        answers_to.get(_as_read(word), set()).add(word.answer)

    def of(entry: Entry, prompt: object) -> Candidates:
        if entry.style == "anagram" and not has_bank:
            rivals = *listed.anagrams(entry.answer), *dictionary.anagrams(entry.answer)
            return Candidates(frozenset([entry.answer, *rivals]), is_shared=False)
        return Candidates(frozenset(answers_to[prompt]), is_shared=True)

    return list(map(of, puzzle.entries, prompts))


def _prompt(entry: Entry) -> object:
    """All that the page says of an answer."""
    match entry.style:
        case "written":
            return _as_read(entry)
        case "anagram":
            return "".join(sorted(entry.answer))
        case _:
            return len(entry.answer)


def _as_read(word: Word) -> tuple[str, int, str]:
    """Equal for "A pet." and "a  pet", if the answers have the same length and pattern."""
    clue = "".join(word.shown_clue.casefold().split()).rstrip(".,:;!?…")
    return clue + word.picture, len(word.answer), word.pattern
