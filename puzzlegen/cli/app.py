"""The command tree."""

from collections.abc import Callable
from typing import Annotated

import typer

from puzzlegen import __version__
from puzzlegen.cli import (
    book,
    crossword,
    match_connect,
    match_play,
    match_sheet,
    render,
    server_export,
    server_import,
    server_run,
    wordcheck,
    wordle_connect,
    wordle_play,
    wordle_sheet,
    wordle_solve,
)


def _group(summary: str, example: str, commands: dict[str, Callable[..., None]]) -> typer.Typer:
    group = typer.Typer(
        help=f"{summary}\n\nExample: puzzlegen {example}",
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    for name, command in commands.items():
        group.command(name)(command)
    return group


def _show_version(asked: bool) -> None:
    if asked:
        print(f"puzzlegen {__version__}")
        raise typer.Exit


app = _group(
    "Printable word games.",
    "crossword mywords.txt worksheet.pdf",
    {
        "crossword": crossword.command,
        "render": render.command,
        "book": book.command,
        "wordcheck": wordcheck.command,
    },
)
_wordle = _group(
    "Wordle: play it, solve it, or print it.",
    "wordle play --daily",
    {
        "play": wordle_play.command,
        "solve": wordle_solve.command,
        "sheet": wordle_sheet.command,
        "connect": wordle_connect.command,
    },
)
_match = _group(
    "Three Letter Match: play it, or print it.",
    "match play",
    {"play": match_play.command, "sheet": match_sheet.command, "connect": match_connect.command},
)
_server = _group(
    "Host both games for a class or a club.",
    "server run --port 8080 --data games",
    {"run": server_run.command, "export": server_export.command, "import": server_import.command},
)
app.add_typer(_wordle, name="wordle")
app.add_typer(_match, name="match")
app.add_typer(_server, name="server")


@app.callback()
def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass
