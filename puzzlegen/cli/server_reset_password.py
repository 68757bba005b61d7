"""puzzlegen server reset-password"""

import sys
from typing import Annotated

import typer

from puzzlegen.cli.console import notice
from puzzlegen.cli.options import DataFolder
from puzzlegen.cli.server_options import Config, settings_from
from puzzlegen.errors import PuzzlegenError


def command(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="NAME", help="The player.")],
    data: DataFolder = None,
    config: Config = None,
) -> None:
    """Give a player a new password, also while the server runs.

    Type it when asked, or pipe it in. If you give none, one is made up and printed.

    Example: puzzlegen server reset-password ann --data club
    """
    from puzzlegen.server.database import ServerFolder
    from puzzlegen.server.passwords import made_up_password, reset_password

    folder, made_up = ServerFolder(settings_from(context, config).data), made_up_password()
    chosen = None

    def ask() -> str:
        nonlocal chosen
        chosen = _given_password()
        return chosen or made_up

    player = reset_password(folder, name, ask)
    notice(f"{player} can now log in with {'the new' if chosen else 'this'} password.")
    if not chosen:
        print(made_up)


def _given_password() -> str:
    """Without the spaces around it, which a login drops too."""
    from getpass import getpass

    from puzzlegen.play.terminal import piped_lines

    if sys.stdin is None or not sys.stdin.isatty():
        return next(piped_lines(sys.stdin.buffer), "") if sys.stdin else ""
    try:
        password = getpass("New password (or Enter, to have one made up): ").strip()
        if password and getpass("Once more: ").strip() != password:
            raise PuzzlegenError("the two passwords differ. Nothing was changed.")
    except (EOFError, UnicodeDecodeError):
        raise PuzzlegenError("no password was typed. Nothing was changed.") from None
    return password
