"""`puzzlegen book`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from puzzlegen.cli.console import notice, progress_bar
from puzzlegen.cli.options import Seed
from puzzlegen.files import check_outputs, write_files
from puzzlegen.text import counted


def command(
    manifest: Annotated[Path, typer.Argument(metavar="BOOK.toml", help="The book's manifest.")],
    out: Annotated[Path, typer.Argument(metavar="OUT.pdf", help="The PDF to write.")],
    seed: Seed = None,
) -> None:
    """Make a print-ready book of many puzzles, with its solutions at the back.

    Example: puzzlegen book examples/book.toml book.pdf
    """
    from puzzlegen.publishing.book import BookProject
    from puzzlegen.publishing.workers import Workers

    to_stdout = out == Path("-")
    if out.suffix.lower() != ".pdf" and not (to_stdout and not sys.stdout.isatty()):
        raise typer.BadParameter("a book is a PDF, so OUT must end in .pdf.")
    project = BookProject(manifest, seed, notice)
    check_outputs([] if to_stdout else [out], project.inputs)
    with progress_bar("Making the book") as progress:
        with Workers() as workers:
            chapters = project.chapters(workers, progress)
        pdf = project.to_pdf(chapters)
    if to_stdout:
        sys.stdout.buffer.write(pdf)
    else:
        write_files({out: pdf})
    notice(f"wrote {out}: {counted(project.puzzle_count, 'puzzle')} (seed {project.seed})")
