"""A command replaces somebody else's file only with leave."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files.signatures import is_ours
from puzzlegen.notices import Notice
from puzzlegen.text import printable


class Guard:
    """Call it with the files that are to be written. `is_spare` says which of them may go."""

    def __init__(self, force: bool, is_spare: Callable[[Path], bool] = is_ours) -> None:
        self._force, self._is_spare = force, is_spare
        self._allowed: set[Path] = set()

    def __call__(self, paths: Iterable[Path]) -> None:
        for path in paths:
            if self._force or path in self._allowed or not holds_anything(path):
                continue
            if not self._is_spare(path):
                _ask(path)
                self._allowed.add(path)


def holds_anything(path: Path) -> bool:
    from puzzlegen.files.writing import is_stream

    return path.is_file() and not is_stream(path) and path.stat().st_size > 0


def _ask(path: Path) -> None:
    reason = "it holds other work" if is_ours(path) else "it is not one of puzzlegen's outputs"
    if sys.stdin and sys.stdin.isatty() and sys.stderr.isatty():
        print(
            printable(f"{path} exists, and {reason}. Replace it? [y/N] "), end="", file=sys.stderr
        )
        sys.stderr.flush()
        if sys.stdin.readline().strip().lower() in ("y", "yes"):
            return
    raise PuzzlegenError(
        Notice(
            "not-ours",
            "won't replace {path}: {reason}. Choose another name, or add {--force}.",
            path=str(path),
            reason=reason,
        )
    )
