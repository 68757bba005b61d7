"""Word deduction, Wordle's form on paper, as a kind."""

from puzzlegen.kind import Kind
from puzzlegen.printing.layouts import Pages, SharedPage, saying
from puzzlegen.wordle import sheets
from puzzlegen.wordle.drawn_marks import legend
from puzzlegen.wordle.keys import draw_class_keys, draw_keys
from puzzlegen.wordle.options import DeductionOptions
from puzzlegen.wordle.pages import draw_puzzles
from puzzlegen.wordle.picture import draw_picture
from puzzlegen.wordle.playable import PLAYABLE
from puzzlegen.wordle.proof import faults
from puzzlegen.wordle.puzzle import Deduction
from puzzlegen.wordle.saved import SavedDeduction
from puzzlegen.wordle.text import TEXTS

KIND = Kind[DeductionOptions, Deduction](
    folder="wordle",
    options=DeductionOptions,
    saved=SavedDeduction,
    make=sheets.make,
    answers=lambda puzzle: [puzzle.answer],
    faults=faults,
    texts=TEXTS,
    pages=Pages(
        layout=SharedPage(draw_puzzles),
        keys=draw_keys,
        class_keys=draw_class_keys,
        title=saying("wordle_title"),
        instructions=saying("wordle_instructions"),
        how_to=saying("how_to_wordle"),
        picture=draw_picture,
        legend=legend,
        states_difficulty=True,
    ),
    uses_color=True,
    example="deduction.pdf --count 12 --difficulty hard",
    series=sheets.plan,
    playable=PLAYABLE,
)
