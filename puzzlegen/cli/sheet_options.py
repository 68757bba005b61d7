"""The flags of the commands that print."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from puzzlegen.cli.console import notice
from puzzlegen.errors import PuzzlegenError
from puzzlegen.limits import LONGEST_TITLE, MOST_COPIES, MOST_PUZZLES
from puzzlegen.text import quoted, tidy

if TYPE_CHECKING:
    from puzzlegen.printing.style import Style
    from puzzlegen.publishing.output import Output


def _tidy_title(title: str | None) -> str | None:
    if title and len(title) > LONGEST_TITLE:
        raise typer.BadParameter(f"a title has at most {LONGEST_TITLE} characters.")
    # Bytes that are not UTF-8 arrive as lone surrogates, which no file can hold.
    return tidy((title or "").encode(errors="replace").decode()) or None


Out = Annotated[
    Path,
    typer.Argument(metavar="OUT", help='A .pdf or .json file; any other is text. "-" prints it.'),
]
Title = Annotated[
    str | None, typer.Option("--title", metavar="TEXT", callback=_tidy_title, help="The heading.")
]
PaperName = Annotated[
    Literal["a4", "letter"] | None,
    typer.Option("--paper", case_sensitive=False, help="A4, unless PUZZLEGEN_PAPER says letter."),
]
KeyFile = Annotated[
    Path | None, typer.Option("--key", metavar="FILE", help="Put the solutions in their own file.")
]
NoKey = Annotated[bool, typer.Option("--no-key", help="Leave the solutions out.")]
LargePrint = Annotated[bool, typer.Option("--large-print", help="Larger type in a PDF.")]
Lowercase = Annotated[bool, typer.Option("--lowercase", help="Small letters in a PDF or SVG.")]
Color = Annotated[bool, typer.Option("--color", help="Colour the marks in a PDF.")]
FontFile = Annotated[
    Path | None, typer.Option("--font", metavar="FILE", help="A TrueType font for a PDF.")
]
Copies = Annotated[
    int | None,
    typer.Option(
        "--copies", min=1, max=MOST_COPIES, metavar="N", help="Different sheets for a class."
    ),
]
NamesFile = Annotated[
    Path | None,
    typer.Option("--names", metavar="FILE", help="A sheet for each pupil, with one name a line."),
]
Count = Annotated[
    int | None,
    typer.Option("--count", min=1, max=MOST_PUZZLES, metavar="N", help="How many puzzles."),
]


def output(
    out: Path, key: Path | None, no_key: bool, paper: str | None, style: "Style"
) -> "Output":
    from puzzlegen.publishing.output import Output

    if key and no_key:
        raise typer.BadParameter("--key and --no-key exclude each other.")
    name = (paper or os.environ.get("PUZZLEGEN_PAPER", "").strip() or "a4").lower()
    if name not in ("a4", "letter"):
        raise PuzzlegenError(f"PUZZLEGEN_PAPER must be a4 or letter, not {quoted(name)}.")
    return Output(
        out=out, key=key, no_key=no_key, paper="a4" if name == "a4" else "letter", style=style
    )


def check_total(count: int, copies: int) -> None:
    if count * copies > MOST_PUZZLES:
        raise PuzzlegenError(f"that is {count * copies:,} puzzles. The limit is {MOST_PUZZLES:,}.")


def piped_file() -> Path | None:
    """Standard input, if it is a file, which must not be written over either."""
    path = Path("/dev/stdin")
    return path if path.is_file() else None


def report_written(output: "Output", seed: int | None) -> None:
    if output.files:
        names = " and ".join(map(str, output.files))
        notice(f"wrote {names}" + ("" if seed is None else f" (seed {seed})"))
