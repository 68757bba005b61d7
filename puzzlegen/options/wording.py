"""Finding the flags in a message that is still a plain string, and not yet a `Notice`."""

import re
from collections.abc import Mapping

from puzzlegen.notices import Mention, Wording, worded
from puzzlegen.options.declaring import Option

# Users' own text is quoted, and is passed over.
_MENTION = re.compile(
    r'"[^"\n]*"|(?<![\w/\\.-])--(?P<flag>[a-z]+(?:-[a-z]+)*)(?: (?P<next>[\w|]+))?'
)


def reworded(message: str, options: Mapping[str, Option], wording: Wording) -> str:
    """As `notices.worded`, and then the same for any flag that is left."""

    def replacement(found: re.Match[str]) -> str:
        if not found["flag"]:
            return found[0]
        mention, rest = _mention(found["flag"].replace("-", "_"), found["next"] or "", options)
        return f"{wording(mention)} {rest}".rstrip()

    return _MENTION.sub(replacement, worded(message, wording))


def _mention(name: str, word: str, options: Mapping[str, Option]) -> tuple[Mention, str]:
    """What a flag and the word after it mention; and that word again, if it is not the value."""
    if name not in options and (opposite := options.get(name.removeprefix("no_"))):
        return Mention(opposite.name, False), word
    option = options.get(name)
    if option and bool in option.types:
        return Mention(name, True), word
    if option and (word.isdecimal() or word in option.choices):
        return Mention(name, int(word) if word.isdecimal() else word), ""
    return Mention(name), "" if word.isupper() else word
