"""The flags that the server's commands share. Each is None until given, so --config can set it."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from puzzlegen.server.settings import Settings

Config = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", help="Settings in TOML. A flag overrides its key."),
]
Host = Annotated[
    str | None, typer.Option("--host", metavar="HOST", help="The server's address: 127.0.0.1.")
]
Port = Annotated[
    int | None,
    typer.Option("--port", min=0, max=65535, metavar="N", help="The server's TCP port: 8080."),
]
Tls = Annotated[bool | None, typer.Option("--tls", help="Connect with TLS, verifying the server.")]
TlsCa = Annotated[
    Path | None,
    typer.Option("--tls-ca", metavar="FILE", help="Connect with TLS, trusting this certificate."),
]
Multicast = Annotated[
    bool | None,
    typer.Option("--multicast/--no-multicast", help="Shares go by multicast as well as by TCP."),
]
MulticastInterface = Annotated[
    str | None,
    typer.Option(
        "--multicast-interface", metavar="ADDRESS", help="This machine's address for multicast."
    ),
]


def settings_from(context: typer.Context, config: Path | None) -> "Settings":
    """The command's flags over its --config file. A wrong flag is wrong usage."""
    from puzzlegen.server.settings import FlagError, Settings, load_settings

    flags = {name: value for name, value in context.params.items() if name in Settings.model_fields}
    try:
        return load_settings(config, flags)
    except FlagError as error:
        raise typer.BadParameter(str(error), param_hint=repr(error.flag)) from None
