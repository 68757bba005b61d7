"""The newspaper puzzles' CPU time, start-up aside, and the grid filler beside Qxw.

python -m benchmarks.newspaper [--seeds 1000] [--themes FOLDER] [--qxw /usr/games/qxw]

FOLDER has word lists as .txt files. Without it, the themes are those of the example book.
"""

import argparse
import random
import tempfile
import time
from collections import Counter
from itertools import islice
from pathlib import Path
from statistics import mean

import puzzlegen
from benchmarks.measure import measure, print_table
from puzzlegen.errors import PuzzlegenError
from puzzlegen.filling.filler import Filler
from puzzlegen.filling.grids import STEPS
from puzzlegen.filling.lexicon import Lexicon
from puzzlegen.filling.patterns import patterns, slots_of
from puzzlegen.words import glossary

THEMES = Path(__file__).parent / "themes"
GRIDS = 40


def timed(name, kind, runs):
    """A row of the table, and the puzzles."""
    puzzlegen.make(kind, seed=0, **{k: v for k, v in runs[0].items() if k != "seed"})
    times, made = [], []
    for options in runs:
        started = time.process_time()
        try:
            made += puzzlegen.make(kind, **options).puzzles
        except PuzzlegenError as error:
            print(options, error)
        times.append(time.process_time() - started)
    return [name, f"{len(made)} of {len(runs)}", f"{mean(times):.3f}", f"{max(times):.3f}"], made


def kinds(seeds, folder):
    def each(runs, **options):
        return [{"seed": seed, **options} for seed in range(1, runs + 1)]

    few = max(1, seeds // 10)
    themes = [{"seed": 1, "theme": path} for path in sorted(folder.glob("*.txt"))]
    themed, made = timed("quick, themed", "quick", themes)
    rows = [timed("quick, 13x13", "quick", each(seeds))[0], themed]
    rows += [timed(f"quick, {n}x{n}", "quick", each(few, size=n))[0] for n in (5, 15)]
    rows.append(timed("codeword", "codeword", each(seeds))[0])
    rows += [
        timed(f"codeword, {x}", "codeword", each(few, difficulty=x))[0] for x in ("easy", "hard")
    ]
    rows.append(timed("cryptogram", "cryptogram", each(few, count=1))[0])
    print_table(["Puzzle", "Made", "Mean CPU s", "Most"], rows)
    listed = [set(x["theme"].read_text("utf-8").upper().split()) for x in themes]
    placed = [sum(e.answer in own for e in x.entries) for x, own in zip(made, listed, strict=True)]
    print(
        f"\nTheme words placed: a mean of {mean(placed):.2f}, from {min(placed)} to {max(placed)}\n"
    )


def beside_qxw(qxw, size, folder):
    """Both fill the same patterns from the glossary's headwords, at random, with no word twice.

    Qxw's start-up is the time that it takes to read the words and fill one slot.
    """
    words, rng = [x for x in glossary.headwords() if len(x) > 2], random.Random(1)
    (folder / "words.txt").write_text("\n".join(words))

    def theirs(slots):
        lines = (" ".join(f"c{x}_{y}" for x, y in slot) for slot in slots)
        (folder / "deck.qxd").write_text(".RANDOM 1\n" + "\n".join(lines) + "\n")
        command = [qxw, "-b", "-d", str(folder / "words.txt"), str(folder / "deck.qxd")]
        return measure(command).cpu

    started = time.process_time()
    lexicon = Lexicon.ranked(dict.fromkeys(words, 0), rng)
    for length in range(3, size + 1):
        lexicon.shelf(length)
    our_start = time.process_time() - started
    ours, whole, starts = [], [], []
    for pattern in islice(patterns(size, Counter(map(len, words)), rng), GRIDS):
        started = time.process_time()
        filler = Filler(pattern, lexicon, str, rng)
        if (blank := filler.blank()) and filler.finish(blank, STEPS):
            ours.append(time.process_time() - started)
            whole.append(theirs(slots_of(pattern)))
            starts.append(theirs(slots_of(["..."])))
    fill, their_fill = mean(ours), mean(whole) - mean(starts)
    times = (f"{1000 * x:.1f}" for x in (fill, their_fill, fill + our_start, mean(whole)))
    return [
        f"{size}x{size}",
        len(ours),
        *times,
        their_fill / fill,
        mean(whole) / (fill + our_start),
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=1000)
    parser.add_argument("--themes", type=Path, default=THEMES)
    parser.add_argument("--qxw", help="the program's path")
    arguments = parser.parse_args()
    if arguments.seeds:
        kinds(arguments.seeds, arguments.themes)
    if arguments.qxw:
        with tempfile.TemporaryDirectory() as folder:
            rows = [beside_qxw(arguments.qxw, size, Path(folder)) for size in (5, 9, 13, 15)]
        times = ["Our fill, ms", "Qxw's", "Ours with loading", "Qxw's"]
        print_table(["Grid", "Filled", *times, "Ratio of fills", "With loading"], rows)


if __name__ == "__main__":
    main()
