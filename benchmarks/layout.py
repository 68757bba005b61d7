"""Words placed, and CPU time, over a folder of plain word lists. Every result is rule-checked.

python -m benchmarks.layout FOLDER [crossword flags, such as --layout dense or --every-word]
python -m benchmarks.layout FOLDER --copies 28 [--step 8] [crossword flags]
"""

import argparse
import tempfile
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from benchmarks.measure import PUZZLEGEN, measure, print_table
from benchmarks.publishing import describe
from tests.crossword import rules


class Result(NamedTuple):
    placed: int
    complete: bool
    crossings: int
    side: int
    cpu: float = 0


def first_fit(words: list[str]) -> Result:
    """The classic rules on 15x15, always taking the first legal place."""
    size = (15, 15)
    first, *waiting = sorted(words, key=len, reverse=True)
    grid = rules.classic_opening(size, first).letters
    while place := next((p for w in waiting for p in rules.classic_places(size, grid, w)), None):
        grid |= place.letters
        waiting.remove(place.word)
    placed = len(words) - len(waiting)
    return Result(placed, not waiting, placed - 1, size[0])


def ours(path: Path, words: list[str], flags: list[str], out: Path) -> Result:
    cost = measure([*PUZZLEGEN, "crossword", str(path), str(out), "--seed", "1", *flags])
    size, laid = rules.read_text(out.read_text(encoding="utf-8"))
    crossings = rules.check_valid(size, laid)
    if {"dense", "--every-word"}.isdisjoint(flags):
        rules.check_classic(size, laid, words)
    return Result(len(laid), len(laid) == len(words), crossings, max(size), cost.cpu)


def class_set(path: Path, copies: int, flags: list[str], out: Path) -> list[object]:
    saved = out.with_suffix(".json")
    options = ["--seed", "1", "--copies", str(copies), *flags]
    cost = measure([*PUZZLEGEN, "crossword", str(path), str(saved), *options])
    return [path.stem, describe(saved), cost.wall, cost.cpu]


def summary(name: str, results: list[Result]) -> list[object]:
    placed, complete, crossings, sides, times = zip(*results, strict=True)
    means = [float(mean(values)) for values in (placed, crossings, sides)]
    timing = [mean(times), min(times), max(times)] if any(times) else [""] * 3
    return [name, means[0], f"{sum(complete)} of {len(results)}", *means[1:], *timing]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--copies", type=int, help="time a class set from each list")
    parser.add_argument("--step", type=int, default=1, help="take one list in this many")
    arguments, flags = parser.parse_known_args()
    lists = {
        path: [word for word in path.read_text(encoding="utf-8").upper().split() if word != "."]
        for path in sorted(arguments.folder.glob("*.txt"))[:: arguments.step]
    }
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, "out.txt")
        if arguments.copies:
            rows = [class_set(path, arguments.copies, flags, out) for path in lists]
            print_table(["List", "Result", "Wall s", "CPU s"], rows)
            return
        results = [ours(path, words, flags, out) for path, words in lists.items()]
    print_table(
        ["Method", "Words", "Complete", "Crossings", "Side", "CPU s", "Least", "Most"],
        [
            summary("first fit", [first_fit(words) for words in lists.values()]),
            summary(" ".join(flags) or "classic", results),
        ],
    )


if __name__ == "__main__":
    main()
