"""A list that arrives a line at a time, with each message given at once."""

from dataclasses import replace

from puzzlegen.text import counted, plain
from puzzlegen.words.reading.cleaning import clean_answer, without_marker
from puzzlegen.words.reading.entries import take
from puzzlegen.words.reading.intake import Intake
from puzzlegen.words.reading.lists import STOP, split_line
from puzzlegen.words.reading.model import Item, Line, Notify, ReadOptions
from puzzlegen.words.reading.separators import split_typed
from puzzlegen.words.word import Word


class TypedList:
    def __init__(self, options: ReadOptions, notify: Notify) -> None:
        self.takes_clues = options.read in ("clues", "table")
        self.is_finished = False
        self._intake = Intake(replace(options, phrases=options.phrases or self.takes_clues))
        self._notify = notify
        self._lines = 0
        self._one_a_line = True

    @property
    def words(self) -> list[Word]:
        return list(self._intake.words.values())

    def add_line(self, text: str) -> None:
        self._lines += 1
        items = self._items(Line(self._lines, plain(text).strip()))
        end = next((index for index, item in enumerate(items) if item.text == STOP), len(items))
        take(offered := iter(items[:end]), self._intake, "line", self._notify)
        if rest := len(list(offered)):
            self._notify(f"line {self._lines}: left out {counted(rest, 'more word')}.")
        self.is_finished = end < len(items) or self._intake.is_full

    def _items(self, line: Line) -> list[Item]:
        if self.takes_clues and line.text not in ("", STOP):
            answer, clue = split_typed(without_marker(line.text))
            return [Item(line.number, clean_answer(answer), clue)]
        if ": " in line.text or " - " in line.text:
            self._notify("Each word is read by itself. To type clues, start with --read clues.")
        phrases = self._intake.options.takes_phrases
        items = list(split_line(line, phrases=phrases, remark=self._one_a_line))
        self._one_a_line = len(items) < 2
        return items
