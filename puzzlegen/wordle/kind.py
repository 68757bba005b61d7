"""Word deduction, Wordle's form on paper, as a kind."""

from puzzlegen.kind import Kind
from puzzlegen.wordle import sheets
from puzzlegen.wordle.options import DeductionOptions
from puzzlegen.wordle.proof import faults
from puzzlegen.wordle.puzzle import Deduction
from puzzlegen.wordle.view import view

KIND = Kind[DeductionOptions, Deduction](
    folder="wordle",
    options=DeductionOptions,
    puzzle=Deduction,
    make=sheets.make,
    faults=faults,
    view=view,
    states_level=True,
    example="deduction.pdf --count 12 --difficulty hard",
    series=sheets.plan,
    stock=sheets.stock,
)
