"""puzzlegen match connect"""

import typer

from puzzlegen.cli.console import notice
from puzzlegen.cli.server_options import Config, Host, Port, Tls, TlsCa, settings_from


def command(
    context: typer.Context,
    config: Config = None,
    host: Host = None,
    port: Port = None,
    tls: Tls = None,
    tls_ca: TlsCa = None,
) -> None:
    """Play Three Letter Match on a server, alone or with others.

    Type the commands, or pipe them in: set, join, submit, scoreboard, list, record,
    leaderboard, manual and quit.

    Example: puzzlegen match connect --port 8080
    """
    import asyncio

    from puzzlegen.server.client.match import MatchClient
    from puzzlegen.server.client.shell import run_shell

    settings = settings_from(context, config)
    asyncio.run(run_shell("match", settings, lambda connection, _: MatchClient(connection), notice))
