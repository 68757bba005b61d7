"""A sheet of scrambled words, and the proof that each has one answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Self

from puzzlegen.formats.saved import Letters, Words
from puzzlegen.notices import Notify
from puzzlegen.words import Dictionary, Word
from puzzlegen.words.clues import told_by_clue
from puzzlegen.words.lookalikes import Lookalikes, lookalikes_in
from puzzlegen.words.message import MessageBox, check_boxes, spelt_by
from puzzlegen.words.word import SPARSE


@dataclass(frozen=True, kw_only=True)
class Scrambled(Word):
    """`given` has the places of the letters that are printed in their boxes."""

    clue: str = field(default="", metadata=SPARSE | {"alias": "definition"})
    scramble: Letters = field(metadata={"alias": "clue"})
    given: tuple[int, ...] = ()

    @property
    def is_word_by_word(self) -> bool:
        spans = (slice(part.start, part.stop) for part in self.parts)
        return all(sorted(self.scramble[span]) == sorted(self.answer[span]) for span in spans)


@dataclass(frozen=True)
class Scramble:
    """`message_boxes` has the box that each character of the message comes from, if any."""

    words: Words[Scrambled]
    bank: bool = False
    shows_clues: bool = field(default=False, metadata={"alias": "definitions"})
    message: str = ""
    message_written: str = ""
    message_boxes: tuple[MessageBox | None, ...] = ()

    def checked(self, notify: Notify) -> Self:
        for word in self.words:
            if not all(0 <= place < len(word.answer) for place in word.given):
                raise ValueError(f"a given letter is outside {word.answer}")
        check_boxes(self.message, self.message_boxes, self.words)
        return self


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
    for word in puzzle.words:
        answer = word.answer
        others = rivals.of(answer, bank=puzzle.bank, clues=puzzle.shows_clues)
        if sorted(word.scramble) != sorted(answer):
            yield f"{word.scramble} does not have the letters of {answer}"
        elif word.scramble == answer and len(set(answer)) > 1:
            yield f"{answer} is not scrambled"
        elif others := still_fitting(others, answer, word.given):
            yield f"{word.scramble} makes {others[0]} as well as {answer}"
    if (found := spelt_by(puzzle.message, puzzle.message_boxes, puzzle.words)) != puzzle.message:
        yield f"the numbered boxes spell {found}, not {puzzle.message}"
