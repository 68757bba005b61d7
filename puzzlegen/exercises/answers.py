"""Keys as lists, which plain text and pages both print."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from puzzlegen.document import Sheet
from puzzlegen.formats.text import Block, underlined, wrapped
from puzzlegen.printing.style import Style
from puzzlegen.text import printable

P = TypeVar("P")


class Answer(NamedTuple):
    label: str
    text: str
    note: str = ""


class AnswerList(NamedTuple):
    """`note` comes under the heading, and `foot` under the answers."""

    heading: str
    answers: Sequence[Answer]
    note: str = ""
    foot: str = ""


def class_lists(
    answers: Callable[[P, Style], AnswerList], sheets: Sequence[Sheet[P]], style: Style
) -> Iterator[AnswerList]:
    """One list for all the sheets that have the same answers under the same numbers."""
    alike: dict[tuple[object, ...], list[tuple[Sheet[P], AnswerList]]] = {}
    for sheet in sheets:
        for own in (answers(puzzle, style) for puzzle in sheet.puzzles):
            key = (*((answer.label, answer.text) for answer in own.answers), own.foot)
            alike.setdefault(key, []).append((sheet, own))
    feet = [group[0][1].foot for group in alike.values()]
    for number, group in enumerate(alike.values(), 1):
        owners, (first, *others) = [x for x, _ in group], [x for _, x in group]
        if len(alike) > 1 or any(other.answers != first.answers for other in others):
            first = first._replace(answers=[x._replace(note="") for x in first.answers])
        is_for_all = len(alike) == 1 and len(owners) > 1
        whose = ("", "") if is_for_all else (codes(owners, style), names(owners, style))
        heading, note = (first.heading, " · ".join(filter(None, whose))) if first.heading else whose
        foot = "" if first.foot in feet[number:] else first.foot
        yield AnswerList(heading, first.answers, note, foot)


def codes(sheets: Sequence[Sheet[P]], style: Style) -> str:
    listed = ", ".join(sheet.code for sheet in sheets if sheet.code)
    return f"{style.say('sheet')} {listed}" if listed else ""


def names(sheets: Sequence[Sheet[P]], style: Style) -> str:
    return " · ".join(f"{sheet.code} {sheet.name}".strip() for sheet in sheets if sheet.name)


def as_text(lists: Iterable[AnswerList], style: Style) -> Iterator[Block]:
    yield underlined(style.say("solutions"))
    for listed in lists:
        yield from _list_as_text(listed)


def _list_as_text(listed: AnswerList) -> Iterator[Block]:
    labels = max(len(answer.label) for answer in listed.answers)
    widest = max(len(answer.text) for answer in listed.answers)
    yield wrapped(listed.heading) + wrapped(listed.note)
    yield [
        printable(f"{f'{label}.' if label else '':>{labels + 1}} {text:{widest}}  {note}".rstrip())
        for label, text, note in listed.answers
    ]
    yield wrapped(listed.foot)
