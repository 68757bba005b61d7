"""Whether deduction puzzles that come from outside have one answer each."""

from collections.abc import Iterator, Sequence

from puzzlegen.wordle.puzzle import Deduction
from puzzlegen.words import Dictionary


def faults(puzzles: Sequence[Deduction], dictionary: Dictionary) -> Iterator[str]:
    from puzzlegen.wordle.word_table import WordTable, reply_code  # it loads NumPy

    answers = {puzzle.answer for puzzle in puzzles}
    guesses = {row.guess for puzzle in puzzles for row in puzzle.rows}
    for length in sorted(set(map(len, answers))):
        table = WordTable([*dictionary.words(length), *answers, *guesses], length)
        valid = table.numbers(x for x in table.words if x in answers or x in dictionary)
        for puzzle in (each for each in puzzles if len(each.answer) == length):
            rivals = valid[valid != table.number[puzzle.answer]]
            for guess, marks in puzzle.rows:
                if len(rivals):
                    (replies,) = table.replies(table.numbers([guess]), rivals)
                    rivals = rivals[replies == reply_code(marks)]
            if len(rivals):
                rival = table.words[rivals[0]]
                yield f"the puzzle for {puzzle.answer} also fits {rival}, a second answer"
