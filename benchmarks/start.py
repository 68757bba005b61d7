"""How long the shortest commands take, which is mostly start-up. Medians of alternating runs.

python -m benchmarks.start [--release PATH/TO/puzzlegen]
"""

import argparse
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.measure import PUZZLEGEN, measure, print_table
from benchmarks.publishing import word_file

RUNS = 41


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", metavar="PATH", help="another puzzlegen command")
    release = parser.parse_args().release
    programs = {"Wall s": PUZZLEGEN} | ({"The release": [release]} if release else {})
    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        crossword = ["crossword", str(word_file(Path(scratch), 8, 1)), "--seed", "1"]
        for name, arguments in {"--help": ["--help"], "A crossword of 8 words": crossword}.items():
            runs = [[measure(x + arguments).wall for x in programs.values()] for _ in range(RUNS)]
            walls = (f"{median(times):.3f}" for times in zip(*runs, strict=True))
            rows.append([name, *walls, median(turn[-1] / turn[0] for turn in runs)])
    print_table(["Command", *programs, "Times as fast"], rows)


if __name__ == "__main__":
    main()
