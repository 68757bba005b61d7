"""A list that arrives a line at a time, with each message given at once."""

from dataclasses import replace

from puzzlegen.text import counted, plain, quoted
from puzzlegen.words.reading.cleaning import clean_answer, clean_clue, without_marker
from puzzlegen.words.reading.clue_lines import split_clue_line
from puzzlegen.words.reading.intake import Intake, UnusableError
from puzzlegen.words.reading.lists import STOP, split_line
from puzzlegen.words.reading.model import Item, Line, Notify, ReadOptions
from puzzlegen.words.word import Word


class TypedList:
    def __init__(self, options: ReadOptions, notify: Notify) -> None:
        self.takes_clues = options.read in ("clues", "table")
        self._intake = Intake(replace(options, phrases=options.phrases or self.takes_clues))
        self._notify = notify
        self._lines = 0
        self._stopped = False
        self._one_a_line = True

    @property
    def words(self) -> list[Word]:
        return list(self._intake.words.values())

    @property
    def is_finished(self) -> bool:
        return self._stopped or self._intake.is_full

    def add_line(self, text: str) -> None:
        self._lines += 1
        items = self._items(Line(self._lines, plain(text).strip()))
        for index, item in enumerate(items):
            if item.text == STOP:
                self._stopped = True
                return
            if self._intake.is_full:
                rest = counted(sum(each.text != STOP for each in items[index:]), "more word")
                self._notify(f"line {item.number}: left out {rest}.")
                return
            self._offer(item)

    def _items(self, line: Line) -> list[Item]:
        if not line.text:
            return []
        if self.takes_clues and line.text != STOP:
            answer, clue = split_clue_line(without_marker(line.text))
            return [Item(line.number, clean_answer(answer), clean_clue(clue))]
        if ": " in line.text or " - " in line.text:
            self._notify("Each word is read by itself. To type clues, start with --read clues.")
        phrases = self._intake.options.phrases
        items = list(split_line(line, phrases=phrases, remark=self._one_a_line))
        self._one_a_line = len(items) == 1
        return items

    def _offer(self, item: Item) -> None:
        if item.remark:
            self._notify(f"line {item.number}: {item.remark}.")
        try:
            if change := self._intake.add(item.text, item.clue):
                self._notify(f"line {item.number}: {change}.")
        except UnusableError as reason:
            self._notify(f"line {item.number}: ignored {quoted(item.text)}: {reason}.")
