"""Reading a class list. Only its names may reach a page, so what is unclear is refused."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import within_limit
from puzzlegen.limits import LONGEST_NAME, MOST_COPIES
from puzzlegen.publishing.names.columns import Layout, with_groups
from puzzlegen.publishing.names.layout import UnclearColumnsError, find_layout
from puzzlegen.publishing.names.pupils import Pupil, Roll
from puzzlegen.publishing.names.source import read_rows
from puzzlegen.publishing.names.wording import is_more_than_a_name
from puzzlegen.text import counted, printable, quoted

__all__ = ["Pupil", "UnclearColumnsError", "parse_roster"]

_LEFT_OUT_NAMED = 10


def parse_roster(
    data: bytes,
    name: str,
    *,
    lang: str | None,
    name_columns: Sequence[str] = (),
    encoding: str | None = None,
    groups: Sequence[str] = (),
    notify: Callable[[str], None],
) -> list[Pupil]:
    """The pupils in the file's order. Two may have the same name.

    Each of `name_columns` is a heading, a number from 1 or a letter. `groups` are the names that
    the user has given levels to.
    """
    rows, notes = read_rows(within_limit(data, name), name, lang, encoding)
    if not rows:
        raise PuzzlegenError(f"{name} has no name in it.")
    layout = with_groups(find_layout(rows, name, name_columns), rows, groups)
    roll = Roll(rows, layout, is_asked=bool(name_columns))
    names = [pupil.name for pupil in roll.pupils]
    _check(names, name)
    if not name_columns and (doubtful := next(filter(is_more_than_a_name, names), None)):
        raise PuzzlegenError(
            f"{name}: {quoted(doubtful)} seems to be more than a name.\n"
            f"Move the rest to another column, or give --name-column {layout.name[0][0] + 1}."
        )
    for notice in (*notes, *_account(roll, layout)):
        notify(f"{name}: {notice}.")
    return roll.pupils


def _check(names: list[str], name: str) -> None:
    if not names:
        raise PuzzlegenError(f"{name} has no name in it.")
    if len(names) > MOST_COPIES:
        raise PuzzlegenError(f"{name} has {len(names):,} names. The limit is {MOST_COPIES}.")
    if len(longest := max(names, key=len)) > LONGEST_NAME:
        raise PuzzlegenError(
            f"{name}: {quoted(longest)} is over {LONGEST_NAME} characters. Put one name on a line."
        )


def _account(roll: Roll, layout: Layout) -> Iterator[str]:
    """Every name that was read, and all that was not."""
    names = [printable(pupil.name) for pupil in roll.pupils]
    source = ""
    if header := layout.header:
        headings = [header.cell(choice[0]) for choice in layout.name]
        source = f" under {' and '.join(map(quoted, headings))}" if all(headings) else ""
    between = "; " if any("," in each for each in names) else ", "
    yield f"{counted(len(names), 'name')}{source}: {between.join(names).removesuffix('.')}"
    if repeated := [each for each, count in Counter(names).items() if count > 1]:
        yield f"more than one pupil is called {_some(repeated)}"
    for reason, texts in roll.left_out.items():
        yield f"left out {_some(list(dict.fromkeys(texts)))} ({reason})"


def _some(texts: list[str]) -> str:
    rest = len(texts) - _LEFT_OUT_NAMED
    return ", ".join(map(quoted, texts[:_LEFT_OUT_NAMED])) + (f" and {rest:,} more" * (rest > 0))
