"""What the saved forms of the five kinds share."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any, Self, TypeVar

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer

from puzzlegen.formats.saved import Clue, Letters, Shape, Written, spelt
from puzzlegen.limits import MOST_WORDS
from puzzlegen.notices import Notify
from puzzlegen.text import quoted
from puzzlegen.words import Word

T = TypeVar("T")

Words = Annotated[list[T], Field(min_length=1, max_length=MOST_WORDS)]


class SavedWord(Shape):
    answer: Letters
    phrase: Written = ""
    written: Written = ""
    article: Written = ""

    @model_serializer(mode="wrap")
    def _without_empty_text(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {name: value for name, value in dump(self).items() if value not in ("", None)}

    def word(self, clue: str, notify: Notify) -> Word:
        phrase = self.phrase.upper() if self.phrase.islower() else self.phrase
        if phrase and "".join(re.split("(?<=[^ '-])[ '-](?=[^ '-])", phrase)) != self.answer:
            raise ValueError(f"the phrase {quoted(self.phrase)} does not spell {self.answer}")
        if self.article and not self.written[:-1].startswith(self.article):
            raise ValueError(f"{quoted(self.written)} is not its article and then a word")
        return spelt(Word(self.answer, clue, phrase, self.written, self.article), notify)


class CluedWord(SavedWord):
    clue: Clue = ""

    @classmethod
    def of(cls, word: Word) -> Self:
        return cls(**spelling(word), clue=word.clue)


def spelling(word: Word) -> dict[str, Any]:
    """The fields of a `SavedWord`."""
    return {name: getattr(word, name) for name in SavedWord.model_fields}


def refuse_repeats(words: Sequence[SavedWord]) -> None:
    for answer, count in Counter(word.answer for word in words).items():
        if count > 1:
            raise ValueError(f"{answer} is in it more than once")
