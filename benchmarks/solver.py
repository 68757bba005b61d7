"""Play every answer with the solver behind `puzzlegen wordle solve`, and time its replies.

python -m benchmarks.solver ANSWERS GUESSES [--opening SALET]
python -m benchmarks.solver --replies
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.measure import PUZZLEGEN, measure, print_table
from puzzlegen.wordle.marks import Row, feedback
from puzzlegen.wordle.pool import answer_pool
from puzzlegen.wordle.solver import Solver
from puzzlegen.wordle.solver_rows import row_text
from puzzlegen.words import english, read_answers, read_dictionary


def split(guess: str, secrets: Sequence[str]) -> dict[Row, list[str]]:
    """The secrets other than the guess, by the row that they give."""
    groups = defaultdict(list)
    for secret in secrets:
        if secret != guess:
            groups[Row(guess, feedback(secret, guess))].append(secret)
    return groups


def play_all(solver: Solver, answers: list[str], opening: str) -> None:
    slowest = 0.0

    def game_lengths(rows: list[Row], guess: str, secrets: list[str]) -> Iterator[int]:
        """Games with the same rows so far get the same advice, so it is asked for once."""
        nonlocal slowest
        if guess in secrets:
            yield len(rows) + 1
        for row, group in split(guess, secrets).items():
            asked = time.process_time()
            advice = solver.advise([*rows, row])
            slowest = max(slowest, time.process_time() - asked)
            yield from game_lengths([*rows, row], advice.suggestions[0].guess, group)

    started = time.process_time()
    lengths = Counter(game_lengths([], opening, answers))
    total = sum(lengths.elements())
    figures = {
        "Opening": opening,
        "Games": lengths.total(),
        "Guesses": total,
        "Mean": f"{total / lengths.total():.4f}",
        "Games by guesses": ", ".join(f"{n}: {lengths[n]}" for n in sorted(lengths)),
        "CPU s": time.process_time() - started,
        "Slowest search, s": slowest,
    }
    print_table(list(figures), [list(figures.values())])


def reply_times(length: int) -> list[object]:
    """The whole command: on the first turn, and on the largest groups that two openings leave."""
    command = [*PUZZLEGEN, "wordle", "solve", f"--length={length}"]
    answers = answer_pool(english(), length)
    best = Solver(answers, english()).advise().suggestions[0].guess
    poor = min(answers, key=lambda word: len(set(word)))
    later = []
    for opening in (best, poor):
        groups = sorted(split(opening, answers).items(), key=lambda group: -len(group[1]))
        later += [measure([*command, row_text(row)]).cpu for row, _ in groups[:3]]
    return [length, len(answers), measure(command).cpu, max(later)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", nargs="?", type=Path, help="default: the shipped answers")
    parser.add_argument("guesses", nargs="?", type=Path, help="default: the shipped dictionary")
    parser.add_argument("--opening", type=str.upper, default="SALET")
    parser.add_argument("--hard", action="store_true")
    parser.add_argument("--replies", action="store_true", help="time the command at each length")
    options = parser.parse_args()
    if options.replies:
        header = ["Length", "Answers", "First turn, CPU s", "Slowest second turn, CPU s"]
        print_table(header, map(reply_times, range(4, 13)))
        return
    dictionary = read_dictionary(options.guesses) if options.guesses else english()
    answers = answer_pool(dictionary, len(options.opening))
    if options.answers:
        answers = read_answers(options.answers)
    play_all(Solver(answers, dictionary, hard=options.hard), answers, options.opening)


if __name__ == "__main__":
    main()
