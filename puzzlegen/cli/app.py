"""The command tree."""

from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from puzzlegen import __version__
from puzzlegen.cli import (
    book,
    lists,
    match_connect,
    match_play,
    server_export,
    server_import,
    server_reset_password,
    server_run,
    web,
    wordcheck,
    wordle_connect,
    wordle_play,
    wordle_solve,
)
from puzzlegen.cli.options import SETTINGS
from puzzlegen.kinds import JOBS

_WORDS = "Show how a word file is read, or save it as a clean list."
_RENDER = "Print a saved puzzle or class set again, in any format."
_LINKS = "Give homework as a link or a QR code for each pupil."
_RESULTS = "Mark the results that pupils send back."


def _group(summary: str, example: str, commands: dict[str, Callable[..., None]]) -> typer.Typer:
    group = typer.Typer(
        help=f"{summary}\n\nExample: puzzlegen {example}", no_args_is_help=True, **SETTINGS
    )
    for name, command in commands.items():
        group.command(name)(command)
    return group


def _show_version(asked: bool) -> None:
    if asked:
        print(f"puzzlegen {__version__}")
        raise typer.Exit


def _add_on_demand(group: typer.Typer, name: str, summary: str, build: Callable[[], Any]) -> None:
    """Only the command that is called loads its kind, to learn its flags."""

    class OnDemand(TyperCommand):
        def make_context(self, *arguments: Any, **settings: Any) -> Any:
            return build().make_context(*arguments, **settings)

    group.command(name, cls=OnDemand, help=summary)(lambda: None)


def _sheet_command(name: str, typed: str) -> Any:
    from puzzlegen.cli import sheets

    return sheets.command(name, typed)


def _words_command() -> Any:
    from puzzlegen.cli import words

    return words.command(_WORDS)


def _links_command() -> Any:
    from puzzlegen.cli import homework

    return homework.links_command(_LINKS)


def _results_command() -> Any:
    from puzzlegen.cli import homework

    return homework.results_command(_RESULTS)


def _render_command() -> Any:
    from puzzlegen.cli import render

    return render.command(_RENDER)


app = _group("Printable word games.", "crossword mywords.txt worksheet.pdf", {})
_groups = {
    "wordle": _group(
        "Wordle: play it, solve it, or print it.",
        "wordle play --daily",
        {
            "play": wordle_play.command,
            "solve": wordle_solve.command,
            "connect": wordle_connect.command,
        },
    ),
    "match": _group(
        "Three Letter Match: play it, or print it.",
        "match play",
        {"play": match_play.command, "connect": match_connect.command},
    ),
    "server": _group(
        "Host both games for a class or a club.",
        "server run --port 8080 --data games",
        {
            "run": server_run.command,
            "export": server_export.command,
            "import": server_import.command,
            "reset-password": server_reset_password.command,
        },
    ),
}
for _name, _summary in JOBS.items():
    # A game that can also be played has its paper form as "sheet".
    _path = [_name, "sheet"] if _name in _groups else [_name]
    _build = partial(_sheet_command, _name, " ".join(_path))
    _add_on_demand(_groups.get(_name, app), _path[-1], _summary, _build)
_add_on_demand(app, "render", _RENDER, _render_command)
_add_on_demand(app, "links", _LINKS, _links_command)
_add_on_demand(app, "results", _RESULTS, _results_command)
_add_on_demand(app, "words", _WORDS, _words_command)
app.command("lists")(lists.command)
app.command("book")(book.command)
app.command("web")(web.command)
app.command("wordcheck")(wordcheck.command)
for _name, _each in _groups.items():
    app.add_typer(_each, name=_name)


def app_for(arguments: list[str]) -> typer.Typer:
    """With only the command that is called, if that is known: Typer builds every one it has."""
    called = [each for each in app.registered_commands if [each.name] == arguments[:1]]
    if not called:
        return app
    narrowed = copy(app)
    narrowed.registered_commands, narrowed.registered_groups = called, []
    return narrowed


@app.callback()
def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass
