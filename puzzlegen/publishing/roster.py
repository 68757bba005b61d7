"""Who gets a sheet: the pupils, and the code that matches each sheet to its key."""

import re
from collections.abc import Iterable, Mapping

from puzzlegen.document import Pupil
from puzzlegen.errors import OptionError, PuzzlegenError
from puzzlegen.limits import LONGEST_NAME, MOST_COPIES
from puzzlegen.notices import Notice, Notify, unheard
from puzzlegen.options.audience import ClassOptions
from puzzlegen.options.puzzle import PuzzleOptions
from puzzlegen.text import counted, quoted, tidy

ANYONE = Pupil("")

_GROUP_NAME = re.compile(r"(?:^|[,;])([^,;=]+)=")  # in "red=easy,blue=hard"
_NEEDS_NAMES = "{--name-column} chooses from a class list, so it needs {--names}."


def roster(audience: ClassOptions, options: PuzzleOptions, notify: Notify) -> list[Pupil]:
    """A pupil for each sheet. Copies beyond the names are spares, with no name."""
    if not (file := audience.names):
        if audience.name_column:
            raise OptionError(Notice("needs-names", _NEEDS_NAMES))
        return [ANYONE] * (audience.copies or 1)
    from puzzlegen.publishing.names import read_class

    pupils = read_class(
        file,
        lang=options.lang,
        name_columns=audience.name_column,
        encoding=options.reading().encoding,
        groups=_GROUP_NAME.findall(audience.groups),
        notify=notify,
    ).pupils
    return _with_spares(pupils, audience.copies, file.name)


def named_pupils(
    names: Iterable[object], copies: int | None, notify: Notify = unheard
) -> list[Pupil]:
    """From values: each is a name, or a name and a group. Remarks go, as they do from a file."""
    from puzzlegen.publishing.names import first_doubtful, typed_name

    if isinstance(names, Mapping):
        names = names.items()
    elif isinstance(names, set | frozenset):
        names = sorted(names, key=str)  # its own order changes from run to run
    pupils = []
    for each in names:
        match each:
            case str(name) | (str(name),) | (str(name), None):
                group = ""
            case (str(name), str() | int() | float() as given):
                group = "" if given != given else tidy(str(given)).removesuffix(".0")  # NaN
            case _:
                raise PuzzlegenError(f"{quoted(str(each))} is not a name, or a name and a group.")
        name, remarks = typed_name(name)
        pupils.append(Pupil(name, group))
        if remarks:
            said = "left out {texts}, beside {name} (no part of a name)."
            notify(Notice("no-pupil", said, texts=list(map(quoted, remarks)), name=quoted(name)))
        if len(name) > LONGEST_NAME:
            raise PuzzlegenError(f"{quoted(name)} is over {LONGEST_NAME} characters.")
        if len(pupils) > MOST_COPIES:
            raise PuzzlegenError(f"there are over {MOST_COPIES} names, the limit.")
    if doubtful := first_doubtful([pupil.name for pupil in pupils if pupil.name]):
        raise PuzzlegenError(f"{quoted(doubtful)} seems to be more than a name. Take out the rest.")
    return _with_spares(pupils, copies, "the class")


def _with_spares(pupils: list[Pupil], copies: int | None, source: str) -> list[Pupil]:
    if copies is not None and copies < len(pupils):
        said = "{source} has {names}, but {--copies} is {copies}. Leave {--copies} out."
        names = counted(len(pupils), "name")
        raise PuzzlegenError(Notice("few-copies", said, source=source, names=names, copies=copies))
    return pupils + [ANYONE] * ((copies or len(pupils) or 1) - len(pupils))
