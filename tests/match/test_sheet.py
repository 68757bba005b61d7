import pytest

from puzzlegen import PuzzlegenError
from puzzlegen.match import make_sheet, sheet_patterns
from puzzlegen.match.sheet import FREE_LINES
from puzzlegen.words import Dictionary, Level, english, is_rude
from puzzlegen.words.school import is_school_word


@pytest.fixture(scope="module")
def patterns():
    return sheet_patterns(english())


def test_drawn_patterns_make_full_varied_sheets(patterns):
    assert len(patterns) > 500
    for pattern in patterns[::80]:
        sheet = make_sheet(pattern, english(), seed=1)
        lengths = [len(word) for word in sheet.examples]
        assert len(set(sheet.examples)) == 10
        assert lengths == sorted(lengths)
        assert len(set(lengths)) >= 4
        assert set(lengths) <= set(range(4, 13))
        assert set(sheet.examples) <= set(sheet.words)
        assert 40 <= len(sheet.words) <= 150


def test_drawn_patterns_are_never_rude(patterns):
    assert {"ASS", "TIT", "CUM", "SEX", "NIG", "POO"}.isdisjoint(patterns)
    assert {"WAR", "DIE", "GIN", "ILL", "BRA", "FAT", "ARS", "DIC"}.isdisjoint(patterns)


def test_the_key_is_every_school_word_with_the_pattern():
    key = make_sheet("ion", english(), seed=1).words
    assert list(key) == [
        word for word in english().words() if "ION" in word and is_school_word(word)
    ]
    assert "LION" in key
    assert "ABORTION" not in key


def test_a_screen_takes_the_place_of_our_lists():
    common = {word for word in english().words(level=Level.COMMON) if "TCH" in word}
    assert "BITCH" in common
    key = make_sheet("tch", english(), seed=1, screen=is_rude).words
    assert list(key) == sorted(word for word in common if not is_rude(word))


def test_the_seed_decides_the_rows():
    first, again, other = (make_sheet("ATE", english(), seed=seed) for seed in (1, 1, 2))
    assert first == again
    assert list(map(len, first.examples)) != list(map(len, other.examples))
    assert len({word.index("ATE") for word in first.examples}) >= 4


@pytest.mark.parametrize("size", range(3, 27))
def test_targets_rise_and_can_be_reached(size):
    dictionary = Dictionary(f"ATE{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[:size])
    sheet = make_sheet("ATE", dictionary, seed=1)
    good, great, expert = sheet.targets
    assert 0 < good < great < expert <= min(size, len(sheet.examples) + FREE_LINES)


def test_a_small_dictionary_still_offers_patterns():
    assert sheet_patterns(Dictionary(f"{letter}ATE" for letter in "BDFGHLMPRS")) == ["ATE"]
    assert sheet_patterns(Dictionary(["GATE"])) == []


@pytest.mark.parametrize(
    ("pattern", "message"),
    [("at", "three letters"), ("a1e", "three letters"), ("", "three letters"), ("qzx", "0 common")],
)
def test_a_bad_pattern_is_explained(pattern, message):
    with pytest.raises(PuzzlegenError, match=message):
        make_sheet(pattern, english(), seed=1)
