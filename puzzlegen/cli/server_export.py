"""puzzlegen server export"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from puzzlegen.cli.console import notice
from puzzlegen.cli.options import DataFolder, Force, output_file
from puzzlegen.cli.server_options import Config, settings_from
from puzzlegen.files import STANDARD_STREAM, check_outputs, whole_file
from puzzlegen.files.writing import refuse_other_formats


def command(
    context: typer.Context,
    out: Annotated[
        Path,
        typer.Argument(metavar="FILE.json", parser=output_file, help='"-" is standard output.'),
    ],
    data: DataFolder = None,
    config: Config = None,
    force: Force = False,
) -> None:
    """Write the server's whole state as JSON, also while it runs.

    The file holds password hashes and the secret word, so keep it private.

    Example: puzzlegen server export backup.json --data club
    """
    from puzzlegen.cli.replacing import Guard
    from puzzlegen.files.signatures import is_server_export
    from puzzlegen.server.backup import export_state
    from puzzlegen.server.database import ServerFolder

    settings = settings_from(context, config)
    folder = ServerFolder(settings.data)
    if out == STANDARD_STREAM:
        sys.stdout.buffer.write(export_state(folder))
        return
    check_outputs([out], [*folder.files, *settings.files, *([config] if config else [])])
    if out.suffix.lower() != ".json":
        refuse_other_formats(out, "Use .json.")
    Guard(force, is_server_export)([out])
    with whole_file(out, private=True) as file:
        file.write(export_state(folder))
    notice(f"Exported {settings.data} to {out}.")
