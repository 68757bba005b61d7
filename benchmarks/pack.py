"""Time and memory for a pack of five activities on 20 words drawn at random, to PDF. Linux.

python -m benchmarks.pack [--release PATH/TO/puzzlegen]
"""

import argparse
import subprocess
import tempfile
import time
from itertools import cycle
from pathlib import Path

from benchmarks.measure import PUZZLEGEN, measure, memory_mib, print_table
from benchmarks.publishing import word_file

SAMPLE_SECONDS = 0.25


def roster(folder: Path, pupils: int) -> Path:
    levels = cycle(["easy", "medium", "hard"])
    rows = [f"Pupil {chr(65 + n // 26)}{chr(97 + n % 26)},{next(levels)}" for n in range(pupils)]
    (path := folder / "class.csv").write_text("\n".join(["Name,Level", *rows]), encoding="utf-8")
    return path


def peak_of_all(command: list[str]) -> float:
    """In a run of its own, since looking takes time from the job. Shared pages count once."""
    peak = 0.0
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, memory_mib(process.pid)[0])
            time.sleep(SAMPLE_SECONDS)
    return peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", metavar="PATH", help="another puzzlegen command")
    release = parser.parse_args().release
    ways = {f"--vary {x}": [*PUZZLEGEN, "pack", "--vary", x] for x in ("pupil", "level")}
    ways |= {"the release": [release, "pack"]} if release else {}
    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for pupils, seed in ((28, 1), (28, 2), (28, 3), (280, 1)):
            files = [word_file(folder, 20, seed), folder / "pack.pdf"]
            flags = ["--names", roster(folder, pupils), "--key", folder / "keys.pdf", "--seed", 1]
            for name, start in ways.items():
                cost = measure(command := [*start, *map(str, files + flags)])
                peak = round(peak_of_all(command))
                rows.append([f"{pupils}, list {seed}", name, cost.wall, cost.cpu, peak])
    print_table(["Pupils", "Run", "Wall s", "CPU s", "All processes, MiB"], rows)


if __name__ == "__main__":
    main()
