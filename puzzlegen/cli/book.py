"""`puzzlegen book`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from puzzlegen.cli.console import notice, progress_bar
from puzzlegen.cli.options import FontFile, Seed
from puzzlegen.files import STANDARD_STREAM, check_outputs, write_files
from puzzlegen.text import counted


def command(
    manifest: Annotated[Path, typer.Argument(metavar="BOOK.toml", help="The book's manifest.")],
    out: Annotated[Path, typer.Argument(metavar="OUT.pdf", help="A PDF; any other file is text.")],
    seed: Seed = None,
    font: FontFile = None,
    encoding: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The manifest's encoding, if it is not found by itself."),
    ] = None,
) -> None:
    """Make a print-ready book of many puzzles, with its solutions at the back.

    Example: puzzlegen book examples/book.toml book.pdf
    """
    from puzzlegen.context import Context
    from puzzlegen.limits import FONT_FILE_LIMIT
    from puzzlegen.publishing.book import BookProject
    from puzzlegen.publishing.rendering import is_text
    from puzzlegen.publishing.workers import Workers
    from puzzlegen.source import Source

    to_stdout, suffix = out == STANDARD_STREAM, out.suffix.lower()
    if suffix != ".pdf" and not is_text(suffix):
        raise typer.BadParameter(
            f"a book can't be a {suffix} file. Use .pdf, or .txt to proofread."
        )
    project = BookProject(
        manifest,
        notice,
        seed=seed,
        font=Source.read(font, FONT_FILE_LIMIT) if font else None,
        encoding=encoding,
    )
    check_outputs([] if to_stdout else [out], filter(None, [*project.inputs.paths, font]))
    with progress_bar("Making the book") as progress:
        with Workers() as workers:
            chapters = project.chapters(Context(progress=progress, run=workers.run))
        data = project.to_pdf(chapters) if suffix == ".pdf" else project.to_text(chapters).encode()
    if to_stdout:
        sys.stdout.write(data.decode())
    else:
        write_files({out: data})
        notice(f"wrote {out}: {counted(project.puzzle_count, 'puzzle')} (seed {project.seed})")
