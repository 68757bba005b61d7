"""The commands that make sheets, one for each job."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from puzzlegen.cli.console import notice, progress_bar
from puzzlegen.cli.flags import KeyFile, command_from, parameter
from puzzlegen.cli.options import Force, KeptSheets, output_file
from puzzlegen.cli.replacing import Guard
from puzzlegen.cli.typed_words import read_given, typed_passage
from puzzlegen.context import Context
from puzzlegen.document import Document
from puzzlegen.files import STANDARD_STREAM
from puzzlegen.publishing.job import Job
from puzzlegen.publishing.jobs import Request, job_named, make
from puzzlegen.publishing.kept_file import read_kept, write_kept
from puzzlegen.publishing.output import Inputs, Output
from puzzlegen.publishing.roster import roster
from puzzlegen.publishing.workers import Workers
from puzzlegen.words.passages import PASSAGE

WordsFile = Annotated[
    Path,
    typer.Argument(metavar="WORDS", help='A file, or list:NAME. With none, or "-", type them.'),
]
Out = Annotated[
    Path,
    typer.Argument(
        metavar="OUT",
        parser=output_file,
        help='The format is its extension: .pdf .docx .png .svg .html .json .txt. "-" prints it.',
    ),
]

_MOST_FILES_NAMED = 3


def command(name: str, typed: str) -> Any:
    """`typed` is the command as a user types it, such as "wordle sheet"."""
    job = job_named(name)
    arguments = [parameter("words", WordsFile, STANDARD_STREAM)] if job.takes_list else []
    options = job.options
    if job.takes_passage:
        about = options.pop(PASSAGE).about
        text = typer.Argument(metavar=about.metavar, help=f'{about.help} "-" is standard input.')
        arguments = [parameter(PASSAGE, Annotated[Path, text], STANDARD_STREAM)]
    arguments += [parameter("out", Out, STANDARD_STREAM), parameter("key", KeyFile, None)]
    arguments += [parameter("keep", KeptSheets, None), parameter("force", Force, False)]
    help = f"{job.summary}\n\nExample: puzzlegen {typed} {job.example}"
    return command_from(partial(_run, job), help, arguments, options.values())


def deliver(output: Output, document: Document, workers: Workers) -> None:
    files, shown = output.write(document, notice, workers)
    sys.stdout.write(shown)
    if len(files) > _MOST_FILES_NAMED:
        names = f"{len(files)} files, {files[0]} to {files[-1]}"
    elif not (names := " and ".join(map(str, files))):
        return
    notice(f"wrote {names}" + ("" if document.seed is None else f" (seed {document.seed})"))


def _run(
    job: Job,
    values: dict[str, object],
    out: Path,
    key: Path | None,
    keep: Path | None,
    force: bool,
    words: Path | None = None,
    passage: Path | None = None,
) -> None:
    # Whatever can fail does so before the words are typed.
    inputs = Inputs()
    if passage:
        values[PASSAGE] = passage if passage != STANDARD_STREAM else typed_passage()
    request = Request.of(job, values, inputs.open)
    pupils = roster(request.audience, request.options, notice)
    inputs.paths += filter(None, [_piped_file() if STANDARD_STREAM in (words, passage) else words])
    kept = read_kept(keep, inputs, notice)
    output = Output(out, key, request.page, inputs.paths, Guard(force))
    kinds = getattr(request.options, "activities", ())
    output.check(job.name, len(pupils), kinds)
    request.options.known_words()

    listed = read_given(words, request.options.reading(), inputs.open) if words else []
    with Workers() as workers:
        with progress_bar("Making the sheets") as progress:
            context = Context(notify=notice, report=notice, progress=progress, run=workers.run)
            document = make(request, listed, pupils, context, kept)
        write_kept(keep, document)
        deliver(output, document, workers)


def _piped_file() -> Path | None:
    """Standard input, if it is a file, which must not be written over either."""
    path = Path("/dev/stdin")
    return path if path.is_file() else None
