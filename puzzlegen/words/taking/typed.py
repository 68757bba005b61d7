"""A list that arrives a line at a time, with each message given at once."""

import re

from puzzlegen.notices import Notice, Notify
from puzzlegen.text import counted, plain
from puzzlegen.words.options import ReadOptions
from puzzlegen.words.reading.cleaning import answer_words, clean_answer, without_marker
from puzzlegen.words.reading.lists import LONE_DOT, cells_of, words_in
from puzzlegen.words.reading.model import Item
from puzzlegen.words.reading.sentences import is_word_and_sentence, split_sentence
from puzzlegen.words.reading.separators import split_plainly
from puzzlegen.words.taking.intake import Intake
from puzzlegen.words.taking.offers import offered, take


class TypedList:
    def __init__(self, options: ReadOptions, notify: Notify) -> None:
        self.takes_clues = options.read in ("clues", "table")
        self.is_finished = False
        self._intake = Intake(options, plain=not self.takes_clues)
        self.words = self._intake.words
        self._notify = notify
        self._lines = 0
        self._one_a_line = True

    def add_line(self, line: str) -> None:
        self._lines += 1
        text = plain(line).strip()
        text, *stop = [text] if self.takes_clues and text != "." else LONE_DOT.split(text, 1)
        if self.takes_clues and text:
            answer, clue = _split(without_marker(text))
            items = [Item(self._lines, clean_answer(answer), clue)]
        else:
            split = words_in if self._intake.options.read == "words" else lambda cell: [cell]
            items = [Item(self._lines, word) for cell in cells_of(text) for word in split(cell)]
            if ": " in text or " - " in text:
                said = "Each word is read by itself. To type clues, start with {--read=clues}."
                self._notify(Notice("typed-clue", said))
        before = len(self.words)
        offers = offered(items, self._intake, remark=self._one_a_line and not stop)
        take(offers, self._intake, "line", self._notify)
        if rest := len(list(offers)):
            said, words = "line {line}: left out {words}.", counted(rest, "more word")
            self._notify(Notice("more", said, line=self._lines, words=words))
        self._one_a_line = len(self.words) < before + 2
        self.is_finished = bool(stop) or self._intake.is_full


def _split(text: str) -> list[str]:
    pair = split_plainly(text) or [side.strip() for side in re.split("[,;]", text, maxsplit=1)]
    if len(pair) == 2 and answer_words(pair[0]) and not is_word_and_sentence(text):
        return pair
    return split_sentence(text)
