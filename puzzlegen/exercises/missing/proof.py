"""One word for each pattern of letters and gaps."""

from collections.abc import Iterator, Sequence

from puzzlegen.exercises.clues import told_by_clue
from puzzlegen.exercises.lookalikes import GAP, Lookalikes, lookalikes_in
from puzzlegen.exercises.missing.model import Missing
from puzzlegen.exercises.spelling import own_letters
from puzzlegen.words import Dictionary, Word


class Rivals:
    """The other words that fit what is shown of an answer."""

    def __init__(self, words: Sequence[Word], dictionary: Dictionary) -> None:
        self._known = lookalikes_in(dictionary)
        self._listed = Lookalikes(Dictionary(word.answer for word in words))
        self._written = {word.answer: own_letters(word) for word in words}
        # On the page the ü of Mütter is one letter, so it fits M_TTER, though it has two cells.
        self._narrowed = {x: "".join(y).lower() for x, y in self._written.items()}
        self._has_wide_letters = any("" in letters for letters in self._written.values())

    def listed(self, answer: str, shown: str) -> list[str]:
        found = set(self._listed.fitting(shown))
        if self._has_wide_letters:
            cells = zip(shown, self._written[answer], strict=True)
            seen = "".join(GAP if mark == GAP else letter.lower() for mark, letter in cells)
            found.update(other for other, text in self._narrowed.items() if fits(text, seen))
        return sorted(found - {answer})

    def known(self, answer: str, shown: str) -> str | None:
        return next((word for word in self._known.fitting(shown) if word != answer), None)


def fits(word: str, shown: str) -> bool:
    return len(word) == len(shown) and all(b in (a, GAP) for a, b in zip(word, shown, strict=True))


def faults(puzzle: Missing, dictionary: Dictionary) -> Iterator[str]:
    rivals, told = Rivals(puzzle.words, dictionary), told_by_clue(puzzle.words)
    for entry in puzzle.entries:
        answer, shown = entry.word.answer, entry.shown
        if not fits(answer, shown):
            yield f"{answer} does not fit {shown}"
        elif GAP not in shown:
            yield f"{answer} has no gap"
        elif not (entry.shows_clue and answer in told):
            listed = (x for x in rivals.listed(answer, shown) if x not in entry.ruled_out)
            if rival := next(listed, None if entry.in_bank else rivals.known(answer, shown)):
                yield f"{shown} could be {rival} as well as {answer}"
