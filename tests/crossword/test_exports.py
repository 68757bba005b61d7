"""ipuz, .puz and SVG files, read back as another program would."""

import html
from dataclasses import replace
from functools import partial
from xml.etree import ElementTree

import ipuz
import puz
import pytest

from puzzlegen.crossword import Cell, Crossword, Direction, Entry
from puzzlegen.errors import PuzzlegenError
from puzzlegen.options.page import PageOptions
from puzzlegen.publishing.rendering import render
from tests.samples import document_of

ACROSS, DOWN = Direction.ACROSS, Direction.DOWN
GRID = [
    "####X###",
    "ICECREAM",
    "N###A##A",
    "K###Y##P",
]
PUZZLE = Crossword(
    width=10,
    height=5,
    entries=(
        Entry("ICECREAM", "A cold treat", 1, 2, ACROSS, "written", phrase="ICE CREAM"),
        Entry("MAP", "PMA", 8, 2, DOWN, "anagram"),
        Entry("XRAY", "Shows <bones> & teeth", 5, 1, DOWN, "written", phrase="X-RAY"),
        Entry("INK", "It fills a pen", 1, 2, DOWN, "written"),
    ),
    hints=(Cell(1, 2), Cell(5, 4)),
)
CLUES = {
    (2, "across"): ("ICECREAM", "A cold treat (3,5) [letter 1 is I]"),
    (1, "down"): ("XRAY", "Shows <bones> & teeth (1-3) [letter 4 is Y]"),
    (2, "down"): ("INK", "It fills a pen [letter 1 is I]"),
    (3, "down"): ("MAP", "PMA"),
}
BANK = replace(PUZZLE, entries=tuple(replace(e, style="bank", clue="") for e in PUZZLE.entries))


def one_word(answer, clue):
    return Crossword(len(answer), 1, (Entry(answer, clue, 0, 0, ACROSS, "written"),))


def exported(suffix, puzzle, title, *, lang=None, solution=False, notify=print, **looks):
    document, part = document_of(puzzle, title=title, lang=lang), "keys" if solution else "all"
    return render(document, suffix, PageOptions(**looks), part, notify)[0].data


to_ipuz, to_puz, to_svg = (partial(exported, suffix) for suffix in (".ipuz", ".puz", ".svg"))


def read_ipuz(puzzle, **options):
    return ipuz.read(to_ipuz(puzzle, title="Odds & ends", **options).decode())


def test_ipuz_gives_back_the_grid_the_numbers_and_the_clues():
    document = read_ipuz(PUZZLE)
    rows = ["".join(row) for row in document["solution"]]
    assert rows == GRID
    assert document["dimensions"] == {"width": 8, "height": 4}
    assert html.unescape(document["title"]) == "Odds & ends"
    starts = {}
    for y, row in enumerate(document["puzzle"]):
        assert [square == "#" for square in row] == [letter == "#" for letter in GRID[y]]
        for x, square in enumerate(row):
            starts[square["cell"] if isinstance(square, dict) else square] = x, y
    rebuilt = {}
    for direction, clues in document["clues"].items():
        for number, clue in clues:
            x, y = starts[number]
            run = rows[y][x:] if direction == "Across" else "".join(row[x] for row in rows[y:])
            rebuilt[number, direction.lower()] = run.split("#")[0], html.unescape(clue)
    assert rebuilt == CLUES


def test_ipuz_gives_starter_letters_and_no_markup():
    document = read_ipuz(PUZZLE)
    given = [square for row in document["puzzle"] for square in row if isinstance(square, dict)]
    assert given == [{"cell": 2, "value": "I"}, {"cell": 0, "value": "Y"}]
    assert "<" not in document["clues"]["Down"][0][1]
    assert "Anagram: PMA" in document["intro"]


def test_ipuz_holds_any_alphabet():
    assert read_ipuz(one_word("ŻÓŁW", "Ma skorupę"))["solution"] == [list("ŻÓŁW")]


def test_puz_gives_back_the_grid_the_numbers_and_the_clues():
    file = puz.load(to_puz(PUZZLE, title="Odds & ends"))
    assert (file.title, file.width, file.height, file.version) == ("Odds & ends", 8, 4, b"1.3")
    assert file.solution == "".join(GRID).replace("#", ".")
    numbering = file.clue_numbering()
    slots = [*numbering.across, *numbering.down]
    assert len(file.clues) == len(slots)
    assert {(s.number, s.direction): (s.solution, s.text.replace("«", "<")) for s in slots} == CLUES
    assert {i: x for i, x in enumerate(file.fill) if x.isalpha()} == {8: "I", 28: "Y"}


