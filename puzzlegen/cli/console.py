"""Notices and progress, all on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from puzzlegen.text import printable


def notice(message: str) -> None:
    print(printable(message), file=sys.stderr)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """A callback for the share of the work that is done. It draws only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=1)
        yield lambda done: bar.update(task, completed=done)
