"""A crossword for other programs."""

from puzzlegen.crossword.model import Crossword
from puzzlegen.kind import Export

# Each format's library loads only when it is asked for.


def _ipuz(puzzle: Crossword, export: Export) -> bytes:
    from puzzlegen.crossword.exports.ipuz import to_ipuz

    return to_ipuz(puzzle, title=export.style.title or "", lang=export.style.speaks)


def _puz(puzzle: Crossword, export: Export) -> bytes:
    from puzzlegen.crossword.exports.puz import to_puz

    return to_puz(puzzle, title=export.style.title or "", lang=export.style.speaks)


def _svg(puzzle: Crossword, export: Export) -> bytes:
    from puzzlegen.crossword.exports.svg import to_svg

    style, solution, _ = export
    title, lang = style.title or "", style.speaks
    return to_svg(puzzle, title=title, solution=solution, lowercase=style.lowercase, lang=lang)


EXPORTS = {".ipuz": _ipuz, ".puz": _puz, ".svg": _svg}
