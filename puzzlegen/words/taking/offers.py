"""Taking a reading's words by a kind's limits, with every one that is left out named or counted."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Notice, Notify, about_file, advised
from puzzlegen.text import counted, quoted
from puzzlegen.words.options import ReadOptions
from puzzlegen.words.reading.lists import ROWS, SPLIT, cells_of, words_in
from puzzlegen.words.reading.model import SAMPLE, Item, Reading, most
from puzzlegen.words.taking.intake import Intake, UnusableError, joined, remedy
from puzzlegen.words.word import Word

_MOST_MESSAGES = 30

Offer = tuple[Item, str]  # with what is to be said if reading gets that far


class Checked(NamedTuple):
    """An item as it was given. `problem` says why it is ignored, or what is changed in it."""

    text: str
    clue: str
    problem: str = ""
    ignored: bool = False
    word: Word | None = None


def take_words(
    reading: Reading, options: ReadOptions, notify: Notify, rules: type[Intake] = Intake
) -> list[Word]:
    name, items = reading.name, chosen(reading, options.only)
    intake = rules(options, items[:SAMPLE], plain=reading.is_plain)
    moot = SPLIT if intake.has_phrases else ROWS
    if reading.doubt and getattr(reading.doubt.message, "code", "") != moot:
        raise reading.doubt
    for note in reading.notes:
        if getattr(note, "code", "") != moot:
            notify(about_file(name, note))
    if (guess := intake.guess) and guess.code != "en":
        said, advice = "spelt the words as {language}", f"{{--lang={guess.code}}} says so"
        notify(about_file(name, advised("language", said, advice, language=guess.name)))
    offers = offered(items, intake, remark=not most(" " in x.text for x in items[:SAMPLE]))
    take(offers, intake, f"{name}, {reading.unit}", notify)
    if not intake.words:
        raise PuzzlegenError(f"{name} has no usable word.")
    rest, keys = [item.text for item, _ in offers], set()
    for text in set(rest):
        with suppress(UnusableError):
            keys.add(intake.key(intake.word(text)[0]))
    usable = len(keys.difference(map(intake.key, intake.words)))
    if unusable := len(rest) - usable:
        said = "{words} would be a repeat or unusable"
        notify(about_file(name, Notice("later", said, words=counted(unusable, "later word"))))
    if usable:
        said = f"took the first {counted(len(intake.words), 'word')} and left out {usable:,} more"
        advice = "{flags} takes more; {--pick} without it draws from them all"
        notify(about_file(name, advised("more", said, advice, flags=remedy(options, "max_words"))))
    return intake.words


def check_items(items: Sequence[Item], options: ReadOptions) -> list[Checked]:
    """What `take_words` would make of each item, if it took them all."""
    intake, checked = Intake(options, items[:SAMPLE], plain=False), []
    for item in items:
        try:
            changes = intake.add(item) if item.text or item.clue else None
            word = None if changes is None else intake.words[-1]
            checked.append(Checked(item.text, item.clue, joined(changes or [""]), word=word))
        except PuzzlegenError as reason:
            checked.append(Checked(item.text, item.clue, reason.message, ignored=True))
    return checked


def chosen(reading: Reading, only: str | None) -> Sequence[Item]:
    """The items of one group. "Week 3" and "3" both find "Week 3: Animals", and a plain "3"."""
    if only is None:
        return reading.items
    titles = [column.name for column in reading.columns if column.role == "group"]
    wanted = re.findall(r"\w+", only.casefold())
    words = {group: re.findall(r"\w+", group.casefold()) for group in reading.groups}
    groups = {x for x in words if wanted in (words[x], [*map(str.casefold, titles), *words[x]])}
    groups = groups or {x for x in words if f" {' '.join(wanted)} " in f" {' '.join(words[x])} "}
    if len(groups) != 1 and len({tuple(words[group]) for group in groups}) != 1:
        names = list(map(quoted, sorted(groups) or reading.groups))[:_MOST_MESSAGES]
        said = "{name}: {--only} {only} " + (
            "fits several groups" if groups else "matches no group"
        )
        said += (
            ". Choose from {names}." if names else ". The list has no headings or {--group-column}."
        )
        fields = {"name": reading.name, "only": quoted(only), "names": names}
        raise PuzzlegenError(Notice("no-group", said, **fields))
    return [item for item in reading.items if item.group in groups]


def offered(items: Sequence[Item], intake: Intake, *, remark: bool) -> Iterator[Offer]:
    """Where no phrases are taken, each word of one is offered by itself."""
    for item in items:
        if intake.has_phrases or item.text.isalnum():
            yield from [(item, "")] * bool(item.text or item.clue)
            continue
        said = ""
        words = [word for cell in cells_of(item.text) for word in words_in(cell)]
        if remark and len(words) in (2, 3) and "," not in item.text:
            what = f"read {{text}} as {'two' if len(words) == 2 else 'three'} words"
            said = advised("split", what, "{--phrases} keeps them together", text=quoted(item.text))
        yield from ((item._replace(text=x), "" if n else said) for n, x in enumerate(words))


def take(offers: Iterator[Offer], intake: Intake, place: str, notify: Notify) -> None:
    """Offer the items until the intake is full, and name the first few it changes or ignores."""
    counts, refused = {"ignored": 0, "changed": 0}, set()

    def say(what: str, number: int, clause: str) -> None:
        counts[what] += 1
        if counts[what] <= _MOST_MESSAGES:
            notify(about_file(f"{place} {number}", clause))

    for item, remark in offers:
        changes = [remark] if remark else []
        if counts["ignored"] >= _MOST_MESSAGES and item.text in refused:
            counts["ignored"] += 1
            continue
        try:
            changes += intake.add(item)
        except UnusableError as error:
            refused.add(item.text)
            why = {"text": quoted(item.text or item.clue), "reason": error.message}
            say("ignored", item.number, Notice("ignored", "ignored {text}: {reason}", **why))
        except PuzzlegenError as error:
            raise PuzzlegenError(f"{place} {item.number}: {error}") from None
        if changes:
            say("changed", item.number, joined(changes))
        if intake.is_full:
            break
    for what, count in counts.items():
        if count > _MOST_MESSAGES:
            more = counted(count - _MOST_MESSAGES, "more word")
            notify(Notice(what, "...and {more} {what}.", more=more, what=what))
