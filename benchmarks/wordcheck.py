"""Time `puzzlegen wordcheck`, beside any other programs that read the same stream.

python -m benchmarks.wordcheck [IN ...] [--peer PATH ...] [--release PATH]
python -m benchmarks.wordcheck --scaling
"""

import argparse
import hashlib
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median, median_low
from tempfile import TemporaryDirectory

from benchmarks.measure import PUZZLEGEN, Cost, measure, print_table
from benchmarks.workloads import SHAPES

_WORDCHECK = [*PUZZLEGEN, "wordcheck"]
_PEER_SECONDS = 120
_SCALES = {"million_k8": (1, 3, 10), "small_inserts": (1, 3, 10)}


def generated(shape: str, folder: Path, seed: int, scale: int = 1) -> Path:
    """Made by another process: this one must stay small to measure memory."""
    path = folder / f"{shape}.in"
    options = [f"--seed={seed}", f"--scale={scale}"]
    subprocess.run(
        [sys.executable, "-m", "benchmarks.workloads", shape, path, *options], check=True
    )
    return path


def unpacked(path: Path, folder: Path) -> Path:
    if path.suffix != ".xz":
        return path
    plain = folder / path.stem
    code = "import lzma, sys; open(sys.argv[2], 'wb').write(lzma.open(sys.argv[1]).read())"
    subprocess.run([sys.executable, "-c", code, path, plain], check=True)
    return plain


def run(command: list[str], source: Path, output: Path) -> tuple[Cost, bytes]:
    """Its cost, and a digest of its output."""
    cost = measure(command, source, output)
    with output.open("rb") as file:
        return cost, hashlib.file_digest(file, "sha256").digest()


def confined(peer: list[str], output_bytes: int) -> list[str]:
    """A peer may never end, or print without end."""
    timeout = ["timeout", str(_PEER_SECONDS)] if shutil.which("timeout") else []
    limits = f"ulimit -c 0; ulimit -t {_PEER_SECONDS}; ulimit -f {output_bytes // 512 + 8}"
    return ["sh", "-c", f'{limits}; exec "$@"', "sh", *timeout, *peer]


def compare(
    source: Path, peers: list[list[str]], output: Path, runs: int
) -> Iterator[list[object]]:
    """The programs take turns, so that a slow minute on a shared machine slows them all."""
    expected, size = run(_WORDCHECK, source, output)[1], output.stat().st_size
    commands = {"puzzlegen": _WORDCHECK}
    commands |= {"the release" if x[1:] else Path(x[0]).name: confined(x, size) for x in peers}
    costs: dict[str, list[Cost]] = {name: [] for name in commands}
    for name in [*commands] * runs:
        if name in costs:
            try:
                cost, digest = run(commands[name], source, output)
                costs[name].append(cost)
                fault = "" if digest == expected else "outputs differ"
            except RuntimeError:
                fault = "crashed or ran past a limit"
            if fault:
                del costs[name]
                yield [source.stem, name, "", "", fault]
    floor = measure(["true"]).peak_mib  # no peak reads lower than this process's own
    for name, own in costs.items():
        cpu, peak = median(x.cpu for x in own), max(x.peak_mib for x in own)
        ratio = median(x.cpu / y.cpu for x, y in zip(own, costs["puzzlegen"], strict=True))
        memory = f"{peak:.0f}" + (" or less" if peak < floor + 1 else "")
        yield [source.stem, name, f"{cpu:.3f}", memory, ratio]


def scaling(folder: Path, seed: int, runs: int) -> Iterator[list[object]]:
    for shape, scales in _SCALES.items():
        for scale in scales:
            source, output = generated(shape, folder, seed, scale), folder / "out"
            cost = median_low(measure(_WORDCHECK, source, output) for _ in range(runs))
            megabytes = [path.stat().st_size / 1e6 for path in (source, output)]
            yield [shape, scale, *megabytes, cost.cpu, f"{cost.peak_mib:.0f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", nargs="*", type=Path, help="default: generated workloads")
    parser.add_argument("--peer", action="append", default=[], type=Path, metavar="PATH")
    parser.add_argument("--release", type=Path, metavar="PATH", help="another puzzlegen command")
    parser.add_argument("--scaling", action="store_true", help="time ever larger workloads")
    parser.add_argument("--runs", type=int, default=5, help="the median counts")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for path in [*options.inputs, *options.peer, *filter(None, [options.release])]:
        if not path.is_file():
            parser.error(f"{path}: no such file")

    peers = [[str(path.resolve())] for path in options.peer]
    peers += [[str(options.release.absolute()), "wordcheck"]] if options.release else []
    with TemporaryDirectory() as name:
        folder = Path(name)
        if options.scaling:
            header = ["Workload", "Scale", "MB in", "MB out", "CPU s", "Peak MiB"]
            print_table(header, scaling(folder, options.seed, options.runs))
            return
        rows = [
            row
            for source in options.inputs or (generated(s, folder, options.seed) for s in SHAPES)
            for row in compare(unpacked(source, folder), peers, folder / "out", options.runs)
        ]
    print_table(["Workload", "Program", "CPU s", "Peak MiB", "Times puzzlegen's CPU"], rows)
    if any(row[-1] == "outputs differ" for row in rows):
        sys.exit("A peer's output differs from puzzlegen's.")


if __name__ == "__main__":
    main()
