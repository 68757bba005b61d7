"""A word search on paper."""

from puzzlegen.printing.layouts import FullPage, Pages
from puzzlegen.wordsearch import wording
from puzzlegen.wordsearch.model import WordSearch
from puzzlegen.wordsearch.pages.grid import draw_picture
from puzzlegen.wordsearch.pages.keys import draw_class_keys, draw_keys
from puzzlegen.wordsearch.pages.sheet import draw_puzzle, draw_solution, for_section

PAGES = Pages[WordSearch](
    layout=FullPage(draw_puzzle, for_section),
    keys=draw_keys,
    class_keys=draw_class_keys,
    full_key=draw_solution,
    key_notes=wording.not_placed,
    instructions=wording.instructions,
    picture=draw_picture,
    how_to=wording.how_to,
)
