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


def best_run(command: list[str], source: Path, output: Path, runs: int) -> tuple[Cost, bytes]:
    """The run with the least CPU time, and a digest of the output."""
    cost = min(measure(command, source, output) for _ in range(runs))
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
    ours, expected = best_run(_WORDCHECK, source, output, runs)
    size = output.stat().st_size
    yield [source.stem, "puzzlegen", f"{ours.cpu:.3f}", f"{ours.peak_mib:.1f}", ""]
    for peer in peers:
        name = "the release" if peer[1:] else Path(peer[0]).name
        try:
            cost, digest = best_run(confined(peer, size), source, output, runs)
        except RuntimeError:
            yield [source.stem, name, "", "", "crashed or ran past a limit"]
            continue
        floor = measure(["true"]).peak_mib  # no peak reads lower than this process's own
        peak = f"{cost.peak_mib:.0f}" + (" or less" if cost.peak_mib < floor + 1 else "")
        ratio = cost.cpu / ours.cpu if digest == expected else "outputs differ"
        yield [source.stem, name, f"{cost.cpu:.3f}", peak, ratio]


def scaling(folder: Path, seed: int, runs: int) -> Iterator[list[object]]:
    for shape, scales in _SCALES.items():
        for scale in scales:
            source, output = generated(shape, folder, seed, scale), folder / "out"
            cost, _ = best_run(_WORDCHECK, source, output, runs)
            megabytes = [path.stat().st_size / 1e6 for path in (source, output)]
            yield [shape, scale, *megabytes, cost.cpu, f"{cost.peak_mib:.0f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", nargs="*", type=Path, help="default: generated workloads")
    parser.add_argument("--peer", action="append", default=[], type=Path, metavar="PATH")
    parser.add_argument("--release", type=Path, metavar="PATH", help="another puzzlegen command")
    parser.add_argument("--scaling", action="store_true", help="time ever larger workloads")
    parser.add_argument("--runs", type=int, default=3, help="the quickest counts")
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
