"""The command tree."""

from typing import Annotated

import typer

from puzzlegen import __version__


def _group(summary: str) -> typer.Typer:
    return typer.Typer(
        help=summary,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )


def _show_version(asked: bool) -> None:
    if asked:
        print(f"puzzlegen {__version__}")
        raise typer.Exit


app = _group("Printable word games.\n\nExample: puzzlegen crossword mywords.txt worksheet.pdf")


@app.callback()
def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass
