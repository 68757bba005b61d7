"""The file of `--keep`, for the front ends that have paths."""

from pathlib import Path

from puzzlegen.document import Document
from puzzlegen.errors import OptionError
from puzzlegen.files import check_outputs, write_files
from puzzlegen.limits import SAVED_FILE_LIMIT
from puzzlegen.notices import Notice, Notify
from puzzlegen.publishing.output import Inputs


def read_kept(path: Path | None, inputs: Inputs, notify: Notify) -> Document | None:
    """None if there is no file yet. Anything but saved puzzles is refused, so never replaced."""
    if not path:
        return None
    from puzzlegen.publishing.saved import from_json

    if path.suffix.lower() != ".json":
        raise OptionError(Notice("kept-format", "{--keep} needs a .json file."))
    check_outputs([path], inputs.paths)
    if path.exists() and path.stat().st_size:
        return from_json(inputs.open(path, SAVED_FILE_LIMIT), notify)
    inputs.paths.append(path)
    return None


def write_kept(path: Path | None, document: Document) -> None:
    """Before anything is printed from it."""
    if path:
        from puzzlegen.publishing.saved import to_json

        write_files({path: to_json(document)})
