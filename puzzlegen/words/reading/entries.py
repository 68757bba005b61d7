"""From would-be words to words, with every one that is left out named or counted."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from puzzlegen.errors import PuzzlegenError
from puzzlegen.text import counted, quoted
from puzzlegen.words.listed import Listed, as_words
from puzzlegen.words.reading.intake import Intake, UnusableError
from puzzlegen.words.reading.model import SAMPLE, Item, Notify, Reading, ReadOptions
from puzzlegen.words.word import Word

_MOST_MESSAGES = 30


class Checked(NamedTuple):
    """An entry as it was given. `problem` says why it is ignored, or what is changed in it."""

    text: str
    clue: str
    problem: str = ""
    ignored: bool = False


def take_words(pairs: Listed, options: ReadOptions, notify: Notify) -> list[Word]:
    """The usable words among words and (word, clue) pairs. Each is one answer, or one phrase."""
    return words_of(Reading(_items(pairs), unit="item", phrases=True), "the list", options, notify)


def check_entries(pairs: Listed, options: ReadOptions) -> list[Checked]:
    """What `take_words` would make of each pair, if it took them all."""
    items = list(_items(pairs))
    intake = Intake(replace(options, phrases=True), items[:SAMPLE])
    checked = []
    for _, text, clue, _ in items:
        try:
            checked.append(Checked(text, clue, intake.add(text, clue) if text or clue else ""))
        except (UnusableError, PuzzlegenError) as reason:
            checked.append(Checked(text, clue, str(reason), ignored=True))
    return checked


def words_of(
    reading: Reading, name: str, options: ReadOptions, notify: Notify, rules: type[Intake] = Intake
) -> list[Word]:
    items: Iterator[Item] = (item for item in reading.items if item.text or item.clue)
    first = list(islice(items, SAMPLE))
    intake = rules(replace(options, phrases=options.phrases or reading.phrases), first)
    items = chain(first, items)
    take(items, intake, f"{name}, {reading.unit}", notify)
    if not intake.words:
        raise PuzzlegenError(f"{name} has no usable word.")
    rest, answers = [item.text for item in items], set()
    for text in set(rest):
        with suppress(UnusableError):
            answers.add(intake.word(text).answer)
    usable = len(answers - intake.words.keys())
    if unusable := len(rest) - usable:
        notify(f"{name}: {counted(unusable, 'later word')} would be a repeat or unusable.")
    if usable:
        notify(
            f"{name}: took the first {counted(len(intake.words), 'word')} and left out {usable:,}"
            f" more ({options.remedy('--max-words')} takes more;"
            " --pick without it draws from them all)."
        )
    return list(intake.words.values())


def _items(pairs: Listed) -> Iterator[Item]:
    for number, word in enumerate(as_words(pairs), 1):
        yield Item(number, (word.written or word.phrase or word.answer).strip(), word.clue.strip())


def take(items: Iterator[Item], intake: Intake, place: str, notify: Notify) -> None:
    """Offer the items until the intake is full, and name the first few it changes or ignores."""
    ignored = changed = 0
    refused: set[str] = set()
    for number, text, clue, remark in items:
        change = ""
        if ignored >= _MOST_MESSAGES and text in refused:
            ignored += 1
            continue
        try:
            change = intake.add(text, clue)
        except UnusableError as reason:
            refused.add(text)
            if (ignored := ignored + 1) <= _MOST_MESSAGES:
                notify(f"{place} {number}: ignored {quoted(text or clue)}: {reason}.")
        except PuzzlegenError as error:
            raise PuzzlegenError(f"{place} {number}: {error}") from None
        if (remark or change) and (changed := changed + 1) <= _MOST_MESSAGES:
            notify(f"{place} {number}: {', and '.join(filter(None, [remark, change]))}.")
        if intake.is_full:
            break
    for count, what in ((ignored, "ignored"), (changed, "changed")):
        if count > _MOST_MESSAGES:
            notify(f"...and {counted(count - _MOST_MESSAGES, 'more word')} {what}.")
