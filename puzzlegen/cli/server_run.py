"""puzzlegen server run"""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from puzzlegen.cli.console import notice
from puzzlegen.cli.options import AnswersFile, Attempts, DataFolder, DictionaryFile, Lang, Length
from puzzlegen.cli.server_options import (
    Config,
    Host,
    Multicast,
    MulticastInterface,
    Port,
    settings_from,
)


def command(
    context: typer.Context,
    config: Config = None,
    host: Host = None,
    port: Port = None,
    data: DataFolder = None,
    period: Annotated[
        str | None, Option(metavar="TIME", help="How long a word lasts, as 90s or 10m: 24h.")
    ] = None,
    answers: AnswersFile = None,
    dictionary: DictionaryFile = None,
    lang: Lang = None,
    length: Length = None,
    attempts: Attempts = None,
    translate: Annotated[
        bool | None, Option(help="Ask MyMemory to translate each round's word: on.")
    ] = None,
    translate_to: Annotated[
        str | None, Option(metavar="CODE", help="The language of the translation: it.")
    ] = None,
    translate_url: Annotated[
        str | None, Option(metavar="URL", help="Another service that answers as MyMemory does.")
    ] = None,
    multicast: Multicast = None,
    multicast_group: Annotated[
        str | None, Option(metavar="ADDRESS", help="The group for shares: 239.255.80.80.")
    ] = None,
    multicast_port: Annotated[
        int | None, Option(metavar="N", help="The UDP port for shares: 8081.")
    ] = None,
    multicast_interface: MulticastInterface = None,
    multicast_ttl: Annotated[
        int | None, Option(metavar="N", help="How far shares travel: 1, the local network.")
    ] = None,
    tls_cert: Annotated[
        Path | None, Option(metavar="FILE", help="Serve TLS with this PEM certificate.")
    ] = None,
    tls_key: Annotated[Path | None, Option(metavar="FILE", help="The certificate's key.")] = None,
    max_connections: Annotated[
        int | None, Option(metavar="N", help="Connections at once: 2000.")
    ] = None,
    idle_timeout: Annotated[
        str | None, Option(metavar="TIME", help="Close a connection that is silent for: 5m.")
    ] = None,
) -> None:
    """Host Wordle and Three Letter Match for a class or a club.

    Prints its address when it is ready; --port 0 picks a free port. Ctrl-C stops it.

    Example: puzzlegen server run --port 8080 --data club --period 10m
    """
    import asyncio
    from functools import partial

    from puzzlegen.server.startup import serve_until_stopped

    settings = settings_from(context, config)
    asyncio.run(serve_until_stopped(settings, ready=partial(print, flush=True), notify=notice))
    notice("Stopped.")
