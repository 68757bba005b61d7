"""What a whole process costs, start-up included. Linux and macOS."""

import os
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

PUZZLEGEN = [sys.executable, "-m", "puzzlegen"]

_MAXRSS_PER_MIB = 2**20 if sys.platform == "darwin" else 2**10


class Cost(NamedTuple):
    cpu: float
    wall: float
    peak_mib: float


def measure(command: list[str], stdin: Path | None = None, stdout: Path | None = None) -> Cost:
    """CPU time covers the process and its workers; the peak is that of the largest of them.

    A child's peak starts from its parent's, so the caller should hold little memory.
    """
    nowhere = Path(os.devnull)
    with (stdin or nowhere).open("rb") as source, (stdout or nowhere).open("wb") as target:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdin=source, stdout=target, stderr=subprocess.PIPE)
        assert process.stderr
        with process.stderr:
            messages = process.stderr.read().decode(errors="replace")
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise RuntimeError(f"{' '.join(command)} ended with {process.returncode}: {messages}")
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / _MAXRSS_PER_MIB)


def processes(root: int) -> list[int]:
    """A process and all that it started."""
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid="], text=True)
    pairs = [tuple(map(int, row.split())) for row in table.splitlines()]
    family = [root]
    for each in family:
        family += [pid for pid, parent in pairs if parent == each]
    return family


def memory_mib(root: int) -> tuple[float, float]:
    """Of them all, on Linux: with shared pages counted once (PSS), and in each (RSS)."""
    kib = {"Pss:": 0, "Rss:": 0}
    for pid in processes(root):
        try:
            lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
        except OSError:
            continue
        for name, size, *_ in map(str.split, lines):
            if name in kib:
                kib[name] += int(size)
    return kib["Pss:"] / 1024, kib["Rss:"] / 1024


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """As Markdown, ready for docs/performance.md."""
    lines = [header, *([f"{x:.2f}" if isinstance(x, float) else str(x) for x in r] for r in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in [lines[0], ["-" * width for width in widths], *lines[1:]]:
        print("|", " | ".join(x.ljust(width) for x, width in zip(line, widths, strict=True)), "|")
