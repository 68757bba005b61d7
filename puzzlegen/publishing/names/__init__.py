"""Reading a class list. Only its names may reach a page, so what is unclear is refused."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from puzzlegen.document import Pupil
from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import within_limit
from puzzlegen.limits import LONGEST_NAME, MOST_COPIES
from puzzlegen.notices import Mention, Notice, Notify, about_file, unheard
from puzzlegen.publishing.names.cells import cell_text, is_more_than_a_name, split_remarks
from puzzlegen.publishing.names.columns import NameLayout, with_groups
from puzzlegen.publishing.names.layout import (
    ClassColumn,
    UnclearColumnsError,
    columns_of,
    find_layout,
)
from puzzlegen.publishing.names.pupils import Roll
from puzzlegen.publishing.names.source import read_rows
from puzzlegen.source import Source
from puzzlegen.text import counted, printable, quoted

__all__ = [
    "ClassList",
    "UnclearColumnsError",
    "first_doubtful",
    "parse_roster",
    "read_class",
    "typed_name",
]

_LEFT_OUT_NAMED = 10


class ClassList(NamedTuple):
    pupils: list[Pupil]  # in the file's order; two may have the same name
    columns: list[ClassColumn]


def read_class(
    file: Source,
    *,
    lang: str | None = None,
    name_columns: Sequence[str] = (),
    encoding: str | None = None,
    groups: Sequence[str] = (),
    group_column: int | None = None,
    notify: Notify = unheard,
) -> ClassList:
    """Each of `name_columns` is a heading, a number from 1 or a letter.

    The column of groups is the one with that number, or else one that has the `groups` which the
    user has given levels to.
    """
    name = file.name
    rows, notes = read_rows(within_limit(file.data, name), name, lang, encoding)
    if not rows:
        raise PuzzlegenError(f"{name} has no name in it.")
    try:
        layout = with_groups(find_layout(rows, name, name_columns), rows, groups)
        if group_column is not None:
            layout = layout._replace(group=group_column - 1 if group_column > 0 else None)
        roll = Roll(rows, layout, is_asked=bool(name_columns))
        names = [pupil.name for pupil in roll.pupils]
        _check(names, name)
        if not name_columns and (doubtful := first_doubtful(names)):
            said = (
                "{name}: {text} seems to be more than a name.\n"
                "Move the rest to another column, or give {flag}."
            )
            flag = Mention("name_column", layout.name[0][0] + 1)
            raise UnclearColumnsError(
                Notice("more-than-a-name", said, name=name, text=quoted(doubtful), flag=flag)
            )
    except UnclearColumnsError as error:
        error.columns = columns_of(rows)
        raise
    for note in (*notes, *_account(roll, layout)):
        notify(about_file(name, note))
    return ClassList(roll.pupils, columns_of(rows, layout))


def parse_roster(data: bytes, name: str, **options: Any) -> list[Pupil]:
    return read_class(Source(name, data), **options).pupils


def first_doubtful(names: Sequence[str]) -> str | None:
    """One that seems to hold a note. A comma does, unless the list has "Roe, Ann" throughout."""
    commas = [name for name in names if re.search(r",(?! ?(?:Jr|Sr|II|III|IV)\b)", name)]
    odd = commas if 2 * len(commas) < len(names) else []
    return next(filter(is_more_than_a_name, names), odd[0] if odd else None)


def typed_name(text: str) -> tuple[str, list[str]]:
    """A name that came by itself, and the remarks left out of it, by the rule of a file's cells."""
    if len(text) > 10 * LONGEST_NAME:
        raise PuzzlegenError(f"{quoted(text)} is over {LONGEST_NAME} characters.")
    name, remarks = split_remarks(cell_text(text))
    if is_more_than_a_name(name):
        raise PuzzlegenError(
            f"{quoted(name)} seems to be more than a name."
            " Take out the rest, or if it is a name, give each word a capital."
        )
    return name, remarks


def _check(names: list[str], name: str) -> None:
    if not names:
        raise PuzzlegenError(f"{name} has no name in it.")
    if len(names) > MOST_COPIES:
        raise PuzzlegenError(f"{name} has {len(names):,} names. The limit is {MOST_COPIES}.")
    if len(longest := max(names, key=len)) > LONGEST_NAME:
        raise PuzzlegenError(
            f"{name}: {quoted(longest)} is over {LONGEST_NAME} characters. Put one name on a line."
        )


def _account(roll: Roll, layout: NameLayout) -> Iterator[str]:
    """Every name that was read, and all that was not."""
    names = [printable(pupil.name) for pupil in roll.pupils]
    source = ""
    if header := layout.header:
        headings = [header.cell(choice[0]) for choice in layout.name]
        source = f" under {' and '.join(map(quoted, headings))}" if all(headings) else ""
    between = "; " if any("," in each for each in names) else ", "
    listed, count = between.join(names).removesuffix("."), counted(len(names), "name")
    yield Notice("names-read", "{count}{source}: {names}", count=count, source=source, names=listed)
    if repeated := [each for each, times in Counter(names).items() if times > 1]:
        yield Notice("namesakes", "more than one pupil is called {names}", names=_some(repeated))
    for reason, texts in roll.left_out.items():
        some = _some(list(dict.fromkeys(texts)))
        yield Notice("no-pupil", "left out {texts} ({reason})", texts=some, reason=reason)


def _some(texts: list[str]) -> str:
    rest = len(texts) - _LEFT_OUT_NAMED
    return ", ".join(map(quoted, texts[:_LEFT_OUT_NAMED])) + (f" and {rest:,} more" * (rest > 0))
