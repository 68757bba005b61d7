from puzzlegen.crossword import Cell, Crossword, Direction, Entry, Skipped, to_text

ACROSS, DOWN = Direction.ACROSS, Direction.DOWN
PUZZLE = Crossword(
    5,
    3,
    (Entry("GOAT", "TAGO", 0, 0, ACROSS), Entry("GNU", "UGN", 0, 0, DOWN)),
    (Skipped("EEL", "it shares no letter with the board"),),
    (Cell(1, 0),),
)


def test_the_whole_text():
    assert to_text(PUZZLE).splitlines() == [
        "Anagram Crossword Puzzle Generator",
        "----------------------------------",
        "",
        "Solution:",
        "-------",
        "|GOAT.|",
        "|N....|",
        "|U....|",
        "-------",
        "",
        "Crossword puzzle:",
        "-------",
        "|    #|",
        "| ####|",
        "| ####|",
        "-------",
        "",
        "Clues:",
        "Location | Direction | Anagram",
        "    0, 0 |    Across | TAGO",
        "    0, 0 |      Down | UGN",
        "Location is column, row, counted from 0 at the top left.",
        "",
        "Hints:",
        "  column 1, row 0 is O",
        "",
        "Words not placed:",
        "  EEL: it shares no letter with the board",
    ]


def test_without_the_solution_no_answer_shows():
    assert "GOAT" not in to_text(PUZZLE, solution=False)


def test_two_words_that_start_in_one_cell_share_its_number():
    assert [n for way in Direction for n, _ in PUZZLE.numbered(way)] == [1, 1]


def test_the_bank_follows_the_table_by_length():
    entries = (Entry("GOAT", "", 0, 0, ACROSS, "bank"), Entry("GNU", "", 0, 0, DOWN, "bank"))
    text = to_text(Crossword(5, 3, entries))
    assert text.endswith("top left.\n\nWord bank:\n  3 letters: GNU\n  4 letters: GOAT\n")


def test_control_characters_never_reach_a_terminal():
    entries = (Entry("GOAT", "red\x1b[31m", 0, 0, ACROSS, "written"),)
    assert "\x1b" not in to_text(Crossword(5, 3, entries), title="\x1b]0;x\x07")
