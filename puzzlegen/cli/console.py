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

    # With no thread to redraw it, workers can be forked.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task(label, total=100)

        def show(done: float) -> None:
            if (percent := int(done * 100)) != bar.tasks[0].completed:
                bar.update(task, completed=percent, refresh=True)

        yield show
