"""Saying a message in a front end's own terms.

A message is written once, and mentions an option as its flag: "use --size auto". A manifest has
that as `size = "auto"`, a program as `size="auto"`, and the web page as one of its controls.
"""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from puzzlegen.options.declaring import Option

# Users' own text is quoted, and is passed over.
_MENTION = re.compile(
    r'"[^"\n]*"|(?<![\w/\\.-])--(?P<flag>[a-z]+(?:-[a-z]+)*)(?: (?P<next>[\w|]+))?'
)


class Mention(NamedTuple):
    """An option that a message names, with the value that it advises, if any."""

    name: str
    label: str
    value: str | int | bool | None


Wording = Callable[[Mention], str]


def reworded(message: str, options: Mapping[str, Option], wording: Wording) -> str:
    def replacement(found: re.Match[str]) -> str:
        if not found["flag"]:
            return found[0]
        mention, rest = _mention(found["flag"].replace("-", "_"), found["next"] or "", options)
        return f"{wording(mention)} {rest}".rstrip()

    return _MENTION.sub(replacement, message)


def as_key(mention: Mention) -> str:
    name, _, value = mention
    if value is None:
        return name
    return f'{name} = "{value}"' if isinstance(value, str) else f"{name} = {str(value).lower()}"


def as_keyword(mention: Mention) -> str:
    name, _, value = mention
    if value is None:
        return name
    return f'{name}="{value}"' if isinstance(value, str) else f"{name}={value}"


def _mention(name: str, word: str, options: Mapping[str, Option]) -> tuple[Mention, str]:
    """What a flag and the word after it mention; and that word again, if it is not the value."""
    if name not in options and (opposite := options.get(name.removeprefix("no_"))):
        return Mention(opposite.name, opposite.about.label, False), word
    if not (option := options.get(name)):
        return Mention(name, name.replace("_", " "), None), "" if word.isupper() else word
    label = option.about.label
    if bool in option.types:
        return Mention(name, label, True), word
    if word.isdecimal() or word in option.choices:
        return Mention(name, label, int(word) if word.isdecimal() else word), ""
    return Mention(name, label, None), "" if word.isupper() else word
