"""A crossword for other programs."""

from importlib import import_module

from puzzlegen.crossword.model import Crossword
from puzzlegen.kind import Export, Exporter


def _on_demand(name: str) -> Exporter[Crossword]:
    """A format's library loads only when it is asked for."""

    def write(puzzle: Crossword, export: Export) -> bytes:
        return bytes(import_module(f"{__name__}.{name}").write(puzzle, export))

    return write


EXPORTS = {f".{name}": _on_demand(name) for name in ("ipuz", "puz", "svg")}
