"""Commands whose flags come from declared options."""

import inspect
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer.core import TyperCommand

from puzzlegen.cli.options import SETTINGS, output_file
from puzzlegen.errors import OptionError
from puzzlegen.options import CLASS, PAGE, WORDS
from puzzlegen.options.declaring import Option
from puzzlegen.source import Source

_GROUPS = ("Arguments", WORDS, "Puzzle", PAGE, CLASS, "Other")

KeyFile = Annotated[
    Path | None,
    typer.Option(
        "--key",
        metavar="FILE",
        parser=output_file,
        help="Put the solutions in their own file.",
        rich_help_panel=PAGE,
    ),
]


def parameter(name: str, annotation: object, default: object = ...) -> inspect.Parameter:
    given = inspect.Parameter.empty if default is ... else default
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, annotation=annotation, default=given
    )


def command_from(
    run: Callable[..., None],
    help: str,
    arguments: Iterable[inspect.Parameter],
    options: Iterable[Option],
) -> Any:
    """`run` gets the arguments as keywords, and the flags that were given as `values`."""
    flags, arguments = list(map(_flag, options)), list(arguments)

    def command(**given: Any) -> None:
        values = {x.name: value for x in flags if (value := given.pop(x.name)) not in (None, [])}
        try:
            run(values=values, **given)
        except OptionError as error:
            raise typer.BadParameter(str(error)) from None

    command.__signature__ = inspect.Signature(arguments + flags)  # type: ignore[attr-defined]
    command.__annotations__ = {each.name: each.annotation for each in arguments + flags}
    app = typer.Typer(**SETTINGS)
    app.command(cls=_Grouped, help=help, context_settings=SETTINGS["context_settings"])(command)
    return typer.main.get_command(app)


def _flag(option: Option) -> inspect.Parameter:
    """Each is None until it is given, so that the model's own default holds."""
    about, default, name = option.about, option.field.default, option.flag
    kind: Any = next((x for x in (bool, int, float) if option.types == {x}), str)
    if option.is_choice:
        kind = Literal[tuple(option.choices)]
    elif list in option.types:
        kind = list[str]
    if kind is bool and default is not False:
        name += f"/--no-{name.removeprefix('--')}"
    metavar = "|".join([*option.choices, "FILE"]) if Source in option.types else None
    shown = f"  [default: {default}]" if default and kind is not bool else ""
    flag = typer.Option(
        name,
        metavar=about.metavar or metavar,
        help=about.help + shown,
        min=option.limit("ge"),
        max=option.limit("le"),
        case_sensitive=False,
        rich_help_panel=about.group,
    )
    return parameter(option.name, Annotated[kind | None, flag], None)


class _Grouped(TyperCommand):
    """Its help has a heading for each group of flags."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Typer builds a validator for each flag, given or not, which would slow every start."""
        given = {arg.partition("=")[0] for arg in args if arg.startswith("-") and arg != "-"}
        names = [{*each.opts, *each.secondary_opts} for each in self.params]
        if given <= set().union(*names):  # so there is no help to show, and no slip to correct
            self.params = [
                each
                for each, own in zip(self.params, names, strict=True)
                if own & given or each.default is not None or each.param_type_name == "argument"
            ]
        return super().parse_args(ctx, args)

    def format_options(self, ctx: Any, formatter: Any) -> None:
        groups: dict[str, list[tuple[str, str]]] = {name: [] for name in _GROUPS}
        for each in self.get_params(ctx):
            group = getattr(each, "rich_help_panel", None) or "Other"
            if record := each.get_help_record(ctx):
                groups["Arguments" if each.param_type_name == "argument" else group].append(record)
        for name, records in groups.items():
            if records:
                with formatter.section(name):
                    formatter.write_dl(records)
