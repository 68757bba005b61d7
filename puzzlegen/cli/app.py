"""The command tree. Only the command that is called is loaded, to keep every start quick."""

from importlib import import_module
from typing import Annotated, Any, NamedTuple

import typer
from typer.core import TyperCommand

from puzzlegen import __version__
from puzzlegen.cli.options import SETTINGS
from puzzlegen.kinds import JOBS


class _Group(NamedTuple):
    summary: str
    example: str
    commands: tuple[str, ...] = ()  # "play" of "wordle" is the `command` in wordle_play.py


_ROOT = _Group("Printable word games.", "crossword mywords.txt worksheet.pdf")
_GROUPS = {
    "wordle": _Group(
        "Wordle: play it, solve it, or print it.",
        "wordle play --daily",
        ("play", "solve", "connect"),
    ),
    "match": _Group("Three Letter Match: play it, or print it.", "match play", ("play", "connect")),
    "server": _Group(
        "Host both games for a class or a club.",
        "server run --port 8080 --data games",
        ("run", "export", "import", "reset-password"),
    ),
}
# Their flags come from declared options. Each has its summary, and the function that builds it.
_BUILT = {
    "render": ("Print a saved puzzle or class set again, in any format.", "render.command"),
    "links": ("Give homework as a link or a QR code for each pupil.", "homework.links_command"),
    "results": ("Mark the results that pupils send back.", "homework.results_command"),
    "words": ("Show how a word file is read, or save it as a clean list.", "words.command"),
}
_PLAIN = ("lists", "book", "web", "wordcheck")


def app_for(arguments: list[str]) -> typer.Typer:
    """With only the command that is called, if that is known: Typer builds every one it has."""
    app = _typer(_ROOT)
    app.callback()(_root)
    names = dict.fromkeys([*JOBS, *_BUILT, *_PLAIN, *_GROUPS])
    for name in [name for name in names if [name] == arguments[:1]] or names:
        if name in _GROUPS:
            group = _filled(name) if name in arguments else _typer(_GROUPS[name])
            app.add_typer(group, name=name)
        elif name in JOBS:
            _add_on_demand(app, name, JOBS[name], "sheets.command", name, name)
        elif name in _BUILT:
            summary, builder = _BUILT[name]
            _add_on_demand(app, name, summary, builder, summary)
        else:
            app.command(name)(_loaded(f"{name}.command"))
    return app


def _typer(group: _Group) -> typer.Typer:
    help = f"{group.summary}\n\nExample: puzzlegen {group.example}"
    return typer.Typer(help=help, no_args_is_help=True, **SETTINGS)


def _filled(name: str) -> typer.Typer:
    """A game that can also be printed has its paper form as "sheet"."""
    group = _typer(_GROUPS[name])
    for each in _GROUPS[name].commands:
        group.command(each)(_loaded(f"{name}_{each.replace('-', '_')}.command"))
    if name in JOBS:
        _add_on_demand(group, "sheet", JOBS[name], "sheets.command", name, f"{name} sheet")
    return group


def _add_on_demand(group: typer.Typer, name: str, summary: str, builder: str, *given: str) -> None:
    """It is listed at once, but built only when it is called, as that loads its options."""

    class OnDemand(TyperCommand):
        def make_context(self, *arguments: Any, **settings: Any) -> Any:
            return _loaded(builder)(*given).make_context(*arguments, **settings)

    group.command(name, cls=OnDemand, help=summary)(lambda: None)


def _loaded(name: str) -> Any:
    module, function = name.split(".")
    return getattr(import_module(f"puzzlegen.cli.{module}"), function)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"puzzlegen {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass
