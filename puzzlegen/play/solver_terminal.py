"""The Wordle solver's side of a conversation: turns typed in, advice shown."""

import textwrap
from collections.abc import Callable, Sequence

from puzzlegen.errors import PuzzlegenError
from puzzlegen.play.terminal import show, typed_lines
from puzzlegen.text import counted, quoted
from puzzlegen.wordle.marks import RIGHT, Row
from puzzlegen.wordle.solver import Advice, Solver
from puzzlegen.wordle.solver_rows import MARKS_HELP, check_rows, is_marks, row_text, typed_row
from puzzlegen.words import spell

_LENGTHS = range(4, 13)
_LINE_WIDTH = 80
_MOST_LISTED = 60  # turn by turn, unless the list is asked for
_HELP = (
    'Type each guess and its marks, as in "crane xxyxg", or only the marks for the best guess.\n'
    f"Marks: {MARKS_HELP}.\n"
    "Commands: list shows all the words left, undo takes back a turn, quit leaves."
)


def parse_turn(text: str, lang: str | None) -> Row:
    parts = text.replace("=", " ").split()
    if len(parts) != 2:
        raise PuzzlegenError(f"can't read {quoted(text)}. Give a guess and marks: crane=xxyxg.")
    return typed_row(spell(parts[0], lang), parts[1])


def implied_length(rows: Sequence[Row]) -> int | None:
    for guess, _ in rows:
        if len(guess) not in _LENGTHS:
            letters = counted(len(guess), "letter")
            limits = f"{_LENGTHS[0]} to {_LENGTHS[-1]}"
            raise PuzzlegenError(f"{quoted(guess)} has {letters}. Words may have {limits}.")
        return len(guess)
    return None


def answers_of_length(answers: Sequence[str], rows: Sequence[Row]) -> list[str]:
    """Of answers that each play at their own length, those that this game could be about."""
    lengths = {len(answer) for answer in answers}
    if len(lengths) == 1:
        return list(answers)
    if not rows:
        raise PuzzlegenError("the answers differ in length. Choose one with --length.")
    if len(guess := rows[0].guess) not in lengths:
        raise PuzzlegenError(
            f"no answer has {counted(len(guess), 'letter')}, as {quoted(guess)} does."
        )
    return [answer for answer in answers if len(answer) == len(guess)]


def advise_once(solver: Solver, rows: Sequence[Row]) -> None:
    advice = _advice(solver, rows)
    print(_report(advice) if advice else _solved(rows))


def advise_turn_by_turn(solver: Solver, lang: str | None, notify: Callable[[str], None]) -> None:
    """A line that can't be used is explained, and costs nothing."""
    for sentence in _HELP.splitlines():
        notify(sentence)
    rows: list[Row] = []
    history = [solver.advise()]  # before each row, and after the last
    guess = ""  # typed on its own, and waiting for its marks
    show(_report(history[-1], _MOST_LISTED))
    for line in typed_lines("guess and marks> "):
        command = line.lower()
        if command in ("quit", "exit"):
            return
        if command == "list":
            show(_word_list(history[-1].remaining))
        elif command == "undo" and not rows:
            notify("There is no turn to take back.")
        elif command == "undo":
            notify(f"Took back {row_text(rows.pop())}.")
            history.pop()
            guess = ""
            show(_report(history[-1], _MOST_LISTED))
        elif line.isalpha() and not is_marks(line) and len(spell(line, lang)) == solver.length:
            guess = spell(line, lang)
            notify(f"Now type the marks for {guess}.")
        else:
            try:
                played = guess or history[-1].suggestions[0].guess
                row = typed_row(played, line) if is_marks(line) else parse_turn(line, lang)
                advice = _advice(solver, [*rows, row])
            except PuzzlegenError as error:
                notify(f"Not counted: {error}")
                continue
            rows.append(row)
            guess = ""
            if not advice:
                show(_solved(rows))
                return
            history.append(advice)
            show(_report(advice, _MOST_LISTED))


def _advice(solver: Solver, rows: Sequence[Row]) -> Advice | None:
    """None once the word is found, whether or not we know it."""
    if any(map(_is_win, rows)):
        check_rows(rows, solver.length)
        return None
    advice = solver.advise(rows)
    if not advice.remaining:
        turns = " ".join(map(row_text, rows))
        raise PuzzlegenError(f"no word fits {turns}. Check the marks, or use another --dictionary.")
    return advice


def _is_win(row: Row) -> bool:
    return set(row.marks) == {RIGHT}


def _solved(rows: Sequence[Row]) -> str:
    return f"Solved: the word is {next(filter(_is_win, rows)).guess}."


def _report(advice: Advice, most_listed: int | None = None) -> str:
    count = len(advice.remaining)
    lines = ["No common word fits, so these come from all valid words."] if advice.widened else []
    heading = f"{counted(count, 'word')} {'remains' if count == 1 else 'remain'}"
    if most_listed and count > most_listed:
        lines.append(f"{heading}.")
    else:
        lines += [f"{heading}:", _word_list(advice.remaining)]
    if count == 1:
        return "\n".join([*lines, f"Best next guess: {advice.remaining[0]}"])
    lines.append("Best next guesses:")
    for each in advice.suggestions:
        split = f"{each.groups} possible replies, leaving at most {each.largest_group}"
        lines.append(f"  {each.guess}  {split}{'; could be the word' if each.could_win else ''}")
    return "\n".join(lines)


def _word_list(words: Sequence[str]) -> str:
    return textwrap.fill(" ".join(words), _LINE_WIDTH, initial_indent="  ", subsequent_indent="  ")
