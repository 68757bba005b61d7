"""The Wordle solver's side of a conversation: turns typed in, advice shown."""

import re
import textwrap
from collections.abc import Callable, Sequence

from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Notice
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
    'Type each guess and its marks, as in "crane xxyxg".',
    "Marks alone are taken for the best guess.",
    f"Marks: {MARKS_HELP}.",
    "Commands: list shows all the words left, undo takes back a turn, quit leaves.",
)


def parse_turns(text: str, lang: str | None) -> list[Row]:
    """Guesses, each followed by its marks, as in "crane=xxxxg, moist xyxyy"."""
    parts = re.findall(r"[^\s=:,]+", text)
    if len(parts) % 2:
        raise PuzzlegenError(f"can't read {quoted(text)}. Give a guess and marks: crane=xxyxg.")
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return [typed_row(spell(guess, lang), marks) for guess, marks in pairs]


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
        raise PuzzlegenError(
            Notice("mixed-lengths", "the answers differ in length. Choose one with {--length}.")
        )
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
    game = _GameSoFar(solver, lang, notify)
    game.help()
    game.report()
    commands = {"help": game.help, "list": game.show_all, "undo": game.undo}
    for line in typed_lines("guess and marks> "):
        if (command := line.lower()) in ("quit", "exit"):
            return
        if command in commands:
            commands[command]()
            continue
        try:
            game.take(line)
        except PuzzlegenError as error:
            notify(f"Not counted: {error}")
        if game.is_solved:
            return


class _GameSoFar:
    def __init__(self, solver: Solver, lang: str | None, notify: Callable[[str], None]) -> None:
        self.is_solved = False
        self._solver = solver
        self._lang = lang
        self._notify = notify
        self._rows: list[Row] = []
        self._advice = [solver.advise()]  # before each row, and after the last
        self._unmarked = ""  # a guess that was typed on its own

    def help(self) -> None:
        for sentence in _HELP:
            self._notify(sentence)

    def report(self) -> None:
        show(_report(self._advice[-1], _MOST_LISTED))

    def show_all(self) -> None:
        show(_word_list(self._advice[-1].remaining))

    def undo(self) -> None:
        if self._unmarked:
            self._notify(f"Took back {self._unmarked}.")
            self._unmarked = ""
        elif self._rows:
            self._notify(f"Took back {row_text(self._rows.pop())}.")
            self._advice.pop()
            self.report()
        else:
            self._notify("There is no turn to take back.")

    def take(self, line: str) -> None:
        """Marks, a guess, or both."""
        word = spell(line, self._lang)
        if is_marks(line):
            self._add(typed_row(self._unmarked or self._advice[-1].suggestions[0].guess, line))
        elif word.isalpha() and len(word) == self._solver.length:
            self._unmarked = word
            self._notify(f"Now type the marks for {word}.")
        elif len(rows := parse_turns(line, self._lang)) == 1:
            self._add(*rows)
        else:
            raise PuzzlegenError("type one guess and its marks on each line.")

    def _add(self, row: Row) -> None:
        advice = _advice(self._solver, [*self._rows, row])
        self._rows.append(row)
        self._unmarked = ""
        if advice:
            self._advice.append(advice)
            self.report()
        else:
            self.is_solved = True
            show(_solved(self._rows))


def _advice(solver: Solver, rows: Sequence[Row]) -> Advice | None:
    """None once the word is found, whether or not we know it."""
    if any(map(_is_win, rows)):
        check_rows(rows, solver.length)
        return None
    advice = solver.advise(rows)
    if not advice.remaining:
        turns = " ".join(map(row_text, rows))
        raise PuzzlegenError(
            Notice(
                "nothing-fits",
                "no word fits {turns}. Check the marks, or use another {--dictionary}.",
                turns=turns,
            )
        )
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
