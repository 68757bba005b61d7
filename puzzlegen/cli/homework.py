"""`puzzlegen links` and `puzzlegen results`: homework out, and back."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from puzzlegen.cli.console import notice
from puzzlegen.cli.flags import command_from, parameter
from puzzlegen.cli.options import Force, output_file
from puzzlegen.cli.render import SavedFile
from puzzlegen.cli.replacing import Guard
from puzzlegen.files import (
    STANDARD_STREAM,
    WORD_FILE_LIMIT,
    check_outputs,
    within_limit,
    write_files,
)
from puzzlegen.files.signatures import is_ours
from puzzlegen.files.writing import refuse_other_formats
from puzzlegen.limits import SAVED_FILE_LIMIT
from puzzlegen.options.audience import ClassOptions
from puzzlegen.options.declaring import options_of, parse
from puzzlegen.options.page import PageOptions
from puzzlegen.options.puzzle import PuzzleOptions
from puzzlegen.publishing.links import LOOKS, links_file
from puzzlegen.publishing.mark_book import mark_book
from puzzlegen.publishing.marking import mark
from puzzlegen.publishing.output import Inputs, with_usual_paper
from puzzlegen.publishing.roster import roster
from puzzlegen.publishing.saved import from_json
from puzzlegen.source import Source
from puzzlegen.words.clean_list import loses_nothing

LinksFile = Annotated[
    Path,
    typer.Argument(metavar="OUT", parser=output_file, help=".txt, .csv, or .pdf for QR slips."),
]
Site = Annotated[str, typer.Option(metavar="URL", help="Where the puzzlegen site is.")]
Split = Annotated[bool, typer.Option("--split", help="A link for each activity of a long pack.")]
ResultFiles = Annotated[
    list[Path],
    typer.Argument(metavar="FILE...", help='Results as they came: text or mail. "-" is a paste.'),
]
MarksFile = Annotated[
    Path, typer.Option(metavar="FILE", parser=output_file, help="A .csv, .pdf or .txt file.")
]

_SIGN_OFF = b"\nMade with puzzlegen\n"  # by which a later run knows that it may replace the file


def links_command(summary: str) -> Any:
    arguments = [parameter("saved", SavedFile), parameter("out", LinksFile, STANDARD_STREAM)]
    arguments += [parameter("site", Site), parameter("split", Split, False)]
    example = "puzzlegen links week12.json slips.pdf --site https://example.org/puzzles"
    return command_from(
        _links,
        f"{summary}\n\nExample: {example}",
        [*arguments, parameter("force", Force, False)],
        map(options_of(PageOptions).__getitem__, LOOKS),
    )


def results_command(summary: str) -> Any:
    arguments = [parameter("saved", SavedFile), parameter("files", ResultFiles)]
    arguments += [parameter("out", MarksFile, STANDARD_STREAM), parameter("force", Force, False)]
    options = options_of(ClassOptions, PageOptions)
    return command_from(
        _results,
        f"{summary}\n\nExample: puzzlegen results week12.json mail/*.eml --out marks.csv",
        arguments,
        [options[name] for name in ("names", "name_column", "paper", "font")],
    )


def _links(
    values: dict[str, object], saved: Path, out: Path, site: str, split: bool, force: bool
) -> None:
    inputs = Inputs()
    document = from_json(inputs.open(saved, SAVED_FILE_LIMIT), notice)
    page = with_usual_paper(parse(PageOptions, values, inputs.open))
    _deliver(
        out, inputs.paths, force, lambda x: links_file(document, site, x, page, notice, split=split)
    )


def _results(
    values: dict[str, object], saved: Path, files: list[Path], out: Path, force: bool
) -> None:
    inputs = Inputs()
    document = from_json(inputs.open(saved, SAVED_FILE_LIMIT), notice)
    page = with_usual_paper(parse(PageOptions, values, inputs.open))
    pupils = roster(parse(ClassOptions, values, inputs.open), PuzzleOptions(), notice)
    names = [pupil.name for pupil in pupils if pupil.name]
    sent = [_pasted() if x == STANDARD_STREAM else inputs.open(x, SAVED_FILE_LIMIT) for x in files]

    def marked(suffix: str) -> bytes:
        marks = mark(document, sent, names)
        for reason in marks.left_out if out != STANDARD_STREAM else ():
            notice(f"left out: {reason}")
        return mark_book(marks, suffix, page)

    _deliver(out, [*inputs.paths, Path("/dev/stdin")], force, marked)


def _pasted() -> Source:
    name = "standard input"
    return Source(name, within_limit(sys.stdin.buffer.read(WORD_FILE_LIMIT + 1), name))


def _deliver(out: Path, inputs: Sequence[Path], force: bool, make: Callable[[str], bytes]) -> None:
    if out == STANDARD_STREAM:
        print(make("").decode(), end="")
        return
    is_text = (suffix := out.suffix.lower()) not in (".csv", ".pdf")
    if is_text:
        refuse_other_formats(out, "Use .csv, .pdf or .txt.")
    check_outputs([out], inputs)
    data = make(suffix) + _SIGN_OFF * is_text

    def is_spare(path: Path) -> bool:
        """A teacher may have written in a spreadsheet, so it goes only if no line of it is lost."""
        return loses_nothing(path.read_bytes(), data) if suffix == ".csv" else is_ours(path)

    Guard(force, is_spare)([out])
    write_files({out: data})
    notice(f"wrote {out}")
