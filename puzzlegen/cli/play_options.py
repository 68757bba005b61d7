"""The flags that the local games, the server and its clients share."""

from pathlib import Path
from typing import Annotated

import typer

Attempts = Annotated[
    int | None,
    typer.Option("--attempts", min=1, max=100, metavar="N", help="Guesses in a game: 6."),
]
DataFolder = Annotated[
    Path | None,
    typer.Option("--data", metavar="DIR", help="Where games are kept: your own data folder."),
]
