"""The files that a document can be downloaded as."""

from puzzlegen.document import Document
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kinds import kind_named
from puzzlegen.publishing.rendering import check_format, is_known
from puzzlegen.web.messages import Json

_FORMATS = [
    {"suffix": ".pdf", "label": "Sheets only", "part": "sheets"},
    {"suffix": ".pdf", "label": "Answer key only", "part": "keys"},
    {"suffix": ".docx", "label": "Word file, to edit"},
    {"suffix": ".html", "label": "Homework to play on screen"},
    {"suffix": ".html", "label": "Homework with no “Reveal”", "part": "sheets"},
    {"suffix": ".png", "label": "Pictures"},
    {"suffix": ".svg", "label": "Drawings for slides", "part": "sheets"},
    {"suffix": ".txt", "label": "Plain text"},
]


def formats_for(document: Document) -> list[Json]:
    """Beside the whole PDF and the saved file."""
    listed = {each["suffix"] for each in _FORMATS}
    exports = [x for x in kind_named(document.sheets[0].kind).exports if x not in listed]
    formats = _FORMATS + [{"suffix": x, "label": "For puzzle programs"} for x in exports]
    return [each for each in formats if _can_hold(each["suffix"], document)]


def _can_hold(suffix: str, document: Document) -> bool:
    try:
        check_format(suffix, document.job, len(document.puzzles), list(document.by_kind()))
    except PuzzlegenError:
        return False
    return is_known(suffix)
