"""`puzzlegen book`."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from puzzlegen.cli.console import notice, progress_bar
from puzzlegen.cli.options import Force, Seed, output_file
from puzzlegen.printing.looks import LookName
from puzzlegen.publishing.book.starters import STARTERS, Starter, starter_text
from puzzlegen.text import counted

_MAKING_SHARE = 0.7  # of the time; the rest is typesetting


def _file(flag: str, help: str, metavar: str = "FILE") -> Any:
    return typer.Option(flag, metavar=metavar, parser=output_file, help=help)


def _value(flag: str, metavar: str, help: str, **limits: Any) -> Any:
    return typer.Option(flag, metavar=metavar, help=help, **limits)


def command(
    manifest: Annotated[Path, typer.Argument(metavar="BOOK.toml", help="The book's manifest.")],
    out: Annotated[
        Path | None,
        typer.Argument(metavar="OUT.pdf", parser=output_file, help="A PDF, PNG pages, or text."),
    ] = None,
    cover: Annotated[Path | None, _file("--cover", "Write the cover for these pages.")] = None,
    template: Annotated[
        Path | None, _file("--cover-template", "Write the folds and safe areas, to design on.")
    ] = None,
    keep: Annotated[
        Path | None, _file("--keep", "Keep the puzzles here, and make only new ones.", "FILE.json")
    ] = None,
    redo: Annotated[str | None, _value("--redo", "N,N", "Make these kept puzzles anew.")] = None,
    pages: Annotated[str | None, _value("--pages", "N-N", "Only these pages, as a proof.")] = None,
    dpi: Annotated[int, _value("--dpi", "N", "Dots an inch in a PNG.", min=20, max=600)] = 150,
    new: Annotated[
        Starter | None, _value("--new", "|".join(STARTERS), "Write BOOK.toml, to start from.")
    ] = None,
    seed: Seed = None,
    look: Annotated[
        LookName | None, _value("--look", "plain|classic|playful", "In place of the manifest's.")
    ] = None,
    font: Annotated[
        str | None, _value("--font", "school|FILE", "Our school font, or a TrueType file.")
    ] = None,
    encoding: Annotated[
        str | None, _value("--encoding", "NAME", "The manifest's, if it is not found by itself.")
    ] = None,
    force: Force = False,
) -> None:
    """Make a print-ready book of many puzzles, with its solutions and its cover.

    Start with: puzzlegen book --new variety book.toml

    Example: puzzlegen book book.toml interior.pdf --cover cover.pdf --keep book.json
    """
    if new:
        return _start(new, manifest, out, force)
    if not out:
        raise typer.BadParameter("name the file to write, as in: book BOOK.toml OUT.pdf")

    from puzzlegen.cli.replacing import Guard
    from puzzlegen.context import Context
    from puzzlegen.files import STANDARD_STREAM
    from puzzlegen.publishing.book.output import BookOutput, kept_file, numbers_in
    from puzzlegen.publishing.book.project import BookProject
    from puzzlegen.publishing.workers import Workers

    anew, proof = numbers_in(redo, "redo"), numbers_in(pages, "pages")
    output = BookOutput(
        out=out, cover=cover, template=template, keep=keep, pages=proof, dpi=dpi, guard=Guard(force)
    )
    if font and font.lower() != "school":  # the manifest's own files are relative to it
        font = str(Path(font).absolute())
    project = BookProject.read(
        manifest,
        notice,
        kept=kept_file(keep, anew),
        encoding=encoding,
        seed=seed,
        look=look,
        font=font,
    )
    output.check(project.inputs.paths)
    with progress_bar("Making the book") as progress:
        with Workers() as workers:
            context = Context(progress=progress, run=workers.run)
            edition = project.make(context.during(0, _MAKING_SHARE), anew)
        paths, report = output.write(edition, project.inputs.paths)
    if out == STANDARD_STREAM:
        sys.stdout.write(edition.text())
    if paths:
        names = [*map(str, paths[:1]), "…", *map(str, paths[-3:])] if paths[5:] else map(str, paths)
        puzzles = counted(project.puzzle_count, "puzzle")
        notice(f"wrote {', '.join(names)}: {puzzles} (seed {project.seed})")
    for line in report:
        notice(line)
    return None


def _start(name: Starter, path: Path, out: Path | None, force: bool) -> None:
    from puzzlegen.cli.replacing import Guard
    from puzzlegen.files import check_outputs, write_files

    if out or path.suffix.lower() != ".toml":
        raise typer.BadParameter("--new writes one file, whose name ends in .toml.")
    data = starter_text(name).encode()
    check_outputs([path])
    Guard(force, is_spare=lambda old: old.read_bytes() == data)([path])
    write_files({path: data})
    notice(f"wrote {path}. Edit it, then run: puzzlegen book {path} interior.pdf --cover cover.pdf")
