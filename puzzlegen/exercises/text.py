"""Parts of a sheet in plain text."""

from collections.abc import Sequence

from puzzlegen.exercises.pages.strips import Cell
from puzzlegen.formats.text import Block, wrapped
from puzzlegen.printing.bank import alphabetical
from puzzlegen.printing.style import Style
from puzzlegen.text import printable
from puzzlegen.words import Word


def cells_text(cells: Sequence[Cell]) -> str:
    """As in "M _ [3] _": a letter that is shown, a box, and a numbered box."""
    return " ".join(
        f"[{x.number}{x.text and '='}{x.text}]" if x.number else x.text or "_" for x in cells
    )


def bank_text(words: Sequence[Word], heading: str, style: Style) -> Block:
    listed = ", ".join(word.printed(style.lowercase) for word in alphabetical(words))
    return wrapped(f"{heading}: {listed}") if words else []


def numbered(rows: Sequence[str]) -> Block:
    width = len(str(len(rows)))
    return [printable(f"{number:>{width}}. {row}".rstrip()) for number, row in enumerate(rows, 1)]
