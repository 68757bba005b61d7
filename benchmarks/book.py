"""Time and memory for whole books with their covers: the examples, and some of random words.

python -m benchmarks.book
"""

import sys
import tempfile
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from benchmarks.measure import PUZZLEGEN, measure, print_table
from benchmarks.publishing import word_file
from puzzlegen.publishing.book.starters import STARTERS, starter_text

WORD_SEARCHES = 'kind = "wordsearch"\ndifficulty = ["easy", "medium", "hard"]\nwords = "{}"'


def books(folder: Path) -> Iterator[tuple[str, list[str]]]:
    """Each one's name, and the keys of its sections."""
    for count in (100, 1_000):
        (themes := folder / f"themes-{count}").mkdir()
        for seed in range(count):
            word_file(themes, 20, seed)
        yield f"{count:,} word searches", [WORD_SEARCHES.format(themes.name)]
    files = sorted((folder / "themes-100").iterdir())
    yield (
        "100 sections of one word search",
        [f'kind = "wordsearch"\nwords = "themes-100/{file.name}"' for file in files],
    )
    yield "one section of 52 Match puzzles", ['kind = "match"\ncount = 52']
    yield "52 sections of one Match puzzle", ['kind = "match"\ncount = 1'] * 52


def starters(folder: Path) -> Iterator[tuple[str, list[str]]]:
    """Each one's name and arguments: first with no kept file, and then with that run's."""
    for name in STARTERS:
        (manifest := folder / f"{name}.toml").write_text(starter_text(name), encoding="utf-8")
        arguments = [str(manifest), "--keep", str(folder / f"{name}.json")]
        yield from ((f"the {name} book", arguments), (f"the {name} book, as kept", arguments))


def drawn(folder: Path) -> Iterator[tuple[str, list[str]]]:
    for name, sections in books(folder):
        tables = (f'[[section]]\ntitle = "Part {n}"\n{x}\n' for n, x in enumerate(sections, 1))
        top = 'title = "Benchmark"\nseed = 1\ntrim = "8.5x11"\n'
        (folder / "book.toml").write_text(top + "".join(tables), encoding="utf-8")
        yield name, [str(folder / "book.toml")]


def main() -> None:
    """An argument chooses the books whose names contain it."""
    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        files = [str(folder / "interior.pdf"), "--cover", str(folder / "cover.pdf")]
        for name, arguments in chain(starters(folder), drawn(folder)):
            if "".join(sys.argv[1:]) in name:
                cost = measure([*PUZZLEGEN, "book", *arguments, *files])
                rows.append([name, cost.wall, cost.cpu, round(cost.peak_mib)])
    print_table(["Book, with its cover", "Wall s", "CPU s", "Largest process, MiB"], rows)


if __name__ == "__main__":
    main()
