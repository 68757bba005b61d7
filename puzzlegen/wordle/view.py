"""What a deduction puzzle shows."""

from collections import Counter

from puzzlegen import view as parts
from puzzlegen.printing.style import Style
from puzzlegen.view import Face, Rows, Square, Strip, Text, View, bank_of, present
from puzzlegen.wordle.marks import ABSENT, ELSEWHERE, RIGHT, Row, feedback
from puzzlegen.wordle.puzzle import Deduction
from puzzlegen.words.languages import language, language_codes

_FACES: dict[str, Face] = {RIGHT: "right", ELSEWHERE: "elsewhere", ABSENT: "absent"}


def view(puzzle: Deduction, style: Style) -> View:
    blanks = tuple(Square(letter, style.letters(letter)) for letter in puzzle.answer)
    return View(
        title=style.say("wordle_title"),
        instructions=style.say("wordle_instructions"),
        how_to=style.say("how_to_wordle"),
        legend=_legend(style),
        is_small=True,
        parts=present(
            bank_of([puzzle] * puzzle.in_bank, style.say("word_bank"), style.lowercase),
            *(_marked(row, style) for row in puzzle.rows),
            Strip(blanks, puzzle.printed(style.lowercase)),
            Text(style.letters(alphabet_of([puzzle], style.lang)), "alphabet"),
        ),
    )


def alphabet_of(puzzles: list[Deduction], lang: str | None) -> str:
    """The alphabet that is nearest to the puzzles' letters, with any that it lacks."""
    used = set("".join(p.answer + "".join(row.guess for row in p.rows) for p in puzzles))
    codes = [lang] if lang else ["en"] if "".join(used).isascii() else ["en", *language_codes()]
    nearest = min((language(code).alphabet for code in codes), key=lambda x: len(used - set(x)))
    return (nearest if used & set(nearest) else "") + "".join(sorted(used - set(nearest)))


def _marked(row: Row, style: Style) -> Strip:
    pairs = zip(row.guess, row.marks, strict=True)
    return Strip(tuple(Square(x, style.letters(x), True, _FACES[mark]) for x, mark in pairs))


def _legend(style: Style) -> Rows:
    """The three marks, and a worked example with a repeated letter."""
    answer, guess = style.say("wordle_example_answer"), style.say("wordle_example_guess")
    twice = next(x for x, count in Counter(guess).items() if count > answer.count(x) > 0)
    story = style.say("wordle_example", answer=style.words(answer), letter=style.letters(twice))
    letters = zip(language(style.lang or "en").alphabet, _FACES, strict=False)
    rows = [(Row(x, mark), style.say(f"mark_{_FACES[mark]}")) for x, mark in letters]
    rows.append((Row(guess, feedback(answer, guess)), style.label("example", story)))
    return Rows(tuple(parts.Row("", (_marked(row, style), Text(said))) for row, said in rows))
