import pytest

import puzzlegen
from tests.samples import drawn_pages

CLUED = {f"word{letter}": f"Clue{letter}" for letter in "abcdefghijk"}


def under(made):
    [puzzle] = made.puzzles
    return {x.written: [puzzle.headings[place] for place in x.under] for x in puzzle.words}


def test_a_word_that_fits_two_patterns_is_right_under_both():
    made = puzzlegen.make("sort", ["knee", "badge", "knowledge", "cat"], focus="kn,dge")
    assert under(made) == {"knee": ["kn"], "badge": ["dge"], "knowledge": ["kn", "dge"]}
    assert '"cat"' in made.notices[0]


def test_a_word_in_two_groups_is_right_in_both(tmp_path):
    (tmp_path / "w.csv").write_text("word,group\nfrog,Land\ncow,Land\nfrog,Water\neel,Water\n")
    made = puzzlegen.make("sort", tmp_path / "w.csv")
    assert under(made) == {"frog": ["Land", "Water"], "cow": ["Land"], "eel": ["Water"]}


def test_a_list_with_nothing_to_sort_by_is_refused():
    with pytest.raises(puzzlegen.PuzzlegenError, match="focus"):
        puzzlegen.make("sort", ["cat", "dog"])


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_backs_line_up_with_their_fronts_for_every_pupil(paper):
    made = puzzlegen.make("pack", CLUED, activities="scramble,cards", copies=2, difficulty="hard")
    pages, checked = drawn_pages(made.to_bytes(no_key=True, paper=paper)), 0

    def middle(found):
        return (found["x0"] + found["x1"]) / 2, (found["top"] + found["bottom"]) / 2

    for front, back in zip(pages[::2], pages[1::2], strict=True):
        for word, clue in CLUED.items():
            for found in front.search(word):
                (x, y), (back_x, back_y) = middle(found), middle(back.search(clue)[0])
                assert x == pytest.approx(front.width - back_x, abs=1)
                assert y == pytest.approx(back_y, abs=3)
                checked += 1
    assert checked == 2 * len(CLUED)


def test_dominoes_make_one_loop():
    made = puzzlegen.make("cards", CLUED | {"twin": "Cluea"}, style="domino", difficulty="hard")
    lines = made.to_bytes("txt", no_key=True, lowercase=True).decode().splitlines()
    cards = dict(map(str.strip, line.split("|")) for line in lines if "|" in line)
    leads_to, seen = {clue: word for word, clue in CLUED.items()}, ["worda"]
    while (word := leads_to[cards[seen[-1]]]) != seen[0]:
        seen.append(word)
    assert sorted(seen) == sorted(cards) == sorted(CLUED) and '"twin"' in made.notices[0]
