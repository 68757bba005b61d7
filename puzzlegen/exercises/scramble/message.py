"""Hiding a secret phrase in the boxes."""

import random
from collections import Counter
from collections.abc import Sequence

from puzzlegen.exercises.scramble.model import Entry, Message, Source
from puzzlegen.words import Word

LONGEST_MESSAGE = 100


def hide(message: Word, entries: Sequence[Entry], rng: random.Random) -> Message:
    """Spread the phrase over as many words as it can reach, so that all are worth solving."""
    text = message.answer
    boxes: dict[str, list[Source]] = {}
    for number, entry in enumerate(entries):
        for place, letter in enumerate(entry.word.answer):
            boxes.setdefault(letter, []).append(Source(number, place))
    sources: list[Source | None] = [None] * len(text)
    box_uses: Counter[Source] = Counter()
    word_uses: Counter[int] = Counter()

    def cost(box: Source) -> tuple[bool, int, int]:
        return box.place in entries[box.word].given, box_uses[box], word_uses[box.word]

    # Rare letters have little choice, so they choose first.
    for index in sorted(range(len(text)), key=lambda index: len(boxes.get(text[index], ()))):
        if choices := boxes.get(text[index]):
            sources[index] = box = min(rng.sample(choices, len(choices)), key=cost)
            box_uses[box] += 1
            word_uses[box.word] += 1
    return Message(text, tuple(sources), message.written)
