import pytest

import puzzlegen
from tests.samples import drawn_pages, page_texts

WEEK = "because friend necessary separate island knight rhythm special library castle answer weird"


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_five_activities_of_twelve_words_take_three_pages_in_type_of_ten_points(paper):
    levels = {
        f"Pupil {name}": level
        for name, level in zip("ABC", ("easy", "medium", "hard"), strict=True)
    }
    made = puzzlegen.make("pack", WEEK.split(), names=levels, seed=1)
    pages = drawn_pages(made.to_bytes(per_page=2, no_key=True, paper=paper))
    texts = [page.extract_text() for page in pages]
    assert all(sum(name in text for text in texts) <= 3 for name in levels)
    assert all(sum(name in text for name in levels) == 1 for text in texts)
    assert min(char["size"] for page in pages for char in page.chars) > 9.99


def test_four_bingo_cards_share_a_page():
    made = puzzlegen.make("bingo", "list:farm", copies=6, seed=1)
    texts = page_texts(made.to_bytes(per_page=4, no_key=True))
    assert [text.count("Word Bingo") for text in texts] == [4, 2]


def test_a_lone_sheet_is_printed_twice_and_a_large_one_keeps_its_page():
    small = puzzlegen.make("scramble", WEEK.split()[:6], seed=1)
    assert page_texts(small.to_bytes(per_page=2, no_key=True))[0].count("Word Scramble") == 2
    large = puzzlegen.make("practice", "list:farm", seed=1)
    assert page_texts(large.to_bytes(per_page=2))[0].count("Spelling Practice") == 1


def test_older_pupils_get_plain_lines_and_other_words():
    made = puzzlegen.make("practice", WEEK.split(), seed=1)
    young, older = (drawn_pages(made.to_bytes(age=x, no_key=True))[0] for x in ("young", "older"))
    assert len(older.lines) < len(young.lines) * 0.7 and "From memory" in older.extract_text()


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_nothing_on_a_worksheet_is_under_nine_points(difficulty):
    words = {
        f"{a}{b}mentation{b}": f"Une très longue définition du mot numéro {a}{b}"
        for a in "bcdfglm"
        for b in "aeo"
    }
    made = puzzlegen.make("pack", words, lang="fr", difficulty=difficulty, seed=1)
    pages = drawn_pages(made.to_bytes(no_key=True))
    assert min(char["size"] for page in pages for char in page.chars) > 8.99
