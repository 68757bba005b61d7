"""Hiding a secret phrase in the boxes of a puzzle's answers."""

import random
from collections import Counter
from collections.abc import Container, Sequence
from typing import NamedTuple

from puzzlegen.errors import OptionError
from puzzlegen.notices import Notice
from puzzlegen.words.word import Word

LONGEST_MESSAGE = 100


class MessageBox(NamedTuple):
    """Which word of the puzzle, and which of its letters, both from 0."""

    word: int
    place: int


Boxes = Sequence[MessageBox | None]  # for each character of a message; None where it is printed


def check_message(message: str, words: Sequence[Word]) -> None:
    if len(message) > LONGEST_MESSAGE:
        text = "{--message} should have at most {most} characters."
        raise OptionError(Notice("long-message", text, most=LONGEST_MESSAGE))
    if message and all(set(word.answer).isdisjoint(message) for word in words):
        text = "none of the letters of {--message} is in the list's words."
        raise OptionError(Notice("foreign-message", text))


def hide(
    message: str, words: Sequence[Word], given: Container[MessageBox], rng: random.Random
) -> tuple[MessageBox | None, ...]:
    """Spread the phrase over as many words as it can reach, so that all are worth solving."""
    boxes: dict[str, list[MessageBox]] = {}
    for number, word in enumerate(words):
        for place, letter in enumerate(word.answer):
            boxes.setdefault(letter, []).append(MessageBox(number, place))
    chosen: list[MessageBox | None] = [None] * len(message)
    box_uses: Counter[MessageBox] = Counter()
    word_uses: Counter[int] = Counter()

    def cost(box: MessageBox) -> tuple[bool, int, int]:
        return box in given, box_uses[box], word_uses[box.word]

    # Rare letters have little choice, so they choose first.
    for index in sorted(range(len(message)), key=lambda n: len(boxes.get(message[n], ()))):
        if choices := boxes.get(message[index]):
            chosen[index] = box = min(rng.sample(choices, len(choices)), key=cost)
            box_uses[box] += 1
            word_uses[box.word] += 1
    return tuple(chosen)


def numbers_of(boxes: Boxes) -> dict[MessageBox, str]:
    return {box: str(n) for n, box in enumerate(dict.fromkeys(filter(None, boxes)), 1)}


def spelt_by(message: str, boxes: Boxes, words: Sequence[Word]) -> str:
    pairs = zip(message, boxes, strict=True)
    return "".join(words[box.word].answer[box.place] if box else own for own, box in pairs)


def check_boxes(message: str, boxes: Boxes, words: Sequence[Word]) -> None:
    """For a saved puzzle."""
    if len(boxes) != len(message) or len(message) > 3 * LONGEST_MESSAGE:
        raise ValueError("message_boxes should have an item for each character of the message")
    for word, place in filter(None, boxes):
        if not (0 <= word < len(words) and 0 <= place < len(words[word].answer)):
            raise ValueError("one of message_boxes is outside the words")
