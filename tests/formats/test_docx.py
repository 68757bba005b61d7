import io

import docx
import pytest

import puzzlegen

CLUES = {"kitten": "A young cat", "ink": "It fills a pen", "tent": "A canvas shelter"}


def tables(made, part):
    document = docx.Document(io.BytesIO(made.to_bytes("docx", part=part)))
    return [[[cell.text for cell in row.cells] for row in each.rows] for each in document.tables]


@pytest.mark.parametrize("part", ["sheets", "key"])
def test_a_crosswords_letters_are_in_the_keys_grid_and_not_in_the_sheets(part):
    made = puzzlegen.make("crossword", CLUES, seed=1)
    grid = tables(made, part)[0]
    shown = [x for row in grid for cell in row for x in cell if x.isalpha()]
    assert sorted(shown) == (sorted(made.puzzles[0].letters.values()) if part == "key" else [])


def test_a_flash_cards_clue_is_behind_its_word():
    fronts, backs = tables(puzzlegen.make("cards", CLUES, style="flash", seed=1), "sheets")
    rows = zip(fronts, backs, strict=True)
    turned = {x: y for front, back in rows for x, y in zip(front, back[::-1], strict=True)}
    assert turned == CLUES | {"": ""}
