"""puzzlegen wordle connect"""

import typer

from puzzlegen.cli.console import notice
from puzzlegen.cli.server_options import (
    Config,
    Host,
    Multicast,
    MulticastInterface,
    Port,
    Tls,
    TlsCa,
    settings_from,
)


def command(
    context: typer.Context,
    config: Config = None,
    host: Host = None,
    port: Port = None,
    tls: Tls = None,
    tls_ca: TlsCa = None,
    multicast: Multicast = None,
    multicast_interface: MulticastInterface = None,
) -> None:
    """Play the shared Wordle round on a server.

    Type the commands, or pipe them in: register, login, play, guess, stats, ranking, share,
    shares, logout, help and quit.

    Example: puzzlegen wordle connect --port 8080
    """
    import asyncio
    from functools import partial

    from puzzlegen.server.client.shell import run_shell
    from puzzlegen.server.client.wordle import WordleClient

    settings = settings_from(context, config)
    client = partial(WordleClient, settings=settings, notify=notice)
    asyncio.run(run_shell("wordle", settings, client, notice))