@pytest.mark.parametrize(
    ("answer", "clue", "version", "kept"),
    [
        ("NIÑO", "¿Un chico?", b"1.3", "¿Un chico?"),
        ("TURTLE", "Żółw’s name", b"2.0", "Żółw's name"),
        ("CAT", "It’s furry – and purrs", b"1.3", "It's furry - and purrs"),
        ("NIÑO", "“Chico”…", b"1.3", '"Chico"...'),
    ],
)
def test_puz_takes_the_version_that_holds_the_text(answer, clue, version, kept):
    file = puz.load(to_puz(one_word(answer, clue), title=""))
    assert (file.solution, file.version, file.clues) == (answer, version, [kept])


@pytest.mark.parametrize(("answer", "clue"), [("ŻÓŁW", "x"), ("КОТ", "x"), ("NIÑO", "мальчик")])
def test_puz_points_to_ipuz_for_what_it_cannot_hold(answer, clue):
    with pytest.raises(PuzzlegenError, match=r"\.ipuz"):
        to_puz(one_word(answer, clue), title="")


def test_no_clue_is_one_that_other_programs_would_cut():
    assert puz.load(to_puz(one_word("LESS", "x<y"), title="")).clues == ["x«y"]
    with pytest.raises(PuzzlegenError, match="505"):
        to_puz(one_word("LESS", "long " * 102 + "end"), title="")


def test_the_word_bank_is_in_the_notes_and_in_each_clue():
    file, document = puz.load(to_puz(BANK, title="")), read_ipuz(BANK, lang="es")
    assert file.clues[3] == "Word bank: INK, MAP"
    assert document["clues"]["Across"] == [[2, "Banco de palabras: ICE CREAM [la letra 1 es I]"]]
    for notes in (file.notes, document["intro"]):
        assert all(word in notes for word in ("INK", "MAP", "X-RAY", "ICE CREAM"))


def read_svg(puzzle, title="", **options):
    root = ElementTree.fromstring(to_svg(puzzle, title=title, **options))
    return root, lambda tag: root.findall(f".//{{http://www.w3.org/2000/svg}}{tag}")


def by_cell(elements):
    return {(float(e.get("x")) // 32 + 1, float(e.get("y")) // 32 + 1): e.text for e in elements}


def test_svg_draws_the_used_cells_cropped_with_numbers_and_starter_letters():
    root, find = read_svg(PUZZLE, solution=False)
    assert root.get("viewBox") == "0 0 262 134"
    assert find("path")[0].get("d").count("Z") == len(PUZZLE.letters)
    assert by_cell(t for t in find("text") if t.text.isdigit()) == {
        (5, 1): "1",
        (1, 2): "2",
        (8, 2): "3",
    }
    assert by_cell(t for t in find("text") if t.text.isalpha()) == {(1, 2): "I", (5, 4): "Y"}


def test_svg_shows_where_a_phrase_breaks():
    _, find = read_svg(PUZZLE, solution=False)
    lines = " ".join(path.get("d") for path in find("path"))
    assert "M96,32L96,64" in lines and "M144,28L144,36" in lines


def test_svg_solution_in_lower_case():
    _, find = read_svg(PUZZLE, solution=True, lowercase=True)
    letters = by_cell(t for t in find("text") if t.text.isalpha())
    assert letters == {cell: letter.lower() for cell, letter in PUZZLE.letters.items()}


def test_svg_lists_the_bank_but_does_not_mark_its_slots():
    _, find = read_svg(BANK, solution=False)
    assert {"INK", "MAP", "ICE CREAM"} <= {text.text for text in find("text")}
    assert not any(text.text.isdigit() for text in find("text"))


def test_svg_keeps_a_title_as_text_and_uses_only_plain_attributes():
    root, find = read_svg(PUZZLE, title="</title><script> & \x07", solution=True)
    assert find("title")[0].text == "</title><script> & \\x07"
    used = {name for element in root.iter() for name in element.attrib}
    assert not used & {"style", "class", "dominant-baseline"}
