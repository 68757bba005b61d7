"""`puzzlegen render`."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from puzzlegen.cli.console import notice
from puzzlegen.cli.flags import KeyFile, command_from, parameter
from puzzlegen.cli.options import Force
from puzzlegen.cli.replacing import Guard
from puzzlegen.cli.sheets import Out, deliver
from puzzlegen.document import Document
from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import STANDARD_STREAM
from puzzlegen.files.signatures import is_ours, is_saved_puzzle
from puzzlegen.limits import SAVED_FILE_LIMIT
from puzzlegen.notices import unheard
from puzzlegen.options.declaring import options_of, parse
from puzzlegen.options.puzzle import PuzzleOptions
from puzzlegen.publishing.jobs import job_named
from puzzlegen.publishing.output import Inputs, Output
from puzzlegen.publishing.pack import PackPageOptions
from puzzlegen.publishing.saved import from_json, load
from puzzlegen.publishing.workers import Workers
from puzzlegen.source import Source

SavedFile = Annotated[
    Path, typer.Argument(metavar="SAVED.json", help="A file that puzzlegen saved.")
]


def command(summary: str) -> Any:
    arguments = [
        parameter("saved", SavedFile),
        parameter("out", Out, STANDARD_STREAM),
        parameter("key", KeyFile, None),
        parameter("force", Force, False),
    ]
    shared = options_of(PuzzleOptions)
    options = [shared["lang"], shared["dictionary"], *options_of(PackPageOptions).values()]
    help = f"{summary}\n\nExample: puzzlegen render week12.json week12.pdf --large-print"
    return command_from(_run, help, arguments, options)


def _run(values: dict[str, object], saved: Path, out: Path, key: Path | None, force: bool) -> None:
    inputs = Inputs()
    options = parse(PuzzleOptions, values, inputs.open)
    document = load(inputs.open(saved, SAVED_FILE_LIMIT), options.dictionary, notice)
    page = parse(job_named(document.job).page_model, values, inputs.open)
    output = Output(out, key, page, inputs.paths, Guard(force, partial(_is_spare, document)))
    with Workers() as workers:
        deliver(output, replace(document, lang=options.lang or document.lang), workers)


def _is_spare(document: Document, path: Path) -> bool:
    """Another saved file may be the only copy of its puzzles."""
    if not is_saved_puzzle(path):
        return is_ours(path)
    try:
        return from_json(Source.read(path, SAVED_FILE_LIMIT), unheard).sheets == document.sheets
    except PuzzlegenError:
        return False
