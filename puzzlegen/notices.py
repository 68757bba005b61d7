"""What the user must be told, as a value that each front end words in its own terms."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from string import Formatter
from typing import Any, NamedTuple, Self


class Mention(NamedTuple):
    """An option that a notice names, with the value that it advises, if any."""

    name: str
    value: str | int | bool | None = None


Wording = Callable[[Mention], str]


def as_flag(mention: Mention) -> str:
    name, value = mention.name.replace("_", "-"), mention.value
    if value is False:
        return f"--no-{name}"
    value = f'"{value}"' if " " in str(value) else value
    return f"--{name}" if value is None or value is True else f"--{name} {value}"


def as_key(mention: Mention) -> str:
    """As a manifest has it."""
    name, value = mention
    if value is None:
        return name
    return f'{name} = "{value}"' if isinstance(value, str) else f"{name} = {str(value).lower()}"


def as_keyword(mention: Mention) -> str:
    """As a program has it."""
    name, value = mention
    if value is None:
        return name
    return f'{name}="{value}"' if isinstance(value, str) else f"{name}={value}"


class Notice(str):
    """As a string, it is the command line's wording.

        Notice("too-long", "{word} is too long. Use {--size=auto} or {--every-word=true}.", word=x)

    Users' text goes in the fields, never in the template. A field may be a `Mention`, another
    notice, or a list, which is joined with commas.
    """

    code: str
    template: str
    fields: Mapping[str, Any]

    def __new__(cls, code: str, template: str, /, **fields: object) -> Self:
        notice = super().__new__(cls, _Filler(as_flag).format(template, **fields))
        notice.code, notice.template, notice.fields = code, template, fields
        return notice

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Notice, self.code, self.template, **self.fields), ()

    def worded(self, wording: Wording) -> str:
        return _Filler(wording).format(self.template, **self.fields)


Notify = Callable[[str], None]


def unheard(notice: str) -> None:
    pass


def worded(message: str, wording: Wording) -> str:
    """A plain string mentions no option, so it is the same for every front end."""
    return message.worded(wording) if isinstance(message, Notice) else message


def at(place: str, message: str) -> Notice:
    """The same notice, beginning with the place that it is about."""
    code, fields = (message.code, message.fields) if isinstance(message, Notice) else ("error", {})
    return Notice(code, "{place}: {message}", **{**fields, "place": place, "message": message})


def advised(code: str, what: str, advice: str, **fields: object) -> Notice:
    """A clause, with advice that a front end without those options leaves out."""
    parts = {"what": Notice(code, what, **fields), "advice": Notice(code, advice, **fields)}
    return Notice(code, "{what} ({advice})", **parts, **fields)


def about_file(name: str, clause: str) -> Notice:
    """A clause about a file, as a sentence that begins with the file's name."""
    notice = at(name, clause)
    return Notice(notice.code, f"{notice.template}.", **notice.fields)


def joined(separator: str, messages: Sequence[str]) -> Notice:
    """Several messages as one, each of which a front end can still word."""
    fields = {f"part{number}": message for number, message in enumerate(messages)}
    return Notice("several", separator.join(f"{{{name}}}" for name in fields), **fields)


class _Filler(Formatter):
    def __init__(self, wording: Wording) -> None:
        self._wording = wording

    def get_field(self, name: str, args: Sequence[Any], fields: Mapping[str, Any]) -> Any:
        return self._said(_mention(name) if name.startswith("--") else fields[name]), name

    def _said(self, field: object) -> object:
        match field:
            case Mention():
                return self._wording(field)
            case Notice():
                return field.worded(self._wording)
            case list():
                return ", ".join(str(self._said(each)) for each in field)
        return field


def _mention(placeholder: str) -> Mention:
    flag, _, text = placeholder.removeprefix("--").partition("=")
    values: dict[str, bool | None] = {"": None, "true": True, "false": False}
    return Mention(
        flag.replace("-", "_"), int(text) if text.isdecimal() else values.get(text, text)
    )
