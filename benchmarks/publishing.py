"""Time and memory for big grids, sheets, class sets and books, from words drawn at random.

python -m benchmarks.publishing
"""

import json
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import PUZZLEGEN, measure, print_table
from puzzlegen.words import Level, english, is_rude

BOOK = """
title = "Benchmark"
seed = 1
[[section]]
title = "Crosswords"
kind = "crossword"
words = "{words}"
pick = 20
count = {crosswords}
require_all = true
[[section]]
title = "Deductions"
kind = "wordle"
count = {deductions}
"""


def word_file(folder: Path, count: int, seed: int = 1) -> Path:
    common = [w for w in english().words(level=Level.EVERYDAY) if len(w) > 2 and not is_rude(w)]
    path = folder / f"words-{count}-{seed}.txt"
    path.write_text("\n".join(random.Random(seed).sample(common, count)), encoding="utf-8")
    return path


def jobs(folder: Path) -> Iterator[tuple[str, list[object]]]:
    pdf, saved = folder / "out.pdf", folder / "out.json"
    auto = ["--layout", "dense", "--size", "auto", "--max-words", 100, "--require-all"]
    yield "100 words, dense, auto size", ["crossword", word_file(folder, 100), saved, *auto]
    yield "100 words, every word", ["crossword", word_file(folder, 100), saved, "--every-word"]
    short = folder / "short.txt"
    three_letters = random.Random(1).sample(english().words(3, Level.COMMON), 200)
    short.write_text("\n".join(three_letters), encoding="utf-8")
    bank = ["crossword", short, saved, "--clues", "bank", "--size", 50, "--max-words", 200]
    yield "a bank of 200 three-letter words", bank
    yield "the same, without the proof", [*bank, "--no-hints"]
    yield "100 deduction puzzles", ["wordle", "sheet", pdf, "--count", 100]
    for seed in (1, 2, 3):
        copies = ["crossword", word_file(folder, 20, seed), saved, "--copies", 28]
        yield f"28 copies, list {seed}", copies
        yield f"28 copies, list {seed}, every word", [*copies, "--every-word"]
    for scale in (1, 10):
        manifest = folder / f"book-{scale}.toml"
        words = word_file(folder, 1_500).name
        text = BOOK.format(words=words, crosswords=50 * scale, deductions=100 * scale)
        manifest.write_text(text, encoding="utf-8")
        yield f"book, {50 * scale} + {100 * scale}", ["book", manifest, pdf]


def describe(saved: Path) -> str:
    puzzles = json.loads(saved.read_text(encoding="utf-8"))["puzzles"]
    grids = {frozenset((e["answer"], e["column"], e["row"]) for e in p["entries"]) for p in puzzles}
    first = puzzles[0]
    size = f"{len(first['entries'])} words on {first['width']}x{first['height']}"
    return f"{size}, {len(grids)} grids" if puzzles[1:] else size


def main() -> None:
    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        saved = Path(scratch, "out.json")
        for name, arguments in jobs(Path(scratch)):
            cost = measure([*PUZZLEGEN, *map(str, arguments), "--seed", "1"])
            result = describe(saved) if saved in arguments else ""
            rows.append([name, cost.wall, cost.cpu, round(cost.peak_mib), result])
    print_table(["Job", "Wall s", "CPU s", "Largest process, MiB", "Result"], rows)


if __name__ == "__main__":
    main()
