"""The cryptogram, as a kind, and what it shows."""

from puzzlegen.kind import Kind, each_alone
from puzzlegen.kinds.cryptogram.maker import CryptogramOptions, make, plan, stock
from puzzlegen.kinds.cryptogram.puzzle import Cryptogram, faults
from puzzlegen.printing.style import Style
from puzzlegen.view import Square, Strip, Text, View, bare, present


def _view(puzzle: Cryptogram, style: Style) -> View:
    def square(letter: str) -> Square:
        if not letter.isalpha():
            return bare(letter)
        printed = puzzle.cipher[letter]
        label = style.letters(printed)
        return Square(
            letter, style.letters(letter), letter in puzzle.given, label=label, link=printed
        )

    return View(
        title=style.say("title"),
        instructions=style.say("instructions"),
        how_to=style.say("how_to"),
        is_small=True,
        parts=present(
            Strip(tuple(map(square, puzzle.letters)), puzzle.text, look="lines"),
            Text(f"— {puzzle.author}") if puzzle.author else None,
        ),
    )


KIND = Kind[CryptogramOptions, Cryptogram](
    folder="kinds/cryptogram",
    options=CryptogramOptions,
    puzzle=Cryptogram,
    make=make,
    faults=each_alone(faults),
    view=_view,
    answers=lambda puzzle: [puzzle.text],
    stock=stock,
    example="list:facts cryptograms.pdf --count 4",
    series=plan,
    for_teachers={"difficulty": "medium"},
)
