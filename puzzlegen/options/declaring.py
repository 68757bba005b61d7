"""Declaring an option, and checking the values that a front end was given."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from numbers import Integral
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.fields import FieldInfo

from puzzlegen.errors import OptionError, PuzzlegenError
from puzzlegen.files import WORD_FILE_LIMIT
from puzzlegen.notices import Mention, Notice
from puzzlegen.source import Source
from puzzlegen.text import quoted
from puzzlegen.validation import broken_text, explain, is_file_name
from puzzlegen.words.loading import is_ready_list
from puzzlegen.words.passages import ready_file

_MOST_DIGITS = 1_000

Opener = Callable[[Path, int], Source]  # takes a file's path, and the most bytes that it may have
Completer = Callable[[Source, Callable[[str], Source]], Source]


class Declared(BaseModel):
    """A group of options. Each field is made with `option`."""

    model_config = ConfigDict(
        strict=True, extra="forbid", frozen=True, defer_build=True, arbitrary_types_allowed=True
    )


D = TypeVar("D", bound=Declared)


@dataclass(frozen=True)
class About:
    """What front ends know of an option, beyond its type."""

    label: str
    help: str
    metavar: str | None = None
    group: str = "Puzzle"
    is_main: bool = False
    choices: Sequence[str] = ()
    file_limit: int = WORD_FILE_LIMIT
    flag: str = ""
    completed: Completer | None = None


def option(
    default: object,
    label: str,
    help: str,
    *,
    metavar: str | None = None,
    group: str = "Puzzle",
    is_main: bool = False,
    choices: Sequence[str] = (),
    file_limit: int = WORD_FILE_LIMIT,
    flag: str = "",
    completed: Completer | None = None,
    **limits: Any,
) -> Any:
    """A field of a `Declared` model.

    `label` is a control's name, in a teacher's words, and `is_main` puts it before "More options".
    `choices` are words that it takes, where its type does not list them. `file_limit` is the
    most bytes in a `Source`. `flag` is for a name that a keyword can't have.
    `completed` takes the file, and a way to open others beside it by their names.
    `limits` are pydantic's, such as `ge` and `le`.
    """
    field: Any = Field(default, **limits)
    field.metadata.append(
        About(label, help, metavar, group, is_main, choices, file_limit, flag, completed)
    )
    return field


def names_among(choices: Sequence[str]) -> Callable[[list[str]], list[str]]:
    """A validator for a list that may be given as "a,b,c"."""

    def checked(given: list[str]) -> list[str]:
        names = [name for each in given for name in each.lower().replace(",", " ").split()]
        if unknown := [name for name in names if name not in choices]:
            raise ValueError(f"{quoted(unknown[0])} is not one of {', '.join(choices)}")
        return list(dict.fromkeys(names))

    return checked


def with_default(model: type[Declared], name: str, default: object) -> Any:
    """For a subclass that has one of the model's options with another default."""
    field: Any = Field(default)
    field.metadata += model.model_fields[name].metadata
    return field


@dataclass(frozen=True)
class Option:
    """One field, as a front end sees it."""

    name: str
    field: FieldInfo

    @property
    def about(self) -> About:
        """A plain field, such as a manifest's, says nothing of itself."""
        declared = (each for each in self.field.metadata if isinstance(each, About))
        return next(declared, About(self.name, ""))

    @property
    def flag(self) -> str:
        return self.about.flag or flag_of(self.name)

    @property
    def types(self) -> set[Any]:
        """The plain types that a value may have, such as bool, int or Source, less None."""
        plain = (str if get_origin(each) is Literal else each for each in self._alternatives)
        return {get_origin(each) or each for each in plain} - {NoneType}

    @property
    def choices(self) -> list[str]:
        literals = (each for each in self._alternatives if get_origin(each) is Literal)
        return [*(word for each in literals for word in get_args(each)), *self.about.choices]

    @property
    def is_choice(self) -> bool:
        """Whether it takes nothing but the words that its type lists."""
        return all(each is NoneType or get_origin(each) is Literal for each in self._alternatives)

    def limit(self, name: Literal["ge", "le"]) -> float | None:
        return next((getattr(x, name) for x in self.field.metadata if hasattr(x, name)), None)

    def prepared(self, value: object, opener: Opener | None) -> object:
        """The value that is obviously meant: "hard" for "Hard", a list of one, a file's bytes."""
        if isinstance(value, Integral) and not isinstance(value, bool):  # NumPy's too
            if abs(value := int(value)) >= 10**_MOST_DIGITS:
                raise self._refusal(f"the number has over {_MOST_DIGITS:,} digits, the limit")
        elif isinstance(value, str) and value.lower() in self.choices:
            value = value.lower()
        elif opener and Source in self.types and isinstance(value, str | os.PathLike):
            if not is_file_name(name := os.fsdecode(value)):
                raise self._refusal(f"{quoted(name)} is not a file's name")
            if is_ready_list(name):
                return ready_file(name)
            try:
                return self._opened(Path(name), opener)
            except PuzzlegenError as error:
                if not self.choices:
                    raise
                fields = {"error": error.message, "option": Mention(self.name), "all": self.choices}
                text = "{error} {option} also takes {all}."
                raise PuzzlegenError(Notice("unreadable-option", text, **fields)) from None
        elif isinstance(value, str) and (fault := broken_text(value)):
            raise self._refusal(fault)
        if list in self.types and value is not None and not isinstance(value, list):
            return list(value) if isinstance(value, tuple) else [value]
        return value

    def _opened(self, path: Path, opener: Opener) -> Source:
        file, about = opener(path, self.about.file_limit), self.about
        if not about.completed:
            return file
        return about.completed(file, lambda name: opener(path.with_name(name), about.file_limit))

    def _refusal(self, problem: str) -> OptionError:
        text = "{option}: {problem}."
        return OptionError(Notice("bad-value", text, option=Mention(self.name), problem=problem))

    @property
    def _alternatives(self) -> list[Any]:
        return list(_alternatives(self.field.annotation))


def _alternatives(annotation: Any) -> Iterator[Any]:
    if get_origin(annotation) is Annotated:
        yield from _alternatives(get_args(annotation)[0])
    elif get_origin(annotation) in (Union, UnionType):
        for each in get_args(annotation):
            yield from _alternatives(each)
    else:
        yield annotation


def flag_of(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def options_of(*models: type[Declared]) -> dict[str, Option]:
    return {name: Option(name, x) for model in models for name, x in model.model_fields.items()}


def refuse_unknown(values: Mapping[str, object], known: Sequence[str]) -> None:
    for name in values:
        if name not in known:
            near = get_close_matches(name[:80], known, n=1)
            hint = f" Did you mean {quoted(near[0])}?" if near else ""
            raise OptionError(f"unknown key {quoted(name, 80)}.{hint}")


def parse(model: type[D], values: Mapping[str, object], opener: Opener | None = None) -> D:
    """The model, from those of the values that it has. With no opener, no value can name a file."""
    known = options_of(model)
    given = {name: x.prepared(values[name], opener) for name, x in known.items() if name in values}
    try:
        return model.model_validate(given)
    except ValidationError as error:
        raise OptionError(Notice("bad-value", "{fault}.", fault=explain(error, Mention))) from None
