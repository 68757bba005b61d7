"""How a secret message is shown, whichever kind hides it."""

from collections.abc import Iterable

from puzzlegen.printing.style import Style
from puzzlegen.view import Row, Rows, Square, Strip, bare
from puzzlegen.words import Word


def message_rows(message: str, written: str, numbers: Iterable[str], style: Style) -> Rows:
    """`numbers` has the box that each character comes from. A letter with none is given."""
    squares = (
        Square(x, style.letters(x), not number, label=number, link=number, is_shaded=bool(number))
        if x.isalnum()
        else bare(x)
        for x, number in zip(message, numbers, strict=True)
    )
    answer = Word(message, written=written).printed(style.lowercase)
    return Rows((Row("", (Strip(tuple(squares), answer),)),), style.say("message"))
