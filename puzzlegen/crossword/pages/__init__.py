"""A crossword on paper."""

from puzzlegen.crossword.model import Crossword
from puzzlegen.crossword.pages.keys import draw_class_keys, draw_keys
from puzzlegen.crossword.pages.picture import draw_picture
from puzzlegen.crossword.pages.puzzle import draw_puzzle, draw_solution
from puzzlegen.crossword.pages.section import plan_section
from puzzlegen.printing.layouts import FullPage, Pages
from puzzlegen.printing.style import Style

_HOW_TO_TITLES = {"anagram": "anagram_title", "written": "crossword_title", "bank": "word_bank"}


def _title(puzzle: Crossword, style: Style) -> str:
    return style.say("anagram_title" if puzzle.clue_style == "anagram" else "crossword_title")


def _not_placed(puzzle: Crossword, style: Style) -> list[str]:
    words = ", ".join(each.printed(style.lowercase) for each in puzzle.skipped)
    return [f"{style.say('not_placed')}: {words}"] if words else []


PAGES = Pages[Crossword](
    layout=FullPage(draw_puzzle, plan_section),
    keys=draw_keys,
    class_keys=draw_class_keys,
    full_key=draw_solution,
    key_notes=_not_placed,
    picture=draw_picture,
    title=_title,
    instructions=lambda puzzle, style: style.say(f"{puzzle.clue_style}_instructions"),
    how_to=lambda puzzle, style: style.say(f"how_to_{puzzle.clue_style}"),
    how_to_title=lambda puzzle, style: style.say(_HOW_TO_TITLES[puzzle.clue_style]),
)
