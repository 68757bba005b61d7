import json
from pathlib import Path

import pytest

from puzzlegen import PuzzlegenError
from puzzlegen.document import Document, Sheet
from puzzlegen.publishing.saved import from_json, to_json
from puzzlegen.source import Source
from puzzlegen.words import Word
from tests.samples import ANIMALS, document_of, quick_crossword

FIXTURES = Path(__file__).parent.parent / "formats" / "fixtures"


def plain_crossword():
    """The least that format 1 asks for."""
    entries = [
        {"answer": "GOAT", "clue": "TAGO", "column": 0, "row": 0, "direction": "across"},
        {"answer": "GNU", "clue": "A wildebeest", "column": 0, "row": 0, "direction": "Down"},
    ]
    puzzle = {"width": 5, "height": 4, "entries": entries, "skipped": ["EEL"]}
    return {"format": 1, "kind": "crossword", "puzzles": [puzzle]}


@pytest.fixture
def opened():
    def opened(document, notices=None):
        data = document if isinstance(document, bytes) else json.dumps(document).encode()
        return from_json(Source("saved.json", data), ([] if notices is None else notices).append)

    return opened


@pytest.mark.parametrize("kind", ["crossword", "wordle", "match"])
def test_format_1_opens_whole_for_good(kind):
    path = FIXTURES / f"format-1-{kind}.json"
    saved = from_json(Source.read(path), pytest.fail)
    assert saved.job == kind
    assert json.loads(to_json(saved)) == json.loads(path.read_bytes())


@pytest.mark.parametrize("clues", [None, "anagram", "bank"])
def test_a_class_set_comes_back_as_it_was(opened, clues):
    words = [Word("ICECREAM", "Cold “treat”", "ICE CREAM"), "żółw", "JJJ", *ANIMALS[:5]]
    puzzles = (quick_crossword(words, seed, clues=clues, reveal=2) for seed in (1, 2))
    sheets = tuple(
        Sheet("crossword", (each,), f"K0{n}", "Same name") for n, each in enumerate(puzzles)
    )
    saved = Document("crossword", sheets, "Title", "pl", 5)
    assert opened(to_json(saved)) == saved


def test_the_least_shape_is_enough(opened):
    (puzzle,) = opened(plain_crossword()).puzzles
    assert [entry.style for entry in puzzle.entries] == ["anagram", "written"]
    assert puzzle.skipped[0].word == "EEL"


def test_a_file_saved_by_notepad_opens(opened):
    text = json.dumps(plain_crossword(), indent=1).replace("\n", "\r\n")
    assert (
        opened(text.encode("utf-16"))
        == opened(text.encode("utf-8-sig"))
        == opened(plain_crossword())
    )


def test_an_anagram_may_be_rewritten_as_a_clue(opened):
    document = json.loads(to_json(document_of(quick_crossword(["GOAT"]))))
    document["puzzles"][0]["entries"][0]["clue"] = "NANNY"
    notices = []
    assert opened(document, notices).puzzles[0].entries[0].style == "written"
    assert "no anagram of GOAT" in notices[0]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"answer": "YAK"}, "YAK clashes"),
        ({"answer": "GORILLA"}, "GORILLA runs off the board"),
        ({"column": -1}, "runs off the board"),
        ({"answer": "GO", "direction": "across"}, "touch or overlap"),
        ({"row": 1, "direction": "across"}, "touch or overlap"),
        ({"row": 3, "direction": "across"}, "not all connected"),
        ({"answer": "GOAT"}, "on the board twice"),
        ({"answer": "G-U"}, "letters only"),
        ({"direction": "up"}, "direction"),
        ({"row": "0"}, "entries 2, row"),
        ({"phrase": "G N X"}, "does not spell GNU"),
        ({"clue": ""}, "GNU has no clue"),
    ],
)
def test_an_inconsistent_crossword_is_refused(opened, change, message):
    document = plain_crossword()
    document["puzzles"][0]["entries"][1].update(change)
    with pytest.raises(PuzzlegenError, match=message):
        opened(document)


def wordle(guess, marks):
    puzzle = {"answer": "THOSE", "rows": [{"guess": guess, "marks": marks}]}
    return {"format": 1, "kind": "wordle", "puzzles": [puzzle]}


@pytest.mark.parametrize(
    ("document", "message"),
    [
        (b'{"format": 1, "kind', "not valid JSON"),
        ([], "not a saved puzzle"),
        ({"format": 99}, "newer format 99"),
        ({"format": True}, "not a format number"),
        ({"format": 1, "kind": "sudoku", "puzzles": [{}]}, "sudoku"),
        ({"format": 1, "kind": "match", "puzzles": []}, "damaged"),
        (plain_crossword() | {"lang": "xx"}, "no language"),
        (wordle("GEESE", "/|/++"), r"the marks for GEESE are ///\+\+"),
        (wordle("GOOSES", "//////"), "not as long"),
        (wordle("THOSE", "+++++"), "one of the rows"),
    ],
)
def test_a_damaged_or_newer_file_is_refused(opened, document, message):
    with pytest.raises(PuzzlegenError, match=message):
        opened(document)
