"""The shape that every plain-text sheet shares."""

import textwrap
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from puzzlegen.document import Sheet
from puzzlegen.printing.style import Style
from puzzlegen.text import printable

P = TypeVar("P")

Block = list[str]  # lines that stand together

_WIDTH = 80


@dataclass(frozen=True, kw_only=True)
class Texts(Generic[P]):
    """A kind as plain text. `keys` gets all its sheets, so that what they share can stand once."""

    sheet: Callable[[Sheet[P], Style], Iterable[Block]]
    keys: Callable[[Sequence[Sheet[P]], Style], Iterable[Block]]
    # A lone puzzle with its key, if that is not the one after the other.
    whole: Callable[[P, Style], Iterable[Block]] | None = None


def label(sheet: Sheet[P], style: Style) -> Block:
    """Whose sheet it is. A sheet gets this by itself; a key must ask for it."""
    code = [f"{style.say('sheet')} {printable(sheet.code)}"] if sheet.code else []
    return code + ([f"{style.say('name')}: {printable(sheet.name)}"] if sheet.name else [])


def heading(title: str, instructions: str, style: Style) -> list[Block]:
    """A kind's own title and instructions, unless the user gave others."""
    return [underlined(style.title or title), wrapped(style.instructions or instructions)]


def underlined(title: str) -> Block:
    shown = printable(title)
    return [shown, "-" * len(shown)]


def wrapped(text: str) -> Block:
    return textwrap.wrap(printable(text), _WIDTH)


def paragraphs(*blocks: Block) -> str:
    """The blocks that have any lines, with an empty line between them."""
    return "\n".join("".join(f"{line}\n" for line in block) for block in blocks if block)
