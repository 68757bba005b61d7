"""The files that a document can be downloaded as."""

from puzzlegen.document import Document
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kinds import kind_named
from puzzlegen.publishing.rendering import check_format, is_known
from puzzlegen.web.wording import Json

_LABELS = {
    ".html": "Homework to play on screen",
    ".png": "Pictures",
    ".svg": "Drawings for slides",
    ".txt": "Plain text",
}


def formats_for(document: Document) -> list[Json]:
    """Beside PDF and the saved file."""
    suffixes = dict.fromkeys([*_LABELS, *kind_named(document.sheets[0].kind).exports])
    return [
        {"suffix": suffix, "label": _LABELS.get(suffix, "For puzzle programs")}
        for suffix in suffixes
        if _can_hold(suffix, document)
    ]


def _can_hold(suffix: str, document: Document) -> bool:
    try:
        check_format(suffix, document.job, len(document.puzzles))
    except PuzzlegenError:
        return False
    return is_known(suffix)
