"""A sheet of words with missing letters, and the proof that one word fits each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from puzzlegen.formats.saved import Letters, Words
from puzzlegen.notices import Notify
from puzzlegen.text import quoted
from puzzlegen.words import Dictionary, Word
from puzzlegen.words.clues import told_by_clue
from puzzlegen.words.lookalikes import GAP, Lookalikes, fits, lookalikes_in
from puzzlegen.words.school import is_unsuitable
from puzzlegen.words.word import SPARSE


@dataclass(frozen=True, kw_only=True)
class Gapped(Word):
    """`shown` is the answer with _ for each gap. A `clue` is printed, and an `unused_clue` is not.

    `ruled_out` has the other words that fit, where nothing but naming them helps.
    """

    shown: str
    unused_clue: str = field(default="", metadata=SPARSE)
    shows_picture: bool = field(default=False, metadata=SPARSE)
    shows_sentence: bool = field(default=False, metadata=SPARSE)  # in place of the clue
    in_bank: bool = True  # if the puzzle has one
    ruled_out: tuple[Letters, ...] = ()

    def as_listed(self) -> Word:
        return Word.of(self, clue=self.clue or self.unused_clue)

    def reworded(self, word: Word) -> Self:
        edited = super().reworded(word)
        if word.clue != self.clue:
            edited = replace(edited, shows_sentence=False)
        return replace(edited, clue="", unused_clue=word.clue) if self.unused_clue else edited

    def checked(self, notify: Notify) -> Self:
        shown = self.shown.upper() if self.shown.islower() else self.shown
        if not fits(self.answer, shown):
            raise ValueError(f"{self.answer} does not fit {quoted(self.shown)}")
        return replace(self, shown=shown)


@dataclass(frozen=True)
class Missing:
    words: Words[Gapped]
    bank: bool = False

    @property
    def banked(self) -> list[Gapped]:
        return [word for word in self.words if self.bank and word.in_bank]


class Rivals:
    """The other words that fit what is shown of an answer."""

    def __init__(self, words: Sequence[Word], dictionary: Dictionary) -> None:
        self._known = lookalikes_in(dictionary)
        self._listed = Lookalikes(Dictionary(word.answer for word in words))
        self._written = {word.answer: word.own_letters() for word in words}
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

    def known(self, answer: str, shown: str) -> Iterator[str]:
        return (word for word in self._known.fitting(shown) if word != answer)


def faults(puzzle: Missing, dictionary: Dictionary) -> Iterator[str]:
    rivals = Rivals(puzzle.words, dictionary)
    told = told_by_clue([word.as_listed() for word in puzzle.words])
    for word in puzzle.words:
        answer, shown = word.answer, word.shown
        if not fits(answer, shown):
            yield f"{answer} does not fit {shown}"
        elif GAP not in shown:
            yield f"{answer} has no gap"
        elif not ((word.clue or word.shows_picture) and answer in told):
            known = () if puzzle.bank and word.in_bank else rivals.known(answer, shown)
            unnamed = (x for x in known if not (word.ruled_out and is_unsuitable(x)))
            others = (
                x for x in (*rivals.listed(answer, shown), *unnamed) if x not in word.ruled_out
            )
            if rival := next(others, None):
                yield f"{shown} could be {rival} as well as {answer}"
