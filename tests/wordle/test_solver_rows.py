import random
from itertools import product

import pytest

from puzzlegen import PuzzlegenError
from puzzlegen.wordle.marks import Row, feedback, fits
from puzzlegen.wordle.solver_rows import Hints, check_rows, typed_row


@pytest.mark.parametrize("marks", ["gyxxg", "GYXXG", "+?XX+", "+?xx+", "+|//+"])
def test_each_notation(marks):
    assert typed_row("CRANE", marks) == Row("CRANE", "+|//+")


@pytest.mark.parametrize(
    ("guess", "marks", "message"),
    [
        ("CRANE", "gyxx", "5 letters but 4 marks"),
        ("CRANE", "gyxxb", "can't read the marks"),
        ("CR4NE", "gyxxg", "not a word"),
    ],
)
def test_rows_that_cannot_be_read(guess, marks, message):
    with pytest.raises(PuzzlegenError, match=message):
        typed_row(guess, marks)


@pytest.mark.parametrize(
    ("turns", "message"),
    [
        ("CRANE=gxxxx BUILD=xxxxx MOIST=gxxxx", "^CRANE=gxxxx and MOIST=gxxxx .* both C and M"),
        ("CRANE=xxxxg THOSE=xxxxy", "E is marked both right and wrong as letter 5"),
        ("BUILD=xxxxx CRANE=xyxxx ROBOT=xxxxx", "^CRANE=xyxxx and ROBOT.* R is marked both pres"),
        ("GEESE=xyyxx EERIE=yxxxx", "E is there at least 2 times, but at most 1"),
        ("CRANE=yyyyx MOIST=yyxxx", "6 letters are marked present"),
        ("CRANE=ggggy", "^CRANE=ggggy contradicts itself: E .* no place is left"),
        ("SPEED=xxxyx", "contradicts itself: an earlier E is marked absent"),
        ("CRANE=xxxxx PEAR=xxxx", '"PEAR" has 4 letters, but the word has 5'),
    ],
)
def test_a_contradiction_names_its_rows_and_its_cause(turns, message):
    with pytest.raises(PuzzlegenError, match=message):
        check_rows([typed_row(*turn.split("=")) for turn in turns.split()], 5)


def test_rows_contradict_exactly_when_no_run_of_letters_fits():
    stream = random.Random(1)
    runs = ["".join(letters) for letters in product("ABCDZ", repeat=4)]
    guesses = [run for run in runs if "Z" not in run]
    verdicts = set()
    for _ in range(800):
        rows = [Row(g, feedback(stream.choice(runs), g)) for g in stream.choices(guesses, k=2)]
        if stream.random() < 0.3:
            rows = [Row(rows[0].guess, "".join(stream.choices("+|/", k=4)))]
        possible = any(fits(run, rows) for run in runs)
        assert possible == (Hints(rows).contradiction(4) is None), rows
        verdicts.add(possible)
    assert verdicts == {True, False}
