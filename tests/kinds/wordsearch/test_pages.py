"""What is printed, read back from the PDF."""

from collections import Counter
from itertools import pairwise

import pytest

from puzzlegen import PuzzlegenError
from puzzlegen.kinds.wordsearch.kind import KIND
from puzzlegen.printing import fitting
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.page import Box, Figure, Writing
from puzzlegen.printing.style import Style
from tests.kinds.wordsearch.samples import FEW, document
from tests.samples import ANIMALS, check_margins, common_words, drawn_pages, page_texts

CLUED = {
    word: f"Creature number {n} of the zoo, which has a long label" for n, word in enumerate(FEW)
}


def sheet_text(made, **looks):
    return " ".join(page_texts(made.to_bytes("pdf", **looks))[0].split())


def test_the_grid_is_evenly_spaced_and_large():
    made = document(ANIMALS)
    (page,) = drawn_pages(made.to_bytes("pdf", no_key=True))
    chars = [x for x in page.chars if x["size"] > 20 and "Bold" not in x["fontname"]]
    assert "".join(char["text"] for char in chars) == "".join(made.puzzles[0].grid)
    centres = [(char["x0"] + char["x1"]) / 2 for char in chars[: made.puzzles[0].size.width]]
    steps = [right - left for left, right in pairwise(centres)]
    assert max(steps) - min(steps) < 0.05 and centres[-1] - centres[0] > 0.65 * page.width


@pytest.mark.parametrize(("level", "arrows"), [("easy", "→↓"), ("hard", "→↘↓↙←↖↑↗")])
def test_the_directions_are_arrows(level, arrows):
    made = document(difficulty=level)
    for text in (sheet_text(made), made.to_bytes("txt", no_key=True).decode()):
        assert "".join(x for x in text if "←" <= x <= "↙") == arrows


@pytest.mark.parametrize(
    ("lang", "words", "listed"),
    [
        ("sv", ["älg", "zon", "åsna", "apa"], "APA ZON ÅSNA ÄLG"),
        ("pl", ["mak", "łoś", "lis"], "LIS ŁOŚ MAK"),
        ("fr", ["fée", "école", "pomme de terre"], "ÉCOLE FÉE POMME DE TERRE"),
    ],
)
def test_the_bank_is_in_the_order_of_the_languages_alphabet(lang, words, listed):
    assert listed in sheet_text(document(words, lang=lang))


def test_the_sheet_says_how_the_grid_spells_its_words():
    assert "Ä = AE, ß = SS" in sheet_text(document(["Bär", "Fuß"], lang="de"))


@pytest.mark.parametrize(
    ("clues", "shown"),
    [("written", "number 0 of"), ("anagram", "Unscramble"), ("none", "Words to find: 8.")],
)
def test_only_a_bank_names_the_words_and_the_key_always_does(clues, shown):
    made = document(CLUED, clues=clues)
    sheet, key = page_texts(made.to_bytes("pdf"))
    assert shown in sheet and shown in made.to_bytes("txt").decode()
    assert set(FEW).isdisjoint(sheet.split()) and set(FEW) <= set(key.split())


def test_the_message_has_a_blank_for_each_letter_and_is_on_the_key_only():
    pdf = document(message="Top job!").to_bytes("pdf")
    lines = drawn_pages(pdf)[0].lines
    assert sum(line["top"] == max(x["top"] for x in lines) for line in lines) == 6
    sheet, key = ("".join(text.split()) for text in page_texts(pdf))
    assert "TOPJOB!" in key and "TOPJOB!" not in sheet


def test_the_key_outlines_each_word_and_greys_the_filler():
    made = document(difficulty="hard")
    (puzzle,), page = made.puzzles, drawn_pages(made.to_bytes("pdf"))[1]
    grey = [x["text"] for x in page.chars if 0 < x["non_stroking_color"][0] < 1]
    assert grey == [puzzle.letters[cell] for cell in puzzle.leftovers]
    outlines = [x for x in page.curves if x["stroke"] and x["stroking_color"] in (0, (0,))]
    bold = [x for x in page.chars if "Bold" in x["fontname"]]
    assert len(outlines) == len(FEW)
    for entry, outline in zip(puzzle.words, outlines, strict=True):
        inside = Counter(
            x["text"]
            for x in bold
            if outline["x0"] < (x["x0"] + x["x1"]) / 2 < outline["x1"]
            and outline["top"] < (x["top"] + x["bottom"]) / 2 < outline["bottom"]
        )
        assert inside == Counter(entry.answer) or entry.direction.is_diagonal
        assert inside >= Counter(entry.answer)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("words", "options"),
    [
        (ANIMALS, {"shape": "star", "message": "Shine on, all of you"}),
        (ANIMALS, {"size": "9x24"}),
        (CLUED, {"clues": "written", "large_print": True}),
        (common_words(50, 3, 9), {}),
    ],
)
def test_a_sheet_and_its_key_take_a_page_each(words, options, paper):
    pdf = document(words, **options).to_bytes("pdf", paper=paper)
    assert len(page_texts(pdf)) == 2
    check_margins(pdf)


def test_a_list_too_long_for_the_page_runs_on_whole():
    words = {word: f"Clue {n}: {'very ' * 60}long" for n, word in enumerate(ANIMALS)}
    pdf = document(words, clues="written").to_bytes("pdf", no_key=True, large_print=True)
    texts = page_texts(pdf)
    assert len(texts) > 2 and all(f"Clue {n}:" in "".join(texts) for n in range(len(words)))
    check_margins(pdf)


def test_six_keys_go_on_a_page():
    texts = page_texts(document(ANIMALS, copies=6, size=15).to_bytes("pdf", paper="letter"))
    assert len(texts) == 7 and texts[6].count("Sheet") == 6


def test_large_print_is_16_points_and_its_key_14():
    sheet, key = drawn_pages(
        document(ANIMALS, message="Well done").to_bytes("pdf", large_print=True)
    )
    assert min(char["size"] for char in sheet.chars) > 15.99
    assert min(char["size"] for char in key.chars) > 13.99
    with pytest.raises(PuzzlegenError, match="too large for 16 pt"):
        document(size=30).to_bytes("pdf", large_print=True)


def test_a_section_keeps_one_plan_with_no_thin_line():
    style, frame = Style(is_in_book=True, letter_size=12), Box(0, 0, 350, 520)
    puzzles = [document(common_words(20, n, n + 2, n)).puzzles[0] for n in (3, 5, 8)]
    flow, views = Flow(style.face, frame), [KIND.view_of(x, style) for x in puzzles]
    plan = fitting.plan_for(views[-1].parts, frame, frame.height, style)
    for view in views:
        flow.new_page()
        fitting.draw(flow, view.parts, style, plan)
    sizes = [{x.size for x in page.marks if isinstance(x, Writing)} for page in flow.pages]
    assert len({puzzle.size for puzzle in puzzles}) == 3 == len(flow.pages)
    assert sizes[0] == sizes[1] == sizes[2] and min(sizes[0]) >= 7
    assert min(x.weight for page in flow.pages for x in page.marks if isinstance(x, Figure)) >= 0.75


def test_large_print_keys_go_two_to_a_page_at_14_points():
    pdf = document(ANIMALS, copies=4, size=14).to_bytes("pdf", large_print=True, paper="letter")
    keys = drawn_pages(pdf)[4:]
    assert len(keys) <= 3 and min(char["size"] for page in keys for char in page.chars) > 13.99
