"""The codeword, as a kind, and what it shows."""

from puzzlegen.filling.patterns import BLOCK
from puzzlegen.kind import Kind, each_alone
from puzzlegen.kinds.codeword.maker import CodewordOptions, Codewords
from puzzlegen.kinds.codeword.puzzle import Codeword, faults
from puzzlegen.kinds.runs import series_from, sheets_from
from puzzlegen.printing.style import Style
from puzzlegen.view import Grid, Square, Strip, Text, View, bare
from puzzlegen.words import language


def _view(puzzle: Codeword, style: Style) -> View:
    def square(letter: str) -> Square:
        if letter == BLOCK:
            return Square(face="block")
        number = str(puzzle.numbers[letter])
        return Square(
            letter, style.letters(letter), letter in puzzle.given, label=number, link=number
        )

    code = list(map(square, sorted(puzzle.numbers, key=puzzle.numbers.__getitem__)))
    code.insert((len(code) + 1) // 2, bare(" "))  # where it turns onto a second line
    alphabet = sorted(puzzle.numbers, key=language(style.lang or "en").alphabet.find)
    return View(
        title=style.say("title"),
        instructions=style.say("instructions"),
        how_to=style.say("how_to"),
        parts=(
            Grid(tuple(tuple(map(square, row)) for row in puzzle.grid)),
            Strip(tuple(code)),
            Text(style.letters("".join(alphabet)), "alphabet"),
        ),
    )


KIND = Kind[CodewordOptions, Codeword](
    folder="kinds/codeword",
    options=CodewordOptions,
    puzzle=Codeword,
    make=sheets_from(Codewords),
    faults=each_alone(faults),
    view=_view,
    answers=lambda puzzle: puzzle.words,
    states_level=True,
    example="codeword.pdf --difficulty easy",
    series=series_from(Codewords),
)
