"""A sheet of scrambles as JSON."""

from typing import Annotated, Self

from pydantic import Field

from puzzlegen.exercises.saved import SavedWord, Words, refuse_repeats, spelling
from puzzlegen.exercises.scramble.message import LONGEST_MESSAGE
from puzzlegen.exercises.scramble.model import Entry, Message, Scramble, Source
from puzzlegen.formats.saved import Clue, Letters, Shape, Text
from puzzlegen.notices import Notify

_Phrase = Annotated[Text, Field(max_length=3 * LONGEST_MESSAGE)]  # a letter may fill several boxes


class SavedEntry(SavedWord):
    """`clue` is the scramble, and `definition` the list's own clue."""

    clue: Letters
    given: list[int] = Field(default_factory=list)
    definition: Clue = ""


class SavedSource(Shape):
    word: int
    place: int


class SavedScramble(Shape):
    words: Words[SavedEntry]
    bank: bool = False
    definitions: bool = False
    message: _Phrase = ""
    message_written: _Phrase = ""
    message_boxes: list[SavedSource | None] = Field(default_factory=list)

    @classmethod
    def of(cls, puzzle: Scramble) -> Self:
        words = [
            SavedEntry(**spelling(x.word), clue=x.letters, given=[*x.given], definition=x.word.clue)
            for x in puzzle.entries
        ]
        message = puzzle.message or Message("", ())
        return cls(
            words=words,
            bank=puzzle.bank,
            definitions=puzzle.shows_clues,
            message=message.text,
            message_written=message.written,
            message_boxes=[SavedSource(**x._asdict()) if x else None for x in message.sources],
        )

    def restore(self, notify: Notify) -> Scramble:
        refuse_repeats(self.words)
        for each in self.words:
            if not all(0 <= place < len(each.answer) for place in each.given):
                raise ValueError(f"a given letter is outside {each.answer}")
        entries = (Entry(x.word(x.definition, notify), x.clue, tuple(x.given)) for x in self.words)
        return Scramble(tuple(entries), self.bank, self.definitions, self._message())

    def _message(self) -> Message | None:
        if not self.message:
            return None
        if len(self.message_boxes) != len(self.message):
            raise ValueError("message_boxes should have an item for each character of the message")
        for box in filter(None, self.message_boxes):
            has_word = 0 <= box.word < len(self.words)
            if not (has_word and 0 <= box.place < len(self.words[box.word].answer)):
                raise ValueError("one of message_boxes is outside the words")
        sources = (Source(box.word, box.place) if box else None for box in self.message_boxes)
        return Message(self.message, tuple(sources), self.message_written)
