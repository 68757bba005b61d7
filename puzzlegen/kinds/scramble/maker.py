"""From words to sheets of scrambles."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlegen.document import Difficulty
from puzzlegen.kinds.copies import Order, class_set
from puzzlegen.kinds.scramble.puzzle import Rivals, Scramble, Scrambled, still_fitting
from puzzlegen.seeds import random_stream
from puzzlegen.words import Dictionary, Word, hides_rude, is_rude
from puzzlegen.words.clues import has_meaning
from puzzlegen.words.message import MessageBox, hide
from puzzlegen.words.scramble import scramble

_TRIES = 5
_LONG_WORD, _STEPPING_STONES = 10, 4  # from this many letters on, every fourth is given


class Help(NamedTuple):
    bank: bool
    first_letters: bool
    clues: bool
    breaks_up: bool  # a phrase is scrambled word by word, and a long word shows more letters


LEVELS: dict[Difficulty, Help] = {
    "easy": Help(bank=True, first_letters=True, clues=True, breaks_up=True),
    "medium": Help(bank=False, first_letters=True, clues=True, breaks_up=True),
    "hard": Help(bank=False, first_letters=False, clues=False, breaks_up=False),
}


class Maker:
    """Makes sheets from one list. The `message` keeps its spaces and punctuation."""

    def __init__(
        self, words: Sequence[Word], dictionary: Dictionary, message: str = "", written: str = ""
    ) -> None:
        self._words, self._known, self._message = words, dictionary, (message, written)
        self._listed = Dictionary(word.answer for word in words)
        self._rivals = Rivals(words, dictionary)

    def sheets(self, helps: Sequence[Help], seed: int) -> Iterator[Scramble]:
        return class_set(self._sheet, helps, len(self._words), seed)

    def _sheet(self, help: Help, order: Order, seed: int) -> Scramble:
        words = tuple(
            Scrambled.of(
                word, scramble=self._letters(word, help, seed), given=self._given(word, help)
            )
            for word in map(self._words.__getitem__, order)
        )
        given = {MessageBox(n, place) for n, word in enumerate(words) for place in word.given}
        boxes = hide(self._message[0], words, given, random_stream(seed, "message"))
        shows_clues = help.clues and any(map(has_meaning, words))
        return Scramble(words, help.bank, shows_clues, *self._message, boxes)

    def _letters(self, word: Word, help: Help, seed: int) -> str:
        rng = random_stream(seed, "letters", word.answer)
        for _ in range(_TRIES if help.breaks_up and word.parts[1:] else 0):
            pieces = (word.answer[part.start : part.stop] for part in word.parts)
            letters = "".join(self._scrambled(piece, rng) for piece in pieces)
            if letters not in self._listed and not hides_rude(letters):
                return letters
        return self._scrambled(word.answer, rng)

    def _scrambled(self, text: str, rng: random.Random) -> str:
        return scramble(text, listed=self._listed, known=self._known, screen=hides_rude, rng=rng)

    def _given(self, word: Word, help: Help) -> tuple[int, ...]:
        """Each letter rules out as many rivals as one can. Of equals, the earliest helps most."""
        answer = word.answer
        rivals = self._rivals.of(answer, bank=help.bank, clues=help.clues)
        rivals += filter(is_rude, self._rivals.of(answer))  # whatever a clue or a bank says
        starts = [part.start for part in word.parts if part.start == 0 or len(part) > 2]
        given = starts if help.first_letters and len(answer) > 1 else []
        for part in word.parts if help.breaks_up else ():
            given += part[_STEPPING_STONES::_STEPPING_STONES] if len(part) >= _LONG_WORD else ()
        while rivals := still_fitting(rivals, answer, given):
            left = [len(still_fitting(rivals, answer, [place])) for place in range(len(answer))]
            given.append(left.index(min(left)))
        return tuple(sorted(given))
