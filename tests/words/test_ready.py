import pytest

from puzzlegen.errors import PuzzlegenError
from puzzlegen.words.ready import ready_list, ready_lists


def of_category(category):
    return [each for each in ready_lists() if each.category == category]


@pytest.mark.parametrize(
    ("names", "total"),
    [
        ("dolch-pre-primer dolch-primer dolch-1 dolch-2 dolch-3", 220),
        ("dolch-nouns", 95),
        ("fry-1 fry-2 fry-3", 300),
        ("year-1 year-2", 109),
        ("years-3-4 years-5-6", 213),
    ],
)
def test_the_school_lists_are_whole(names, total):
    assert len({row.written for name in names.split() for row in ready_list(name).rows}) == total


def test_patterns_mark_their_letters():
    assert len(of_category("pattern")) >= 40
    assert all(12 <= len(each.rows) <= 20 for each in of_category("pattern"))
    first = ready_list("dge").rows[0]
    assert (first.text, first.written) == ("ba[dge]", "badge")


def test_there_are_themes_for_children_and_adults():
    themes = of_category("theme")
    assert len(themes) >= 100
    assert all(len(each.rows) >= 20 for each in themes)
    assert {each.audience for each in themes} == {"children", "adults"}
    assert sum(each.has_pictures for each in themes) >= 20
    assert ready_list("Farm").has_pictures


def test_there_are_300_facts():
    assert len(ready_list("facts").rows) == 300


@pytest.mark.parametrize(
    ("name", "advice"), [("farn", "farm"), ("dolch", "dolch-1"), ("../glossary/a", "lists")]
)
def test_an_unknown_name_gets_advice(name, advice):
    with pytest.raises(PuzzlegenError, match=advice):
        ready_list(name)
