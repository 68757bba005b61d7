"""Word searches over a folder of plain word lists. Every grid is rule-checked.

python -m benchmarks.wordsearch FOLDER [--rows default,15,12,easy,smallest,jobs] [--grids 10000]

The first table's times are CPU seconds a list within one process, so they leave start-up out.
`--grids` checks that many more grids, with each difficulty and with shapes and messages.
"""

import argparse
import json
import random
import tempfile
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path
from statistics import mean

import puzzlegen
from benchmarks.measure import PUZZLEGEN, measure, print_table
from puzzlegen.words import Level, english
from tests.kinds.wordsearch import rules

ROWS = {
    "default": {"difficulty": "hard"},
    "15": {"difficulty": "hard", "size": 15},
    "12": {"difficulty": "hard", "size": 12},
    "easy": {"difficulty": "easy", "size": 15},
    "smallest": {"difficulty": "hard", "size": "smallest"},
}
VARIANTS = [
    *({"difficulty": level} for level in ("hard", "medium", "easy")),
    {"difficulty": "hard", "size": 15},
    {"difficulty": "hard", "shape": "heart"},
    {"difficulty": "hard", "size": 18, "message": "Hello class, well done"},
    {"difficulty": "hard"},
]


def made(words: list[str], seed: int, options: dict) -> tuple[dict, float]:
    started = time.process_time()
    document = puzzlegen.make("wordsearch", words, seed=seed, **options)
    cpu = time.process_time() - started
    return json.loads(document.to_bytes("json"))["puzzles"][0], cpu


def summary(lists: list[list[str]], seed: int, options: dict) -> list[object]:
    puzzles, times = zip(
        *(made(words, seed + n, options) for n, words in enumerate(lists)), strict=True
    )
    for puzzle in puzzles:
        rules.check(puzzle)
    ways = Counter(word["direction"] for puzzle in puzzles for word in puzzle["words"])
    shares = [ways[way] / ways.total() for way in puzzles[0]["directions"]]
    return [
        " ".join(f"--{name} {value}" for name, value in options.items()),
        f"{mean(len(puzzle['words']) for puzzle in puzzles):.3f}",
        f"{sum(not puzzle['skipped'] for puzzle in puzzles)} of {len(puzzles)}",
        float(mean(len(puzzle["grid"]) for puzzle in puzzles)),
        f"{mean(1 - len(rules.leftovers(x)) / len(rules.letters(x)) for x in puzzles):.0%}",
        f"{min(shares):.1%} to {max(shares):.1%}",
        f"{mean(times):.3f}",
        max(times),
    ]


def jobs(words: list[str], scratch: Path) -> list[list[object]]:
    """Whole commands, start-up and the PDF included."""
    many = random.Random(1).sample(english().words(level=Level.COMMON), 200)
    rows = []
    for name, listed, flags in (
        ("one sheet", words, []),
        ("200 words", many, []),
        ("28 grids", words, ["--copies", "28"]),
    ):
        (scratch / "words.txt").write_text("\n".join(listed), encoding="utf-8")
        files = [str(scratch / "words.txt"), str(scratch / "out.pdf")]
        command = [*PUZZLEGEN, "wordsearch", *files, "--difficulty", "hard", "--require-all"]
        rows.append([name, *measure([*command, "--seed", "1", *flags])])
    return rows


def failures(lists: list[list[str]], grids: int, first_seed: int) -> int:
    count = 0
    for seed, (words, options) in enumerate(
        islice(zip(cycle(lists), cycle(VARIANTS)), grids), first_seed
    ):
        try:
            rules.check(made(words, seed, options)[0])
        except (AssertionError, puzzlegen.PuzzlegenError) as fault:
            count += 1
            print(f"{fault}: seed {seed}, {options}, {words}")
    return count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rows", default=",".join([*ROWS, "jobs"]))
    parser.add_argument("--grids", type=int, default=0)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    lists = [
        [word for word in path.read_text(encoding="utf-8").split() if word != "."]
        for path in sorted(arguments.folder.glob("*.txt"))
    ]
    names = arguments.rows.split(",")
    if "jobs" in names:  # first, because a child's peak memory starts from its parent's
        with tempfile.TemporaryDirectory() as scratch:
            middling = sorted(lists, key=lambda words: sum(map(len, words)))[len(lists) // 2]
            print_table(["Job", "CPU s", "Wall s", "Peak MiB"], jobs(middling, Path(scratch)))
    made(lists[0], 0, {})  # the imports are start-up
    if rows := [summary(lists, arguments.seed, ROWS[name]) for name in names if name in ROWS]:
        header = [
            "Options",
            "Words",
            "Complete",
            "Side",
            "Filled",
            "Each direction",
            "CPU s",
            "Most",
        ]
        print_table(header, rows)
    if arguments.grids:
        count = failures(lists, arguments.grids, arguments.seed)
        print(f"{count} of {arguments.grids:,} grids fail the proof, or are refused")


if __name__ == "__main__":
    main()
