import json
import re

import puzzlegen
from puzzlegen.kinds import kind_named
from puzzlegen.printing.style import Style
from tests.samples import QUICK, page_texts

WORDS = {"St Mary's": "Our church", "steeple": "It points up", "organ": "", "psalm": "A song"}


def make(**options):
    return puzzlegen.make("crossword", WORDS, phrases=True, effort=QUICK, seed=1, **options)


def view_of(made):
    return kind_named("crossword").view_of(made.puzzles[0], Style())


def test_numbered_text_has_a_length_after_every_clue():
    text = make(lengths=True, numbered=True).to_bytes("txt").decode()
    assert "\nAcross\n" in text and "\nDown\n" in text and "Location" not in text
    assert re.search(r"\d\. Our church \(2,5\)\n", text) and "(anagram) (5)\n" in text


def test_blocks_fill_the_rectangle_and_are_saved():
    loaded = puzzlegen.load(make(blocks=True).to_bytes("json"))
    assert {square.face for row in view_of(loaded).grid.rows for square in row} == {"box", "block"}


def test_the_shaded_squares_spell_the_message():
    made = make(message="Please go!")
    view = view_of(made)
    numbered = [square for square in view.grid.squares().values() if square.label]
    shaded = {square.label: square.letter for square in numbered if square.is_shaded}
    assert len({square.label for square in numbered}) == len(numbered)
    (strip,) = view.parts[-1].rows[0].parts
    assert "".join(shaded[x.label] if x.label else x.text for x in strip.squares) == "PLEASE GO!"
    sheet, key = page_texts(made.to_bytes("pdf"))
    assert "PLEASE GO!" in key and "PLEASE" not in sheet
    assert "PLEASE" not in made.to_bytes("txt", no_key=True).decode()

    saved = json.loads(made.to_bytes("json"))
    saved["puzzles"][0]["message"] = "PLEASE NO!"
    assert "spell PLEASE GO!" in puzzlegen.load(saved).notices[0]
