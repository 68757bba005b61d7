"""`puzzlegen book`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from puzzlegen.cli.console import notice, progress_bar
from puzzlegen.cli.options import Force, Seed, output_file
from puzzlegen.files import STANDARD_STREAM, check_outputs, write_files
from puzzlegen.files.writing import refuse_other_formats
from puzzlegen.text import counted

_MAKING_SHARE = 0.7  # of the time; the rest is typesetting

_Cover = Annotated[
    Path | None,
    typer.Option(
        "--cover",
        metavar="FILE",
        parser=output_file,
        help="Write the wraparound cover for these pages.",
    ),
]
_Template = Annotated[
    Path | None,
    typer.Option(
        "--cover-template",
        parser=output_file,
        metavar="FILE",
        help="Write the folds, safe areas and barcode box, to design a cover on.",
    ),
]
_Font = Annotated[
    str | None,
    typer.Option("--font", metavar="school|FILE", help="Our school font, or a TrueType file."),
]
_Encoding = Annotated[
    str | None,
    typer.Option(
        "--encoding",
        metavar="NAME",
        help="The manifest's encoding, such as cp1250, if it is not found by itself.",
    ),
]


def command(
    manifest: Annotated[Path, typer.Argument(metavar="BOOK.toml", help="The book's manifest.")],
    out: Annotated[
        Path, typer.Argument(metavar="OUT.pdf", parser=output_file, help="A PDF, or text.")
    ],
    cover: _Cover = None,
    cover_template: _Template = None,
    seed: Seed = None,
    font: _Font = None,
    encoding: _Encoding = None,
    force: Force = False,
) -> None:
    """Make a print-ready book of many puzzles, with its solutions and its cover.

    Example: puzzlegen book examples/book.toml interior.pdf --cover cover.pdf
    """
    from puzzlegen.cli.replacing import Guard
    from puzzlegen.context import Context
    from puzzlegen.options.declaring import parse
    from puzzlegen.options.page import PageOptions
    from puzzlegen.publishing.book import BookProject
    from puzzlegen.publishing.output import Inputs
    from puzzlegen.publishing.workers import Workers

    covers = [path for path in (cover, cover_template) if path]
    _check_formats(out, covers)
    chosen = parse(PageOptions, {"font": font}, (inputs := Inputs()).open).font
    project = BookProject(manifest, notice, seed=seed, font=chosen, encoding=encoding)
    paths = [path for path in (out, *covers) if path != STANDARD_STREAM]
    check_outputs(paths, project.inputs.paths + inputs.paths)
    (guard := Guard(force))(paths)
    files, report = {}, []
    with progress_bar("Making the book") as progress:
        with Workers() as workers:
            context = Context(progress=progress, run=workers.run)
            chapters = project.chapters(context.during(0, _MAKING_SHARE))
        if _is_pdf(out) or covers:
            with project.edition(chapters) as edition:
                files = {out: edition.interior}
                files |= {cover: edition.cover()} if cover else {}
                files |= {cover_template: edition.template()} if cover_template else {}
                report = edition.report()
    if not _is_pdf(out):
        files[out] = project.to_text(chapters).encode()
    guard(paths)
    write_files({path: files[path] for path in paths})
    if out == STANDARD_STREAM:
        sys.stdout.write(files[out].decode())
    if paths:
        puzzles = counted(project.puzzle_count, "puzzle")
        notice(f"wrote {', '.join(map(str, paths))}: {puzzles} (seed {project.seed})")
    for line in report:
        notice(line)


def _is_pdf(path: Path) -> bool:
    return path.suffix.lower() == ".pdf"


def _check_formats(out: Path, covers: list[Path]) -> None:
    from puzzlegen.publishing.rendering import is_text

    if not _is_pdf(out) and not is_text(suffix := out.suffix.lower()):
        raise typer.BadParameter(
            f"a book can't be a {suffix} file. Use .pdf, or .txt to proofread."
        )
    if not _is_pdf(out):
        refuse_other_formats(out, "Use .pdf, or .txt to proofread.")
    if not all(map(_is_pdf, covers)):
        raise typer.BadParameter("a cover, or its template, is a PDF. End its name in .pdf.")
