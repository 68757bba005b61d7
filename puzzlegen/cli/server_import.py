"""puzzlegen server import"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from puzzlegen.cli.console import notice
from puzzlegen.cli.options import DataFolder
from puzzlegen.cli.server_options import Config, settings_from
from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import STANDARD_STREAM, read_bytes, within_limit


def command(
    context: typer.Context,
    source: Annotated[Path, typer.Argument(metavar="FILE.json", help='"-" is standard input.')],
    data: DataFolder = None,
    config: Config = None,
) -> None:
    """Rebuild a server's state from an export, in an empty folder.

    Example: puzzlegen server import backup.json --data club-restored
    """
    from puzzlegen.server.backup import EXPORT_LIMIT, import_state
    from puzzlegen.server.database import ServerFolder
    from puzzlegen.text import counted
    from puzzlegen.validation import parse_json

    settings = settings_from(context, config)
    if source == STANDARD_STREAM:
        name = "standard input"
        if sys.stdin is None:
            raise PuzzlegenError(f"{name} is closed. Name the export's file.")
        export = within_limit(sys.stdin.buffer.read(EXPORT_LIMIT + 1), name, EXPORT_LIMIT)
    else:
        name, export = str(source), read_bytes(source, EXPORT_LIMIT)
    document = parse_json(export, name)
    players = import_state(document, name, ServerFolder(settings.data))
    notice(f"Imported {counted(players, 'player')} into {settings.data}.")
