"""One answer for each scramble."""

from collections.abc import Iterator, Sequence

from puzzlegen.exercises.clues import told_by_clue
from puzzlegen.exercises.lookalikes import Lookalikes, lookalikes_in
from puzzlegen.exercises.scramble.model import Scramble
from puzzlegen.words import Dictionary, Word


class Rivals:
    """The other words that each answer's letters make."""

    def __init__(self, words: Sequence[Word], dictionary: Dictionary) -> None:
        listed, known = Lookalikes(Dictionary(x.answer for x in words)), lookalikes_in(dictionary)
        self._listed = {word.answer: listed.anagrams(word.answer) for word in words}
        self._known = {word.answer: known.anagrams(word.answer) for word in words}
        self._told = told_by_clue(words)

    def of(self, answer: str, *, bank: bool = False, clues: bool = False) -> list[str]:
        """Those that are left by the help that is printed."""
        if clues and answer in self._told:
            return []
        return sorted({*self._listed[answer], *(() if bank else self._known[answer])} - {answer})


def still_fitting(rivals: Sequence[str], answer: str, given: Sequence[int]) -> list[str]:
    return [rival for rival in rivals if all(rival[place] == answer[place] for place in given)]


def faults(puzzle: Scramble, dictionary: Dictionary) -> Iterator[str]:
    rivals = Rivals(puzzle.words, dictionary)
    for entry in puzzle.entries:
        answer = entry.word.answer
        others = rivals.of(answer, bank=puzzle.bank, clues=puzzle.shows_clues)
        if sorted(entry.letters) != sorted(answer):
            yield f"{entry.letters} does not have the letters of {answer}"
        elif entry.letters == answer and len(set(answer)) > 1:
            yield f"{answer} is not scrambled"
        elif others := still_fitting(others, answer, entry.given):
            yield f"{entry.letters} makes {others[0]} as well as {answer}"
    if message := puzzle.message:
        found = "".join(
            puzzle.entries[source.word].word.answer[source.place] if source else character
            for character, source in zip(message.text, message.sources, strict=True)
        )
        if found != message.text:
            yield f"the numbered boxes spell {found}, not {message.text}"
